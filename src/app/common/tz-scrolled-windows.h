/* What GTK's scrolled windows leave undone. */

#pragma once

#include <gtk/gtk.h>

/* From now on each stops listening to the desktop's settings when it is unrealized. */
void tz_scrolled_windows_mend (void);

/* Where it can scroll no further up or down, the wheel moves the scrolled window around it. */
void tz_scrolled_window_pass_wheel_on (GtkScrolledWindow *self);
