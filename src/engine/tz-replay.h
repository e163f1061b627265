/* Runs a model again, to record what the first run did not: expressions, or its first transactions.
 * A replay writes no files. To cancel one, free it. */

#pragma once

#include "engine/tz-simulation.h"

typedef struct _TzReplay TzReplay;

typedef struct
{
  /* Those of the first run, with its `record`. */
  TzRunOptions run;

  /* The replay ends at this report, counted from 1, or after so many steps (TzProgress.steps), whichever is
   * not 0 and comes first; or else with the run. */
  guint report_number;
  guint64 steps;

  /* Ends with NULL, or is NULL. */
  const char *const *expressions;
  /* So many transactions go into the report's timeline. Without expressions, the replay ends once they have
   * left, and its report then serves for nothing but the timeline. */
  guint n_transactions;
} TzReplayOptions;

/* NULL if one of the expressions is none; the mistake's span is then within that expression. */
TzReplay *tz_replay_new (TzModel *model, const TzReplayOptions *options, TzDiagnostic **mistake);
void tz_replay_free (TzReplay *self);

/* Takes about `budget` steps, such as TZ_RUN_SLICE. The caller owns the report, which is NULL until the
 * replay has ended. It has the first run's series too. */
TzReport *tz_replay_run (TzReplay *self, gint64 budget);

TzProgress tz_replay_get_progress (const TzReplay *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzReplay, tz_replay_free)
