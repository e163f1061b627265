/* Draws curves: lines within their bands, points and boxes, and the samples of them in a legend. */

#pragma once

#include "figure/tz-layout.h"

void tz_marks_draw (const TzLayout *layout, const TzPanel *panel, cairo_t *cr);

/* From `x` rightward, along the line at `y`. */
void tz_marks_draw_sample (const TzCurve *curve, const TzStyle *style, cairo_t *cr, double x, double y,
                           double length);
