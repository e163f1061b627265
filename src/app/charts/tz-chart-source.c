#include "app/charts/tz-chart-source.h"

#include "figure/tz-report-figure.h"

typedef struct
{
  TzReport *report;
  double end_time;
} ReportData;

TzChartSource *
tz_chart_source_new (const char *id, const TzFigureSpec *spec, TzMakeFigureFunc make, gpointer data,
                     GDestroyNotify free_data)
{
  TzChartSource *self = g_atomic_rc_box_new (TzChartSource);

  *self = (TzChartSource){ g_strdup (id), tz_figure_spec_copy (spec), make, data, free_data };
  return self;
}

static TzFigure *
make_for_report (const TzFigureSpec *spec, gpointer data)
{
  const ReportData *origin = data;
  TzFigure *figure = tz_figure_new_for_spec (spec, origin->report);

  if (spec->kind == TZ_FIGURE_OVER_TIME)
    figure->end_time = MAX (figure->end_time, origin->end_time);

  return figure;
}

static void
free_report_data (gpointer data)
{
  g_autofree ReportData *origin = data;

  tz_report_unref (origin->report);
}

TzChartSource *
tz_chart_source_new_for_report (const char *id, const TzFigureSpec *spec, TzReport *report, double end_time)
{
  ReportData origin = { tz_report_ref (report), end_time };

  return tz_chart_source_new (id, spec, make_for_report, g_memdup2 (&origin, sizeof origin),
                              free_report_data);
}

TzChartSource *
tz_chart_source_ref (TzChartSource *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_source (gpointer data)
{
  TzChartSource *self = data;

  g_free (self->id);
  tz_figure_spec_free (self->spec);
  self->free_data (self->data);
}

void
tz_chart_source_unref (TzChartSource *self)
{
  g_atomic_rc_box_release_full (self, clear_source);
}

TzFigure *
tz_chart_source_make (const TzChartSource *self, TzRange view)
{
  TzFigure *figure = self->make (self->spec, self->data);

  if (!isnan (view.low) || !isnan (view.high))
    figure->view = view;

  return figure;
}
