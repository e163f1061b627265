#include "study/theory/tz-warm-up.h"

#include <math.h>

enum
{
  N_VALUES = 1000
};

static void
test_values (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  double settling[N_VALUES], growing[N_VALUES], level[N_VALUES] = { 0 };
  TzWarmUp warm_up;

  for (int i = 0; i < N_VALUES; i++)
    {
      settling[i] = MIN (i / 20.0, 10) + g_rand_double_range (random, -1, 1);
      growing[i] = i / 20.0 + g_rand_double_range (random, -1, 1);
    }

  warm_up = tz_warm_up_of_values (settling, N_VALUES);
  g_assert_true (warm_up.settles);
  g_assert_cmpfloat_with_epsilon (warm_up.time, 200, 30);

  warm_up = tz_warm_up_of_values (level, N_VALUES);
  g_assert_true (warm_up.settles);
  g_assert_cmpfloat (warm_up.time, ==, 0);

  g_assert_false (tz_warm_up_of_values (growing, N_VALUES).settles);
  g_assert_false (tz_warm_up_of_values (level, 7).settles);
}

static void
test_series (void)
{
  TzSegment early[] = { { 0, 0 }, { 20, 4 } };
  TzSegment late[] = { { 0, 0 }, { 50, 6 } };
  TzSeries first = { TZ_SERIES_QUEUE, NULL, 1, early, 2, 500 };
  TzSeries second = { TZ_SERIES_QUEUE, NULL, 1, late, 2, 700 };
  const TzSeries *both[] = { &first, &second };
  g_autoptr (TzSeries) mean = tz_warm_up_average (both, 2);
  TzWarmUp warm_up = tz_warm_up_suggest (both, 2);

  g_assert_cmpfloat (mean->end, ==, 500);
  g_assert_cmpfloat_with_epsilon (tz_series_summarize (mean, 30, 40).mean, 2, 1e-9);
  g_assert_true (warm_up.settles);
  g_assert_cmpfloat_with_epsilon (warm_up.time, 50, 1e-9);

  first.end = 0;
  g_assert_false (tz_warm_up_suggest (both, 2).settles);
}

static void
test_pick (void)
{
  TzSegment empty = { 0, 0 }, low = { 0, 0.5 }, high = { 0, 3 };
  TzSeries till = { TZ_SERIES_FACILITY, NULL, 1, &low, 1, 10 };
  TzSeries hall = { TZ_SERIES_STORAGE, NULL, 100, &high, 1, 10 };
  TzSeries line = { TZ_SERIES_QUEUE, NULL, 1, &empty, 1, 10 };
  g_autoptr (GPtrArray) all = g_ptr_array_new ();

  g_assert_null (tz_warm_up_pick_series (all));
  g_ptr_array_add (all, &hall);
  g_ptr_array_add (all, &till);
  g_ptr_array_add (all, &line);
  g_assert_true (tz_warm_up_pick_series (all) == &till);
  line.segments = &low;
  g_assert_true (tz_warm_up_pick_series (all) == &line);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/warm-up/values", test_values);
  g_test_add_func ("/warm-up/series", test_series);
  g_test_add_func ("/warm-up/pick", test_pick);

  return g_test_run ();
}
