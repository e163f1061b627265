#include "engine/parts/tz-anova.h"

#include <float.h>
#include <math.h>

#define MATHLIB_STANDALONE
#include <Rmath.h>

/* Multiplications that the fit of an unbalanced experiment may take: about a second's worth. */
#define MOST_WORK 1e9

/* Effects are taken out of the treatments' means one after another. */
typedef struct
{
  const guint *sizes;
  const TzAnovaTreatment *treatments;
  guint n_treatments;
  /* What is still unexplained of each mean. */
  double *residuals;
  /* Orthonormal vectors that span the effects taken out so far; NULL if effects are orthogonal anyway. */
  GPtrArray *basis;
  double work;
} Fit;

static gboolean
has_factor (guint factors, guint dimension)
{
  return (factors >> dimension & 1) != 0;
}

/* The product of the factors' sizes, each less `deduction`. */
static guint
multiply_sizes (const guint *sizes, guint factors, guint deduction)
{
  guint product = 1;

  for (guint d = 0; factors >> d != 0; d++)
    if (has_factor (factors, d))
      product *= sizes[d] - deduction;
  return product;
}

/* Treatments are in one group if they agree in these factors. */
static guint
get_group (const Fit *fit, guint treatment, guint factors)
{
  guint group = 0;

  for (guint d = 0; factors >> d != 0; d++)
    if (has_factor (factors, d))
      group = group * fit->sizes[d] + fit->treatments[treatment].levels[d];
  return group;
}

static double
dot (const Fit *fit, const double *a, const double *b)
{
  double sum = 0;

  for (guint t = 0; t < fit->n_treatments; t++)
    sum += fit->treatments[t].count * a[t] * b[t];
  return sum;
}

/* Takes out of `vector` its part along a unit vector, and returns the square of that part's length. */
static double
project_out (const Fit *fit, double *vector, const double *unit)
{
  double length = dot (fit, vector, unit);

  for (guint t = 0; t < fit->n_treatments; t++)
    vector[t] -= length * unit[t];
  return length * length;
}

/* An orthogonal effect is simply the means of its groups. */
static void
take_out_means (const Fit *fit, TzAnovaRow *effect)
{
  guint n_groups = multiply_sizes (fit->sizes, effect->factors, 0);
  g_autofree double *sums = g_new0 (double, n_groups);
  g_autofree double *counts = g_new0 (double, n_groups);
  guint n_empty = n_groups;

  for (guint t = 0; t < fit->n_treatments; t++)
    {
      guint group = get_group (fit, t, effect->factors);

      n_empty -= counts[group] == 0;
      sums[group] += fit->treatments[t].count * fit->residuals[t];
      counts[group] += fit->treatments[t].count;
    }

  for (guint t = 0; t < fit->n_treatments; t++)
    {
      guint group = get_group (fit, t, effect->factors);
      double mean = sums[group] / counts[group];

      fit->residuals[t] -= mean;
      effect->sum_of_squares += fit->treatments[t].count * mean * mean;
    }

  effect->degrees_of_freedom = multiply_sizes (fit->sizes, effect->factors, 1) - n_empty;
}

/* Gram–Schmidt: each group that is not a blend of earlier ones is one degree of freedom. */
static void
take_out_by_least_squares (Fit *fit, TzAnovaRow *effect)
{
  guint n_groups = multiply_sizes (fit->sizes, effect->factors, 0);

  for (guint group = 0; group < n_groups && fit->work <= MOST_WORK; group++)
    {
      g_autofree double *vector = g_new0 (double, fit->n_treatments);
      double whole;
      double left;

      for (guint t = 0; t < fit->n_treatments; t++)
        vector[t] = get_group (fit, t, effect->factors) == group;

      whole = dot (fit, vector, vector);
      for (guint i = 0; i < fit->basis->len; i++)
        project_out (fit, vector, fit->basis->pdata[i]);
      left = dot (fit, vector, vector);

      fit->work += 2.0 * fit->n_treatments * (fit->basis->len + TZ_ANOVA_MOST_DIMENSIONS);
      if (left <= DBL_EPSILON * whole)
        continue;

      for (guint t = 0; t < fit->n_treatments; t++)
        vector[t] /= sqrt (left);
      effect->sum_of_squares += project_out (fit, fit->residuals, vector);
      effect->degrees_of_freedom++;
      g_ptr_array_add (fit->basis, g_steal_pointer (&vector));
    }
}

static gboolean
is_orthogonal (const TzAnova *self, const Fit *fit)
{
  if (__builtin_popcount (self->factors) <= 1)
    return TRUE;

  for (guint t = 0; t < fit->n_treatments; t++)
    if (fit->treatments[t].count != fit->treatments[0].count)
      return FALSE;

  return fit->n_treatments == multiply_sizes (fit->sizes, self->factors, 0);
}

/* Finds the effects, and adds what they leave unexplained to the error. */
static gboolean
fit_effects (TzAnova *self, const guint *sizes, guint depth)
{
  g_autofree double *residuals = g_new0 (double, self->treatments->len);
  g_autoptr (GPtrArray) basis = g_ptr_array_new_with_free_func (g_free);
  Fit fit = { sizes, (TzAnovaTreatment *) self->treatments->data, self->treatments->len, residuals };

  fit.basis = is_orthogonal (self, &fit) ? NULL : basis;
  for (guint t = 0; t < fit.n_treatments; t++)
    residuals[t] = fit.treatments[t].mean - self->grand_mean;

  self->total.sum_of_squares = self->error.sum_of_squares + dot (&fit, residuals, residuals);
  self->error.degrees_of_freedom = self->total.degrees_of_freedom;

  /* The effect of no factors is the grand mean, which is not listed. */
  for (guint order = 0; order <= depth; order++)
    for (guint factors = 0; factors <= self->factors; factors++)
      {
        TzAnovaRow effect = { factors };

        if ((factors & ~self->factors) != 0 || (guint) __builtin_popcount (factors) != order)
          continue;

        if (fit.basis != NULL)
          take_out_by_least_squares (&fit, &effect);
        else
          take_out_means (&fit, &effect);

        if (order > 0 && effect.degrees_of_freedom > 0)
          {
            g_array_append_val (self->effects, effect);
            self->error.degrees_of_freedom -= effect.degrees_of_freedom;
          }
      }

  self->error.sum_of_squares += dot (&fit, residuals, residuals);
  self->n_multiplications = (gint64) fit.work;
  return fit.work <= MOST_WORK;
}

