/* The names of a chart's curves, each after a sample of its line, set in rows. */

#pragma once

#include "figure/tz-chart.h"
#include "figure/tz-label.h"

typedef struct
{
  /* Of const TzCurve. */
  const GPtrArray *curves;
  const TzStyle *style;
  PangoContext *context;
  /* Of TzLabel, one for each curve. */
  GPtrArray *names;
  double row_height;

  /* Once placed: how many of the names had room. */
  guint n_shown;
} TzLegend;

/* `width` is the figure's; long names are cut to a share of it. */
TzLegend *tz_legend_new (const GPtrArray *curves, const TzStyle *style, PangoContext *context, double width);
void tz_legend_free (TzLegend *self);

/* With all names in one row. */
double tz_legend_measure_width (const TzLegend *self);
guint tz_legend_count_rows (const TzLegend *self, double width);

/* If the rows are too few, the last place says how many names are missing. That label is added to `labels`.
 */
void tz_legend_place (TzLegend *self, double x, double y, double width, guint n_rows, GPtrArray *labels);

void tz_legend_draw (const TzLegend *self, cairo_t *cr);
