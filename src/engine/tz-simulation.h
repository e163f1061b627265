/* A model being run. One thread at a time may use it; any number may run at once. */

#pragma once

#include "engine/tz-record.h"
#include "lang/tz-model.h"
#include "results/tz-report.h"

typedef struct _TzSimulation TzSimulation;

/* All zero is a valid choice. */
typedef struct
{
  gboolean record_series;
  /* For a study, which reads watches when a probe tells it of a report. */
  gboolean prints_no_reports;

  /* Unless 0, every stream is independent of the others, and of those of any other seed. */
  guint64 replication_seed;
  /* Unless 0, the statistics begin afresh at this time, as if by RESET. */
  double warm_up;

  /* For a replay: the record of the first run, or NULL. The replay sees those files and gives itself those
   * commands. It writes no file until it has taken `replayed_steps`, or is given a new command. */
  TzRecord *record;
  guint64 replayed_steps;
} TzRunOptions;

typedef enum
{
  /* The budget is used up; run again to go on. */
  TZ_RUN_UNFINISHED,
  /* A probe asked for it, or the console's commands are done (tz-inspection.h); run again to go on. */
  TZ_RUN_PAUSED,
  /* The model's last command is done. */
  TZ_RUN_FINISHED,
  /* A mistake in the model stopped it; see tz_simulation_get_stop(). */
  TZ_RUN_STOPPED,
} TzRunState;

typedef struct
{
  double clock;
  /* Of the present START, from 0 to 1. */
  double fraction;
  /* When a timer segment will end the present START; 0 if none will. */
  double end_time;
  /* As in TzMoment. */
  guint64 steps;
} TzProgress;

/* A budget that takes a few milliseconds at most. */
#define TZ_RUN_SLICE 20000

/* The model must have no errors. */
TzSimulation *tz_simulation_new (TzModel *model, const TzRunOptions *options);
/* The same run from its beginning, for a probe to look at: with no series, reports or files written. */
TzSimulation *tz_simulation_repeat (const TzSimulation *self);
void tz_simulation_free (TzSimulation *self);

/* Takes about `budget` steps: block entries, commands and turns of PLUS loops.
 * How a run is cut into calls changes nothing in its results. */
TzRunState tz_simulation_run (TzSimulation *self, gint64 budget);

/* The same, but not past `last_step`. TRUE once it is there, or the run is over. */
gboolean tz_simulation_run_to (TzSimulation *self, guint64 last_step, gint64 budget);

TzMoment tz_simulation_get_moment (const TzSimulation *self);
TzProgress tz_simulation_get_progress (const TzSimulation *self);
const TzDiagnostic *tz_simulation_get_stop (const TzSimulation *self);

/* Of the run so far, and of the one that it replays. The caller owns it. */
TzRecord *tz_simulation_record (const TzSimulation *self);

/* The oldest report that the model has printed and the caller has not taken yet, or NULL. */
TzReport *tz_simulation_take_report (TzSimulation *self);

/* Likewise for the journal: warnings, and notes such as the output of SHOW and TRACE. */
TzDiagnostic *tz_simulation_take_note (TzSimulation *self);

/* A report of the present moment, in any state. Taking it changes nothing in the run.
 * Listing the events chains takes time in proportion to the transactions on them. */
TzReport *tz_simulation_snapshot (TzSimulation *self, gboolean with_chains);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzSimulation, tz_simulation_free)
