/* The mean of a few trial runs over model time, with the suggested warm-up marked. */

#pragma once

#include "figure/tz-figure.h"

/* `pilots` is of TzSeries, as tz_run_pilots() gives them, and not empty. */
TzFigure *tz_warm_up_figure_new (const GPtrArray *pilots);
