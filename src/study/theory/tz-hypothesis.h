/* The distribution that a TABLE's values should have, going by the model's text. */

#pragma once

#include "results/tz-report.h"
#include "study/theory/tz-law.h"

/* It refers to neither the report nor the model. */
typedef struct
{
  char *table;
  TzLaw law;

  /* The table's classes, and the probability of each. */
  double first_bound;
  double width;
  guint n_classes;
  double *shares;
} TzHypothesis;

/* The only TABLE or QTABLE that a report's table of this name can come from, or NULL. */
const TzStatement *tz_table_find_definition (const TzModel *model, const char *table);

/* NULL unless the model's text makes the distribution certain. */
TzHypothesis *tz_hypothesis_new (const TzReport *report, const char *table);
void tz_hypothesis_free (TzHypothesis *self);

/* The index of the class that has this upper bound in a report, where an open end is NAN. */
guint tz_hypothesis_find_class (const TzHypothesis *self, double high);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzHypothesis, tz_hypothesis_free)
