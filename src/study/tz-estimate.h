/* The mean of independent observations, with Student's confidence interval. */

#pragma once

#include <glib.h>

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
