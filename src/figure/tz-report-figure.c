#include "figure/tz-report-figure.h"

#include <glib/gi18n.h>
#include <string.h>

#define KIND(name) (1U << TZ_SERIES_##name)
#define WAITING_KINDS (KIND (FACILITY_WAITING) | KIND (STORAGE_WAITING))
#define SERVER_KINDS (KIND (FACILITY) | KIND (STORAGE))

enum
{
  MOST_LISTED_PER_KIND = 12
};

/* What one chart is about. Its curves have one unit. */
typedef enum
{
  TOPIC_QUEUES,
  TOPIC_STORAGES,
  TOPIC_UTILIZATION,
  TOPIC_SAVEVALUES,
  N_TOPICS
} Topic;

static const struct
{
  const char *title;
  const char *value_title;
  TzUnit unit;
  TzCurveKind curve_kind;
} topics[N_TOPICS] = {
  [TOPIC_QUEUES] = {
      NC_("chart", "Queue length"), NC_("axis", "Transactions"), TZ_UNIT_COUNT, TZ_CURVE_STEPS },
      [TOPIC_STORAGES] = {
          NC_("chart", "Storage content"), NC_("axis", "Units in use"), TZ_UNIT_COUNT, TZ_CURVE_STEPS },
          [TOPIC_UTILIZATION] = { NC_("chart", "Cumulative utilization"),
                                       NC_("axis", "Utilization"), TZ_UNIT_SHARE, TZ_CURVE_UTILIZATION },
                                  [TOPIC_SAVEVALUES] = { NC_("chart", "Savevalues"),
                                                              NC_("axis", "Value"), TZ_UNIT_ANY,
                                                                   TZ_CURVE_STEPS },
                                  };

typedef struct
{
  const char *word;
  guint kinds;
  Topic topic;
} SpecKind;

static const SpecKind spec_kinds[] = {
  { "queue", KIND (QUEUE), TOPIC_QUEUES },
  { "waiting", WAITING_KINDS, TOPIC_QUEUES },
  { "chain", KIND (USER_CHAIN), TOPIC_QUEUES },
  { "storage", KIND (STORAGE), TOPIC_STORAGES },
  { "utilization", SERVER_KINDS, TOPIC_UTILIZATION },
  { "savevalue", KIND (SAVEVALUE), TOPIC_SAVEVALUES },
};

static gboolean
is_of (const TzSeries *series, guint kinds)
{
  return (kinds >> series->kind & 1) != 0;
}

static GPtrArray *
select_series (const GPtrArray *all, guint kinds)
{
  GPtrArray *selected = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (is_of (all->pdata[i], kinds))
      g_ptr_array_add (selected, all->pdata[i]);

  return selected;
}

