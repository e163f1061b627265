/* The last runs of a model, kept so that they can be compared. */

#pragma once

#include "lang/tz-model.h"
#include "results/tz-report.h"

enum
{
  TZ_MOST_KEPT_RUNS = 10,
  /* The last two are kept whatever their size. */
  TZ_MOST_KEPT_BYTES = 128 << 20,
};

/* Immutable and counted atomically, so threads may share it. */
typedef struct
{
  /* From 1. */
  guint number;
  char *text;
  /* What decided it beside the text, as a line of a model would say it. */
  char *settings;
  /* The last that it printed. */
  TzReport *report;
  guint report_number;
  GDateTime *time;
} TzKeptRun;

TzKeptRun *tz_kept_run_ref (TzKeptRun *self);
void tz_kept_run_unref (TzKeptRun *self);

/* "Run 3" */
char *tz_kept_run_get_name (const TzKeptRun *self);

/* `commands` are those given after the model's own, and may be NULL. */
char *tz_describe_run_settings (const TzModel *model, const char *const *commands);

/* Of TzKeptRun, oldest first. */
GPtrArray *tz_kept_runs_new (void);
/* For another thread. */
GPtrArray *tz_kept_runs_copy (const GPtrArray *runs);

/* The run comes last. One with the same text, settings and figures gives way to it, and hands on its number.
 * So does the last one, if this `continues` it. */
void tz_kept_runs_add (GPtrArray *runs, const char *text, const char *settings, TzReport *report,
                       guint report_number, gboolean continues);

/* For each run, its name and time, and the first of its lines that some other run lacks. */
GStrv tz_kept_runs_tell_apart (const GPtrArray *runs);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzKeptRun, tz_kept_run_unref)
