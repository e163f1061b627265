/* Loading and running a model, as every subcommand does it. Whatever goes wrong is printed here. */

#pragma once

#include "cli/tz-cli.h"
#include "engine/tz-record.h"
#include "figure/tz-figure-replay.h"

#include <stdio.h>

/* Prints the model's mistakes on `diagnostics`. `model` is set only if it can be run. */
TzExitStatus tz_job_load (const TzArguments *arguments, const char *path, FILE *diagnostics, TzModel **model);

/* The model's sidecar. One that cannot be read gives a warning and no styling. */
GKeyFile *tz_job_load_keys (const char *path);

/* What --set and --command gave, or NULL. A listing does not show it, and the figures depend on it. */
char *tz_job_list_additions (const TzArguments *arguments);

/* Reports are numbered from 1. */
typedef void (*TzReportFunc) (TzReport *report, guint number, gpointer data);

typedef enum
{
  TZ_JOB_REPORTS,
  /* The reports have their time series, and a model that prints none gives its final state as one. */
  TZ_JOB_SERIES,
} TzJobKind;

/* Loads and runs the arguments' model. Hands over each report as it comes, or only that of --run. */
TzExitStatus tz_job_run (const TzArguments *arguments, TzJobKind kind, TzReportFunc take_report,
                         gpointer data);
/* The same, for a model that tz_job_load() gave. */
TzExitStatus tz_job_run_model (const TzArguments *arguments, TzModel *model, TzJobKind kind,
                               TzReportFunc take_report, gpointer data);

/* What figures and documents are made from: the last report, or that of --run, with its series. */
typedef struct
{
  char *text;
  TzModel *model;
  TzReport *report;
  guint number;
  TzRecord *record;
  /* Of TzReport: the latest, which end with `report`. */
  GPtrArray *reports;
} TzOutcome;

/* `outcome` starts as all zero, and must be cleared whatever the status. */
TzExitStatus tz_job_run_to_outcome (const TzArguments *arguments, TzOutcome *outcome);
/* Likewise, but only the text and the model, for a caller that runs it in its own way. */
TzExitStatus tz_job_load_outcome (const TzArguments *arguments, TzOutcome *outcome);
void tz_outcome_clear (TzOutcome *self);

/* It borrows from the outcome. */
TzOrigin tz_outcome_get_origin (const TzOutcome *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TzOutcome, tz_outcome_clear)
