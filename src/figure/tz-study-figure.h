/* The charts of a study. They refer to nothing that they were made from. */

#pragma once

#include "figure/tz-figure.h"
#include "figure/tz-study-axis.h"

/* A measure and those that share its chart, along the axis. A study without factors shows its replications
 * and their mean. */
TzFigure *tz_study_figure_new (const TzFindings *findings, guint measure, TzStudyAxis axis);

/* Of guint, in the plan's order: the measure and the others of its kind, such as the waits of several queues,
 * unless they would make too many curves. */
GArray *tz_study_figure_list_measures (const TzFindings *findings, guint measure, TzStudyAxis axis);
