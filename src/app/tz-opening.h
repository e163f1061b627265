/* The ways in which a model gets into a window. None of them runs it. */

#pragma once

#include "app/tz-window.h"

/* new, open, open-uri, open-at and example; and files dropped on the window. */
void tz_opening_enable (TzWindow *window);

/* The tab is there at once. If the file cannot be read, it closes again and a dialog says why. */
TzPage *tz_open_file (TzWindow *window, GFile *file);
/* With a NULL `encoding`, it is detected. */
TzPage *tz_open_file_in_encoding (TzWindow *window, GFile *file, const char *encoding);

/* As an unsaved copy. NULL if there is no such example. */
TzPage *tz_open_example (TzWindow *window, const char *name);
