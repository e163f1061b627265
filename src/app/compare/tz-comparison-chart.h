/* A series of the user's choice from two runs, on one chart. */

#pragma once

#include "app/document/tz-document.h"
#include "export/tz-kept-runs.h"

#define TZ_TYPE_COMPARISON_CHART (tz_comparison_chart_get_type ())
G_DECLARE_FINAL_TYPE (TzComparisonChart, tz_comparison_chart, TZ, COMPARISON_CHART, GtkBox)

/* Once, when it is in its window. Files are named after the model. */
void tz_comparison_chart_set_model (TzComparisonChart *self, TzDocument *model);

/* The choice of series stays if these runs have it too. */
void tz_comparison_chart_show (TzComparisonChart *self, TzKeptRun *first, TzKeptRun *second);
