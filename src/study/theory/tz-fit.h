/* Pearson's χ² test of a TABLE's values against the distribution that they should have. */

#pragma once

#include "study/theory/tz-hypothesis.h"

#define TZ_FIT_SIGNIFICANCE 0.05
/* Neighbouring classes are merged until so many values are expected in each group. */
#define TZ_LEAST_EXPECTED 5

typedef struct
{
  /* An open end is NAN. */
  double low;
  double high;
  double observed;
  double expected;
} TzFitGroup;

typedef struct
{
  double size;
  double mean;
  double deviation;

  /* Of TzFitGroup, never empty. */
  GArray *groups;
  /* With one group there is no test, and the three figures are NAN. */
  guint degrees_of_freedom;
  double statistic;
  double critical_value;
  double p_value;
} TzFit;

/* For any report of the same run. NULL if the table is empty there. */
TzFit *tz_fit_new (const TzHypothesis *hypothesis, const TzReport *report);
void tz_fit_free (TzFit *self);

/* The group's part of the statistic. */
double tz_fit_group_get_term (const TzFitGroup *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzFit, tz_fit_free)
