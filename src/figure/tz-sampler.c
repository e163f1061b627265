#include "figure/tz-sampler.h"

/* This loop is most of a redraw. */
static double
integrate (TzIntegral *self, const TzSeries *series, double time)
{
  const TzSegment *segment = &series->segments[self->index];
  const TzSegment *last = &series->segments[series->n_segments - 1];
  double area = self->area;

  for (; segment < last && segment[1].start <= time; segment++)
    area += segment->mean * (segment[1].start - segment->start);
  *self = (TzIntegral){ segment - series->segments, area };

  return area + segment->mean * (time - segment->start);
}

double
tz_sampler_get (TzSampler *self, double time)
{
  const TzCurve *curve = self->curve;
  const TzSeries *series = curve->series;
  double capacity = curve->kind == TZ_CURVE_RUNNING_MEAN ? 1 : series->capacity;
  double area = 0;

  if (curve->kind == TZ_CURVE_STEPS)
    return series->segments[tz_series_find_segment (series, time)].mean;

  if (curve->kind == TZ_CURVE_MOVING_UTILIZATION)
    {
      self->origin = MAX (time - curve->window, 0);
      area = -integrate (&self->tail, series, self->origin);
    }
  else if (time > self->reset_time && self->origin < self->reset_time)
    {
      self->origin = self->reset_time;
      self->head = (TzIntegral){ tz_series_find_segment (series, self->origin) };
    }
  area += integrate (&self->head, series, time);

  return (time > self->origin ? area / (time - self->origin) : series->segments[self->head.index].mean)
         / capacity;
}
