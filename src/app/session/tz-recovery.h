/* Bringing back the unsaved text that a crash left behind. */

#pragma once

#include "app/tz-window.h"

/* Asks only if there are drafts that no window owns. */
void tz_recovery_offer (TzWindow *window);
