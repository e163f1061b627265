/* A report's charts. They are drawn on another thread, so no number of curves can hold up the window. */

#pragma once

#include "app/results/tz-shown-report.h"

#include <gtk/gtk.h>

#define TZ_TYPE_CHART_VIEW (tz_chart_view_get_type ())
G_DECLARE_FINAL_TYPE (TzChartView, tz_chart_view, TZ, CHART_VIEW, GtkWidget)

void tz_chart_view_show (TzChartView *self, const TzShownReport *shown);

/* What is on the screen; NULL until the charts are first drawn. */
GdkTexture *tz_chart_view_get_picture (TzChartView *self);
