#include "results/tz-series.h"

#include <math.h>

void
tz_series_free (TzSeries *self)
{
  g_free (self->name);
  g_free (self->segments);
  g_free (self);
}

double
tz_series_get_segment_end (const TzSeries *self, gsize index)
{
  return index + 1 < self->n_segments ? self->segments[index + 1].start : self->end;
}

double
tz_series_get_mean (const TzSeries *self, double start)
{
  double area = 0;

  for (gsize i = 0; i < self->n_segments; i++)
    if (self->segments[i].start >= start)
      area += self->segments[i].mean * (tz_series_get_segment_end (self, i) - self->segments[i].start);

  return self->end > start ? area / (self->end - start) : 0;
}

double
tz_series_get_maximum (const TzSeries *self, double start)
{
  double maximum = -HUGE_VAL;

  for (gsize i = 0; i < self->n_segments; i++)
    if (self->segments[i].start >= start)
      maximum = MAX (maximum, self->segments[i].high);

  return maximum;
}
