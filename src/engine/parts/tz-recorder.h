/* Records a quantity over model time in bounded memory: as exact steps while they fit, and then as buckets
 * that keep the least, mean and greatest value and double in width as time goes on. */

#pragma once

#include "engine/parts/tz-hints.h"
#include "results/tz-series.h"

typedef struct
{
  /* Notes before this time fall in the open segment. It is below any time while the steps are exact. */
  double bucket_end;
  double value;
  double since;

  /* The open segment. Its area is counted up to `since`. */
  double area;
  double low;
  double high;
  double start;

  TzSegment *closed;
  guint n_closed;
  guint n_allocated;
  guint capacity;
  /* A power of two, so that the bounds of buckets are exact; 0 while the steps are exact. */
  double width;
  double reset_time;
} TzRecorder;

/* The quantity was 0 before now. `capacity` is the most segments that a series will have, and counts as
 * at least 4. */
TzRecorder *tz_recorder_new (double now, double value, guint capacity);
void tz_recorder_free (TzRecorder *self);

/* Starts a segment here, whose least and greatest values start from the present one. */
void tz_recorder_reset (TzRecorder *self, double now);

void tz_recorder_set_capacity (TzRecorder *self, guint capacity);

/* The kind, name and capacity of the series are left to the caller. */
TzSeries *tz_recorder_to_series (const TzRecorder *self, double end);

/* The slow half of tz_recorder_note(): makes the open segment the one that `now` falls in. */
void tz_recorder_advance (TzRecorder *self, double now, double value);

/* The quantity becomes `value`. Time never goes back. A caller that knows the direction saves some work. */
static inline void
tz_recorder_note_within (TzRecorder *self, double now, double value, gboolean may_rise, gboolean may_fall)
{
  if (TZ_UNLIKELY (now >= self->bucket_end))
    tz_recorder_advance (self, now, value);

  self->area += self->value * (now - self->since);
  self->since = now;
  self->value = value;
  if (may_fall)
    self->low = MIN (self->low, value);
  if (may_rise)
    self->high = MAX (self->high, value);
}

static inline void
tz_recorder_note (TzRecorder *self, double now, double value)
{
  tz_recorder_note_within (self, now, value, TRUE, TRUE);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzRecorder, tz_recorder_free)