/* By Welford's method. Returns what the result adds to the squares about the mean. */
static double
add_result (double *mean, guint count, double result)
{
  double deviation = result - *mean;

  *mean += deviation / count;
  return deviation * (result - *mean);
}

/* Finds the treatments, the grand mean and the squares within treatments. Returns the number of results. */
static guint
gather_treatments (TzAnova *self, const double *cells, const guint *sizes, guint n_dimensions,
                   guint replicates)
{
  gsize n_replicates = replicates < n_dimensions ? sizes[replicates] : 1;
  gsize stride = multiply_sizes (sizes, self->factors >> replicates << replicates, 0);
  gsize n_treatments = multiply_sizes (sizes, self->factors, 0);
  guint n_results = 0;

  for (guint t = 0; t < n_treatments; t++)
    {
      TzAnovaTreatment treatment = { .minimum = HUGE_VAL, .maximum = -HUGE_VAL };
      const double *first = cells + t / stride * stride * n_replicates + t % stride;

      for (guint d = n_dimensions, rest = t; d-- > 0;)
        if (d != replicates)
          {
            treatment.levels[d] = rest % sizes[d];
            rest /= sizes[d];
          }

      for (gsize r = 0; r < n_replicates; r++)
        {
          double result = first[r * stride];

          if (isnan (result))
            continue;

          self->error.sum_of_squares += add_result (&treatment.mean, ++treatment.count, result);
          add_result (&self->grand_mean, ++n_results, result);
          treatment.minimum = MIN (treatment.minimum, result);
          treatment.maximum = MAX (treatment.maximum, result);
        }

      if (treatment.count > 0)
        g_array_append_val (self->treatments, treatment);
    }

  return n_results;
}

static void
test_effects (TzAnova *self)
{
  TzAnovaRow *error = &self->error;
  double student = qt (0.975, error->degrees_of_freedom, TRUE, FALSE);

  /* What rounding leaves of a perfect fit must not pass for an error to test against. */
  if (error->sum_of_squares < 1e-24 * self->total.sum_of_squares)
    error->sum_of_squares = 0;

  error->mean_square = error->sum_of_squares / error->degrees_of_freedom;
  error->f = error->critical_f = NAN;
  self->total.mean_square = self->total.f = self->total.critical_f = NAN;
  self->standard_error = sqrt (error->mean_square);

  for (guint i = 0; i < self->effects->len; i++)
    {
      TzAnovaRow *effect = &g_array_index (self->effects, TzAnovaRow, i);

      effect->mean_square = effect->sum_of_squares / effect->degrees_of_freedom;
      effect->f = error->mean_square > 0 ? effect->mean_square / error->mean_square : (double) NAN;
      effect->critical_f = qf (0.95, effect->degrees_of_freedom, error->degrees_of_freedom, TRUE, FALSE);
    }

  for (guint i = 0; i < self->treatments->len; i++)
    {
      TzAnovaTreatment *treatment = &g_array_index (self->treatments, TzAnovaTreatment, i);
      double half_width = student * self->standard_error / sqrt (treatment->count);

      treatment->low = treatment->mean - half_width;
      treatment->high = treatment->mean + half_width;
    }
}

TzAnova *
tz_anova_new (const double *cells, const guint *sizes, guint n_dimensions, guint replicate_dimension,
              guint interaction_depth)
{
  g_autoptr (TzAnova) self = g_new0 (TzAnova, 1);
  double n_treatments = 1;
  guint n_varied = 0;
  guint n_results;

  self->effects = g_array_new (FALSE, FALSE, sizeof (TzAnovaRow));
  self->treatments = g_array_new (FALSE, FALSE, sizeof (TzAnovaTreatment));
  if (n_dimensions > TZ_ANOVA_MOST_DIMENSIONS || replicate_dimension > n_dimensions)
    return NULL;

  for (guint d = 0; d < n_dimensions; d++)
    {
      if (sizes[d] == 0)
        return NULL;
      if (d == replicate_dimension)
        continue;

      self->factors |= 1U << d;
      n_treatments *= sizes[d];
      n_varied += sizes[d] > 1;
    }
  if (n_treatments > TZ_ANOVA_MOST_TREATMENTS)
    return NULL;

  n_results = gather_treatments (self, cells, sizes, n_dimensions, replicate_dimension);
  if (n_results < 2)
    return NULL;

  self->total.degrees_of_freedom = n_results - 1;
  if (n_results == self->treatments->len && n_varied > 1)
    n_varied--;
  if (!fit_effects (self, sizes, MIN (MAX (interaction_depth, 1), n_varied))
      || self->error.degrees_of_freedom == 0 || !isfinite (self->total.sum_of_squares))
    return NULL;

  test_effects (self);
  return g_steal_pointer (&self);
}

void
tz_anova_free (TzAnova *self)
{
  g_array_unref (self->effects);
  g_array_unref (self->treatments);
  g_free (self);
}
