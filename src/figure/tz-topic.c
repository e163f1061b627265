#include "figure/tz-topic.h"

#include <glib/gi18n.h>
#include <string.h>

#define QUEUE_KINDS (TZ_KIND (QUEUE) | TZ_KIND (USER_CHAIN))

/* clang-format off */
static const TzTopicInfo topics[TZ_N_TOPICS] = {
  [TZ_TOPIC_QUEUES] = { "queues", NC_("chart", "Queue length"), NC_("axis", "Transactions"),
    TZ_UNIT_COUNT, TZ_CURVE_STEPS, QUEUE_KINDS, QUEUE_KINDS | TZ_WAITING_KINDS },
  [TZ_TOPIC_STORAGES] = { "storages", NC_("chart", "Storage content"), NC_("axis", "Units in use"),
    TZ_UNIT_COUNT, TZ_CURVE_STEPS, TZ_KIND (STORAGE), TZ_SERVER_KINDS },
  [TZ_TOPIC_UTILIZATION] = { "utilization", NC_("chart", "Cumulative utilization"), NC_("axis", "Utilization"),
    TZ_UNIT_SHARE, TZ_CURVE_UTILIZATION, TZ_SERVER_KINDS, TZ_SERVER_KINDS },
  [TZ_TOPIC_MOVING_UTILIZATION] = { "moving", NC_("chart", "Moving utilization"), NC_("axis", "Utilization"),
    TZ_UNIT_SHARE, TZ_CURVE_MOVING_UTILIZATION, TZ_SERVER_KINDS, TZ_SERVER_KINDS },
  [TZ_TOPIC_SAVEVALUES] = { "savevalues", NC_("chart", "Savevalues"), NC_("axis", "Value"),
    TZ_UNIT_ANY, TZ_CURVE_STEPS, TZ_KIND (SAVEVALUE), TZ_KIND (SAVEVALUE) },
  [TZ_TOPIC_RUNNING_MEAN] = { "mean", NC_("chart", "Running mean"), NC_("axis", "Mean"),
    TZ_UNIT_AMOUNT, TZ_CURVE_RUNNING_MEAN, QUEUE_KINDS, ~TZ_KIND (FACILITY) },
  [TZ_TOPIC_EXPRESSIONS] = { "expressions", NC_("chart", "Expressions"), NC_("axis", "Value"),
    TZ_UNIT_ANY, TZ_CURVE_STEPS, TZ_KIND (EXPRESSION), TZ_KIND (EXPRESSION) },
};
/* clang-format on */

static const char *const id_prefixes[] = {
  [TZ_SERIES_QUEUE] = "queue:",
  [TZ_SERIES_FACILITY] = "facility:",
  [TZ_SERIES_STORAGE] = "storage:",
  [TZ_SERIES_FACILITY_WAITING] = "facility-waiting:",
  [TZ_SERIES_STORAGE_WAITING] = "storage-waiting:",
  [TZ_SERIES_USER_CHAIN] = "chain:",
  [TZ_SERIES_SAVEVALUE] = "savevalue:",
  [TZ_SERIES_EXPRESSION] = "expression:",
};

const TzTopicInfo *
tz_topic_get_info (TzTopic topic)
{
  return &topics[topic];
}

const char *
tz_chart_topic_get_title (TzTopic topic)
{
  return g_dpgettext2 (NULL, "chart", topics[topic].title);
}

char *
tz_series_id_new (TzSeriesKind kind, const char *name)
{
  return g_strconcat (id_prefixes[kind], name, NULL);
}

const char *
tz_series_id_parse (const char *id, TzSeriesKind *kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (id_prefixes); i++)
    if (g_str_has_prefix (id, id_prefixes[i]))
      {
        *kind = (TzSeriesKind) i;
        return id + strlen (id_prefixes[i]);
      }

  return NULL;
}

GPtrArray *
tz_series_select (const GPtrArray *all, guint kinds)
{
  GPtrArray *selected = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (kinds >> ((const TzSeries *) all->pdata[i])->kind & 1)
      g_ptr_array_add (selected, all->pdata[i]);

  return selected;
}

GPtrArray *
tz_series_select_ids (const GPtrArray *all, guint kinds)
{
  g_autoptr (GPtrArray) selected = tz_series_select (all, kinds);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < selected->len; i++)
    {
      const TzSeries *series = selected->pdata[i];

      g_ptr_array_add (ids, tz_series_id_new (series->kind, series->name));
    }

  return ids;
}
