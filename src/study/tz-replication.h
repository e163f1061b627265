/* Single runs of a study. They write no files. */

#pragma once

#include "lang/tz-model.h"
#include "study/tz-plan.h"
#include "study/tz-strain.h"

typedef struct
{
  TzModel *model;
  const TzPlan *plan;
  /* From 1. */
  guint number;

  /* Another thread may set the one and read the other, atomically. */
  const int *is_cancelled;
  int *thousandths_done;

  /* Filled in at the end, unless it is NULL. */
  TzStrain *strain;
} TzReplication;

/* Gives a value for each of the plan's measures. FALSE if a mistake stopped the run, which `stop` then gets,
 * or if it was cancelled. */
gboolean tz_replication_run (const TzReplication *self, double *values, TzDiagnostic **stop);

/* For choosing a warm-up: of TzSeries, the quantity that tz_warm_up_pick_series() picks, from each of the
 * first few replications. It blocks. Fewer, or none, if the model has no such quantity, stops, or is
 * cancelled. */
GPtrArray *tz_run_pilots (TzModel *model, guint32 seed, GCancellable *cancellable);
