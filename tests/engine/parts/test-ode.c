#include "engine/parts/tz-ode.h"

#include <math.h>

static gboolean
oscillate (double time, const double *values, double *slopes, gpointer data)
{
  slopes[0] = values[1];
  slopes[1] = -values[0];
  return TRUE;
}

static gboolean
ring_bell (double time, const double *values, double *slopes, gpointer data)
{
  slopes[0] = -2 * time * values[0];
  return TRUE;
}

static gboolean
open_valve (double time, const double *values, double *slopes, gpointer data)
{
  slopes[0] = time < 1e6 + 0.3 ? 0 : 1000;
  return TRUE;
}

static gboolean
blow_up (double time, const double *values, double *slopes, gpointer data)
{
  slopes[0] = values[0] * values[0];
  return TRUE;
}

static gboolean
give_up (double time, const double *values, double *slopes, gpointer data)
{
  slopes[0] = 1;
  return time < 1;
}

/* Returns the time reached. */
static double
integrate (TzDerivatives derivatives, guint n, double *values, double until, int most_steps)
{
  double time = 0;
  double hint = 0;

  while (time < until && tz_ode_step (derivatives, NULL, n, values, &time, until, &hint))
    g_assert_cmpint (--most_steps, >, 0);
  return time;
}

static void
test_known_solutions (void)
{
  double pendulum[] = { 0, 1 };
  double bell = 1;

  g_assert_cmpfloat (integrate (oscillate, 2, pendulum, 10.1, 400), ==, 10.1);
  g_assert_cmpfloat_with_epsilon (pendulum[0], sin (10.1), 1e-8);
  g_assert_cmpfloat_with_epsilon (pendulum[1], cos (10.1), 1e-8);

  g_assert_cmpfloat (integrate (ring_bell, 1, &bell, 2, 200), ==, 2);
  g_assert_cmpfloat_with_epsilon (bell, exp (-4), 1e-9);
}

static void
test_crosses_a_jump (void)
{
  double volume = 0;

  g_assert_cmpfloat (integrate (open_valve, 1, &volume, 1e6 + 1, 500), ==, 1e6 + 1);
  g_assert_cmpfloat_with_epsilon (volume, 700, 1e-5);
}

static void
test_failures (void)
{
  double value = 1;
  double time;

  g_assert_cmpfloat_with_epsilon (integrate (blow_up, 1, &value, 2, 5000), 1, 1e-6);
  g_assert_true (isfinite (value));

  value = 0;
  time = integrate (give_up, 1, &value, 2, 100);
  g_assert_cmpfloat (time, <, 1);
  g_assert_cmpfloat_with_epsilon (value, time, 1e-12);

  value = NAN;
  g_assert_cmpfloat (integrate (ring_bell, 1, &value, 1, 100), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ode/known-solutions", test_known_solutions);
  g_test_add_func ("/ode/crosses-a-jump", test_crosses_a_jump);
  g_test_add_func ("/ode/failures", test_failures);
  return g_test_run ();
}
