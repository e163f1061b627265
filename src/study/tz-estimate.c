#include "study/tz-estimate.h"

#include <math.h>

#define MATHLIB_STANDALONE
#include <Rmath.h>

void
tz_moments_add (TzMoments *self, double value)
{
  double step = value - self->mean;

  if (isnan (value))
    return;

  self->count++;
  self->mean += step / self->count;
  self->squares += step * (value - self->mean);
}

TzEstimate
tz_moments_estimate (const TzMoments *self, double confidence)
{
  TzEstimate estimate = { self->count, self->count > 0 ? self->mean : (double) NAN, NAN, NAN, NAN };
  double half_width;

  if (self->count < 2)
    return estimate;

  estimate.deviation = sqrt (self->squares / (self->count - 1));
  half_width = qt ((1 - confidence) / 2, self->count - 1, FALSE, FALSE) * estimate.deviation
               / sqrt (self->count);
  estimate.low = estimate.mean - half_width;
  estimate.high = estimate.mean + half_width;
  return estimate;
}

double
tz_estimate_count_needed (TzEstimate self, double precision)
{
  double excess = (self.high - self.mean) / (precision * self.mean);
  double needed = ceil (self.count * excess * excess);

  return needed < 2 ? 2 : needed;
}
