/* What the pointer finds in a laid-out figure. Places are in the pixels given to tz_layout_new(). */

#pragma once

#include "figure/tz-layout.h"

typedef struct
{
  char *label;
  char *value;
  guint32 color;
} TzReading;

typedef struct
{
  /* Such as "Model time: 12.5". All texts are plain, and in the user's language. */
  char *heading;
  /* Of TzReading, the nearest to the pointer first. */
  GArray *readings;
  /* What to highlight: a bar, or a line of no width through all plots. */
  cairo_rectangle_t mark;
} TzReadout;

/* NULL if there is nothing at that place. */
TzReadout *tz_layout_read (const TzLayout *self, double x, double y);
void tz_readout_free (TzReadout *self);

/* These give a new TzFigure.view, within the figure's whole range. A factor above 1 zooms in, and what is at
 * `x` stays there. Panning moves the curves by `dx`. */
TzRange tz_layout_zoom (const TzLayout *self, double x, double factor);
TzRange tz_layout_pan (const TzLayout *self, double dx);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzReadout, tz_readout_free)