static char *
describe (const TzSeries *series)
{
  switch (series->kind)
    {
    case TZ_SERIES_QUEUE:
      return g_strdup_printf (C_("legend", "Queue %s"), series->name);
    case TZ_SERIES_FACILITY:
      return g_strdup_printf (C_("legend", "Facility %s"), series->name);
    case TZ_SERIES_STORAGE:
      return g_strdup_printf (C_("legend", "Storage %s"), series->name);
    case TZ_SERIES_FACILITY_WAITING:
      return g_strdup_printf (C_("legend", "For facility %s"), series->name);
    case TZ_SERIES_STORAGE_WAITING:
      return g_strdup_printf (C_("legend", "For storage %s"), series->name);
    case TZ_SERIES_USER_CHAIN:
      return g_strdup_printf (C_("legend", "User chain %s"), series->name);
    case TZ_SERIES_SAVEVALUE:
      return g_strdup_printf (C_("legend", "Savevalue %s"), series->name);
    case TZ_SERIES_EXPRESSION:
      return g_strdup (series->name);
    }

  g_return_val_if_reached (NULL);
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

static TzChart *
add_chart (TzFigure *figure, Topic topic, const GPtrArray *series)
{
  g_autoptr (GPtrArray) waiting = select_series (series, WAITING_KINDS);
  gboolean all_wait = series->len > 0 && waiting->len == series->len;
  const char *title = all_wait       ? C_("chart", "Waiting for service")
                                     : g_dpgettext2 (NULL, "chart", topics[topic].title);
  TzChart *chart = tz_chart_new (title, g_dpgettext2 (NULL, "axis", topics[topic].value_title),
                                 topics[topic].unit);

  for (guint i = 0; i < series->len; i++)
    {
      g_autofree char *label = make_label (series->pdata[i], series);

      tz_chart_add_curve (chart, topics[topic].curve_kind, series->pdata[i], label);
    }
  g_ptr_array_add (figure->charts, chart);

  return chart;
}

typedef struct
{
  double load;
  guint index;
} Rank;

static int
compare_indexes (gconstpointer a, gconstpointer b)
{
  return (int) ((const Rank *) a)->index - (int) ((const Rank *) b)->index;
}

/* The busier comes first. */
static int
compare_loads (gconstpointer a, gconstpointer b)
{
  double first = ((const Rank *) a)->load;
  double second = ((const Rank *) b)->load;

  return (first < second) - (first > second);
}

/* They stay in the report's order, so that their colours do not change places as a run goes on. */
static GPtrArray *
select_busiest (const GPtrArray *all, Topic topic, double start_time)
{
  g_autoptr (GArray) ranks = g_array_sized_new (FALSE, FALSE, sizeof (Rank), all->len);
  GPtrArray *busiest = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    {
      const TzSeries *series = all->pdata[i];
      Rank rank = { .index = i };

      if (all->len > TZ_MOST_DEFAULT_CURVES)
        rank.load = tz_series_get_mean (series, start_time)
                    / (topic == TOPIC_UTILIZATION ? series->capacity : 1);
      g_array_append_val (ranks, rank);
    }

  g_array_sort (ranks, compare_loads);
  g_array_set_size (ranks, MIN (ranks->len, TZ_MOST_DEFAULT_CURVES));
  g_array_sort (ranks, compare_indexes);
  for (guint i = 0; i < ranks->len; i++)
    g_ptr_array_add (busiest, all->pdata[g_array_index (ranks, Rank, i).index]);

  return busiest;
}

/* FALSE if the report has no series of these kinds. */
static gboolean
add_default_chart (TzFigure *figure, Topic topic, guint kinds)
{
  g_autoptr (GPtrArray) all = select_series (figure->report->series, kinds);
  g_autoptr (GPtrArray) busiest = select_busiest (all, topic, figure->report->start_time);

  if (all->len == 0)
    return FALSE;

  add_chart (figure, topic, busiest)->n_left_out = all->len - busiest->len;

  return TRUE;
}

TzFigure *
tz_figure_new_default (TzReport *report, TzDefaultCharts charts)
{
  TzFigure *figure = tz_figure_new (report);
  gboolean has_queues = (charts & TZ_DEFAULT_CHART_QUEUES) != 0;

  if (has_queues && !add_default_chart (figure, TOPIC_QUEUES, KIND (QUEUE) | KIND (USER_CHAIN)))
    add_default_chart (figure, TOPIC_QUEUES, WAITING_KINDS);
  if (charts & TZ_DEFAULT_CHART_UTILIZATION)
    add_default_chart (figure, TOPIC_UTILIZATION, SERVER_KINDS);

  if (figure->charts->len == 0)
    {
      g_autoptr (GPtrArray) none = g_ptr_array_new ();
      TzChart *chart = add_chart (figure, has_queues ? TOPIC_QUEUES : TOPIC_UTILIZATION, none);

      chart->placeholder = g_strdup (has_queues ? _("No queue, facility or storage has been used")
                                                : _("No facility or storage has been used"));
    }

  return figure;
}

static void
append_specs (GString *text, const TzReport *report, const SpecKind *kind)
{
  g_autoptr (GPtrArray) all = select_series (report->series, kind->kinds);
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
set_spec_error (GError **error, const TzReport *report, const char *spec)
{
  g_autoptr (GString) specs = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (spec_kinds); i++)
    append_specs (specs, report, &spec_kinds[i]);

  if (specs->len == 0)
    g_set_error (error, TZ_FIGURE_ERROR, TZ_FIGURE_ERROR_NO_SUCH_SERIES,
                 _("There is no series “%s”: this run has none."), spec);
  else
    g_set_error (error, TZ_FIGURE_ERROR, TZ_FIGURE_ERROR_NO_SUCH_SERIES,
                 _("There is no series “%s”. This run has:%s"), spec, specs->str);
}

/* Adds what the spec names to its topic's list, and gives that topic, or N_TOPICS if it names nothing.
 * A facility and a storage may have one name; then it means both. */
static Topic
resolve_spec (const TzReport *report, const char *spec, GPtrArray **lists)
{
  g_auto (GStrv) parts = g_strsplit (spec, ":", 2);
  Topic topic = N_TOPICS;

  if (g_strv_length (parts) != 2)
    return N_TOPICS;
  g_strstrip (parts[0]);
  g_strstrip (parts[1]);

  for (const SpecKind *kind = spec_kinds; kind < spec_kinds + G_N_ELEMENTS (spec_kinds); kind++)
    {
      if (g_ascii_strcasecmp (parts[0], kind->word) != 0)
        continue;

      for (int bit = -1; (bit = g_bit_nth_lsf (kind->kinds, bit)) >= 0;)
        {
          const TzSeries *series = tz_report_find_series (report, (TzSeriesKind) bit, parts[1]);

          if (!series)
            continue;
          topic = kind->topic;
          if (!g_ptr_array_find (lists[topic], series, NULL))
            g_ptr_array_add (lists[topic], (gpointer) series);
        }
    }

  return topic;
}

TzFigure *
tz_figure_new_for_specs (TzReport *report, const char *const *specs, GError **error)
{
  g_autoptr (GPtrArray) lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) order = g_ptr_array_new ();
  TzFigure *figure;

  for (guint i = 0; i < N_TOPICS; i++)
    g_ptr_array_add (lists, g_ptr_array_new ());

  for (; *specs; specs++)
    {
      g_autofree char *spec = g_utf8_make_valid (*specs, -1);
      Topic topic = resolve_spec (report, spec, (GPtrArray **) lists->pdata);

      if (topic == N_TOPICS)
        {
          set_spec_error (error, report, spec);
          return NULL;
        }
      if (!g_ptr_array_find (order, GUINT_TO_POINTER (topic), NULL))
        g_ptr_array_add (order, GUINT_TO_POINTER (topic));
    }

  figure = tz_figure_new (report);
  for (guint i = 0; i < order->len; i++)
    {
      Topic topic = GPOINTER_TO_UINT (order->pdata[i]);

      add_chart (figure, topic, lists->pdata[topic]);
    }

  return figure;
}
