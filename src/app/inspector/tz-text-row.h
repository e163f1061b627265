/* Texts side by side in one widget. A list view keeps 200 rows ready, and a widget for each of their cells
 * would make a live list stutter. This one lays out nothing until it is drawn. */

#pragma once

#include <gtk/gtk.h>

#define TZ_TYPE_TEXT_ROW (tz_text_row_get_type ())
G_DECLARE_FINAL_TYPE (TzTextRow, tz_text_row, TZ, TEXT_ROW, GtkWidget)

/* `shares` are the cells' parts of the width. They are static, and end with 0. */
void tz_text_row_set_shares (TzTextRow *self, const double *shares);

/* The cells are parted by tabs. */
void tz_text_row_set_text (TzTextRow *self, const char *text);
const char *tz_text_row_get_text (TzTextRow *self);

void tz_widget_set_css_class (gpointer widget, const char *name, gboolean wanted);
