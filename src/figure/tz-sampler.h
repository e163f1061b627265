/* The values of a curve of a series at times that never decrease, in one pass over the series. */

#pragma once

#include "figure/tz-chart.h"

/* The area under a series, up to the start of one of its segments. */
typedef struct
{
  gsize index;
  double area;
} TzIntegral;

typedef struct
{
  const TzCurve *curve;
  /* That of the last RESET, or 0. A running mean begins afresh just after it. */
  double reset_time;

  /*< private >*/
  double origin;
  TzIntegral head;
  TzIntegral tail;
} TzSampler;

double tz_sampler_get (TzSampler *self, double time);
