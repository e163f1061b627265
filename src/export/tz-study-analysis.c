/* The tables that test whether the factors matter. */

#include "base/tz-number.h"
#include "export/tz-filler.h"
#include "export/tz-study-sheets.h"
#include "study/tz-regression.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *
describe_significance (gboolean is_known, gboolean is_significant)
{
  if (!is_known)
    return NULL;

  return is_significant ? _ ("yes") : _ ("no");
}

/* The first point that has results. */
static guint
pick_base (const TzFindings *findings, guint measure)
{
  for (guint i = 0; i < findings->n_points; i++)
    if (tz_findings_get_estimate (findings, i, measure).count > 0)
      return i;

  return 0;
}

TzSheet *
tz_study_sheet_new_differences (const TzFindings *findings, guint measure)
{
  guint base = pick_base (findings, measure);
  g_autofree char *base_name = tz_findings_describe_point (findings, base);
  g_autofree char *title = g_strdup_printf (_ ("%s: paired differences from %s"),
                                            tz_plan_get_measure (findings->plan, measure)->title, base_name);
  TzFiller filler = tz_filler_begin_points (findings, title);

  tz_filler_add_interval_columns (&filler, findings, _ ("Difference"),
                                  tz_choose_measure_decimals (findings, measure));
  tz_filler_add_column (&filler, _ ("Runs"), 0);
  tz_filler_add_column (&filler, _ ("Significant"), 0);

  for (guint i = 0; i < findings->n_points; i++)
    if (i != base && tz_findings_get_estimate (findings, i, measure).count > 0)
      {
        TzEstimate difference = tz_findings_compare (findings, measure, i, base);

        tz_filler_put_levels (&filler, findings, i);
        tz_filler_put_interval (&filler, difference);
        tz_filler_put_number (&filler, difference.count);
        tz_filler_put_text (
            &filler, describe_significance (difference.count > 1, difference.low > 0 || difference.high < 0));
      }

  return tz_filler_finish (&filler);
}

static void
put_variation (TzFiller *self, const char *source, const TzAnovaRow *row)
{
  tz_filler_put_text (self, source);
  tz_filler_put_number (self, row->sum_of_squares);
  tz_filler_put_number (self, row->degrees_of_freedom);
  tz_filler_put_number (self, row->mean_square);
  tz_filler_put_number (self, row->f);
  tz_filler_put_number (self, row->critical_f);
  tz_filler_put_text (self, describe_significance (!isnan (row->f), row->f > row->critical_f));
}

static char *
name_effect (const TzFindings *findings, guint factors)
{
  GString *name = g_string_new (NULL);

  for (guint i = 0; i < findings->plan->factors->len; i++)
    if (factors & 1U << i)
      g_string_append_printf (name, "%s%s", name->len > 0 ? " × " : "",
                              tz_plan_get_factor (findings->plan, i)->name);

  return g_string_free (name, FALSE);
}

TzSheet *
tz_study_sheet_new_anova (const TzFindings *findings, guint measure)
{
  g_autoptr (TzAnova) anova = tz_findings_analyse_variance (findings, measure);
  g_autofree char *title = g_strdup_printf (_ ("%s: analysis of variance"),
                                            tz_plan_get_measure (findings->plan, measure)->title);
  TzFiller filler;

  if (anova == NULL || anova->effects->len == 0)
    return NULL;

  filler = tz_filler_begin (title);
  tz_filler_add_column (&filler, _ ("Source of variation"), 0);
  tz_filler_add_column (&filler, _ ("Sum of squares"), tz_choose_decimals (anova->error.sum_of_squares));
  tz_filler_add_column (&filler, _ ("Degrees of freedom"), 0);
  tz_filler_add_column (&filler, _ ("Mean square"), tz_choose_decimals (anova->error.mean_square));
  tz_filler_add_column (&filler, "F", 2);
  tz_filler_add_column (&filler, _ ("Critical F, 5 %"), 2);
  tz_filler_add_column (&filler, _ ("Significant"), 0);

  for (guint i = 0; i < anova->effects->len; i++)
    {
      const TzAnovaRow *effect = &g_array_index (anova->effects, TzAnovaRow, i);
      g_autofree char *name = name_effect (findings, effect->factors);

      put_variation (&filler, name, effect);
    }
  put_variation (&filler, _ ("Residual"), &anova->error);
  put_variation (&filler, _ ("Total"), &anova->total);

  return tz_filler_finish (&filler);
}

static char *
name_term (const TzFindings *findings, const TzTerm *term)
{
  g_autofree char *factors = name_effect (findings, term->factors);

  return g_strconcat (*factors != '\0' ? factors : C_ ("regression", "Constant"), term->is_square ? "²" : "",
                      NULL);
}

TzSheet *
tz_study_sheet_new_regression (const TzFindings *findings, guint measure)
{
  g_autofree char *determination = NULL;
  g_autofree char *title = NULL;
  TzRegression regression;
  double least_error = INFINITY;
  TzFiller filler;

  if (!tz_findings_regress (findings, measure, &regression))
    return NULL;

  for (guint i = 0; i < regression.n_terms; i++)
    least_error = fmin (least_error, regression.terms[i].coefficient.deviation);

  determination = tz_number_localize (regression.determination, TZ_USUAL_DECIMALS);
  title = g_strdup_printf (_ ("%s: regression, R² = %s"),
                           tz_plan_get_measure (findings->plan, measure)->title, determination);
  filler = tz_filler_begin (title);
  tz_filler_add_column (&filler, C_ ("regression", "Term"), 0);
  tz_filler_add_interval_columns (&filler, findings, _ ("Coefficient"),
                                  tz_choose_decimals (100 * least_error));
  tz_filler_add_column (&filler, _ ("Significant"), 0);

  for (guint i = 0; i < regression.n_terms; i++)
    {
      TzEstimate coefficient = regression.terms[i].coefficient;
      g_autofree char *name = name_term (findings, &regression.terms[i]);

      tz_filler_put_text (&filler, name);
      tz_filler_put_interval (&filler, coefficient);
      tz_filler_put_text (&filler, describe_significance (TRUE, coefficient.low > 0 || coefficient.high < 0));
    }

  return tz_filler_finish (&filler);
}
