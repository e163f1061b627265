#include "engine/parts/tz-recorder.h"

#include <math.h>
#include <string.h>

enum
{
  LEAST_CAPACITY = 4
};

static gboolean
is_exact (const TzRecorder *self)
{
  return self->width == 0;
}

static TzSegment *
get_closed (const TzRecorder *self, guint index)
{
  return &self->closed[index];
}

static inline void
append (TzRecorder *self, TzSegment segment)
{
  if (TZ_UNLIKELY (self->n_closed == self->n_allocated))
    self->closed = g_renew (TzSegment, self->closed,
                            self->n_allocated = MAX (2 * self->n_closed, LEAST_CAPACITY));
  self->closed[self->n_closed++] = segment;
}

static void
widen (TzSegment *segment, double low, double high)
{
  segment->low = MIN (segment->low, low);
  segment->high = MAX (segment->high, high);
}

static void
open_segment (TzRecorder *self, double start, double value)
{
  self->start = self->since = start;
  self->value = self->low = self->high = value;
  self->area = 0;
  self->bucket_end = is_exact (self) ? -HUGE_VAL : (floor (start / self->width) + 1) * self->width;
}

static void
close_segment (TzRecorder *self, double end)
{
  TzSegment segment = { self->start, self->value, self->low, self->high };

  if (!is_exact (self) && end > self->start)
    {
      double mean = (self->area + self->value * (end - self->since)) / (end - self->start);

      segment.mean = CLAMP (mean, self->low, self->high);
    }

  append (self, segment);
}

static inline void
cut (TzRecorder *self, double now, double value)
{
  close_segment (self, now);
  open_segment (self, now, value);
}

/* Plays what has been recorded into buckets wide enough to reach `now`. One segment is kept in hand for the
 * bucket that a RESET divides. */
static void
coarsen (TzRecorder *self, double now)
{
  g_autofree TzSegment *old = NULL;
  guint n_old;
  double since = self->since;
  double value = self->value;
  int exponent;

  close_segment (self, since);
  old = self->closed;
  n_old = self->n_closed;
  self->closed = g_new (TzSegment, self->n_allocated);
  self->n_closed = 0;

  frexp (now / (self->capacity - 1), &exponent);
  self->width = MAX (self->width, ldexp (1, exponent));

  open_segment (self, 0, old[0].mean);
  for (guint i = 0; i < n_old; i++)
    {
      const TzSegment *segment = &old[i];

      if (segment->start == self->reset_time)
        {
          tz_recorder_advance (self, segment->start, segment->mean);
          if (self->start < segment->start)
            cut (self, segment->start, segment->mean);
        }

      tz_recorder_note (self, segment->start, segment->mean);
      self->low = MIN (self->low, segment->low);
      self->high = MAX (self->high, segment->high);
    }
  tz_recorder_note (self, since, value);
}

static void
keep_within_capacity (TzRecorder *self, double now)
{
  if (is_exact (self) ? self->n_closed >= self->capacity : now >= self->width * (self->capacity - 1))
    coarsen (self, now);
}

G_GNUC_NO_INLINE void
tz_recorder_advance (TzRecorder *self, double now, double value)
{
  if (is_exact (self) && now > self->start && value != self->value)
    cut (self, now, value);

  keep_within_capacity (self, now);

  while (!is_exact (self) && self->bucket_end <= now)
    cut (self, self->bucket_end, self->bucket_end == now ? value : self->value);
}

TzRecorder *
tz_recorder_new (double now, double value, guint capacity)
{
  TzRecorder *self = g_new0 (TzRecorder, 1);

  self->capacity = MAX (capacity, LEAST_CAPACITY);
  open_segment (self, 0, now > 0 ? 0 : value);
  tz_recorder_note (self, now, value);
  return self;
}

void
tz_recorder_free (TzRecorder *self)
{
  g_free (self->closed);
  g_free (self);
}

/* Values held for no time just before a RESET belong to the past. Among exact steps they get the last
 * instant of it, so that a chart shows them in their place. */
static void
leave_extremes_behind (TzRecorder *self)
{
  TzSegment last = *get_closed (self, self->n_closed - 1);
  TzSegment instant = { nextafter (self->start, 0), last.mean, last.mean, last.mean };

  if (is_exact (self) && last.start < instant.start)
    append (self, instant);

  widen (get_closed (self, self->n_closed - 1), self->low, self->high);
}

/* Joins the halves of the bucket that an earlier RESET divided. */
static void
mend_bucket (TzRecorder *self, double divide)
{
  guint index = self->n_closed - 1;
  TzSegment *before;
  const TzSegment *after;
  double end = self->start;

  while (get_closed (self, index)->start > divide)
    end = get_closed (self, index--)->start;

  before = get_closed (self, index - 1);
  after = get_closed (self, index);
  before->mean += (after->mean - before->mean) * ((end - divide) / (end - before->start));
  widen (before, after->low, after->high);
  before->mean = CLAMP (before->mean, before->low, before->high);
  memmove (&self->closed[index], &self->closed[index + 1], (--self->n_closed - index) * sizeof (TzSegment));
}

void
tz_recorder_reset (TzRecorder *self, double now)
{
  tz_recorder_note (self, now, self->value);

  if (self->start < now)
    close_segment (self, now);
  else if (self->low < self->high && now > 0)
    leave_extremes_behind (self);
  open_segment (self, now, self->value);

  if (!is_exact (self) && self->reset_time < now && fmod (self->reset_time, self->width) != 0)
    mend_bucket (self, self->reset_time);

  self->reset_time = now;
  keep_within_capacity (self, now);
}

void
tz_recorder_set_capacity (TzRecorder *self, guint capacity)
{
  self->capacity = MAX (capacity, LEAST_CAPACITY);
  keep_within_capacity (self, self->since);
}

TzSeries *
tz_recorder_to_series (const TzRecorder *self, double end)
{
  TzSeries *series = g_new0 (TzSeries, 1);
  TzRecorder copy = *self;

  copy.closed = g_memdup2 (self->closed, self->n_allocated * sizeof (TzSegment));
  tz_recorder_note (&copy, end, copy.value);
  close_segment (&copy, end);

  series->end = end;
  series->exact = is_exact (&copy);
  series->n_segments = copy.n_closed;
  series->segments = g_renew (TzSegment, copy.closed, copy.n_closed);
  return series;
}
