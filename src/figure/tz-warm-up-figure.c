#include "figure/tz-warm-up-figure.h"

#include "base/tz-number.h"
#include "figure/tz-report-figure.h"
#include "figure/tz-topic.h"
#include "study/theory/tz-warm-up.h"

#include <glib/gi18n.h>

static char *
describe_warm_up (TzWarmUp warm_up)
{
  g_autofree char *time = tz_number_localize_briefly (warm_up.time);

  return warm_up.settles ? g_strdup_printf (_ ("Suggested warm-up (MSER-5): %s"), time)
                         : g_strdup (_ ("No steady state within the run"));
}

TzFigure *
tz_warm_up_figure_new (const GPtrArray *pilots)
{
  TzSeries *mean = tz_warm_up_average ((const TzSeries *const *) pilots->pdata, pilots->len);
  TzWarmUp warm_up = tz_warm_up_suggest ((const TzSeries *const *) pilots->pdata, pilots->len);
  g_autoptr (TzReport) report = tz_report_new ();
  g_autofree char *id = tz_series_id_new (mean->kind, mean->name);
  g_autofree char *title = tz_series_id_describe (id);
  g_autofree char *label = g_strdup_printf (ngettext ("Mean of %u run", "Mean of %u runs", pilots->len),
                                            pilots->len);
  TzChart *chart = tz_chart_new (title, _ ("Transactions"), TZ_UNIT_AMOUNT);
  TzFigure *figure;

  /* The suggestion is marked just as the RESET that it stands for would be. */
  g_ptr_array_add (report->series, mean);
  report->start_time = warm_up.settles ? warm_up.time : 0;
  report->end_time = mean->end;

  tz_chart_add_curve (chart, TZ_CURVE_STEPS, "pilots", label)->series = mean;
  if (warm_up.settles)
    {
      TzCurve *curve = tz_chart_add_curve (chart, TZ_CURVE_SMOOTH, "level", _ ("Mean after the warm-up"));
      double level = tz_series_summarize (mean, warm_up.time, mean->end).mean;

      tz_curve_add (curve, (TzDatum){ warm_up.time, level });
      tz_curve_add (curve, (TzDatum){ mean->end, level });
    }
  chart->note = describe_warm_up (warm_up);

  figure = tz_figure_new (report);
  g_ptr_array_add (figure->charts, chart);

  return figure;
}
