#include "figure/tz-report-charts.h"

#include "figure/tz-topic.h"

/* Beyond these, times would leave the range of a double. */
#define LEAST_TIME_SCALE 1e-9
#define MOST_TIME_SCALE 1e12

static gboolean
has_series (const TzReport *report, TzTopic topic)
{
  g_autoptr (GPtrArray) series = tz_report_select_default_series (report, topic);

  return series->len > 0;
}

/* Queues where nobody waited, or savevalues that are set as the run ends, would give a blank sheet. */
static gboolean
is_worth_listing (const TzReport *report, TzTopic topic)
{
  g_autoptr (GPtrArray) series = tz_report_select_default_series (report, topic);

  for (guint i = 0; i < series->len; i++)
    if (tz_series_get_mean (series->pdata[i], 0) != 0)
      return TRUE;

  return FALSE;
}

/* With nothing to show, the first chart stays, to say why. */
static TzFigureSpec *
create_overview (const TzReport *report)
{
  TzFigureSpec *spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_QUEUES);

  if (has_series (report, TZ_TOPIC_UTILIZATION))
    tz_figure_spec_add_chart (spec, TZ_TOPIC_UTILIZATION);

  return spec;
}

GPtrArray *
tz_report_list_figures (const TzReport *report)
{
  static const TzTopic topics[] = { TZ_TOPIC_MOVING_UTILIZATION, TZ_TOPIC_STORAGES, TZ_TOPIC_RUNNING_MEAN };
  GPtrArray *specs = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_figure_spec_free);
  gboolean has_servers = tz_report_count_rows (report, TZ_SECTION_FACILITIES)
                             + tz_report_count_rows (report, TZ_SECTION_STORAGES)
                         > 0;
  const char *last_table = NULL;

  if (has_series (report, TZ_TOPIC_QUEUES) || has_series (report, TZ_TOPIC_UTILIZATION))
    g_ptr_array_add (specs, create_overview (report));
  for (gsize i = 0; i < G_N_ELEMENTS (topics); i++)
    if (is_worth_listing (report, topics[i]))
      g_ptr_array_add (specs, tz_figure_spec_new (TZ_FIGURE_OVER_TIME, topics[i]));

  for (guint i = 0; i < tz_report_count_rows (report, TZ_SECTION_TABLE_CLASSES); i++)
    {
      const char *table = tz_report_get_row (report, TZ_SECTION_TABLE_CLASSES, i)->text;

      if (g_strcmp0 (table, last_table) != 0)
        g_ptr_array_add (specs, tz_figure_spec_new_histogram (table));
      last_table = table;
    }

  /* After the histograms, since a model that only draws numbers keeps them in savevalues on the way. */
  if (is_worth_listing (report, TZ_TOPIC_SAVEVALUES))
    g_ptr_array_add (specs, tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_SAVEVALUES));
  if (has_servers)
    {
      g_ptr_array_add (specs, tz_figure_spec_new (TZ_FIGURE_UTILIZATION_BARS, TZ_TOPIC_QUEUES));
      g_ptr_array_add (specs, tz_figure_spec_new (TZ_FIGURE_TIMING, TZ_TOPIC_QUEUES));
    }
  if (specs->len == 0)
    g_ptr_array_add (specs, create_overview (report));

  return specs;
}

GPtrArray *
tz_report_list_series (const TzReport *report, TzTopic topic)
{
  return tz_series_select_ids (report->series, tz_topic_get_info (topic)->kinds);
}

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (int) *(const guint *) a - (int) *(const guint *) b;
}

/* The busier comes first. */
static int
compare_loads (gconstpointer a, gconstpointer b, gpointer loads)
{
  double first = ((const double *) loads)[*(const guint *) a];
  double second = ((const double *) loads)[*(const guint *) b];

  return (first < second) - (first > second);
}

GArray *
tz_pick_busiest (const double *loads, guint n_loads, guint most)
{
  GArray *indexes = g_array_sized_new (FALSE, FALSE, sizeof (guint), n_loads);

  for (guint i = 0; i < n_loads; i++)
    g_array_append_val (indexes, i);
  g_array_sort_with_data (indexes, compare_loads, (gpointer) loads);
  g_array_set_size (indexes, MIN (n_loads, most));
  g_array_sort (indexes, compare_indexes);

  return indexes;
}

static void
override (char **text, const char *chosen)
{
  if (chosen)
    {
      g_free (*text);
      *text = g_utf8_make_valid (chosen, -1);
    }
}

TzChart *
tz_figure_add_chart (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec,
                     const char *x_title, const char *value_title, TzUnit unit)
{
  g_autofree char *title = tz_figure_spec_get_default_title (spec, chart_spec);
  TzChart *chart = tz_chart_new (title, value_title, unit);

  override (&figure->x_title, x_title);
  g_ptr_array_add (figure->charts, chart);

  return chart;
}

static void
style_chart (TzChart *chart, const TzChartSpec *spec)
{
  override (&chart->title, spec->title);
  override (&chart->value_title, spec->value_title);
  chart->range = spec->range;

  for (guint i = 0; i < chart->curves->len; i++)
    {
      TzCurve *curve = &g_array_index (chart->curves, TzCurve, i);

      curve->hidden = g_ptr_array_find_with_equal_func (spec->hidden, curve->id, g_str_equal, NULL);
    }
}

TzFigure *
tz_figure_new_for_spec (const TzFigureSpec *spec, TzReport *report)
{
  static TzChart *(*const builders[]) (TzFigure *, const TzFigureSpec *, const TzChartSpec *) = {
    [TZ_FIGURE_OVER_TIME] = tz_figure_add_time_chart,
    [TZ_FIGURE_HISTOGRAM] = tz_figure_add_histogram,
    [TZ_FIGURE_UTILIZATION_BARS] = tz_figure_add_bars,
    [TZ_FIGURE_TIMING] = tz_figure_add_timing,
  };
  TzFigure *figure = tz_figure_new (report);
  gboolean has_unit = spec->kind != TZ_FIGURE_UTILIZATION_BARS;

  figure->view = spec->x_range;
  figure->whole_x = has_unit && report->clock == TZ_CLOCK_INTEGER;
  if (has_unit && spec->time_scale > 0)
    figure->x_scale = CLAMP (spec->time_scale, LEAST_TIME_SCALE, MOST_TIME_SCALE);

  for (guint i = 0; i < spec->charts->len; i++)
    style_chart (builders[spec->kind](figure, spec, spec->charts->pdata[i]), spec->charts->pdata[i]);

  override (&figure->x_title, spec->x_title);
  if (has_unit && spec->time_unit && *spec->time_unit)
    {
      g_autofree char *title = g_strconcat (figure->x_title, *figure->x_title ? ", " : "", spec->time_unit,
                                            NULL);

      override (&figure->x_title, title);
    }

  return figure;
}

static double
limit_size (double size, double fallback)
{
  return size > 0 ? CLAMP (size, TZ_LEAST_FIGURE_SIZE, TZ_MOST_FIGURE_SIZE) : fallback;
}

TzDrawing *
tz_figure_create_drawing (TzFigure *figure, const TzFigureSpec *spec)
{
  TzStyle style = tz_figure_spec_get_style (spec, FALSE);

  return tz_figure_to_drawing (figure, &style, limit_size (spec->width, TZ_PAGE_WIDTH),
                               limit_size (spec->height, 0));
}

TzDrawing *
tz_figure_spec_create_drawing (const TzFigureSpec *spec, TzReport *report)
{
  return tz_figure_create_drawing (tz_figure_new_for_spec (spec, report), spec);
}
