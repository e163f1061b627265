/* GTK lays out a line as a whole, and a very long one freezes the window. */

#pragma once

#include <gtk/gtk.h>

enum
{
  TZ_LONGEST_LINE = 20000
};

/* The number, from 1, of the first line with more than TZ_LONGEST_LINE characters; 0 if none has. */
guint tz_text_find_long_line (const char *text);

/* Adds line breaks to `text`, which is to go between `before` and `after` characters of a line, so that no
 * line is too long. FALSE if it needs none. */
gboolean tz_text_break_long_lines (GString *text, int before, int after);

/* Appends `size` bytes of `text` or, if that is too much to read, their start and an ellipsis. */
void tz_text_append_shortened (GString *out, const char *text, gsize size);

/* Shortens the text likewise, and spares the label a new layout if it is the same. */
void tz_label_update (GtkLabel *label, const char *text);
