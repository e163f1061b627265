/* One run of a model as the window knows it: how far it is, and what it has given. Emits "changed".
 * It keeps itself alive until it is over, so stop it before letting go of it. */

#pragma once

#include "app/document/tz-analysis.h"
#include "app/run/tz-worker.h"

/* The latest items of a sequence, and how many came before them. */
typedef struct
{
  GPtrArray *items;
  guint64 n_dropped;
} TzLog;

typedef struct
{
  TzAnalysis *source;
  TzPhase phase;
  TzProgress progress;

  /* These may be NULL; see TzUpdate. */
  TzReport *snapshot;
  TzDiagnostic *stop;
  GHashTable *files_read;

  /* Of TzReport. */
  TzLog reports;
  /* Of TzDiagnostic; a stop is the last. */
  TzLog journal;
} TzRunStatus;

#define TZ_TYPE_RUN (tz_run_get_type ())
G_DECLARE_FINAL_TYPE (TzRun, tz_run, TZ, RUN, GObject)

/* Starts at once. The model must have no errors. */
TzRun *tz_run_new (TzAnalysis *source);

const TzRunStatus *tz_run_get_status (TzRun *self);
gboolean tz_run_is_over (TzRun *self);
void tz_run_send (TzRun *self, TzCommand command);
