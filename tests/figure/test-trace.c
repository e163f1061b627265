#include "samples.h"

#include "figure/tz-trace.h"

static TzTrace *
trace_series (TzCurveKind kind, const TzSeries *series, double reset_time, double grain)
{
  return tz_trace_new (&(TzCurve){ kind, series }, (TzRange){ 0, series->end }, reset_time, grain);
}

static const TzTracePoint *
get_point (const TzTrace *trace, guint index)
{
  g_assert_cmpuint (index, <, trace->line->len);

  return &g_array_index (trace->line, TzTracePoint, index);
}

static void
test_exact_steps (void)
{
  static const double steps[][2] = { { 0, 0 }, { 2, 3 }, { 2.01, 1 } };
  static const double corners[][2] = { { 0, 0 }, { 2, 0 }, { 2, 3 }, { 2.01, 3 }, { 2.01, 1 }, { 10, 1 } };
  g_autoptr (TzReport) report = samples_new_report (0, 10);
  TzSeries *series = samples_add_steps (report, TZ_SERIES_QUEUE, "LINE", steps, G_N_ELEMENTS (steps));
  g_autoptr (TzTrace) trace = NULL;
  const TzSpread *peak;

  series->segments[1].high = 4;
  trace = trace_series (TZ_CURVE_STEPS, series, 0, 0.1);

  g_assert_false (trace->averaged);
  g_assert_cmpuint (trace->line->len, ==, G_N_ELEMENTS (corners));
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      g_assert_cmpfloat (get_point (trace, i)->time, ==, corners[i][0]);
      g_assert_cmpfloat (get_point (trace, i)->value, ==, corners[i][1]);
    }

  /* The length that the queue had for no time stands at that instant alone. */
  g_assert_cmpuint (trace->band->len, ==, 1);
  peak = &g_array_index (trace->band, TzSpread, 0);
  g_assert_cmpfloat (peak->start, ==, 2);
  g_assert_cmpfloat (peak->end, ==, 2);
  g_assert_cmpfloat (peak->high, ==, 4);
}

static void
test_merged_series (void)
{
  g_autoptr (TzReport) report = samples_new_report (0, 10);
  TzSeries *series = samples_add_constant (report, TZ_SERIES_QUEUE, "LINE", 0);
  g_autoptr (TzTrace) trace = NULL;

  series->exact = FALSE;
  series->segments[0] = (TzSegment){ 0, 2.5, 1, 9 };
  trace = trace_series (TZ_CURVE_STEPS, series, 0, 0.1);

  g_assert_true (trace->averaged);
  g_assert_cmpfloat (get_point (trace, 1)->value, ==, 2.5);
  g_assert_cmpmem (trace->band->data, trace->band->len * sizeof (TzSpread), (&(TzSpread){ 0, 10, 1, 9 }),
                   sizeof (TzSpread));
}

static void
test_long_series (void)
{
  g_autoptr (TzReport) report = samples_new_report (333, 1000);
  TzSeries *series = samples_add_walk (report, TZ_SERIES_QUEUE, "LINE", 100000, 20);
  g_autoptr (TzTrace) trace = NULL;
  double area = 0;
  guint n_peaks = 0;

  series->segments[77777].high = 99;
  trace = trace_series (TZ_CURVE_STEPS, series, 333, 10);

  g_assert_cmpuint (trace->line->len, <=, 110);
  g_assert_cmpfloat (trace->high, ==, tz_series_summarize (series, 333, HUGE_VAL).high);
  for (guint i = 0; i < trace->band->len; i++)
    {
      const TzSpread *spread = &g_array_index (trace->band, TzSpread, i);

      if (spread->start >= 333)
        area += get_point (trace, i + 1)->value * (spread->end - spread->start);
      if (spread->start <= series->segments[77777].start && series->segments[77777].start < spread->end)
        n_peaks += spread->high == 99;
    }
  g_assert_cmpuint (n_peaks, ==, 1);
  g_assert_cmpfloat_with_epsilon (area / (1000 - 333), tz_series_get_mean (series, 333), 1e-9);
}

static void
test_utilization_is_a_curve (void)
{
  static const double steps[][2] = { { 0, 4 }, { 10, 0 } };
  g_autoptr (TzReport) report = samples_new_report (0, 100);
  TzSeries *series = samples_add_steps (report, TZ_SERIES_STORAGE, "POOL", steps, G_N_ELEMENTS (steps));
  g_autoptr (TzTrace) trace = NULL;

  series->capacity = 8;
  trace = trace_series (TZ_CURVE_UTILIZATION, series, 0, 1);

  g_assert_cmpfloat (get_point (trace, trace->line->len - 1)->time, ==, 100);
  for (guint i = 1; i < trace->line->len; i++)
    {
      const TzTracePoint *a = get_point (trace, i - 1);
      const TzTracePoint *b = get_point (trace, i);

      g_assert_cmpfloat_with_epsilon ((a->value + b->value) / 2, MIN (0.5, 5 / ((a->time + b->time) / 2)),
                                      0.002);
    }
}

static void
test_utilization_restarts (void)
{
  g_autoptr (TzReport) report = samples_new_report (400, 1000);
  TzSeries *series = samples_add_walk (report, TZ_SERIES_FACILITY, "JOE", 50000, 1);
  g_autoptr (TzTrace) trace = trace_series (TZ_CURVE_UTILIZATION, series, 400, 5);
  guint n_restarts = 0;

  g_assert_cmpuint (trace->line->len, <=, 300);
  for (guint i = 1; i < trace->line->len; i++)
    if (get_point (trace, i)->detached)
      {
        g_assert_cmpfloat (get_point (trace, i - 1)->time, ==, 400);
        g_assert_cmpfloat_with_epsilon (get_point (trace, i)->time, 400, 1e-9);
        n_restarts++;
      }
  g_assert_cmpuint (n_restarts, ==, 1);
  g_assert_cmpfloat_with_epsilon (get_point (trace, trace->line->len - 1)->value,
                                  tz_series_get_mean (series, 400), 1e-12);
}

int
main (int argc, char **argv)
{
  samples_init_test (&argc, &argv);
  g_test_add_func ("/trace/exact-steps", test_exact_steps);
  g_test_add_func ("/trace/merged-series", test_merged_series);
  g_test_add_func ("/trace/long-series", test_long_series);
  g_test_add_func ("/trace/utilization-is-a-curve", test_utilization_is_a_curve);
  g_test_add_func ("/trace/utilization-restarts", test_utilization_restarts);

  return g_test_run ();
}
