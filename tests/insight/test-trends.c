/* The rates and the settling time of a queue, against those that follow from its model. */

#include "insight/tz-trend.h"
#include "outcome.h"

#include <math.h>

#define SERVE(time) " QUEUE Line\n SEIZE Till\n DEPART Line\n ADVANCE " time "\n RELEASE Till\n"
#define TIMER(time) " GENERATE " time "\n TERMINATE 1\n START 1\n"
#define EXP(stream, mean) "(Exponential(" #stream ",0," #mean "))"

enum
{
  N_SEEDS = 100
};

/* By kind; one that was not found is all zero. */
typedef struct
{
  TzTrend of[TZ_N_TRENDS];
  guint count;
} Trends;

static Trends
find_trends (const char *text, guint64 seed)
{
  g_auto (Outcome) run = outcome_of (text, seed);
  TzTrend trends[TZ_N_TRENDS];
  Trends self = { .count = tz_trends_find (tz_report_find_series (run.report, TZ_SERIES_QUEUE, "Line"),
                                           run.report->start_time, trends) };

  for (guint i = 0; i < self.count; i++)
    self.of[trends[i].kind] = trends[i];

  return self;
}

static void
check_trend (TzTrend trend, double start, double end, double rate)
{
  g_assert_cmpfloat_with_epsilon (trend.start, start, 10);
  g_assert_cmpfloat_with_epsilon (trend.end, end, 10);
  g_assert_cmpfloat_with_epsilon (trend.rate, rate, fabs (rate) / 50);
}

/* One comes every 2 and one leaves every 5. Of 200, the last comes at 400 and is taken at 997. */
static void
test_rush (void)
{
  Trends rush = find_trends (" GENERATE 2,,,200\n" SERVE ("5") " TERMINATE\n" TIMER ("3000"), 0);
  Trends batch = find_trends (" GENERATE ,,,200\n" SERVE ("5") " TERMINATE\n" TIMER ("1200"), 0);

  check_trend (rush.of[TZ_TREND_GROWS], 4, 400, 0.3);
  check_trend (rush.of[TZ_TREND_DRAINS], 400, 997, -0.2);
  g_assert_cmpfloat_with_epsilon (rush.of[TZ_TREND_SETTLED].start, 997, 30);

  g_assert_cmpuint (batch.count, ==, 1);
  check_trend (batch.of[TZ_TREND_DRAINS], 0, 995, -0.2);
}

static void
test_late_overload (void)
{
  Trends late = find_trends (" GENERATE 2,,400\n" SERVE ("5") " TERMINATE\n" TIMER ("1000"), 0);

  g_assert_cmpuint (late.count, ==, 1);
  check_trend (late.of[TZ_TREND_GROWS], 400, 1000, 0.3);
}

static void
test_room (void)
{
  Trends room = find_trends (
      " GENERATE 2\n TEST L Q$Line,60,Out\n" SERVE ("5") "Out TERMINATE\n" TIMER ("1000"), 0);

  g_assert_cmpuint (room.count, ==, 2);
  check_trend (room.of[TZ_TREND_GROWS], 4, 200, 0.3);
  g_assert_cmpfloat_with_epsilon (room.of[TZ_TREND_SETTLED].start, 200, 15);
}

/* The queue gains 1 − 1/2 a unit of time for 1000, and then loses 1/2 − 1/4, so it is gone by 3000. */
static void
test_random_rush (void)
{
  static const char text[] =
      "Gap FUNCTION AC1,D2\n1000,1/99999,4\n GENERATE (FN$Gap#Exponential(1,0,1))\n" SERVE (
          EXP (2, 2)) " TERMINATE\n" TIMER ("10000");
  const double expected[] = { 0.5, -0.25, 3000 };
  double sums[TZ_N_TRENDS] = { 0 };
  guint counts[TZ_N_TRENDS] = { 0 };

  for (guint seed = 1; seed <= N_SEEDS; seed++)
    {
      Trends trends = find_trends (text, seed);

      for (TzTrendKind kind = 0; kind < TZ_N_TRENDS; kind++)
        {
          counts[kind] += trends.of[kind].end > 0;
          sums[kind] += kind == TZ_TREND_SETTLED ? trends.of[kind].start : trends.of[kind].rate;
        }
    }

  for (TzTrendKind kind = 0; kind < TZ_N_TRENDS; kind++)
    {
      g_test_message ("Expected %g: found in %u of %d runs, with a mean of %g", expected[kind], counts[kind],
                      N_SEEDS, sums[kind] / counts[kind]);
      g_assert_cmpuint (counts[kind], >=, 80);
      g_assert_cmpfloat_with_epsilon (sums[kind] / counts[kind], expected[kind], fabs (expected[kind]) / 20);
    }
}

/* A stable queue seldom has a rush by chance. */
static void
test_stable (void)
{
  static const int services[] = { 50, 90, 98 };
  static const int lengths[] = { 30, 100, 300, 1000, 5000 };

  for (gsize i = 0; i < G_N_ELEMENTS (services); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (lengths); j++)
      {
        g_autofree char *text = g_strdup_printf (
            " GENERATE " EXP (1, 100) "\n" SERVE ("(Exponential(2,0,%d))") " TERMINATE 1\n START %d\n",
            services[i], lengths[j]);
        guint count = 0;

        for (guint seed = 1; seed <= N_SEEDS; seed++)
          count += find_trends (text, seed).count > 0;

        g_test_message ("Load %d%%, %d customers: a trend in %u of %d runs", services[i], lengths[j], count,
                        N_SEEDS);
        g_assert_cmpuint (count, <=, 5);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trends/rush", test_rush);
  g_test_add_func ("/trends/late-overload", test_late_overload);
  g_test_add_func ("/trends/room", test_room);
  g_test_add_func ("/trends/random-rush", test_random_rush);
  g_test_add_func ("/trends/stable", test_stable);

  return g_test_run ();
}
