#include "figure/tz-trace.h"

#include "figure/tz-sampler.h"

enum
{
  /* Steps that are closer than this would run together into solid ink. */
  MOST_STEPS_PER_GRAIN = 4,
  /* A running mean moves fast at first, so it is sampled this many times finer there. */
  EARLY_REFINEMENT = 8,
};

/* Widens the trace's extremes, and gives the value to draw. */
static double
take_in (TzTrace *self, double value)
{
  value = tz_value_limit (value);
  self->low = MIN (self->low, value);
  self->high = MAX (self->high, value);

  return value;
}

static double
keep_in_view (const TzTrace *self, double time)
{
  return CLAMP (time, self->view.low, self->view.high);
}

static void
add_point (TzTrace *self, double time, double value, gboolean detached)
{
  TzTracePoint point = { keep_in_view (self, time), take_in (self, value), detached || self->line->len == 0 };
  TzTracePoint *last = self->line->len > 1 ? &g_array_index (self->line, TzTracePoint, self->line->len - 1)
                                           : NULL;

  /* A level stretch needs only its ends. */
  if (last && !detached && !last->detached && last->value == point.value && last[-1].value == point.value)
    last->time = point.time;
  else
    g_array_append_val (self->line, point);
}

static void
add_spread (TzTrace *self, double start, double end, double low, double high)
{
  TzSpread spread = { keep_in_view (self, start), keep_in_view (self, end), take_in (self, low),
                      take_in (self, high) };

  if (low < high)
    g_array_append_val (self->band, spread);
}

static void
add_step (TzTrace *self, const TzSegment *segment, double end, gboolean exact)
{
  add_point (self, segment->start, segment->mean, FALSE);
  add_point (self, end, segment->mean, FALSE);
  if (!exact || segment->start >= self->view.low)
    add_spread (self, segment->start, exact ? segment->start : end, segment->low, segment->high);
}

static gboolean
is_sparse (const TzTrace *self, const TzSeries *series, double grain)
{
  gsize n_segments = tz_series_find_segment (series, self->view.high)
                     - tz_series_find_segment (series, self->view.low) + 1;

  return (double) n_segments <= MOST_STEPS_PER_GRAIN * ((self->view.high - self->view.low) / grain + 1);
}

/* Makes one point and one spread of the short segments from `index` on that start before `limit`, and gives
 * the index after them. */
static gsize
add_average (TzTrace *self, const TzSeries *series, gsize index, double limit, double grain)
{
  TzSegment all = series->segments[index];
  double end;
  double area = 0;

  do
    {
      const TzSegment *segment = &series->segments[index];

      end = tz_series_get_segment_end (series, index++);
      area += segment->mean * (end - segment->start);
      all.low = MIN (all.low, segment->low);
      all.high = MAX (all.high, segment->high);
    }
  while (index < series->n_segments && end < limit
         && tz_series_get_segment_end (series, index) - end < grain);

  if (end > all.start)
    all.mean = area / (end - all.start);

  if (self->line->len == 0)
    add_point (self, all.start, all.mean, FALSE);
  add_point (self, (all.start + end) / 2, all.mean, FALSE);
  if (index == series->n_segments || end > self->view.high)
    add_point (self, end, all.mean, FALSE);
  add_spread (self, all.start, end, all.low, all.high);

  return index;
}

static void
trace_steps (TzTrace *self, const TzSeries *series, double reset_time, double grain)
{
  self->averaged = !series->exact || !is_sparse (self, series, grain);

  for (gsize i = tz_series_find_segment (series, self->view.low);
       i < series->n_segments && series->segments[i].start <= self->view.high;)
    {
      const TzSegment *segment = &series->segments[i];
      double end = tz_series_get_segment_end (series, i);

      if (self->averaged && end - segment->start < grain)
        {
          /* Stretches end on a fixed grid, so that a growing curve keeps its shape. */
          double limit = (floor (segment->start / grain) + 1) * grain;

          i = add_average (self, series, i, segment->start < reset_time ? MIN (limit, reset_time) : limit,
                           grain);
        }
      else
        {
          add_step (self, segment, end, series->exact);
          i++;
        }
    }
}

/* Within a segment a mean follows a hyperbola, so it is sampled, and at the corners too if they are few. */
static void
trace_mean (TzTrace *self, TzSampler *sampler, double origin, double until, double grain)
{
  const TzSeries *series = sampler->curve->series;
  gboolean shows_corners = is_sparse (self, series, grain);
  double first = fmax (origin, self->view.low);
  double last = fmin (until, self->view.high);
  double time = first;

  while (time <= last)
    {
      double next = time + CLAMP ((time - origin) / EARLY_REFINEMENT, grain / EARLY_REFINEMENT, grain);

      add_point (self, time, tz_sampler_get (sampler, time), time == first);
      if (shows_corners)
        next = fmin (next, tz_series_get_segment_end (series, tz_series_find_segment (series, time)));
      if (time == last)
        return;
      time = next > time ? fmin (next, last) : last;
    }
}

static void
trace_series (TzTrace *self, const TzCurve *curve, double reset_time, double grain)
{
  TzSampler sampler = { curve, reset_time };

  self->view.low = fmax (self->view.low, 0);
  self->view.high = fmin (self->view.high, curve->series->end);
  if (self->view.low > self->view.high)
    return;

  if (curve->kind == TZ_CURVE_STEPS)
    trace_steps (self, curve->series, reset_time, grain);
  else if (curve->kind == TZ_CURVE_MOVING_UTILIZATION || reset_time == 0)
    trace_mean (self, &sampler, 0, HUGE_VAL, grain);
  else
    {
      trace_mean (self, &sampler, 0, reset_time, grain);
      trace_mean (self, &sampler, nextafter (reset_time, HUGE_VAL), HUGE_VAL, grain);
    }
}

static void
measure_data (TzTrace *self, const TzCurve *curve)
{
  for (guint i = 0; i < curve->data->len; i++)
    {
      const TzDatum *datum = tz_curve_get (curve, i);
      double error = datum->error > 0 ? datum->error : 0;

      if (isfinite (datum->y) && datum->x <= self->view.high
          && (tz_curve_has_boxes (curve) ? datum->x_end : datum->x) >= self->view.low)
        {
          take_in (self, datum->y - error);
          take_in (self, datum->y + error);
        }
    }
}

TzTrace *
tz_trace_new (const TzCurve *curve, TzRange view, double reset_time, double grain)
{
  TzTrace *self;

  g_return_val_if_fail (grain > 0, NULL);

  self = g_new0 (TzTrace, 1);
  self->line = g_array_new (FALSE, FALSE, sizeof (TzTracePoint));
  self->band = g_array_new (FALSE, FALSE, sizeof (TzSpread));
  self->low = HUGE_VAL;
  self->high = -HUGE_VAL;
  self->view = view;

  if (curve->series)
    trace_series (self, curve, reset_time, grain);
  else if (curve->kind != TZ_CURVE_PERCENT)
    measure_data (self, curve);

  return self;
}

void
tz_trace_free (TzTrace *self)
{
  g_array_unref (self->line);
  g_array_unref (self->band);
  g_free (self);
}
