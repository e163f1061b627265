/* The curves of a study that has factors. */

#pragma once

#include "figure/tz-chart.h"
#include "figure/tz-study-axis.h"

/* For each of the measures, which are of guint, and each combination of the levels of the factors that are
 * not on the axis: the means with their error bars, and the formula's curve. */
void tz_chart_add_sweep (TzChart *self, const TzFindings *findings, const GArray *measures, TzStudyAxis axis);
