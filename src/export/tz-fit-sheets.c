#include "export/tz-fit-sheets.h"

#include "base/tz-number.h"
#include "figure/tz-axis.h"
#include "results/tz-row.h"
#include "study/theory/tz-fit.h"
#include "study/theory/tz-theory.h"

#include <glib/gi18n.h>

#define NUMBER tz_cell_if_finite

enum
{
  /* Each takes a pass over the model, and makes three sheets. */
  MOST_TABLES = 20
};

static TzSheet *
new_moments_sheet (const TzHypothesis *hypothesis)
{
  TzLaw law = hypothesis->law;
  double deviation = sqrt (law.variance);
  int decimals = MAX (tz_number_choose_decimals (deviation), 3);
  g_autofree char *name = tz_law_get_name (law);
  /* Translators: a table's name, and a distribution such as "normal distribution". */
  g_autofree char *title = g_strdup_printf (_ ("%s and the %s: moments"), hypothesis->table, name);
  TzSheet *sheet = tz_sheet_new (title);

  tz_sheet_add_column (sheet, _ ("Sample size"), NULL, 0);
  tz_sheet_add_column (sheet, _ ("Mean"), NULL, decimals);
  tz_sheet_add_column (sheet, _ ("Error of the mean, %"), NULL, 2);
  tz_sheet_add_column (sheet, C_ ("narrow column", "Std. dev."), NULL, decimals);
  tz_sheet_add_column (sheet, _ ("Error of the deviation, %"), NULL, 2);
  tz_sheet_add_column (sheet, _ ("Coefficient of variation"), NULL, 3);
  tz_sheet_add_column (sheet, _ ("Error of the coefficient, %"), NULL, 2);
  tz_sheet_add_row (sheet, (TzCell[]){ TZ_CELL_OF_TEXT (_ ("Theory")), NUMBER (law.mean), TZ_CELL_NONE,
                                       NUMBER (deviation), TZ_CELL_NONE, NUMBER (deviation / fabs (law.mean)),
                                       TZ_CELL_NONE });

  return sheet;
}

static void
add_moments (TzSheet *sheet, const TzFit *fit, TzLaw law)
{
  double deviation = sqrt (law.variance);
  /* About a mean of 0 it tends to no value. */
  double variation = law.mean != 0 ? fit->deviation / fabs (fit->mean) : TZ_UNKNOWN;

  tz_sheet_add_row (sheet,
                    (TzCell[]){ NUMBER (fit->size), NUMBER (fit->mean),
                                NUMBER (tz_theory_compare (fit->mean, law.mean)), NUMBER (fit->deviation),
                                NUMBER (tz_theory_compare (fit->deviation, deviation)), NUMBER (variation),
                                NUMBER (tz_theory_compare (variation, deviation / fabs (law.mean))) });
}

static TzSheet *
new_frequency_sheet (const TzHypothesis *hypothesis, const TzFit *fit)
{
  g_autofree char *title = g_strdup_printf (_ ("%s: observed and expected frequencies"), hypothesis->table);
  TzSheet *sheet = tz_sheet_new (title);

  tz_sheet_add_column (sheet, C_ ("of a histogram", "Class"), NULL, 0);
  tz_sheet_add_column (sheet, _ ("Observed frequency"), NULL, 0);
  tz_sheet_add_column (sheet, _ ("Expected frequency"), NULL, 2);
  tz_sheet_add_column (sheet, _ ("Contribution to χ²"), NULL, 3);
  if (fit->degrees_of_freedom == 0)
    return sheet;

  for (guint i = 0; i < fit->groups->len; i++)
    {
      const TzFitGroup *group = &g_array_index (fit->groups, TzFitGroup, i);
      g_autofree char *bounds = tz_class_format (group->low, group->high);

      tz_sheet_add_row (sheet,
                        (TzCell[]){ TZ_CELL_OF_TEXT (bounds), NUMBER (group->observed),
                                    NUMBER (group->expected), NUMBER (tz_fit_group_get_term (group)) });
    }
  tz_sheet_add_row (sheet, (TzCell[]){ TZ_CELL_OF_TEXT (_ ("Total")), NUMBER (fit->size), NUMBER (fit->size),
                                       NUMBER (fit->statistic) });

  return sheet;
}

