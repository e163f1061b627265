/* The keyboard shortcuts: one table gives them to the actions and lists them for the user. */

#pragma once

#include <gtk/gtk.h>

void tz_shortcuts_install (GtkApplication *application);

GtkWindow *tz_shortcuts_window_new (GtkWindow *parent);
