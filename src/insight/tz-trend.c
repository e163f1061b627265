/* A busy but stable queue also wanders far, so a length alone proves nothing: the changes from one stretch of
 * time to the next must stand out from their own scatter. */

#include "insight/tz-trend.h"

#include "study/theory/tz-warm-up.h"
#include "study/tz-estimate.h"

#include <math.h>

enum
{
  N_STRETCHES = 24,
  N_LATE_STRETCHES = N_STRETCHES / 4,
  /* How many times a peak must exceed every other, and a start the scatter that follows it. */
  PROMINENCE = 3,
};

/* In standard errors of the mean change. */
#define LEAST_SIGNIFICANCE 4.5
/* Of the mean pace. A queue that has reached a limit, or is draining, has less at the end. */
#define LEAST_LATE_PACE 0.25
/* Of the whole change. A course that strays further from a straight line has no one rate. */
#define MOST_BEND 0.2

/* A part of a series, cut into equal stretches. */
typedef struct
{
  double means[N_STRETCHES];
  /* From one mean to the next. */
  TzEstimate step;
  TzTrend trend;
} Course;

static Course
follow (const TzSeries *series, double start, double end)
{
  Course self;
  TzMoments steps = { 0 };

  tz_series_cut (series, start, end, self.means, N_STRETCHES);
  for (guint i = 1; i < N_STRETCHES; i++)
    tz_moments_add (&steps, self.means[i] - self.means[i - 1]);
  self.step = tz_moments_estimate (&steps, 0.95);
  self.trend = (TzTrend){ self.step.mean > 0 ? TZ_TREND_GROWS : TZ_TREND_DRAINS, start, end,
                          self.step.mean * N_STRETCHES / (end - start) };

  return self;
}

static gboolean
moves_steadily (const Course *self, TzTrendKind kind)
{
  double step = fabs (self->step.mean);

  return self->trend.kind == kind && step * self->step.count >= TZ_LEAST_TREND
         && step * sqrt (self->step.count) > LEAST_SIGNIFICANCE * self->step.deviation;
}

static gboolean
is_straight (const Course *self)
{
  for (guint i = 0; i < N_STRETCHES; i++)
    if (fabs (self->means[i] - self->means[0] - i * self->step.mean)
        > MOST_BEND * fabs (self->step.mean) * self->step.count)
      return FALSE;

  return TRUE;
}

/* When it was last empty before that segment, or else the series' start. */
static double
find_last_empty (const TzSeries *series, gsize index)
{
  while (index > 0 && series->segments[index].low > 0)
    index--;

  return series->segments[index].mean > 0 ? series->segments[index].start
                                          : tz_series_get_segment_end (series, index);
}

/* When it is first empty from that segment on, or else the series' end. */
static double
find_next_empty (const TzSeries *series, gsize index)
{
  while (index < series->n_segments && series->segments[index].low > 0)
    index++;

  return index < series->n_segments ? series->segments[index].start : series->end;
}

static gboolean
grows_from (const TzSeries *series, double start)
{
  Course course = follow (series, start, series->end);
  const double *last = &course.means[N_STRETCHES - 1];

  return moves_steadily (&course, TZ_TREND_GROWS)
         && fmin (*last, series->segments[series->n_segments - 1].mean) - last[-N_LATE_STRETCHES]
                > LEAST_LATE_PACE * N_LATE_STRETCHES * course.step.mean;
}

gboolean
tz_trend_find_growth (const TzSeries *series, double start, TzTrend *growth)
{
  /* The overload may have begun halfway. */
  const double starts[] = { start, (start + series->end) / 2 };

  for (gsize i = 0; i < G_N_ELEMENTS (starts); i++)
    if (grows_from (series, starts[i]))
      {
        /* The calm before it is no part of the rate. */
        double onset = fmax (starts[i], find_last_empty (series, series->n_segments - 1));

        *growth = follow (series, onset, series->end).trend;
        return growth->rate > 0;
      }

  return FALSE;
}

