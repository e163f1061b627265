/* What tells curves apart besides colour: markers and hatching. */

#pragma once

#include "figure/tz-style.h"

/* With the pen's own shape. */
void tz_pen_draw_marker (const TzStyle *style, cairo_t *cr, guint pen, double x, double y);

/* In print the dashes soon run out, and lines then carry markers too. */
gboolean tz_pen_marks_lines (const TzStyle *style, guint pen);
void tz_pen_draw_line_marker (const TzStyle *style, cairo_t *cr, guint pen, double x, double y);

/* Fills and outlines the present path. A `pale` fill lets text be read on it. */
void tz_pen_fill (const TzStyle *style, cairo_t *cr, guint pen, gboolean pale);
