/* The Charts view: every figure of a run, to explore, style, add to and save. */

#pragma once

#include "app/results/tz-view-context.h"
#include "results/tz-row.h"

#include <adwaita.h>

#define TZ_TYPE_CHARTS_VIEW (tz_charts_view_get_type ())
G_DECLARE_FINAL_TYPE (TzChartsView, tz_charts_view, TZ, CHARTS_VIEW, AdwBin)

/* The context must have a report. */
GtkWidget *tz_charts_view_new (TzViewContext *context);

/* Turns to the figure of a row of the context's report, if it has one. */
void tz_charts_view_show_row (TzChartsView *self, TzRow row);
