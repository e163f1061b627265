/* Analysis of variance of a factorial experiment. */

#pragma once

#include <glib.h>

enum
{
  TZ_ANOVA_MOST_DIMENSIONS = 7,
  TZ_ANOVA_MOST_TREATMENTS = 100000,
};

/* A figure that does not apply to a row is NAN, as is F when there is no error to compare with. */
typedef struct
{
  /* Bit d stands for dimension d. */
  guint factors;
  double sum_of_squares;
  guint degrees_of_freedom;
  double mean_square;
  double f;
  /* At the 5 % level. */
  double critical_f;
} TzAnovaRow;

/* One combination of the factors' levels. */
typedef struct
{
  /* By dimension, from 0. That of the replicates is 0. */
  guint levels[TZ_ANOVA_MOST_DIMENSIONS];
  guint count;
  double mean;
  double minimum;
  double maximum;
  /* The 95 % confidence interval of the mean, from the standard error of the whole experiment. */
  double low;
  double high;
} TzAnovaTreatment;

typedef struct
{
  /* The dimensions that are factors, as bits. */
  guint factors;
  /* Of TzAnovaRow: single factors, then pairs, and so on. If treatments have unequal counts, each effect is
   * what it adds to those before it. An effect with no degrees of freedom is left out. */
  GArray *effects;
  TzAnovaRow error;
  TzAnovaRow total;
  double grand_mean;
  /* The root of the error's mean square. */
  double standard_error;
  /* Of TzAnovaTreatment, in row-major order: those with at least one result. */
  GArray *treatments;
  /* What the fit took, if treatments have unequal counts. */
  gint64 n_multiplications;
} TzAnova;

/* `cells` are in row-major order, with NAN for a missing result. `replicate_dimension` counts from 0, and is
 * `n_dimensions` if there is none. Interactions of more than `interaction_depth` factors count as error, as
 * does that of all factors when no treatment is replicated.
 *
 * Returns NULL if no degree of freedom is left for the error, if a figure is not finite, or if there are too
 * many treatments: over TZ_ANOVA_MOST_TREATMENTS, or about a thousand with unequal counts and several
 * factors. */
TzAnova *tz_anova_new (const double *cells, const guint *sizes, guint n_dimensions, guint replicate_dimension,
                       guint interaction_depth);
void tz_anova_free (TzAnova *self);

/* Aligned tables in the user's language, in which dimensions are A, B, C… and levels count from 1. */
char *tz_anova_to_text (const TzAnova *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzAnova, tz_anova_free)