static TzSheet *
new_test_sheet (const TzHypothesis *hypothesis)
{
  g_autofree char *level = tz_number_localize_briefly (TZ_FIT_SIGNIFICANCE);
  g_autofree char *title = g_strdup_printf (_ ("%s: Pearson’s χ² test at a significance level of %s"),
                                            hypothesis->table, level);
  TzSheet *sheet = tz_sheet_new (title);

  tz_sheet_add_column (sheet, _ ("Sample size"), NULL, 0);
  tz_sheet_add_column (sheet, _ ("Degrees of freedom"), NULL, 0);
  tz_sheet_add_column (sheet, "χ²", NULL, 3);
  tz_sheet_add_column (sheet, _ ("Critical χ²"), NULL, 3);
  tz_sheet_add_column (sheet, "p", NULL, 4);
  tz_sheet_add_column (sheet, _ ("Hypothesis of the distribution"), NULL, 0);

  return sheet;
}

static const char *
word_verdict (const TzFit *fit)
{
  if (fit->degrees_of_freedom == 0)
    return C_ ("hypothesis", "too little data to test");

  return fit->statistic > fit->critical_value ? C_ ("hypothesis", "rejected")
                                              : C_ ("hypothesis", "not rejected");
}

static void
add_test (TzSheet *sheet, const TzFit *fit)
{
  tz_sheet_add_row (sheet,
                    (TzCell[]){ NUMBER (fit->size),
                                fit->degrees_of_freedom > 0 ? NUMBER (fit->degrees_of_freedom) : TZ_CELL_NONE,
                                NUMBER (fit->statistic), NUMBER (fit->critical_value), NUMBER (fit->p_value),
                                TZ_CELL_OF_TEXT (word_verdict (fit)) });
}

/* The printed reports, and then the one that is shown unless it is among them. */
static GPtrArray *
list_samples (const TzSheetSource *source)
{
  GPtrArray *reports = g_ptr_array_new ();

  for (guint i = 0; i < source->all_reports->n_reports; i++)
    if (source->all_reports->reports[i]->model != NULL)
      g_ptr_array_add (reports, source->all_reports->reports[i]);
  if (!g_ptr_array_find (reports, source->report, NULL))
    g_ptr_array_add (reports, (gpointer) source->report);

  return reports;
}

static void
add_table (GPtrArray *sheets, const TzSheetSource *source, const char *table)
{
  g_autoptr (TzHypothesis) hypothesis = tz_hypothesis_new (source->report, table);
  g_autoptr (TzFit) shown = hypothesis != NULL ? tz_fit_new (hypothesis, source->report) : NULL;
  g_autoptr (GPtrArray) reports = NULL;
  TzSheet *moments;
  TzSheet *tests;

  if (shown == NULL)
    return;

  moments = new_moments_sheet (hypothesis);
  tests = new_test_sheet (hypothesis);
  reports = list_samples (source);
  for (guint i = 0; i < reports->len; i++)
    {
      g_autoptr (TzFit) fit = tz_fit_new (hypothesis, reports->pdata[i]);

      if (fit == NULL)
        continue;
      add_moments (moments, fit, hypothesis->law);
      add_test (tests, fit);
    }

  g_ptr_array_add (sheets, moments);
  g_ptr_array_add (sheets, new_frequency_sheet (hypothesis, shown));
  g_ptr_array_add (sheets, tests);
}

void
tz_add_fit_sheets (GPtrArray *sheets, const TzSheetSource *source)
{
  TZ_FOR_EACH_ROW (row, source->report, TZ_SECTION_TABLES)
    if (row.index < MOST_TABLES)
      add_table (sheets, source, tz_row_get_name (row));
}
