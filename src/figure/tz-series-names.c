/* Series as a user names them on the command line. */

#include "figure/tz-report-figure.h"
#include "figure/tz-topic.h"

#include <glib/gi18n.h>

enum
{
  MOST_LISTED_PER_KIND = 12
};

typedef struct
{
  const char *word;
  guint kinds;
  TzTopic topic;
  /* The others would only repeat their names in an error. */
  gboolean is_listed;
} NameKind;

static const NameKind name_kinds[] = {
  { "queue", TZ_KIND (QUEUE), TZ_TOPIC_QUEUES, TRUE },
  { "waiting", TZ_WAITING_KINDS, TZ_TOPIC_QUEUES, TRUE },
  { "chain", TZ_KIND (USER_CHAIN), TZ_TOPIC_QUEUES, TRUE },
  { "storage", TZ_KIND (STORAGE), TZ_TOPIC_STORAGES, TRUE },
  { "utilization", TZ_SERVER_KINDS, TZ_TOPIC_UTILIZATION, TRUE },
  { "savevalue", TZ_KIND (SAVEVALUE), TZ_TOPIC_SAVEVALUES, TRUE },
  { "moving", TZ_SERVER_KINDS, TZ_TOPIC_MOVING_UTILIZATION, FALSE },
  { "mean", TZ_KIND (QUEUE) | TZ_KIND (USER_CHAIN) | TZ_KIND (STORAGE) | TZ_KIND (SAVEVALUE),
    TZ_TOPIC_RUNNING_MEAN, FALSE },
};

G_DEFINE_QUARK (tz_figure_error, tz_figure_error)

static void
append_names (GString *text, const TzReport *report, const NameKind *kind)
{
  g_autoptr (GPtrArray) all = tz_series_select (report->series, kind->kinds);
  guint n_listed = MIN (all->len, MOST_LISTED_PER_KIND);
  guint n_rest = all->len - n_listed;

  for (guint i = 0; i < n_listed; i++)
    g_string_append_printf (text, "%s%s:%s", i == 0 ? "\n  " : ", ", kind->word,
                            ((const TzSeries *) all->pdata[i])->name);

  if (n_rest > 0)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text, ngettext ("and %u more", "and %u more", n_rest), n_rest);
    }
}

static void
set_name_error (GError **error, const TzReport *report, const char *name)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (name_kinds); i++)
    if (name_kinds[i].is_listed)
      append_names (names, report, &name_kinds[i]);

  if (names->len == 0)
    g_set_error (error, TZ_FIGURE_ERROR, TZ_FIGURE_ERROR_NO_SUCH_SERIES,
                 _ ("There is no series “%s”: this run has none."), name);
  else
    g_set_error (error, TZ_FIGURE_ERROR, TZ_FIGURE_ERROR_NO_SUCH_SERIES,
                 _ ("There is no series “%s”. This run has:%s"), name, names->str);
}

static TzChartSpec *
provide_chart (TzFigureSpec *spec, TzTopic topic)
{
  for (guint i = 0; i < spec->charts->len; i++)
    if (((TzChartSpec *) spec->charts->pdata[i])->topic == topic)
      return spec->charts->pdata[i];

  return tz_figure_spec_add_chart (spec, topic);
}

/* A facility and a storage may have one name; then it means both. */
static gboolean
add_named (TzFigureSpec *spec, const TzReport *report, const char *name)
{
  g_auto (GStrv) parts = g_strsplit (name, ":", 2);
  gboolean found = FALSE;

  if (g_strv_length (parts) != 2)
    return FALSE;
  g_strstrip (parts[0]);
  g_strstrip (parts[1]);

  for (const NameKind *kind = name_kinds; kind < name_kinds + G_N_ELEMENTS (name_kinds); kind++)
    {
      if (g_ascii_strcasecmp (parts[0], kind->word) != 0)
        continue;

      for (int bit = -1; (bit = g_bit_nth_lsf (kind->kinds, bit)) >= 0;)
        {
          const TzSeries *series = tz_report_find_series (report, (TzSeriesKind) bit, parts[1]);
          g_autofree char *id = series ? tz_series_id_new (series->kind, series->name) : NULL;

          if (id)
            tz_chart_spec_add_series (provide_chart (spec, kind->topic), id);
          found |= id != NULL;
        }
    }

  return found;
}

TzFigureSpec *
tz_figure_spec_new_for_names (const TzReport *report, const char *const *names, GError **error)
{
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_QUEUES);

  g_return_val_if_fail (*names != NULL, NULL);

  g_ptr_array_set_size (spec->charts, 0);
  for (; *names; names++)
    {
      g_autofree char *name = g_utf8_make_valid (*names, -1);

      if (!add_named (spec, report, name))
        {
          set_name_error (error, report, name);
          return NULL;
        }
    }

  return g_steal_pointer (&spec);
}
