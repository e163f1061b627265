#include "figure/tz-pair-figure.h"

#include "figure/tz-report-figure.h"
#include "figure/tz-topic.h"

#include <glib/gi18n.h>

static const char *const places[] = { "FIRST", "SECOND" };

static void
add_ids (GPtrArray *ids, GHashTable *listed, const TzReport *report, guint kinds)
{
  g_autoptr (GPtrArray) own = tz_series_select_ids (report->series, kinds);

  for (guint i = 0; i < own->len; i++)
    if (g_hash_table_add (listed, g_strdup (own->pdata[i])))
      g_ptr_array_add (ids, g_strdup (own->pdata[i]));
}

GStrv
tz_report_pair_list_series (const TzReportPair *self, TzTopic topic)
{
  const TzTopicInfo *info = tz_topic_get_info (topic);
  g_autoptr (GHashTable) listed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *ids = g_ptr_array_new ();

  for (guint i = 0; i < 2; i++)
    add_ids (ids, listed, self->reports[i], info->default_kinds);
  for (guint i = 0; i < 2; i++)
    add_ids (ids, listed, self->reports[i], info->kinds & ~info->default_kinds);
  g_ptr_array_add (ids, NULL);

  return (GStrv) g_ptr_array_free (ids, FALSE);
}

static TzSeries *
copy_series (const TzSeries *series, const char *name)
{
  TzSeries *copy = g_memdup2 (series, sizeof *series);

  copy->name = g_strdup (name);
  copy->segments = g_memdup2 (series->segments, series->n_segments * sizeof (TzSegment));
  return copy;
}

/* A report with each run's series under a name from `places`. */
static TzReport *
merge_reports (const TzReportPair *pair, const char *id)
{
  const TzReport *first = pair->reports[0], *second = pair->reports[1];
  TzReport *merged = tz_report_new ();
  TzSeriesKind kind;
  const char *name = tz_series_id_parse (id, &kind);

  merged->clock = first->clock == second->clock ? first->clock : TZ_CLOCK_REAL;
  merged->start_time = first->start_time == second->start_time ? first->start_time : 0;
  merged->end_time = MAX (first->end_time, second->end_time);

  for (guint i = 0; name != NULL && i < (first == second ? 1 : 2); i++)
    {
      const TzSeries *series = tz_report_find_series (pair->reports[i], kind, name);

      if (series != NULL)
        g_ptr_array_add (merged->series, copy_series (series, places[i]));
    }

  return merged;
}

TzFigure *
tz_figure_new_for_pair (const TzFigureSpec *spec, const TzReportPair *pair)
{
  g_autoptr (TzFigureSpec) of_runs = tz_figure_spec_copy (spec);
  TzChartSpec *chart_spec = of_runs->charts->pdata[0];
  g_autofree char *id = g_ptr_array_steal_index (chart_spec->series, 0);
  g_autofree char *subject = tz_series_id_describe (id);
  g_autoptr (TzReport) merged = merge_reports (pair, id);
  TzFigure *figure;
  TzChart *chart;

  for (guint i = 0; i < merged->series->len; i++)
    {
      const TzSeries *series = merged->series->pdata[i];

      g_ptr_array_add (chart_spec->series, tz_series_id_new (series->kind, series->name));
    }
  if (chart_spec->title == NULL)
    chart_spec->title = g_strconcat (subject, " — ", tz_chart_topic_get_title (chart_spec->topic), NULL);

  figure = tz_figure_new_for_spec (of_runs, merged);
  chart = figure->charts->pdata[0];

  /* A run keeps its pen where the other has no such series. */
  for (guint i = 0; i < chart->curves->len; i++)
    {
      TzCurve *curve = &g_array_index (chart->curves, TzCurve, i);

      curve->pen = g_str_equal (curve->series->name, places[1]);
      g_free (curve->label);
      curve->label = g_strdup (pair->names[curve->pen]);
    }
  if (pair->reports[0]->start_time != pair->reports[1]->start_time && chart->note == NULL)
    chart->note = g_strdup (_ ("from time 0, as the runs differ in RESET"));

  return figure;
}
