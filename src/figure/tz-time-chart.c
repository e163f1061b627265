#include "figure/tz-report-charts.h"

#include "figure/tz-axis.h"
#include "figure/tz-topic.h"

#include <glib/gi18n.h>

enum
{
  WINDOWS_PER_RUN = 20
};

static char *
describe (const TzSeries *series)
{
  switch (series->kind)
    {
    case TZ_SERIES_QUEUE:
      return g_strdup_printf (C_ ("legend", "Queue %s"), series->name);
    case TZ_SERIES_FACILITY:
      return g_strdup_printf (C_ ("legend", "Facility %s"), series->name);
    case TZ_SERIES_STORAGE:
      return g_strdup_printf (C_ ("legend", "Storage %s"), series->name);
    case TZ_SERIES_FACILITY_WAITING:
      return g_strdup_printf (C_ ("legend", "For facility %s"), series->name);
    case TZ_SERIES_STORAGE_WAITING:
      return g_strdup_printf (C_ ("legend", "For storage %s"), series->name);
    case TZ_SERIES_USER_CHAIN:
      return g_strdup_printf (C_ ("legend", "User chain %s"), series->name);
    case TZ_SERIES_SAVEVALUE:
      return g_strdup_printf (C_ ("legend", "Savevalue %s"), series->name);
    case TZ_SERIES_EXPRESSION:
      return g_strdup (series->name);
    }

  g_return_val_if_reached (NULL);
}

char *
tz_series_id_describe (const char *id)
{
  TzSeries series = { 0 };

  series.name = (char *) tz_series_id_parse (id, &series.kind);

  return series.name ? describe (&series) : g_strdup (id);
}

/* A name alone is enough, unless it is a bare number or two curves have it. */
static char *
make_label (const TzSeries *series, const GPtrArray *all)
{
  for (guint i = 0; i < all->len; i++)
    {
      const TzSeries *other = all->pdata[i];

      if (other != series && g_str_equal (other->name, series->name))
        return describe (series);
    }

  return g_ascii_isdigit (series->name[0]) ? describe (series) : g_strdup (series->name);
}

GPtrArray *
tz_report_select_default_series (const TzReport *report, TzTopic topic)
{
  const TzTopicInfo *info = tz_topic_get_info (topic);
  g_autoptr (GPtrArray) series = tz_series_select (report->series, info->default_kinds);

  return series->len > 0 ? g_steal_pointer (&series)
                         : tz_series_select (report->series, info->kinds & TZ_WAITING_KINDS);
}

static GPtrArray *
select_named (const TzReport *report, const TzChartSpec *spec)
{
  GPtrArray *selected = g_ptr_array_new ();

  for (guint i = 0; i < spec->series->len; i++)
    {
      TzSeriesKind kind;
      const char *name = tz_series_id_parse (spec->series->pdata[i], &kind);
      const TzSeries *series = name ? tz_report_find_series (report, kind, name) : NULL;

      if (series)
        g_ptr_array_add (selected, (gpointer) series);
    }

  return selected;
}

/* Gives the number of those that it took out. */
static guint
keep_busiest (GPtrArray *all, TzUnit unit, double start_time)
{
  guint n_all = all->len;
  g_autofree double *loads = NULL;
  g_autoptr (GArray) busiest = NULL;

  if (n_all <= TZ_MOST_DEFAULT_CURVES)
    return 0;

  loads = g_new (double, n_all);
  for (guint i = 0; i < n_all; i++)
    {
      const TzSeries *series = all->pdata[i];

      loads[i] = fabs (tz_series_get_mean (series, start_time))
                 / (unit == TZ_UNIT_SHARE ? series->capacity : 1);
    }

  busiest = tz_pick_busiest (loads, n_all, TZ_MOST_DEFAULT_CURVES);
  for (guint i = 0; i < busiest->len; i++)
    all->pdata[i] = all->pdata[g_array_index (busiest, guint, i)];
  g_ptr_array_set_size (all, (int) busiest->len);

  return n_all - busiest->len;
}

static double
choose_window (const TzFigureSpec *spec, const TzReport *report)
{
  /* In a narrower one, rounding would be all that shows. */
  if (spec->window > 0)
    return fmax (spec->window, report->end_time * 1e-9);

  return tz_axis_fit (0, report->end_time, 1.5 * WINDOWS_PER_RUN, 0).step;
}

static const char *
explain_absence (const TzChartSpec *spec)
{
  if (spec->series->len > 0 || spec->topic == TZ_TOPIC_SAVEVALUES || spec->topic == TZ_TOPIC_STORAGES
      || spec->topic == TZ_TOPIC_EXPRESSIONS)
    return _ ("This run has none of the chart’s series");

  return tz_topic_get_info (spec->topic)->unit == TZ_UNIT_SHARE
             ? _ ("No facility or storage has been used")
             : _ ("No queue, facility or storage has been used");
}

/* A title says more where the series are all of one sort. */
static void
refine_title (TzChart *chart, TzTopic topic, const GPtrArray *series)
{
  g_autoptr (GPtrArray) waiting = tz_series_select (series, TZ_WAITING_KINDS);
  g_autoptr (GPtrArray) chains = tz_series_select (series, TZ_KIND (USER_CHAIN));
  g_autoptr (GPtrArray) queues = tz_series_select (series, tz_topic_get_info (TZ_TOPIC_QUEUES)->kinds);
  const char *title = NULL;

  if (topic == TZ_TOPIC_QUEUES && waiting->len == series->len)
    title = C_ ("chart", "Waiting for service");
  else if (topic == TZ_TOPIC_QUEUES && chains->len == series->len)
    title = C_ ("chart", "User chain content");
  else if (topic == TZ_TOPIC_RUNNING_MEAN && queues->len == series->len)
    title = C_ ("chart", "Running mean of queue length");

  if (title && series->len > 0)
    {
      g_free (chart->title);
      chart->title = g_strdup (title);
    }
}

TzChart *
tz_figure_add_time_chart (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec)
{
  const TzReport *report = figure->report;
  const TzTopicInfo *info = tz_topic_get_info (chart_spec->topic);
  gboolean named = chart_spec->series->len > 0;
  g_autoptr (GPtrArray) all = named ? select_named (report, chart_spec)
                                    : tz_report_select_default_series (report, chart_spec->topic);
  TzChart *chart = tz_figure_add_chart (figure, spec, chart_spec, NULL,
                                        g_dpgettext2 (NULL, "axis", info->value_title), info->unit);
  double window = choose_window (spec, report);

  chart->placeholder = g_strdup (explain_absence (chart_spec));
  chart->n_left_out = named ? 0 : keep_busiest (all, info->unit, report->start_time);
  refine_title (chart, chart_spec->topic, all);
  if (chart_spec->topic == TZ_TOPIC_MOVING_UTILIZATION)
    {
      g_autofree char *width = tz_value_format (window / figure->x_scale, 4);

      chart->note = g_strdup_printf (_ ("window width %s"), width);
    }

  for (guint i = 0; i < all->len; i++)
    {
      const TzSeries *series = all->pdata[i];
      g_autofree char *id = tz_series_id_new (series->kind, series->name);
      g_autofree char *label = make_label (series, all);
      TzCurve *curve = tz_chart_add_curve (chart, info->curve_kind, id, label);

      curve->series = series;
      curve->window = window;
    }

  return chart;
}
