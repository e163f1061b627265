/* Makes a timeline of the first transactions out of a probe's events. */

#pragma once

#include "engine/tz-inspection.h"

#define TZ_TIMING_EVENTS                                                                                     \
  (TZ_EVENT_ENTERS | TZ_EVENT_WAITS | TZ_EVENT_PREEMPTED | TZ_EVENT_RESUMES | TZ_EVENT_DESTROYED)

typedef struct _TzTiming TzTiming;

TzTiming *tz_timing_new (guint n_transactions);
void tz_timing_free (TzTiming *self);

/* FALSE once it has seen enough. */
gboolean tz_timing_take (TzTiming *self, const TzEvent *event);

/* Once only. Stays that still last are cut off at the clock, or when it had seen enough. */
TzTimeline *tz_timing_finish (TzTiming *self, double clock);
