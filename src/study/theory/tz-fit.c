#include "study/theory/tz-fit.h"

#include "results/tz-row.h"

#define MATHLIB_STANDALONE
#include <Rmath.h>

/* What rounding may have taken from an expected count. */
#define TOLERANCE 1e-9

/* The frequency of every class: the report leaves out the empty ones at both ends. Gives their sum, or 0 if
 * the report had no room for them all. */
static double
read_frequencies (const TzHypothesis *hypothesis, const TzReport *report, double *frequencies)
{
  double size = 0;
  double percent = 0;

  TZ_FOR_EACH_ROW (row, report, TZ_SECTION_TABLE_CLASSES)
    if (g_str_equal (tz_row_get_name (row), hypothesis->table))
      {
        double frequency = tz_row_get_number (row, "frequency");

        frequencies[tz_hypothesis_find_class (hypothesis, tz_row_get_number (row, "high"))] += frequency;
        size += frequency;
        percent = tz_row_get_number (row, "cumulative_percent");
      }

  return percent >= 100 - TOLERANCE ? size : 0;
}

/* From left to right. What is too little for a group at the end joins the last one. */
static void
merge_classes (TzFit *self, const TzHypothesis *hypothesis, const double *frequencies)
{
  TzFitGroup group = { .low = TZ_UNKNOWN };
  TzFitGroup *last;

  for (guint i = 0; i < hypothesis->n_classes; i++)
    {
      group.high = hypothesis->first_bound + i * hypothesis->width;
      group.observed += frequencies[i];
      group.expected += self->size * hypothesis->shares[i];
      if (group.expected >= TZ_LEAST_EXPECTED - TOLERANCE)
        {
          g_array_append_val (self->groups, group);
          group = (TzFitGroup){ .low = group.high };
        }
    }

  if (self->groups->len == 0)
    g_array_append_vals (self->groups, &(TzFitGroup){ .low = TZ_UNKNOWN }, 1);
  last = &g_array_index (self->groups, TzFitGroup, self->groups->len - 1);
  last->high = TZ_UNKNOWN;
  last->observed += group.observed;
  last->expected += group.expected;
}

double
tz_fit_group_get_term (const TzFitGroup *self)
{
  return pow (self->observed - self->expected, 2) / self->expected;
}

/* No parameter is estimated from the sample, so only its size takes a degree of freedom. */
static void
test (TzFit *self)
{
  self->degrees_of_freedom = self->groups->len - 1;
  if (self->degrees_of_freedom == 0)
    {
      self->statistic = self->critical_value = self->p_value = TZ_UNKNOWN;
      return;
    }

  for (guint i = 0; i < self->groups->len; i++)
    self->statistic += tz_fit_group_get_term (&g_array_index (self->groups, TzFitGroup, i));
  self->critical_value = qchisq (TZ_FIT_SIGNIFICANCE, self->degrees_of_freedom, FALSE, FALSE);
  self->p_value = pchisq (self->statistic, self->degrees_of_freedom, FALSE, FALSE);
}

TzFit *
tz_fit_new (const TzHypothesis *hypothesis, const TzReport *report)
{
  g_autofree double *frequencies = g_new0 (double, hypothesis->n_classes);
  double size = read_frequencies (hypothesis, report, frequencies);
  TzFit *self;
  TzRow table;

  if (size == 0 || !tz_row_find (report, TZ_SECTION_TABLES, hypothesis->table, &table))
    return NULL;

  self = g_new0 (TzFit, 1);
  self->size = size;
  self->mean = tz_row_get_number (table, "mean");
  self->deviation = size > 1 ? tz_row_get_number (table, "deviation") : TZ_UNKNOWN;
  self->groups = g_array_new (FALSE, FALSE, sizeof (TzFitGroup));
  merge_classes (self, hypothesis, frequencies);
  test (self);

  return self;
}

void
tz_fit_free (TzFit *self)
{
  g_array_unref (self->groups);
  g_free (self);
}
