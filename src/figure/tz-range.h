/* A stretch of an axis. An end that is NAN follows the data. */

#pragma once

#include <math.h>

/* Values are cut off here, so that the distance between two of them is finite. */
#define TZ_LARGEST_VALUE 1e300

typedef struct
{
  double low;
  double high;
} TzRange;

#define TZ_RANGE_AUTOMATIC ((TzRange){ (double) NAN, (double) NAN })

static inline double
tz_value_limit (double value)
{
  return fmin (fmax (value, -TZ_LARGEST_VALUE), TZ_LARGEST_VALUE);
}

/* NAN changes nothing, and an automatic range holds nothing yet. */
static inline void
tz_range_take_in (TzRange *self, double value)
{
  if (!isnan (value))
    *self = (TzRange){ fmin (self->low, tz_value_limit (value)), fmax (self->high, tz_value_limit (value)) };
}

/* Fills in the ends that are NAN. If the result would be empty, it is `data` alone. */
static inline TzRange
tz_range_complete (TzRange self, TzRange data)
{
  TzRange range = { isnan (self.low) ? data.low : tz_value_limit (self.low),
                    isnan (self.high) ? data.high : tz_value_limit (self.high) };

  return range.low < range.high ? range : data;
}
