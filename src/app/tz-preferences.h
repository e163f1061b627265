/* The window of the user's choices. */

#pragma once

#include <adwaita.h>

#define TZ_TYPE_PREFERENCES (tz_preferences_get_type ())
G_DECLARE_FINAL_TYPE (TzPreferences, tz_preferences, TZ, PREFERENCES, AdwPreferencesWindow)

GtkWindow *tz_preferences_new (GtkWindow *parent);
