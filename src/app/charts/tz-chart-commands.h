/* What can be done with the figure in a chart view, as it is zoomed at the time. */

#pragma once

#include "app/charts/tz-chart-view.h"
#include "app/document/tz-document.h"

/* Gives `owner`, which holds the view, the "chart" actions: zoom-in, zoom-out, show-all, copy, and save with
 * an extension. Files are named after the model. */
void tz_chart_commands_add (GtkWidget *owner, TzChartView *view, TzDocument *model);

/* An item for each format, which activates `action` with the extension. The menu is shared. */
GMenuModel *tz_chart_formats_get_menu (const char *action);

/* As PNG, SVG, PDF or CSV, by the file's extension. For any thread. */
gboolean tz_chart_source_save (const TzChartSource *source, TzRange view, GFile *file, GError **error);
