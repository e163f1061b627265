#include "app/charts/tz-row-figure.h"

#include "figure/tz-topic.h"

static const struct
{
  TzSectionKind section;
  TzTopic topic;
  TzSeriesKind series;
} charts[] = {
  { TZ_SECTION_FACILITIES, TZ_TOPIC_QUEUES, TZ_SERIES_FACILITY_WAITING },
  { TZ_SECTION_FACILITIES, TZ_TOPIC_UTILIZATION, TZ_SERIES_FACILITY },
  { TZ_SECTION_STORAGES, TZ_TOPIC_STORAGES, TZ_SERIES_STORAGE },
  { TZ_SECTION_STORAGES, TZ_TOPIC_UTILIZATION, TZ_SERIES_STORAGE },
  { TZ_SECTION_QUEUES, TZ_TOPIC_QUEUES, TZ_SERIES_QUEUE },
  { TZ_SECTION_USER_CHAINS, TZ_TOPIC_QUEUES, TZ_SERIES_USER_CHAIN },
  { TZ_SECTION_SAVEVALUES, TZ_TOPIC_SAVEVALUES, TZ_SERIES_SAVEVALUE },
};

TzFigureSpec *
tz_row_create_figure (TzRow row)
{
  g_autoptr (TzFigureSpec) spec = NULL;

  if (row.section == TZ_SECTION_TABLES || row.section == TZ_SECTION_TABLE_CLASSES)
    return tz_row_find (row.report, TZ_SECTION_TABLE_CLASSES, tz_row_get_name (row), &row)
               ? tz_figure_spec_new_histogram (tz_row_get_name (row))
               : NULL;

  spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_QUEUES);
  g_ptr_array_set_size (spec->charts, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (charts); i++)
    if (charts[i].section == row.section && tz_row_find_series (row, charts[i].series) != NULL)
      {
        g_autofree char *id = tz_series_id_new (charts[i].series, tz_row_get_name (row));

        tz_chart_spec_add_series (tz_figure_spec_add_chart (spec, charts[i].topic), id);
      }

  return spec->charts->len > 0 ? g_steal_pointer (&spec) : NULL;
}
