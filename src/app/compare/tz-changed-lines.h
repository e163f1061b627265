/* The lines in which two texts differ. */

#pragma once

#include <gtk/gtk.h>

#define TZ_TYPE_CHANGED_LINES (tz_changed_lines_get_type ())
G_DECLARE_FINAL_TYPE (TzChangedLines, tz_changed_lines, TZ, CHANGED_LINES, GtkBox)

/* Of TzChangedLine. */
void tz_changed_lines_show (TzChangedLines *self, GArray *changes);
