/* The ways in which a model gets into a window. None of them runs it. */

#pragma once

#include "app/tz-window.h"

/* new, open, open-uri, open-at and example. */
void tz_opening_add_actions (TzWindow *window);

/* The tab is there at once. If the file cannot be read, it closes again and a dialog says why. */
TzPage *tz_open_file (TzWindow *window, GFile *file);
