#include "engine/parts/tz-alias.h"

#define POINTS(...) ((const double[]){ __VA_ARGS__ })

/* An alias is a digit, or a dash for none. */
static void
assert_table (const double *x, gboolean continuous, const double *thresholds, double tolerance,
              const char *aliases)
{
  g_autoptr (TzAlias) alias = tz_alias_new (x, continuous ? x : NULL, strlen (aliases));

  g_assert_cmpuint (alias->n_cells, ==, strlen (aliases));
  for (guint i = 0; i < alias->n_cells; i++)
    {
      g_assert_cmpfloat (fabs (alias->cells[i].threshold - thresholds[i]), <=, tolerance);
      g_assert_cmpuint (alias->cells[i].alias, ==, aliases[i] == '-' ? i : (guint) (aliases[i] - '0'));
    }
}

static void
test_world_tables (void)
{
  assert_table (POINTS (.2, .7, 1), FALSE, POINTS (6e5, 1e6, 9e5), 1e-6, "1-1");
  assert_table (POINTS (0, .5, .9, 1), TRUE, POINTS (4e5, 1e6, 4e5, 0), 1e-6, "1-00");
  assert_table (POINTS (.2, .4, .6, .8, 1), FALSE,
                POINTS (1e6, 1e6, 999999.9999999998, 999999.9999999998, 999999.9999999998), 0, "--3-3");
  assert_table (POINTS (0, .2, .4, .5, .6, .7, .8, .9, .95, .99, .999, 1), TRUE,
                POINTS (588000, 0, 2e5, 4e5, 6e5, 8e5, 1e6, 6e5, 480000, 108000, 12000, 0), 1e-6,
                "123456-00011");
}

/* GPSS World's construction, which searches from the first cell every time. */
static void
pair_plainly (double *shares, guint *aliases, guint n)
{
  for (guint i = 0; i < n; i++)
    for (gboolean heavy = shares[i] > 1; heavy && shares[i] >= 1;)
      {
        guint j = 0;

        while (j < n && (shares[j] >= 1 || aliases[j] != j))
          j++;
        if (j == n)
          break;

        aliases[j] = i;
        shares[i] = (shares[i] + shares[j]) - 1;
      }
}

static void
test_matches_plain_construction (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint round = 0; round < 3000; round++)
    {
      guint n = 1 + round % 30;
      g_autoptr (TzAlias) alias = NULL;
      double x[30], shares[30];
      guint aliases[30];
      double total = 0;

      for (guint i = 0; i < n; i++)
        x[i] = total += g_rand_int_range (rand, i == 0, 2 + round % 7);
      for (guint i = 0; i < n; i++)
        {
          x[i] /= total;
          shares[i] = (x[i] - (i > 0 ? x[i - 1] : 0)) * n;
          aliases[i] = i;
        }

      pair_plainly (shares, aliases, n);
      alias = tz_alias_new (x, NULL, n);
      for (guint i = 0; i < n; i++)
        {
          g_assert_cmpfloat (alias->cells[i].threshold, ==, shares[i] * 1e6);
          g_assert_cmpuint (alias->cells[i].alias, ==, aliases[i]);
        }
    }
}

static void
assert_mean (const double *x, const double *y, guint n, double expected)
{
  g_autoptr (TzRandom) random = tz_random_new (TZ_RANDOM_WORLD, 0);
  TzStream *stream = tz_random_get_stream (random, 1);
  g_autoptr (TzAlias) alias = tz_alias_new (x, y, n);
  double sum = 0;

  for (int i = 0; i < 40000; i++)
    sum += y != NULL ? tz_alias_interpolate (alias, stream) : tz_alias_pick (alias, stream);
  g_assert_cmpfloat_with_epsilon (sum / 40000, expected, 0.015);
}

static void
test_points_that_do_not_span_the_range (void)
{
  assert_mean (POINTS (.25, .5), NULL, 2, 0.75);
  assert_mean (POINTS (-1, .5, 2, 3), NULL, 4, 1.5);
  assert_mean (POINTS (.5), NULL, 1, 0);
  assert_mean (POINTS (.5, .75), POINTS (1, 2), 2, 1.375);
  assert_mean (POINTS (-1, 3), POINTS (0, 4), 2, 1.5);
  assert_mean (POINTS (0, .5, .5, 1), POINTS (0, 0, 1, 1), 4, 0.5);
  assert_mean (POINTS (.3), POINTS (7), 1, 7);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/alias/world-tables", test_world_tables);
  g_test_add_func ("/alias/matches-plain-construction", test_matches_plain_construction);
  g_test_add_func ("/alias/points-that-do-not-span-the-range", test_points_that_do_not_span_the_range);
  return g_test_run ();
}
