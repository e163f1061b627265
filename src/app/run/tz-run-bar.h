/* How far a run is: its phase, the model clock and a progress bar. */

#pragma once

#include "app/run/tz-run.h"

#include <adwaita.h>

#define TZ_TYPE_RUN_BAR (tz_run_bar_get_type ())
G_DECLARE_FINAL_TYPE (TzRunBar, tz_run_bar, TZ, RUN_BAR, AdwBin)

void tz_run_bar_show (TzRunBar *self, const TzRunStatus *status);
