/* Puts a figure of the selected report into a chart view, replaying the run first if it must. The widget
 * itself is the strip that tells of the replay, or of why there is no figure. */

#pragma once

#include "app/charts/tz-chart-view.h"
#include "app/results/tz-shown-report.h"
#include "figure/tz-figure-list.h"

#define TZ_TYPE_FIGURE_STAGE (tz_figure_stage_get_type ())
G_DECLARE_FINAL_TYPE (TzFigureStage, tz_figure_stage, TZ, FIGURE_STAGE, GtkBox)

/* Once. The view is not kept alive. */
void tz_figure_stage_set_view (TzFigureStage *self, TzChartView *view);

/* Both are copied. A change of styling alone needs no new replay. */
void tz_figure_stage_show (TzFigureStage *self, const TzShownReport *shown, const TzListedFigure *figure);
