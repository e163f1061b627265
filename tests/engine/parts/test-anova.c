#include "engine/parts/tz-anova.h"

#include <math.h>

#define CELLS(...) ((const double[]){ __VA_ARGS__ })
#define SIZES(...) ((const guint[]){ __VA_ARGS__ })

enum
{
  A = 1,
  B = 2,
  C = 4,
};

static const TzAnovaRow *
get_effect (const TzAnova *anova, guint index)
{
  g_assert_cmpuint (index, <, anova->effects->len);
  return &g_array_index (anova->effects, TzAnovaRow, index);
}

static void
assert_row (const TzAnovaRow *row, guint factors, double sum_of_squares, guint degrees_of_freedom)
{
  g_assert_cmpuint (row->factors, ==, factors);
  g_assert_cmpfloat_with_epsilon (row->sum_of_squares, sum_of_squares, 1e-9);
  g_assert_cmpuint (row->degrees_of_freedom, ==, degrees_of_freedom);
}

/* Means 2, 3 and 7 about 4: 3 (4 + 1 + 9) = 42 between them, and 2 within each. F (2, 6) = 5.143 and
 * t (6) = 2.447 are in any table. */
static void
test_one_way (void)
{
  g_autoptr (TzAnova) anova = tz_anova_new (CELLS (1, 2, 3, 2, 3, 4, 6, 7, 8), SIZES (3, 3), 2, 1, 1);
  g_autofree char *text = tz_anova_to_text (anova);

  g_assert_cmpstr (
      text, ==,
      "Source of variance  Sum of squares  Degrees of freedom  Mean square       F  Critical F (5 %)\n"
      "A                           42.000                   2       21.000  21.000             5.143\n"
      "Residual error               6.000                   6        1.000\n"
      "Total variation             48.000                   8\n"
      "\n"
      "Factor levels  Observations   Mean  Minimum  Maximum  Confidence interval (95 %)\n"
      "A1                        3  2.000    1.000    3.000               0.587 … 3.413\n"
      "A2                        3  3.000    2.000    4.000               1.587 … 4.413\n"
      "A3                        3  7.000    6.000    8.000               5.587 … 8.413\n"
      "\n"
      "Grand mean 4.000, standard error 1.000");
}

/* Means 2 and 7 about 5: 2 × 9 + 3 × 4 = 30. The middle level has no results. */
static void
test_one_way_with_gaps (void)
{
  g_autoptr (TzAnova) anova = tz_anova_new (CELLS (1, NAN, 3, NAN, NAN, NAN, 6, 7, 8), SIZES (3, 3), 2, 1, 1);

  assert_row (get_effect (anova, 0), A, 30, 1);
  assert_row (&anova->error, 0, 4, 3);
  g_assert_cmpuint (anova->treatments->len, ==, 2);
  g_assert_cmpuint (g_array_index (anova->treatments, TzAnovaTreatment, 1).levels[0], ==, 2);
}

/* Means 2, 4, 6 and 12 about 6, each ± 1: the effects are ± 3, ± 2 and ± 1 on 8 results. */
static void
test_two_way (void)
{
  const double *cells = CELLS (1, 3, 3, 5, 5, 7, 11, 13);
  g_autoptr (TzAnova) full = tz_anova_new (cells, SIZES (2, 2, 2), 3, 2, 3);
  g_autoptr (TzAnova) additive = tz_anova_new (cells, SIZES (2, 2, 2), 3, 2, 1);
  g_autoptr (TzAnova) transposed = tz_anova_new (CELLS (1, 3, 3, 5, 5, 11, 7, 13), SIZES (2, 2, 2), 3, 1, 2);

  assert_row (get_effect (full, 0), A, 72, 1);
  assert_row (get_effect (full, 1), B, 32, 1);
  assert_row (get_effect (full, 2), A | B, 8, 1);
  assert_row (&full->error, 0, 8, 4);
  assert_row (&full->total, 0, 120, 7);
  g_assert_cmpfloat_with_epsilon (get_effect (full, 0)->f, 36, 1e-9);

  g_assert_cmpuint (additive->effects->len, ==, 2);
  assert_row (&additive->error, 0, 16, 5);

  assert_row (get_effect (transposed, 1), C, 32, 1);
  assert_row (get_effect (transposed, 2), A | C, 8, 1);
}

static void
test_without_replicates (void)
{
  g_autoptr (TzAnova) anova = tz_anova_new (CELLS (2, 4, 6, 12), SIZES (2, 2), 2, 2, 2);

  assert_row (get_effect (anova, 0), A, 36, 1);
  assert_row (get_effect (anova, 1), B, 16, 1);
  assert_row (&anova->error, 0, 4, 1);
}

/* Means 2, 4, 6 and 12 of 2, 2, 2 and 1 results. A: 4 × 3 / 7 × (8 − 3)² = 300/7. AB: the contrast
 * (2 − 4 − 6 + 12)² over 1/2 + 1/2 + 1/2 + 1 = 6.4. Within A's levels the means hold 4 + 24, so B has 21.6.
 */
static void
test_unbalanced (void)
{
  g_autoptr (TzAnova) anova = tz_anova_new (CELLS (1, 3, 3, 5, 5, 7, 12, NAN), SIZES (2, 2, 2), 3, 2, 2);
  g_autoptr (TzAnova) holed = tz_anova_new (CELLS (1, 3, 3, 5, 5, 7, NAN, NAN), SIZES (2, 2, 2), 3, 2, 2);

  assert_row (get_effect (anova, 0), A, 300. / 7, 1);
  assert_row (get_effect (anova, 1), B, 21.6, 1);
  assert_row (get_effect (anova, 2), A | B, 6.4, 1);
  assert_row (&anova->error, 0, 6, 3);

  g_assert_cmpuint (holed->effects->len, ==, 2);
  assert_row (get_effect (holed, 0), A, 12, 1);
  assert_row (get_effect (holed, 1), B, 4, 1);
  assert_row (&holed->error, 0, 6, 3);
}

static void
test_no_error_gives_no_f (void)
{
  g_autoptr (TzAnova) anova = tz_anova_new (CELLS (.1, .1, .1, .7, .7, .7), SIZES (2, 3), 2, 1, 1);

  g_assert_cmpfloat (anova->standard_error, ==, 0);
  g_assert_true (isnan (get_effect (anova, 0)->f));
}

static void
test_refusals (void)
{
  g_assert_null (tz_anova_new (CELLS (1, 2, 3), SIZES (3), 1, 1, 1));
  g_assert_null (tz_anova_new (CELLS (NAN, NAN, NAN, NAN), SIZES (2, 2), 2, 1, 1));
  g_assert_null (tz_anova_new (CELLS (1, 2, 3, HUGE_VAL), SIZES (2, 2), 2, 1, 1));
  g_assert_null (tz_anova_new (CELLS (1, 2, 3, 4), SIZES (2, 2), 2, 3, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/anova/one-way", test_one_way);
  g_test_add_func ("/anova/one-way-with-gaps", test_one_way_with_gaps);
  g_test_add_func ("/anova/two-way", test_two_way);
  g_test_add_func ("/anova/without-replicates", test_without_replicates);
  g_test_add_func ("/anova/unbalanced", test_unbalanced);
  g_test_add_func ("/anova/no-error-gives-no-f", test_no_error_gives_no_f);
  g_test_add_func ("/anova/refusals", test_refusals);
  return g_test_run ();
}
