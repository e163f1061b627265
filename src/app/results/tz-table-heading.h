/* The heading of a table's column: its plain name in small type over the standard report's. */

#pragma once

#include "export/tz-sheet.h"

#include <gtk/gtk.h>

/* Dresses the heading of the view's last column, and gives its widget. */
GtkWidget *tz_table_heading_dress (GtkColumnView *view, const TzSheetColumn *column, gboolean of_numbers);
