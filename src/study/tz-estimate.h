/* The mean of independent observations, with Student's confidence interval. */

#pragma once

#include <glib.h>

/* The half-width, as a share of the mean, that the runs needed are counted for unless another is asked. */
#define TZ_USUAL_PRECISION 0.05

/* The mean is NAN without observations; the rest are NAN with fewer than two. */
typedef struct
{
  guint count;
  double mean;
  double deviation;
  double low;
  double high;
} TzEstimate;

/* Running sums, which lose no precision to a large mean. All zero is empty. */
typedef struct
{
  guint count;
  double mean;
  double squares;
} TzMoments;

/* NAN stands for a missing observation, and is left out. */
void tz_moments_add (TzMoments *self, double value);
TzEstimate tz_moments_estimate (const TzMoments *self, double confidence);

/* How many observations would narrow the interval to ± this share of the mean, if they scatter as these do;
 * at least 2. Not finite without an interval, or for a mean of 0. */
double tz_estimate_count_needed (TzEstimate self, double precision);
