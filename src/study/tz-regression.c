#include "study/tz-regression.h"

#include <math.h>

#define MATHLIB_STANDALONE
#include <Rmath.h>

/* A term with less than this share of its length left by the earlier ones says nothing new. */
#define LEAST_NOVELTY 1e-10

/* The triangle R of a QR decomposition, with the response as its last column. Unlike the normal equations, it
 * keeps its precision for levels such as 1000, 1001 and 1002. */
typedef struct
{
  guint n_terms;
  double cells[TZ_MOST_TERMS + 1][TZ_MOST_TERMS + 1];
} Triangle;

static void
add_term (TzRegression *regression, guint factors, gboolean is_square)
{
  regression->terms[regression->n_terms++] = (TzTerm){ factors, is_square };
}

static void
choose_terms (const TzFindings *findings, TzRegression *regression)
{
  guint n_factors = findings->plan->factors->len;
  guint n_linear;

  regression->n_terms = 0;
  add_term (regression, 0, FALSE);
  for (guint i = 0; i < n_factors; i++)
    if (findings->levels[i]->len > 1)
      add_term (regression, 1U << i, FALSE);

  n_linear = regression->n_terms;
  for (guint i = 1; i < n_linear; i++)
    for (guint j = i + 1; j < n_linear; j++)
      add_term (regression, regression->terms[i].factors | regression->terms[j].factors, FALSE);

  for (guint i = 0; i < n_factors; i++)
    if (findings->levels[i]->len > 2)
      add_term (regression, 1U << i, TRUE);
}

static double
evaluate_term (const TzTerm *term, const double *levels)
{
  double product = 1;

  for (guint i = 0; i < TZ_STUDY_MOST_FACTORS; i++)
    if (term->factors & 1U << i)
      product *= levels[i];

  return term->is_square ? product * product : product;
}

/* By Givens rotations. */
static void
add_run (Triangle *self, const TzTerm *terms, const double *levels, double value)
{
  double row[TZ_MOST_TERMS + 1];

  for (guint i = 0; i < self->n_terms; i++)
    row[i] = evaluate_term (&terms[i], levels);
  row[self->n_terms] = value;

  for (guint i = 0; i <= self->n_terms; i++)
    if (row[i] != 0)
      {
        double length = hypot (self->cells[i][i], row[i]);
        double cosine = self->cells[i][i] / length, sine = row[i] / length;

        for (guint j = i; j <= self->n_terms; j++)
          {
            double above = self->cells[i][j];

            self->cells[i][j] = cosine * above + sine * row[j];
            row[j] = cosine * row[j] - sine * above;
          }
      }
}

static gboolean
is_singular (const Triangle *self)
{
  for (guint column = 0; column < self->n_terms; column++)
    for (guint row = 0; row <= column; row++)
      if (!(self->cells[column][column] > LEAST_NOVELTY * fabs (self->cells[row][column])))
        return TRUE;

  return FALSE;
}

/* A row of R's inverse gives a coefficient, and its length the coefficient's standard error. */
static TzEstimate
estimate_term (const Triangle *self, guint term, guint n_runs, double confidence)
{
  double inverse[TZ_MOST_TERMS] = { 0 };
  double freedom = n_runs - self->n_terms;
  double mean = 0, length = 0, error, half_width;

  for (guint j = term; j < self->n_terms; j++)
    {
      inverse[j] = j == term;
      for (guint k = term; k < j; k++)
        inverse[j] -= inverse[k] * self->cells[k][j];
      inverse[j] /= self->cells[j][j];
      mean += inverse[j] * self->cells[j][self->n_terms];
      length = hypot (length, inverse[j]);
    }

  error = length * self->cells[self->n_terms][self->n_terms] / sqrt (freedom);
  half_width = qt ((1 - confidence) / 2, freedom, FALSE, FALSE) * error;
  return (TzEstimate){ n_runs, mean, error, mean - half_width, mean + half_width };
}

gboolean
tz_findings_regress (const TzFindings *self, guint measure, TzRegression *regression)
{
  Triangle triangle = { 0 };
  TzMoments all = { 0 };

  choose_terms (self, regression);
  triangle.n_terms = regression->n_terms;

  for (guint point = 0; point < self->n_points; point++)
    for (guint run = 0;
         run < self->points[point].n_replications && self->points[point].state != TZ_POINT_STOPPED; run++)
      {
        double value = tz_findings_get_value (self, point, run, measure);

        tz_moments_add (&all, value);
        if (!isnan (value))
          add_run (&triangle, regression->terms, self->points[point].levels, value);
      }

  if (regression->n_terms < 2 || all.count <= regression->n_terms || !(all.squares > 0)
      || is_singular (&triangle))
    return FALSE;

  for (guint i = 0; i < regression->n_terms; i++)
    regression->terms[i].coefficient = estimate_term (&triangle, i, all.count, self->plan->confidence);
  regression->determination = 1 - pow (triangle.cells[triangle.n_terms][triangle.n_terms], 2) / all.squares;

  return TRUE;
}
