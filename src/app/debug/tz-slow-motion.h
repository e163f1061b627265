/* Steps a run block by block, at a pace that the eye can follow. It ends at a breakpoint, at the end of the
 * run, on an edit, and when anything else moves the run.
 *
 * Its properties are "active", and "speed", each unit of which doubles the pace: 0 is a block a second. */

#pragma once

#include "app/run/tz-runner.h"

#define TZ_TYPE_SLOW_MOTION (tz_slow_motion_get_type ())
G_DECLARE_FINAL_TYPE (TzSlowMotion, tz_slow_motion, TZ, SLOW_MOTION, GObject)

TzSlowMotion *tz_slow_motion_new (TzRunner *runner);

gboolean tz_slow_motion_is_active (TzSlowMotion *self);
void tz_slow_motion_end (TzSlowMotion *self);
