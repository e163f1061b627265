/* Charts stacked over one axis of model time. The screen and files get them from the same draw function. */

#pragma once

#include "figure/tz-chart.h"
#include "figure/tz-drawing.h"
#include "figure/tz-range.h"
#include "results/tz-report.h"

#define TZ_FIGURE_ERROR (tz_figure_error_quark ())

typedef enum
{
  TZ_FIGURE_ERROR_NO_SUCH_SERIES,
  TZ_FIGURE_ERROR_UNKNOWN_FORMAT,
  TZ_FIGURE_ERROR_CANNOT_DRAW,
} TzFigureError;

typedef struct
{
  /* A reference that keeps the curves' series alive. */
  TzReport *report;
  /* Of TzChart, from the top down. */
  GPtrArray *charts;

  char *time_title;
  /* Where the time axis ends: at first, the report's end. Raise it during a run whose end is known, and the
   * curves grow rightward. */
  double end_time;
  /* The part of the horizontal axis that zooming and panning have chosen. */
  TzRange view;
} TzFigure;

GQuark tz_figure_error_quark (void);

/* With no charts yet; tz-report-figure.h makes figures that have them. */
TzFigure *tz_figure_new (TzReport *report);
void tz_figure_free (TzFigure *self);

/* Fills the rectangle from (0, 0), background included. */
void tz_figure_draw (const TzFigure *self, const TzStyle *style, cairo_t *cr, double width, double height);

/* The height at which each plot has its full size and each legend is complete. */
double tz_figure_measure_height (const TzFigure *self, const TzStyle *style, double width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzFigure, tz_figure_free)
