/* The charts of a study. They refer to nothing that they were made from. */

#pragma once

#include "figure/tz-figure.h"
#include "study/tz-findings.h"

/* A measure against the factor `across`, with error bars and the theory's curves. Each combination of the
 * other factors' levels has a curve. A study without factors shows its replications and their mean. */
TzFigure *tz_study_figure_new (const TzFindings *findings, guint measure, guint across);

/* The factor that makes the best horizontal axis: the first of those with the most levels. */
guint tz_study_figure_pick_factor (const TzFindings *findings);
