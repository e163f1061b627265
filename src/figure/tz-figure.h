/* Charts stacked over one horizontal axis. The screen and files get them from the same draw function. */

#pragma once

#include "figure/tz-chart.h"
#include "figure/tz-drawing.h"
#include "results/tz-report.h"

typedef enum
{
  /* From 0 to `end_time`, with RESET marked. */
  TZ_DOMAIN_RUN,
  /* As far as the curves' data reach. */
  TZ_DOMAIN_DATA,
  /* The same, and back to 0 unless that would leave half of the axis empty. */
  TZ_DOMAIN_START,
  /* As far as the data reach, with a margin. */
  TZ_DOMAIN_POINTS,
  /* From 0 to 1, with room for the text after a full bar. */
  TZ_DOMAIN_SHARE,
} TzDomain;

typedef struct
{
  /* A reference that keeps the curves' series alive. NULL if there are none. */
  TzReport *report;
  /* Of TzChart, from the top down. */
  GPtrArray *charts;

  TzDomain domain;
  char *x_title;
  /* So many units of the curves make one of the axis. */
  double x_scale;
  gboolean whole_x;
  /* Unless the width is 0, ticks stand on the bounds of a histogram's classes. */
  double class_bound;
  double class_width;
  /* Where the classes that have no end are drawn to, or NAN. */
  TzRange open_ends;

  /* Where the time axis ends: at first, the report's end. Raise it during a run whose end is known, and the
   * curves grow rightward. */
  double end_time;
  /* The part of the horizontal axis that is shown, in the axis's unit. */
  TzRange view;
} TzFigure;

/* Over model time, with no charts yet; tz-report-figure.h makes figures that have them. */
TzFigure *tz_figure_new (TzReport *report);
/* With one chart, for curves of points. */
TzFigure *tz_figure_new_xy (const char *title, const char *x_title, const char *y_title);
void tz_figure_free (TzFigure *self);

/* All that there is along the horizontal axis, in its unit. */
TzRange tz_figure_get_extent (const TzFigure *self);
/* In model time. 0 if there is no RESET to mark. */
double tz_figure_get_reset_time (const TzFigure *self);

/* Fills the rectangle from (0, 0), background included. */
void tz_figure_draw (const TzFigure *self, const TzStyle *style, cairo_t *cr, double width, double height);

/* The height at which each plot has its full size and each legend is complete. */
double tz_figure_measure_height (const TzFigure *self, const TzStyle *style, double width);

/* Takes the figure over, and copies the style. Sizes are in millimetres; a height of 0 is measured. */
TzDrawing *tz_figure_to_drawing (TzFigure *self, const TzStyle *style, double width, double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzFigure, tz_figure_free)
