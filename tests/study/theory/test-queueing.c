#include "study/theory/tz-queueing.h"

#include <math.h>
#include <string.h>

static double
solve (TzQueueing system, TzQuantity quantity)
{
  double figures[TZ_N_QUANTITIES];

  tz_queueing_solve (&system, figures);
  return figures[quantity];
}

#define assert_figure(system, quantity, expected, epsilon)                                                   \
  g_assert_cmpfloat_with_epsilon (solve (system, TZ_QUANTITY_##quantity), expected, epsilon)

static void
test_textbook (void)
{
  TzQueueing mm1 = { TZ_QUEUEING_MM1, { 10, 9 } };
  TzQueueing md1 = { TZ_QUEUEING_MD1, { 10, 9 } };
  TzQueueing mg1 = { TZ_QUEUEING_MG1, { 10, 8, 4 } };
  TzQueueing mm3 = { TZ_QUEUEING_MMC, { 1, 2, 0, 3 } };
  TzQueueing erlang = { TZ_QUEUEING_MMCK, { 1, 5, 0, 10, 0 } };
  TzQueueing critical = { TZ_QUEUEING_MMCK, { 1, 1, 0, 1, 3 } };

  assert_figure (mm1, WAIT, 81, 1e-9);
  assert_figure (mm1, NUMBER_IN_SYSTEM, 9, 1e-9);
  assert_figure (md1, WAIT, 40.5, 1e-9);
  assert_figure (mg1, WAIT, 20, 1e-9);
  assert_figure (mm3, WAITING_SHARE, 4.0 / 9, 1e-12);
  assert_figure (mm3, QUEUE_LENGTH, 8.0 / 9, 1e-12);
  assert_figure (erlang, LOSS, 0.01838, 1e-5);
  assert_figure (erlang, WAIT, 0, 1e-300);
  assert_figure (critical, LOSS, 0.2, 1e-12);
  assert_figure (critical, NUMBER_IN_SYSTEM, 2, 1e-12);
}

/* Against the balance equations, summed as they stand. */
static void
test_limited_queues (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);

  for (int trial = 0; trial < 200; trial++)
    {
      int servers = g_rand_int_range (random, 1, 9);
      int places = g_rand_int_range (random, 0, 12);
      double service = g_rand_double_range (random, 0.1, 2 * servers);
      TzQueueing system = { TZ_QUEUEING_MMCK, { 1, service, 0, servers, places } };
      double weight = 1, total = 1, queue = 0, all_busy = 0;

      for (int n = 1; n <= servers + places; n++)
        {
          weight *= service / MIN (n, servers);
          total += weight;
          queue += weight * MAX (0, n - servers);
          all_busy += n >= servers ? weight : 0;
        }

      assert_figure (system, LOSS, weight / total, 1e-10);
      assert_figure (system, QUEUE_LENGTH, queue / total, 1e-10);
      assert_figure (system, WAITING_SHARE, (all_busy - weight) / (total - weight), 1e-10);
    }
}

static void
test_large_systems (void)
{
  TzQueueing many = { TZ_QUEUEING_MMC, { 1, 999000, 0, 1000000 } };
  TzQueueing roomy = { TZ_QUEUEING_MMCK, { 10, 9, 0, 1, 1000000 } };
  TzQueueing flooded = { TZ_QUEUEING_MMCK, { 1, 2000, 0, 1000, 1000000 } };

  /* Halfin and Whitt's limit, with one deviation to spare. */
  assert_figure (many, WAITING_SHARE, 0.2234, 1e-3);
  assert_figure (roomy, WAIT, 81, 1e-6);
  assert_figure (flooded, LOSS, 0.5, 1e-9);
  assert_figure (flooded, QUEUE_LENGTH, 999999, 1e-3);
}

static void
test_overload (void)
{
  TzQueueing full = { TZ_QUEUEING_MMC, { 0.1, 0.3, 0, 3 } };
  g_autofree char *text = tz_queueing_describe (&full);

  g_assert_false (tz_queueing_is_steady (&full));
  g_assert_true (isnan (solve (full, TZ_QUANTITY_WAIT)));
  g_assert_nonnull (strstr (text, "M/M/3: λ\u00a0=\u00a010; μ\u00a0=\u00a03.333; ρ\u00a0=\u00a01."));
  g_assert_nonnull (strstr (text, "no steady state"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/queueing/textbook", test_textbook);
  g_test_add_func ("/queueing/limited-queues", test_limited_queues);
  g_test_add_func ("/queueing/large-systems", test_large_systems);
  g_test_add_func ("/queueing/overload", test_overload);

  return g_test_run ();
}
