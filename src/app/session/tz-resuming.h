/* Taking up the work where it was left. */

#pragma once

#include "app/tz-window.h"

/* Stores the window's size and tabs. */
void tz_resuming_remember (TzWindow *window);

/* Gives them to a new window. Files that are gone are left out. */
void tz_resuming_restore (TzWindow *window);
