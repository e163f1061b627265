/* The figure that shows what a row of a report is about. */

#pragma once

#include "figure/tz-figure-spec.h"
#include "results/tz-row.h"

/* NULL if the run has none for it. */
TzFigureSpec *tz_row_create_figure (TzRow row);
