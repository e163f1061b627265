/* Makes a timeline of the first transactions out of a probe's TZ_INCIDENT_EVENTS. */

#pragma once

#include "engine/tz-inspection.h"

typedef struct _TzTiming TzTiming;

TzTiming *tz_timing_new (guint n_transactions);
void tz_timing_free (TzTiming *self);

/* FALSE once it has seen enough. */
gboolean tz_timing_take (TzTiming *self, const TzEvent *event);

/* Once only. Stays that still last are cut off at the clock, or when it had seen enough. */
TzTimeline *tz_timing_finish (TzTiming *self, double clock);
