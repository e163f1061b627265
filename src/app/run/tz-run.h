/* One run of a model as the window knows it: how far it is, and what it has given. Emits "changed".
 * It keeps itself alive until it is closed, so close it before letting go of it. */

#pragma once

#include "app/document/tz-analysis.h"
#include "app/run/tz-worker.h"

/* The latest items of a sequence, and how many came before them. */
typedef struct
{
  GPtrArray *items;
  guint64 n_dropped;
} TzLog;

/* Drops all but the latest `limit` items. */
void tz_log_trim (TzLog *log, guint limit);
/* The index of the first item that is new since `n_seen` had come, which then counts them all. */
guint tz_log_catch_up (const TzLog *log, guint64 *n_seen);

typedef struct
{
  TzAnalysis *source;
  TzPhase phase;
  TzProgress progress;

  /* These are NULL before the first update; see TzUpdate for the rest. */
  TzReport *snapshot;
  TzSituation *situation;
  TzDiagnostic *stop;
  TzRecord *record;

  /* Of TzReport. */
  TzLog reports;
  /* Of TzDiagnostic, with the stops. */
  TzLog journal;
} TzRunStatus;

#define TZ_TYPE_RUN (tz_run_get_type ())
G_DECLARE_FINAL_TYPE (TzRun, tz_run, TZ, RUN, GObject)

/* It waits for the order to go. The model must have no errors. */
TzRun *tz_run_new (TzAnalysis *source);

const TzRunStatus *tz_run_get_status (TzRun *self);
gboolean tz_run_is_over (TzRun *self);
/* Those of the moment at which it stands, or of its last report. NULL before the first update. */
TzReport *tz_run_get_figures (TzRun *self);

void tz_run_send (TzRun *self, const TzOrder *order);
/* Ends the worker and frees the simulation. The status stays as it is. */
void tz_run_close (TzRun *self);
