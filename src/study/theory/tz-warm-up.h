/* How long a model takes to forget that it began empty, by the MSER-5 rule. */

#pragma once

#include "results/tz-series.h"

typedef struct
{
  /* The stretch at the start whose removal leaves the mean with the least standard error. */
  double time;
  /* FALSE if that is half of the run or more: the run is too short to tell, or never settles. */
  gboolean settles;
} TzWarmUp;

/* Of observations in order, each of which lasts one unit of time. */
TzWarmUp tz_warm_up_of_values (const double *values, gsize n_values);

/* Of the mean of one quantity's series from one run or several, as far as the shortest reaches. */
TzWarmUp tz_warm_up_suggest (const TzSeries *const *series, guint n_series);

/* That mean itself, in equal steps of time, under the name of the first. */
TzSeries *tz_warm_up_average (const TzSeries *const *series, guint n_series);

/* The series that shows best how the model fills: the longest queue, or else the busiest server. NULL if the
 * array, which is of TzSeries, has neither. */
const TzSeries *tz_warm_up_pick_series (const GPtrArray *series);
