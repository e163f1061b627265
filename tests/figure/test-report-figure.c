#include "samples.h"

/* Takes the figure over. `expected` has each chart's title and the labels of its curves. */
static void
assert_charts (TzFigure *figure, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_nonnull (figure);
  for (guint i = 0; i < figure->charts->len; i++)
    {
      const TzChart *chart = figure->charts->pdata[i];

      g_string_append (text, chart->title);
      for (guint j = 0; j < chart->curves->len; j++)
        g_string_append_printf (text, " [%s]", g_array_index (chart->curves, TzCurve, j).label);
      g_string_append_c (text, ';');
    }
  g_assert_cmpstr (text->str, ==, expected);
  tz_figure_free (figure);
}

static TzReport *
create_servers (void)
{
  TzReport *report = samples_new_report (0, 100);

  samples_add_constant (report, TZ_SERIES_FACILITY, "JOE", 1);
  samples_add_constant (report, TZ_SERIES_STORAGE, "POOL", 1);
  samples_add_constant (report, TZ_SERIES_FACILITY_WAITING, "JOE", 2);
  samples_add_constant (report, TZ_SERIES_STORAGE_WAITING, "POOL", 0);

  return report;
}

static void
test_default (void)
{
  g_autoptr (TzReport) report = create_servers ();

  assert_charts (samples_new_first (report),
                 "Waiting for service [JOE] [POOL];Cumulative utilization [JOE] [POOL];");

  samples_add_constant (report, TZ_SERIES_QUEUE, "LINE", 2);
  samples_add_constant (report, TZ_SERIES_USER_CHAIN, "STOCK", 2);
  assert_charts (samples_new_topic (report, TZ_TOPIC_QUEUES), "Queue length [LINE] [STOCK];");
}

static void
test_nothing_to_show (void)
{
  g_autoptr (TzReport) report = samples_new_report (0, 0);
  g_autoptr (TzFigure) figure = samples_new_first (report);

  g_assert_cmpuint (figure->charts->len, ==, 1);
  g_assert_cmpstr (((TzChart *) figure->charts->pdata[0])->placeholder, ==,
                   "No queue, facility or storage has been used");

  samples_add_constant (report, TZ_SERIES_QUEUE, "LINE", 2);
  assert_charts (samples_new_first (report), "Queue length [LINE];");
}

static void
test_busiest (void)
{
  g_autoptr (TzReport) report = samples_new_report (0, 100);
  g_autoptr (TzFigure) figure = NULL;
  const TzChart *chart;

  /* The later storages hold more, but are the less busy. */
  for (guint i = 1; i <= 2000; i++)
    {
      g_autofree char *name = g_strdup_printf ("S%u", i);

      samples_add_constant (report, TZ_SERIES_STORAGE, name, i)->capacity = i == 2000 ? i : i * i;
    }
  figure = samples_new_topic (report, TZ_TOPIC_UTILIZATION);
  chart = figure->charts->pdata[0];

  g_assert_cmpuint (chart->curves->len, ==, 30);
  g_assert_cmpuint (chart->n_left_out, ==, 1970);
  g_assert_cmpstr (g_array_index (chart->curves, TzCurve, 28).label, ==, "S29");
  g_assert_cmpstr (g_array_index (chart->curves, TzCurve, 29).label, ==, "S2000");
}

static void
test_specs (void)
{
  static const char *const specs[] = { "utilization:Joe",  "QUEUE: черга",    "storage:Pool",
                                       "savevalue:Total",  "waiting:Joe",     "chain:Stock",
                                       "utilization:pool", "utilization:JOE", NULL };
  g_autoptr (TzReport) report = create_servers ();

  samples_add_constant (report, TZ_SERIES_QUEUE, "ЧЕРГА", 2);
  samples_add_constant (report, TZ_SERIES_USER_CHAIN, "STOCK", 2);
  samples_add_constant (report, TZ_SERIES_SAVEVALUE, "TOTAL", 2);

  assert_charts (
      samples_new_named (report, specs, NULL),
      "Cumulative utilization [JOE] [POOL];Queue length [ЧЕРГА] [JOE] [STOCK];Storage content [POOL];Savevalues [TOTAL];");
}

static void
test_like_names (void)
{
  static const char *const specs[] = { "utilization:Joe", "utilization:7", NULL };
  g_autoptr (TzReport) report = create_servers ();

  samples_add_constant (report, TZ_SERIES_STORAGE, "JOE", 1);
  samples_add_constant (report, TZ_SERIES_FACILITY, "7", 1);

  assert_charts (samples_new_named (report, specs, NULL),
                 "Cumulative utilization [Facility JOE] [Storage JOE] [Facility 7];");
}

static void
test_bad_specs (void)
{
  static const char *const bad[] = { "queue:Joe", "Joe", "", "storage:", "length:Joe", "waiting:\xff" };
  g_autoptr (TzReport) report = create_servers ();

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++)
    {
      const char *const specs[] = { "waiting:Joe", bad[i], NULL };
      g_autoptr (GError) error = NULL;
      g_autofree char *spec = g_utf8_make_valid (bad[i], -1);
      g_autofree char *expected = g_strdup_printf ("There is no series “%s”. This run has:\n"
                                                   "  waiting:JOE, waiting:POOL\n"
                                                   "  storage:POOL\n"
                                                   "  utilization:JOE, utilization:POOL",
                                                   spec);

      g_assert_null (samples_new_named (report, specs, &error));
      g_assert_error (error, TZ_FIGURE_ERROR, TZ_FIGURE_ERROR_NO_SUCH_SERIES);
      g_assert_cmpstr (error->message, ==, expected);
    }
}

static void
test_long_list_of_specs (void)
{
  static const char *const specs[] = { "queue:Q0", NULL };
  g_autoptr (TzReport) report = samples_new_shop ("Q", 1000, 1, 0, 10);
  g_autoptr (GError) error = NULL;

  g_assert_null (samples_new_named (report, specs, &error));
  g_assert_true (g_str_has_suffix (error->message, "utilization:Q12 and 988 more"));
}

int
main (int argc, char **argv)
{
  samples_init_test (&argc, &argv);
  g_test_add_func ("/report-figure/default", test_default);
  g_test_add_func ("/report-figure/nothing-to-show", test_nothing_to_show);
  g_test_add_func ("/report-figure/busiest", test_busiest);
  g_test_add_func ("/report-figure/specs", test_specs);
  g_test_add_func ("/report-figure/like-names", test_like_names);
  g_test_add_func ("/report-figure/bad-specs", test_bad_specs);
  g_test_add_func ("/report-figure/long-list-of-specs", test_long_list_of_specs);

  return g_test_run ();
}
