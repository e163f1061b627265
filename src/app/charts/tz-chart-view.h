/* A figure to zoom, pan and read with the pointer. It is painted on another thread, so no number of curves
 * can hold up the window. tz-chart-commands.h copies and saves it.
 *
 * "changed" is emitted when it gets another source or zoom, and "painted" when the picture has caught up. */

#pragma once

#include "app/charts/tz-chart-source.h"

#include <gtk/gtk.h>

#define TZ_TYPE_CHART_VIEW (tz_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (TzChartView, tz_chart_view, TZ, CHART_VIEW, GtkWidget)

/* The zoom stays. NULL empties the view. */
void tz_chart_view_show (TzChartView *self, TzChartSource *source);
TzChartSource *tz_chart_view_get_source (TzChartView *self);

/* Shows it as a file would have it, instead of filling the view. */
void tz_chart_view_set_on_paper (TzChartView *self, gboolean on_paper);

/* About the middle. A factor above 1 zooms in. */
void tz_chart_view_zoom (TzChartView *self, double factor);
void tz_chart_view_show_all (TzChartView *self);
TzRange tz_chart_view_get_zoom (TzChartView *self);

/* What is on the screen; NULL until it is first painted. */
const TzFigure *tz_chart_view_get_figure (TzChartView *self);
