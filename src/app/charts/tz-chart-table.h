/* The numbers behind a chart view's figure. They are worked out on another thread, and only while in view. */

#pragma once

#include "app/charts/tz-chart-view.h"

#include <adwaita.h>

#define TZ_TYPE_CHART_TABLE (tz_chart_table_get_type ())
G_DECLARE_FINAL_TYPE (TzChartTable, tz_chart_table, TZ, CHART_TABLE, AdwBin)

/* Once. */
void tz_chart_table_follow (TzChartTable *self, TzChartView *view);
