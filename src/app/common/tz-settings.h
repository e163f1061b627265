/* What the user has chosen; the keys are described in the schema. */

#pragma once

#include <gio/gio.h>

/* Borrowed. For the main thread only. */
GSettings *tz_settings_get (void);