static double
find_highest (const TzSeries *series, double start, double end)
{
  return end > start ? tz_series_summarize (series, start, end).high : 0;
}

/* The two slopes of its highest peak, if that stands alone. Gives how many of them have a rate. */
static guint
find_rush (const TzSeries *series, TzTrend slopes[2])
{
  gsize first = 0, last = 0;
  Course rise, fall;
  gboolean is_sudden;
  guint count = 0;

  for (gsize i = 0; i < series->n_segments; i++)
    {
      if (series->segments[i].high > series->segments[first].high)
        first = i;
      if (series->segments[i].high >= series->segments[last].high)
        last = i;
    }

  rise = follow (series, find_last_empty (series, first), series->segments[first].start);
  fall = follow (series, series->segments[last].start, find_next_empty (series, last + 1));
  is_sudden = (rise.trend.end - rise.trend.start) * N_STRETCHES < fall.trend.end - fall.trend.start;
  if (PROMINENCE
              * fmax (find_highest (series, 0, rise.trend.start),
                      find_highest (series, fall.trend.end, series->end))
          > series->segments[first].high
      || !(is_sudden || moves_steadily (&rise, TZ_TREND_GROWS)))
    return 0;

  if (!is_sudden && is_straight (&rise))
    slopes[count++] = rise.trend;
  if (moves_steadily (&fall, TZ_TREND_DRAINS) && is_straight (&fall))
    slopes[count++] = fall.trend;

  return count;
}

static double
find_deviation (const TzSeries *series, TzSegment rest)
{
  double sum = 0;

  for (gsize i = tz_series_find_segment (series, rest.start); i < series->n_segments; i++)
    sum += pow (series->segments[i].mean - rest.mean, 2)
           * (tz_series_get_segment_end (series, i) - fmax (series->segments[i].start, rest.start));

  return sqrt (sum / (series->end - rest.start));
}

/* Stretches that scatter about a level differ from their neighbours as much as from that level, while those
 * of a wandering queue stay near their neighbours. A scatter far below `scale` does not matter either way. */
static gboolean
is_level (const TzSeries *series, TzSegment rest, double scale)
{
  Course course = follow (series, rest.start, series->end);
  double squares = 0;

  for (guint i = 0; i < N_STRETCHES; i++)
    squares += pow (course.means[i] - rest.mean, 2) / N_STRETCHES;

  return sqrt (squares) <= fmax (course.step.deviation, scale / (2 * N_STRETCHES));
}

/* Whether it is level from that time on, after a start that was plainly unlike the rest. A queue's peaks are
 * many deviations high, so a start above the level is held against those. */
static gboolean
settles_at (const TzSeries *series, double time)
{
  TzSegment early = tz_series_summarize (series, 0, time);
  TzSegment rest = tz_series_summarize (series, time, series->end);
  double below = rest.mean - early.low;
  double above = early.high - rest.mean;

  return time > 0 && time < series->end / 2
         && (below >= fmax (TZ_LEAST_TREND, PROMINENCE * find_deviation (series, rest))
             || above >= PROMINENCE * fmax (TZ_LEAST_TREND, rest.high - rest.mean))
         && is_level (series, rest, fmax (below, above));
}

guint
tz_trends_find (const TzSeries *series, double start, TzTrend trends[TZ_N_TRENDS])
{
  guint count;
  double time;

  if (find_highest (series, 0, series->end) < TZ_LEAST_TREND)
    return 0;
  if (tz_trend_find_growth (series, start, &trends[0]))
    return 1;

  count = find_rush (series, trends);
  /* The end of a drain is a plainer mark than MSER's, which tends to come late. */
  time = count > 0 && trends[count - 1].kind == TZ_TREND_DRAINS ? trends[count - 1].end
                                                                : tz_warm_up_suggest (&series, 1).time;
  if (settles_at (series, time))
    trends[count++] = (TzTrend){ TZ_TREND_SETTLED, time, series->end, NAN };

  return count;
}
