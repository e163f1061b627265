#include "samples.h"

#include "figure/tz-axis.h"

#include <math.h>

static char *
join_ticks (const TzAxis *axis)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < axis->n_ticks; i++)
    {
      g_autofree char *tick = tz_axis_format_tick (axis, i);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", tick);
    }

  return g_string_free (text, FALSE);
}

static void
test_ticks (void)
{
  static const struct
  {
    double low;
    double high;
    TzAxisFlags flags;
    const char *ticks;
  } cases[] = {
    { 0, 480, 0, "0 100 200 300 400" },
    { 0, 480, TZ_AXIS_ROUND_ENDS, "0 100 200 300 400 500" },
    { 0, 1, 0, "0 0.2 0.4 0.6 0.8 1.0" },
    { 0, 1 + 1e-15, TZ_AXIS_ROUND_ENDS, "0 0.2 0.4 0.6 0.8 1.0" },
    { 0, 0.3, 0, "0 0.1 0.2 0.3" },
    { 0, 2, TZ_AXIS_WHOLE_TICKS, "0 1 2" },
    { -7, 3, 0, "−6 −4 −2 0 2" },
    { 0, 1e-6, 0, "0 0.2×10⁻⁶ 0.4×10⁻⁶ 0.6×10⁻⁶ 0.8×10⁻⁶ 1.0×10⁻⁶" },
    { 0, 3e12, 0, "0 1×10¹² 2×10¹² 3×10¹²" },
    { 1e9, 1e9 + 2, TZ_AXIS_WHOLE_TICKS, "1000000000 1000000001 1000000002" },
    { 0, 0, TZ_AXIS_WHOLE_TICKS, "0 1" },
    { 50, 50, 0, "46 48 50 52 54" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TzAxis axis = tz_axis_fit (cases[i].low, cases[i].high, 5, cases[i].flags);
      g_autofree char *ticks = join_ticks (&axis);

      g_assert_cmpstr (ticks, ==, cases[i].ticks);
    }
}

static void
test_any_range (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 5000; round++)
    {
      double low = g_rand_double_range (random, -1, 1) * pow (10, g_rand_int_range (random, -30, 30));
      double high = low + g_rand_double (random) * pow (10, g_rand_int_range (random, -30, 30));
      int most = g_rand_int_range (random, 3, 12);
      TzAxis axis = tz_axis_fit (low, high, most, round % 4);
      g_autofree char *first = tz_axis_format_tick (&axis, 0);
      g_autofree char *second = tz_axis_format_tick (&axis, 1);

      g_assert_cmpfloat (axis.low, <=, MIN (low, tz_axis_get_tick (&axis, 0)));
      g_assert_cmpfloat (axis.high, >=, MAX (high, tz_axis_get_tick (&axis, axis.n_ticks - 1)));
      g_assert_cmpuint (axis.n_ticks, >=, 2);
      g_assert_cmpuint (axis.n_ticks, <=, most + 2);
      g_assert_cmpstr (first, !=, second);
    }
}

int
main (int argc, char **argv)
{
  samples_init_test (&argc, &argv);
  g_test_add_func ("/axis/ticks", test_ticks);
  g_test_add_func ("/axis/any-range", test_any_range);

  return g_test_run ();
}
