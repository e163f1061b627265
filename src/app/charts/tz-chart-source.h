/* All that it takes to make a figure, on any thread. It never changes, and is counted atomically. */

#pragma once

#include "figure/tz-figure-spec.h"
#include "figure/tz-figure.h"

typedef TzFigure *(*TzMakeFigureFunc) (const TzFigureSpec *spec, gpointer data);

typedef struct
{
  /* Names its files, after the model's name. */
  char *id;
  TzFigureSpec *spec;

  /*< private >*/
  TzMakeFigureFunc make;
  gpointer data;
  GDestroyNotify free_data;
} TzChartSource;

/* The spec is copied. `data` may be freed on any thread. */
TzChartSource *tz_chart_source_new (const char *id, const TzFigureSpec *spec, TzMakeFigureFunc make,
                                    gpointer data, GDestroyNotify free_data);

/* An axis of model time reaches at least to `end_time`. */
TzChartSource *tz_chart_source_new_for_report (const char *id, const TzFigureSpec *spec, TzReport *report,
                                               double end_time);

TzChartSource *tz_chart_source_ref (TzChartSource *self);
void tz_chart_source_unref (TzChartSource *self);

/* An automatic `view` leaves the range that the spec gives. */
TzFigure *tz_chart_source_make (const TzChartSource *self, TzRange view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzChartSource, tz_chart_source_unref)
