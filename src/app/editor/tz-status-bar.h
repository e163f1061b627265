/* The cursor's place, and the dialect, clock and encoding with menus to change them. */

#pragma once

#include "app/document/tz-checker.h"

#include <adwaita.h>

#define TZ_TYPE_STATUS_BAR (tz_status_bar_get_type ())
G_DECLARE_FINAL_TYPE (TzStatusBar, tz_status_bar, TZ, STATUS_BAR, AdwBin)

/* Once, before it is shown. */
void tz_status_bar_set_checker (TzStatusBar *self, TzChecker *checker);
