/* A least-squares polynomial of the second order through the runs of a study. */

#pragma once

#include "study/tz-findings.h"

enum
{
  /* A constant, the factors, their products in pairs and their squares. */
  TZ_MOST_TERMS = (TZ_STUDY_MOST_FACTORS + 1) * (TZ_STUDY_MOST_FACTORS + 2) / 2
};

typedef struct
{
  /* Those that are multiplied, as bits; none for the constant. */
  guint factors;
  gboolean is_square;
  /* Its mean is the coefficient, in the factors' own units. */
  TzEstimate coefficient;
} TzTerm;

typedef struct
{
  TzTerm terms[TZ_MOST_TERMS];
  guint n_terms;
  /* R²: the share of the runs' variance that the polynomial explains. */
  double determination;
} TzRegression;

/* A factor is squared only if it has three levels or more. Points that stopped are left out. FALSE if no
 * factor varies, or the runs are too few to tell the terms apart. */
gboolean tz_findings_regress (const TzFindings *self, guint measure, TzRegression *regression);
