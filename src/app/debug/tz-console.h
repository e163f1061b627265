/* Commands typed to a run, with their history and what came of them. */

#pragma once

#include "app/run/tz-runner.h"

#include <adwaita.h>

#define TZ_TYPE_CONSOLE (tz_console_get_type ())
G_DECLARE_FINAL_TYPE (TzConsole, tz_console, TZ, CONSOLE, AdwBin)

/* Once. */
void tz_console_follow (TzConsole *self, TzRunner *runner);
