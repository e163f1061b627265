/* The charts of each kind of figure, with their default axis titles. Each function adds one to the figure,
 * which has a report, and sets up the horizontal axis for it. */

#pragma once

#include "figure/tz-report-figure.h"

TzChart *tz_figure_add_time_chart (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec);
TzChart *tz_figure_add_histogram (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec);
TzChart *tz_figure_add_bars (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec);
TzChart *tz_figure_add_timing (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec);

/* With the spec's default title. `x_title` may be NULL for model time. */
TzChart *tz_figure_add_chart (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec,
                              const char *x_title, const char *value_title, TzUnit unit);

/* Of const TzSeries: what a chart of this topic shows unless series are named. */
GPtrArray *tz_report_select_default_series (const TzReport *report, TzTopic topic);

/* Of guint: the indexes of the `most` largest loads, in their own order, so that colours and rows do not
 * change places as a run goes on. */
GArray *tz_pick_busiest (const double *loads, guint n_loads, guint most);
