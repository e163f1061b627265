#include "figure/tz-trace.h"

#include <math.h>

/* Values are cut off here, so that the distance between two of them is finite. */
#define LARGEST_VALUE 1e300

enum
{
  /* Steps that are closer than this would run together into solid ink. */
  MOST_STEPS_PER_GRAIN = 6,
  /* A running mean moves fast at first, so it is sampled this many times finer there. */
  EARLY_REFINEMENT = 8,
};

/* Widens the trace's extremes, and gives the value to draw. */
static double
take_in (TzTrace *self, double value)
{
  value = fmin (fmax (value, -LARGEST_VALUE), LARGEST_VALUE);
  self->low = MIN (self->low, value);
  self->high = MAX (self->high, value);

  return value;
}

static void
add_point (TzTrace *self, double time, double value, gboolean detached)
{
  TzPoint point = { time, take_in (self, value), detached || self->line->len == 0 };
  TzPoint *last = self->line->len > 1 ? &g_array_index (self->line, TzPoint, self->line->len - 1) : NULL;

  /* A level stretch needs only its ends. */
  if (last && !detached && !last->detached && last->value == point.value && last[-1].value == point.value)
    last->time = time;
  else
    g_array_append_val (self->line, point);
}

static void
add_spread (TzTrace *self, double start, double end, double low, double high)
{
  TzSpread spread = { start, end, take_in (self, low), take_in (self, high) };

  if (low < high)
    g_array_append_val (self->band, spread);
}

static void
add_step (TzTrace *self, const TzSegment *segment, double end, gboolean exact)
{
  add_point (self, segment->start, segment->mean, FALSE);
  add_point (self, end, segment->mean, FALSE);
  add_spread (self, segment->start, exact ? segment->start : end, segment->low, segment->high);
}

static gboolean
is_sparse (const TzSeries *series, double grain)
{
  return (double) series->n_segments <= MOST_STEPS_PER_GRAIN * (series->end / grain + 1);
}

/* tz_series_get_segment_end(), where the compiler can inline it: these loops are most of a redraw. */
static inline double
get_end (const TzSeries *series, gsize index)
{
  return G_LIKELY (index + 1 < series->n_segments) ? series->segments[index + 1].start : series->end;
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

      end = get_end (series, index++);
      area += segment->mean * (end - segment->start);
      all.low = MIN (all.low, segment->low);
      all.high = MAX (all.high, segment->high);
    }
  while (index < series->n_segments && end < limit && get_end (series, index) - end < grain);

  if (end > all.start)
    all.mean = area / (end - all.start);

  if (self->line->len == 0)
    add_point (self, all.start, all.mean, FALSE);
  add_point (self, (all.start + end) / 2, all.mean, FALSE);
  if (index == series->n_segments)
    add_point (self, end, all.mean, FALSE);
  add_spread (self, all.start, end, all.low, all.high);

  return index;
}

static void
trace_steps (TzTrace *self, const TzSeries *series, double reset_time, double grain)
{
  self->averaged = !series->exact || !is_sparse (series, grain);

  for (gsize i = 0; i < series->n_segments;)
    {
      const TzSegment *segment = &series->segments[i];
      double end = get_end (series, i);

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

/* Traces the mean since the start of segment `index` up to the time `until`, and gives the index reached. */
static gsize
trace_running_mean (TzTrace *self, const TzSeries *series, gsize index, double until, double grain)
{
  gboolean shows_corners = is_sparse (series, grain);
  double origin = series->segments[index].start;
  double sample = origin;
  double area = 0;

  for (; index < series->n_segments && series->segments[index].start < until; index++)
    {
      const TzSegment *segment = &series->segments[index];
      double end = get_end (series, index);

      /* Within a segment the mean follows a hyperbola. */
      while (sample < end)
        {
          double elapsed = sample - origin;
          double mean = elapsed > 0 ? (area + segment->mean * (sample - segment->start)) / elapsed
                                    : segment->mean;

          add_point (self, sample, mean / series->capacity, elapsed == 0);
          sample += CLAMP (elapsed / EARLY_REFINEMENT, grain / EARLY_REFINEMENT, grain);
        }

      area += segment->mean * (end - segment->start);
      if ((shows_corners || end >= until) && end > segment->start)
        add_point (self, end, area / (end - origin) / series->capacity, FALSE);
    }

  return index;
}

static void
trace_utilization (TzTrace *self, const TzSeries *series, double reset_time, double grain)
{
  gsize index = trace_running_mean (self, series, 0, reset_time, grain);

  if (index < series->n_segments)
    trace_running_mean (self, series, index, series->end, grain);
}

TzTrace *
tz_trace_new (const TzCurve *curve, double reset_time, double grain)
{
  TzTrace *self;

  g_return_val_if_fail (grain > 0, NULL);

  self = g_new0 (TzTrace, 1);
  self->line = g_array_new (FALSE, FALSE, sizeof (TzPoint));
  self->band = g_array_new (FALSE, FALSE, sizeof (TzSpread));
  self->low = HUGE_VAL;
  self->high = -HUGE_VAL;

  switch (curve->kind)
    {
    case TZ_CURVE_STEPS:
      trace_steps (self, curve->series, reset_time, grain);
      break;
    case TZ_CURVE_UTILIZATION:
      trace_utilization (self, curve->series, reset_time, grain);
      break;
    }

  return self;
}

void
tz_trace_free (TzTrace *self)
{
  g_array_unref (self->line);
  g_array_unref (self->band);
  g_free (self);
}
