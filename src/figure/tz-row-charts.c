/* The charts that have a row for each server or transaction. */

#include "figure/tz-report-charts.h"

#include "base/tz-number.h"
#include "results/tz-row.h"

#include <glib/gi18n.h>

/* Shares of a row. The shape tells these from service, also without colour. */
#define WAITING_THICKNESS 0.34
#define DELAY_THICKNESS 0.03

static TzCurve *
provide_curve (TzChart *chart, TzCurveKind kind, const char *id, const char *label)
{
  for (guint i = 0; i < chart->curves->len; i++)
    if (g_str_equal (g_array_index (chart->curves, TzCurve, i).id, id))
      return &g_array_index (chart->curves, TzCurve, i);

  return tz_chart_add_curve (chart, kind, id, label);
}

/* A bare number would be taken for a value. */
static char *
label_server (const char *name)
{
  return g_ascii_isdigit (*name) ? g_strdup_printf (C_ ("legend", "Server %s"), name) : g_strdup (name);
}

/* Facilities come first, and then storages. */
static TzRow
get_server (const TzReport *report, guint index)
{
  guint n_facilities = tz_report_count_rows (report, TZ_SECTION_FACILITIES);

  return index < n_facilities ? (TzRow){ report, TZ_SECTION_FACILITIES, index }
                              : (TzRow){ report, TZ_SECTION_STORAGES, index - n_facilities };
}

TzChart *
tz_figure_add_bars (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec)
{
  const TzReport *report = figure->report;
  guint n_facilities = tz_report_count_rows (report, TZ_SECTION_FACILITIES);
  guint n_servers = n_facilities + tz_report_count_rows (report, TZ_SECTION_STORAGES);
  g_autofree double *loads = g_new (double, n_servers);
  g_autoptr (GArray) busiest = NULL;
  TzChart *chart = tz_figure_add_chart (figure, spec, chart_spec, C_ ("axis", "Utilization"), "",
                                        TZ_UNIT_ROWS);

  for (guint i = 0; i < n_servers; i++)
    loads[i] = tz_row_get_number (get_server (report, i), "utilization");
  busiest = tz_pick_busiest (loads, n_servers, TZ_MOST_BARS);

  for (guint row = 0; row < busiest->len; row++)
    {
      guint index = g_array_index (busiest, guint, row);
      g_autofree char *text = tz_number_localize (loads[index], 3);
      TzCurve *curve = index < n_facilities
                           ? provide_curve (chart, TZ_CURVE_BARS, "facilities", _ ("Facilities"))
                           : provide_curve (chart, TZ_CURVE_BARS, "storages", _ ("Storages"));

      tz_curve_add (curve, (TzDatum){ .y = row, .x_end = loads[index], .text = text });
      g_ptr_array_add (chart->rows, label_server (tz_row_get_name (get_server (report, index))));
    }

  figure->domain = TZ_DOMAIN_SHARE;
  chart->n_left_out = n_servers - busiest->len;
  chart->placeholder = g_strdup (_ ("No facility or storage has been used"));

  return chart;
}

static void
add_stay (TzChart *chart, const TzStay *stay)
{
  g_autofree char *id = g_strconcat ("server:", stay->server, NULL);
  TzCurve *curve;

  if (stay->kind == TZ_STAY_SERVED)
    {
      g_autofree char *label = label_server (stay->server);

      curve = provide_curve (chart, TZ_CURVE_STAYS, id, label);
    }
  else
    {
      gboolean waits = stay->kind == TZ_STAY_WAITING;

      curve = waits ? provide_curve (chart, TZ_CURVE_STAYS, "waiting", C_ ("legend", "Waiting"))
                    : provide_curve (chart, TZ_CURVE_STAYS, "delay", C_ ("legend", "No server"));
      curve->pen = TZ_PEN_FAINT;
      curve->thickness = waits ? WAITING_THICKNESS : DELAY_THICKNESS;
    }

  tz_curve_add (curve, (TzDatum){ stay->start, stay->row, .x_end = stay->end, .text = stay->server });
}

TzChart *
tz_figure_add_timing (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec)
{
  /* Servers come first, and so get the first pens. */
  static const TzStayKind order[] = { TZ_STAY_SERVED, TZ_STAY_WAITING, TZ_STAY_DELAYED };
  const TzTimeline *timeline = figure->report->timeline;
  guint n_rows = timeline ? MIN (timeline->transactions->len, tz_figure_spec_count_timed (spec)) : 0;
  TzChart *chart = tz_figure_add_chart (figure, spec, chart_spec, NULL, C_ ("axis", "Transaction"),
                                        TZ_UNIT_ROWS);

  figure->domain = TZ_DOMAIN_START;
  chart->placeholder = g_strdup (_ ("No transaction has been recorded"));

  for (guint i = 0; i < n_rows; i++)
    g_ptr_array_add (chart->rows, g_strdup_printf ("%" G_GINT64_FORMAT,
                                                   g_array_index (timeline->transactions, gint64, i)));

  for (gsize i = 0; i < G_N_ELEMENTS (order) && n_rows > 0; i++)
    for (guint j = 0; j < timeline->stays->len; j++)
      {
        const TzStay *stay = &g_array_index (timeline->stays, TzStay, j);

        if (stay->kind == order[i] && stay->row < n_rows)
          add_stay (chart, stay);
      }

  return chart;
}
