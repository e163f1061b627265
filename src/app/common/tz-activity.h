/* Work on another thread that the user can watch and cancel, and the strip that shows it. */

#pragma once

#include "figure/tz-meter.h"

#include <adwaita.h>

#define TZ_TYPE_ACTIVITY (tz_activity_get_type ())
G_DECLARE_FINAL_TYPE (TzActivity, tz_activity, TZ, ACTIVITY, GCancellable)

/* For work in the core. It borrows the activity. */
TzMeter tz_activity_get_meter (TzActivity *self);

#define TZ_TYPE_ACTIVITY_BAR (tz_activity_bar_get_type ())
G_DECLARE_FINAL_TYPE (TzActivityBar, tz_activity_bar, TZ, ACTIVITY_BAR, GtkBox)

/* Cancels the one before, as closing the bar's tab does. The bar appears only if the work takes a while. The
 * activity is borrowed. */
TzActivity *tz_activity_bar_begin (TzActivityBar *self, const char *text);

/* Hides the bar. FALSE, and nothing happens, if `activity` is no longer the bar's. */
gboolean tz_activity_bar_end (TzActivityBar *self, TzActivity *activity);
void tz_activity_bar_abandon (TzActivityBar *self);
