/* Where everything in a figure goes at one size. */

#pragma once

#include "figure/tz-axis.h"
#include "figure/tz-figure.h"
#include "figure/tz-legend.h"
#include "figure/tz-trace.h"

/* In font sizes. */
#define TZ_TICK_LENGTH 0.33

/* One chart's part of the figure: a heading, and under it the plot. */
typedef struct
{
  const TzChart *chart;
  /* Of const TzCurve: those that are not hidden, and a TzTrace for each. */
  GPtrArray *curves;
  GPtrArray *traces;

  TzLabel *title;
  /* What the reader should know of the curves, or NULL. */
  TzLabel *note;
  TzLegend *legend;
  /* 0 if the legend stands beside the title. */
  guint n_legend_rows;

  double top;
  cairo_rectangle_t plot;
  TzAxis value_axis;
  /* On the right. */
  gboolean has_percent_axis;
  TzAxis percent_axis;
} TzPanel;

typedef struct
{
  const TzFigure *figure;
  const TzStyle *style;
  PangoContext *context;

  /* A figure that is given too little room is laid out larger, at this size, and drawn scaled down. */
  double scale;
  double width;
  double height;

  TzPanel *panels;
  guint n_panels;
  /* What the horizontal axis was asked to take in. */
  TzRange view;
  TzAxis x_axis;
  /* Of TzLabel: all text but the names in the legends. */
  GPtrArray *labels;
} TzLayout;

/* The figure, which must have a chart, and the style outlive the layout. */
TzLayout *tz_layout_new (const TzFigure *figure, const TzStyle *style, double width, double height);
void tz_layout_free (TzLayout *self);

/* Fills the size that it was made for, background included. */
void tz_layout_draw (const TzLayout *self, cairo_t *cr);

/* From the curves' units. */
double tz_layout_place_x (const TzLayout *self, double x);
double tz_panel_place_y (const TzPanel *self, const TzCurve *curve, double y);
/* The part of a column or bar that is in view. FALSE if none is. */
gboolean tz_layout_place_box (const TzLayout *self, const TzPanel *panel, const TzCurve *curve,
                              const TzDatum *datum, cairo_rectangle_t *box);
gboolean tz_layout_shows_reset (const TzLayout *self);

/* See tz_figure_measure_height(). */
double tz_layout_measure_height (const TzFigure *figure, const TzStyle *style, double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzLayout, tz_layout_free)
