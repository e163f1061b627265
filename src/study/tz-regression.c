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
choose_terms (const TzFindings *findings, TzRegression *regression)
{
  static const guint powers[TZ_MOST_TERMS][TZ_STUDY_MOST_FACTORS] = { { 0, 0 }, { 1, 0 }, { 0, 1 },
                                                                      { 1, 1 }, { 2, 0 }, { 0, 2 } };
  guint n_levels[TZ_STUDY_MOST_FACTORS] = { 1, 1 };

  for (guint i = 0; i < findings->plan->factors->len; i++)
    n_levels[i] = findings->levels[i]->len;

  regression->n_terms = 0;
  for (guint i = 0; i < TZ_MOST_TERMS; i++)
    if (powers[i][0] < n_levels[0] && powers[i][1] < n_levels[1])
      regression->terms[regression->n_terms++] = (TzTerm){ { powers[i][0], powers[i][1] } };
}

/* By Givens rotations. */
static void
add_run (Triangle *self, const TzTerm *terms, const double *levels, double value)
{
  double row[TZ_MOST_TERMS + 1];

  for (guint i = 0; i < self->n_terms; i++)
    row[i] = pow (levels[0], terms[i].powers[0]) * pow (levels[1], terms[i].powers[1]);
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

  for (const TzPoint *point = self->points; point < self->points + self->n_points; point++)
    for (gsize run = 0; run < point->n_replications && point->state != TZ_POINT_STOPPED; run++)
      {
        double value = point->values[run * self->plan->measures->len + measure];

        tz_moments_add (&all, value);
        if (!isnan (value))
          add_run (&triangle, regression->terms, point->levels, value);
      }

  if (regression->n_terms < 2 || all.count <= regression->n_terms || !(all.squares > 0)
      || is_singular (&triangle))
    return FALSE;

  for (guint i = 0; i < regression->n_terms; i++)
    regression->terms[i].coefficient = estimate_term (&triangle, i, all.count, self->plan->confidence);
  regression->determination = 1 - pow (triangle.cells[triangle.n_terms][triangle.n_terms], 2) / all.squares;

  return TRUE;
}
