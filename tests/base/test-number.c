#include "base/tz-number.h"

#include <float.h>
#include <locale.h>
#include <string.h>

static void
test_fixed (void)
{
  static const struct
  {
    double number;
    int decimals;
    const char *text;
  } cases[] = { { 480, 3, "480.000" },    { 0.8604, 3, "0.860" }, { 40.625, 2, "40.63" },
                { -40.625, 2, "-40.63" }, { 0.5, 0, "1" },        { 2.5, 0, "3" },
                { 0.0625, 3, "0.063" },   { -0.0, 3, "0.000" },   { 1.005, 2, "1.00" },
                { 99.9996, 3, "100.000" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tz_number_to_fixed (cases[i].number, cases[i].decimals);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_largest_is_whole (void)
{
  g_autofree char *text = tz_number_to_fixed (-DBL_MAX, 20);

  g_assert_cmpuint (strlen (text), ==, 1 + 309 + 1 + 20);
  g_assert_cmpfloat (g_ascii_strtod (text, NULL), ==, -DBL_MAX);
}

/* Sixteenths are exact, and every other one is a half at three decimals. */
static void
test_halves_go_up (void)
{
  for (int sixteenths = 0; sixteenths < 5000; sixteenths++)
    {
      int thousandths = (sixteenths * 125 + 1) / 2;
      g_autofree char *wanted = g_strdup_printf ("%d.%03d", thousandths / 1000, thousandths % 1000);
      g_autofree char *text = tz_number_to_fixed (sixteenths / 16.0, 3);

      g_assert_cmpstr (text, ==, wanted);
    }
}

/* A random fraction is never an exact half, so printf is right for it. */
static void
test_agrees_with_printf (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int i = 0; i < 100000; i++)
    {
      double number = g_rand_double_range (random, -1, 1)
                      * (double) (1ULL << g_rand_int_range (random, 0, 34)) / 1000;
      g_autofree char *text = tz_number_to_fixed (number, 3);
      char wanted[G_ASCII_DTOSTR_BUF_SIZE];

      g_assert_cmpstr (text, ==, g_ascii_formatd (wanted, sizeof wanted, "%.3f", number));
    }
}

static void
test_text (void)
{
  static const struct
  {
    double number;
    const char *text;
  } cases[] = { { 3, "3" }, { 0.25, "0.25" }, { 0.1 + 0.2, "0.3" }, { 1e20, "1e+20" }, { -0.0, "0" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tz_number_to_text (cases[i].number);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_within (void)
{
  static const struct
  {
    double number;
    const char *text;
  } cases[] = { { 0, "0" },           { 12, "12" },      { 5.5 - 2.1, "3.4" }, { 1.0 / 3, "0.3333" },
                { 0.0001, "0.0001" }, { 5e-5, "5e-05" }, { 1e20, "1e+20" } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = tz_number_localize_within (cases[i].number, 4);

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_no_negative_zero (void)
{
  g_autofree char *nothing = tz_number_localize (-0.04, 1);
  g_autofree char *little = tz_number_localize (-0.06, 1);

  g_assert_cmpstr (nothing, ==, "0.0");
  g_assert_cmpstr (little, ==, "-0.1");
}

int
main (int argc, char **argv)
{
  /* The results must not change under a locale with a decimal comma. */
  (void) setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/number/no-negative-zero", test_no_negative_zero);
  g_test_add_func ("/number/within", test_within);
  g_test_add_func ("/number/fixed", test_fixed);
  g_test_add_func ("/number/largest-is-whole", test_largest_is_whole);
  g_test_add_func ("/number/halves-go-up", test_halves_go_up);
  g_test_add_func ("/number/agrees-with-printf", test_agrees_with_printf);
  g_test_add_func ("/number/text", test_text);

  return g_test_run ();
}
