/* Draws a plot: its grid, axes, bands and curves. Text is not its concern. */

#pragma once

#include "figure/tz-layout.h"

void tz_plot_draw (const TzLayout *layout, const TzPanel *panel, cairo_t *cr);
