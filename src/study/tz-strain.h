/* How hard a model was pressed in one run. It stands in for the load where no formula gives one. */

#pragma once

#include "results/tz-report.h"

typedef struct
{
  /* Of the busiest facility or storage; NAN if there is none. */
  double utilization;
  /* It was nearly always busy, and the run ended with the queues well above their mean. */
  gboolean ends_crowded;
} TzStrain;

TzStrain tz_strain_read (const TzReport *report);

/* Whether so many runs of so many ended crowded that the queues must be growing. */
gboolean tz_strain_proves_growth (guint n_crowded, guint n_runs);
