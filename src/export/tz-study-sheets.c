#include "export/tz-study-sheets.h"

#include "base/tz-number.h"
#include "study/tz-regression.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  /* As in the standard report. */
  USUAL_DECIMALS = 3,
  PERCENT_DECIMALS = 1,
  MOST_DECIMALS = 9,
};

/* A sheet that is filled cell by cell. */
typedef struct
{
  TzSheet *sheet;
  GArray *row;
} Builder;

static Builder
begin (const char *title)
{
  return (Builder){ tz_sheet_new (title), g_array_new (FALSE, FALSE, sizeof (TzCell)) };
}

/* A text must last until its row is full. */
static void
put (Builder *self, TzCell cell)
{
  g_array_append_val (self->row, cell);
  if (self->row->len == self->sheet->columns->len)
    {
      tz_sheet_add_row (self->sheet, (const TzCell *) self->row->data);
      g_array_set_size (self->row, 0);
    }
}

static void
put_number (Builder *self, double number)
{
  put (self, tz_cell_if_finite (number));
}

static void
put_text (Builder *self, const char *text)
{
  put (self, text != NULL ? TZ_CELL_OF_TEXT (text) : TZ_CELL_NONE);
}

static void
add_column (Builder *self, const char *title, int decimals)
{
  tz_sheet_add_column (self->sheet, title, NULL, decimals);
}

static TzSheet *
finish (Builder *self)
{
  g_array_unref (self->row);
  if (tz_sheet_count_rows (self->sheet) == 0)
    g_clear_pointer (&self->sheet, tz_sheet_free);

  return self->sheet;
}

/* What most of the tables share */

static const TzMeasure *
get_measure (const TzFindings *findings, guint measure)
{
  return findings->plan->measures->pdata[measure];
}

static const char *
get_factor_name (const TzFindings *findings, guint factor)
{
  return ((const TzFactor *) findings->plan->factors->pdata[factor])->name;
}

/* The runs that came before a stop are only those that happened to escape it. */
static TzEstimate
get_estimate (const TzFindings *findings, guint point, guint measure)
{
  return findings->points[point].state != TZ_POINT_STOPPED ? findings->points[point].estimates[measure]
                                                           : (TzEstimate){ 0, NAN, NAN, NAN, NAN };
}

static int
count_level_decimals (const GArray *levels)
{
  int decimals = 0;

  for (guint i = 0; i < levels->len; i++)
    while (decimals < MOST_DECIMALS
           && fabs (remainder (g_array_index (levels, double, i) * pow (10, decimals), 1)) > 1e-6)
      decimals++;

  return decimals;
}

static int
choose_decimals (double largest)
{
  return MAX (USUAL_DECIMALS, tz_number_choose_decimals (largest) - 1);
}

static int
choose_measure_decimals (const TzFindings *findings, guint measure)
{
  double largest = 0;

  for (guint i = 0; i < findings->n_points; i++)
    largest = fmax (largest, fabs (get_estimate (findings, i, measure).mean));

  return choose_decimals (largest);
}

static Builder
begin_points (const TzFindings *findings, const char *title)
{
  Builder self = begin (title);

  for (guint i = 0; i < findings->plan->factors->len; i++)
    add_column (&self, get_factor_name (findings, i), count_level_decimals (findings->levels[i]));

  return self;
}

static void
put_levels (Builder *self, const TzFindings *findings, guint point)
{
  for (guint i = 0; i < findings->plan->factors->len; i++)
    put_number (self, findings->points[point].levels[i]);
}

static void
add_interval_columns (Builder *self, const TzFindings *findings, const char *title, int decimals)
{
  g_autofree char *percent = tz_number_localize_briefly (100 * findings->plan->confidence);
  g_autofree char *low = g_strdup_printf (_ ("Lower bound, %s %%"), percent);
  g_autofree char *high = g_strdup_printf (_ ("Upper bound, %s %%"), percent);

  add_column (self, title, decimals);
  add_column (self, low, decimals);
  add_column (self, high, decimals);
}

static void
add_estimate_columns (Builder *self, const TzFindings *findings, const char *title, int decimals)
{
  add_interval_columns (self, findings, title, decimals);
  add_column (self, _ ("Runs"), 0);
}

static void
put_interval (Builder *self, TzEstimate estimate)
{
  put_number (self, estimate.mean);
  put_number (self, estimate.low);
  put_number (self, estimate.high);
}

static void
put_estimate (Builder *self, TzEstimate estimate)
{
  put_interval (self, estimate);
  put_number (self, estimate.count);
}

static void
add_theory_columns (Builder *self, int decimals)
{
  add_column (self, _ ("Theory"), decimals);
  add_column (self, _ ("Difference, %"), PERCENT_DECIMALS);
}

static void
put_theory (Builder *self, double simulated, double predicted)
{
  put_number (self, predicted);
  put_number (self, tz_theory_compare (simulated, predicted));
}

static void
put_load (Builder *self, const TzTheory *theory)
{
  put_number (self, theory != NULL ? tz_queueing_get_load (&theory->system) : (double) NAN);
}

static const char *
get_remark (const TzPoint *point)
{
  if (point->state == TZ_POINT_STOPPED)
    return _ ("Stopped by an error");
  if (point->theory != NULL && !tz_queueing_is_steady (&point->theory->system))
    return _ ("No steady state");

  return point->state == TZ_POINT_IMPRECISE ? _ ("Precision not reached") : NULL;
}

static gboolean
add_remark_column (Builder *self, const TzFindings *findings)
{
  for (guint i = 0; i < findings->n_points; i++)
    if (get_remark (&findings->points[i]) != NULL)
      {
        add_column (self, _ ("Remark"), 0);
        return TRUE;
      }

  return FALSE;
}

/* The tables */

TzSheet *
tz_study_sheet_new (const TzFindings *findings, guint measure)
{
  Builder builder = begin_points (findings, get_measure (findings, measure)->title);
  int decimals = choose_measure_decimals (findings, measure);
  g_autofree double *predictions = g_new0 (double, findings->n_points);
  gboolean has_theory = FALSE;
  gboolean has_remarks;

  for (guint i = 0; i < findings->n_points; i++)
    {
      predictions[i] = tz_findings_predict (findings, i, measure);
      has_theory |= !isnan (predictions[i]);
    }

  if (has_theory)
    add_column (&builder, "ρ", USUAL_DECIMALS);
  add_estimate_columns (&builder, findings, _ ("Mean"), decimals);
  if (has_theory)
    add_theory_columns (&builder, decimals);
  has_remarks = add_remark_column (&builder, findings);

  for (guint i = 0; i < findings->n_points; i++)
    {
      put_levels (&builder, findings, i);
      if (has_theory)
        put_load (&builder, findings->points[i].theory);
      put_estimate (&builder, get_estimate (findings, i, measure));
      if (has_theory)
        put_theory (&builder, get_estimate (findings, i, measure).mean, predictions[i]);
      if (has_remarks)
        put_text (&builder, get_remark (&findings->points[i]));
    }

  return finish (&builder);
}

TzSheet *
tz_study_sheet_new_summary (const TzFindings *findings)
{
  Builder builder = begin_points (findings, _ ("Means and half-widths of their intervals"));
  guint n_measures = findings->plan->measures->len;
  gboolean has_remarks;

  for (guint i = 0; i < n_measures; i++)
    {
      int decimals = choose_measure_decimals (findings, i);

      add_column (&builder, get_measure (findings, i)->title, decimals);
      add_column (&builder, "±", decimals);
    }
  has_remarks = add_remark_column (&builder, findings);

  for (guint point = 0; point < findings->n_points; point++)
    {
      put_levels (&builder, findings, point);
      for (guint i = 0; i < n_measures; i++)
        {
          TzEstimate estimate = get_estimate (findings, point, i);

          put_number (&builder, estimate.mean);
          put_number (&builder, estimate.high - estimate.mean);
        }
      if (has_remarks)
        put_text (&builder, get_remark (&findings->points[point]));
    }

  return finish (&builder);
}

TzSheet *
tz_study_sheet_new_plan (const TzFindings *findings)
{
  Builder builder = begin (_ ("Plan of the experiment"));

  add_column (&builder, C_ ("plan", "Factor"), 0);
  add_column (&builder, C_ ("plan", "Levels"), 0);

  for (guint i = 0; i < findings->plan->factors->len; i++)
    {
      g_autoptr (GString) levels = g_string_new (NULL);

      for (guint j = 0; j < findings->levels[i]->len; j++)
        {
          g_autofree char *level = tz_number_localize (g_array_index (findings->levels[i], double, j),
                                                       count_level_decimals (findings->levels[i]));

          g_string_append_printf (levels, "%s%s", j > 0 ? "; " : "", level);
        }
      put_text (&builder, get_factor_name (findings, i));
      put_text (&builder, levels->str);
    }

  return finish (&builder);
}

TzSheet *
tz_study_sheet_new_runs (const TzFindings *findings)
{
  Builder builder = begin_points (findings, _ ("Each run"));
  guint n_measures = findings->plan->measures->len;

  add_column (&builder, _ ("Replication"), 0);
  for (guint i = 0; i < n_measures; i++)
    add_column (&builder, get_measure (findings, i)->title, choose_measure_decimals (findings, i));

  for (guint point = 0; point < findings->n_points; point++)
    for (gsize run = 0; run < findings->points[point].n_replications
                        && tz_sheet_count_rows (builder.sheet) < TZ_MOST_LISTED_RUNS;
         run++)
      {
        put_levels (&builder, findings, point);
        put_number (&builder, (double) (findings->first_replication + run));
        for (guint i = 0; i < n_measures; i++)
          put_number (&builder, findings->points[point].values[run * n_measures + i]);
      }

  return finish (&builder);
}

TzSheet *
tz_study_sheet_new_precision (const TzFindings *findings, guint measure)
{
  double precision = findings->plan->precision > 0 ? findings->plan->precision : TZ_USUAL_PRECISION;
  g_autofree char *percent = tz_number_localize_briefly (100 * precision);
  g_autofree char *needed = g_strdup_printf (_ ("Runs needed for ±%s %%"), percent);
  g_autofree char *title = g_strdup_printf (_ ("%s: precision"), get_measure (findings, measure)->title);
  Builder builder = begin_points (findings, title);

  add_column (&builder, _ ("Runs"), 0);
  add_column (&builder, C_ ("narrow column", "Std. dev."), choose_measure_decimals (findings, measure));
  add_column (&builder, _ ("Relative half-width, %"), PERCENT_DECIMALS);
  add_column (&builder, needed, 0);

  for (guint i = 0; i < findings->n_points; i++)
    {
      TzEstimate estimate = get_estimate (findings, i, measure);

      if (estimate.count < 2)
        continue;

      put_levels (&builder, findings, i);
      put_number (&builder, estimate.count);
      put_number (&builder, estimate.deviation);
      put_number (&builder, 100 * (estimate.high - estimate.mean) / fabs (estimate.mean));
      put_number (&builder, tz_estimate_count_needed (estimate, precision));
    }

  return finish (&builder);
}

TzSheet *
tz_study_sheet_new_stops (const TzFindings *findings)
{
  Builder builder = begin_points (findings, _ ("Points stopped by an error"));

  add_column (&builder, _ ("Replication"), 0);
  add_column (&builder, _ ("Line"), 0);
  add_column (&builder, _ ("Cause"), 0);

  for (guint i = 0; i < findings->n_points; i++)
    if (findings->points[i].state == TZ_POINT_STOPPED)
      {
        const TzDiagnostic *stop = findings->points[i].stop;
        g_autofree char *cause = tz_diagnostic_describe (stop);

        put_levels (&builder, findings, i);
        put_number (&builder, findings->first_replication + findings->points[i].n_replications);
        put_number (&builder, stop->span.file == NULL ? stop->span.start.line + 1 : (double) NAN);
        put_text (&builder, cause);
      }

  return finish (&builder);
}

static const char *
describe_significance (gboolean is_known, gboolean is_significant)
{
  if (!is_known)
    return NULL;

  return is_significant ? _ ("yes") : _ ("no");
}

guint
tz_study_pick_base (const TzFindings *findings, guint measure)
{
  for (guint i = 0; i < findings->n_points; i++)
    if (get_estimate (findings, i, measure).count > 0)
      return i;

  return 0;
}

TzSheet *
tz_study_sheet_new_differences (const TzFindings *findings, guint measure, guint base)
{
  g_autofree char *base_name = tz_findings_describe_point (findings, base);
  g_autofree char *title = g_strdup_printf (_ ("%s: paired differences from %s"),
                                            get_measure (findings, measure)->title, base_name);
  Builder builder = begin_points (findings, title);

  add_estimate_columns (&builder, findings, _ ("Difference"), choose_measure_decimals (findings, measure));
  add_column (&builder, _ ("Significant"), 0);

  for (guint i = 0; i < findings->n_points && get_estimate (findings, base, measure).count > 0; i++)
    if (i != base && get_estimate (findings, i, measure).count > 0)
      {
        TzEstimate difference = tz_findings_compare (findings, measure, i, base);

        put_levels (&builder, findings, i);
        put_estimate (&builder, difference);
        put_text (&builder,
                  describe_significance (difference.count > 1, difference.low > 0 || difference.high < 0));
      }

  return finish (&builder);
}

static void
put_variation (Builder *self, const char *source, const TzAnovaRow *row)
{
  put_text (self, source);
  put_number (self, row->sum_of_squares);
  put_number (self, row->degrees_of_freedom);
  put_number (self, row->mean_square);
  put_number (self, row->f);
  put_number (self, row->critical_f);
  put_text (self, describe_significance (!isnan (row->f), row->f > row->critical_f));
}

static char *
name_effect (const TzFindings *findings, guint factors)
{
  GString *name = g_string_new (NULL);

  for (guint i = 0; i < findings->plan->factors->len; i++)
    if (factors & 1U << i)
      g_string_append_printf (name, "%s%s", name->len > 0 ? " × " : "", get_factor_name (findings, i));

  return g_string_free (name, FALSE);
}

TzSheet *
tz_study_sheet_new_anova (const TzFindings *findings, guint measure)
{
  g_autoptr (TzAnova) anova = tz_findings_analyse_variance (findings, measure);
  g_autofree char *title = g_strdup_printf (_ ("%s: analysis of variance"),
                                            get_measure (findings, measure)->title);
  Builder builder;

  if (anova == NULL || anova->effects->len == 0)
    return NULL;

  builder = begin (title);
  add_column (&builder, _ ("Source of variation"), 0);
  add_column (&builder, _ ("Sum of squares"), choose_decimals (anova->error.sum_of_squares));
  add_column (&builder, _ ("Degrees of freedom"), 0);
  add_column (&builder, _ ("Mean square"), choose_decimals (anova->error.mean_square));
  add_column (&builder, "F", 2);
  add_column (&builder, _ ("Critical F, 5 %"), 2);
  add_column (&builder, _ ("Significant"), 0);

  for (guint i = 0; i < anova->effects->len; i++)
    {
      const TzAnovaRow *effect = &g_array_index (anova->effects, TzAnovaRow, i);
      g_autofree char *name = name_effect (findings, effect->factors);

      put_variation (&builder, name, effect);
    }
  put_variation (&builder, _ ("Residual"), &anova->error);
  put_variation (&builder, _ ("Total"), &anova->total);

  return finish (&builder);
}

static char *
name_term (const TzFindings *findings, const TzTerm *term)
{
  g_autofree char *factors = name_effect (findings,
                                          (term->powers[0] > 0 ? 1U : 0U) | (term->powers[1] > 0 ? 2U : 0U));

  return g_strconcat (*factors != '\0' ? factors : C_ ("regression", "Constant"),
                      MAX (term->powers[0], term->powers[1]) > 1 ? "²" : "", NULL);
}

TzSheet *
tz_study_sheet_new_regression (const TzFindings *findings, guint measure)
{
  g_autofree char *determination = NULL;
  g_autofree char *title = NULL;
  TzRegression regression;
  double least_error = INFINITY;
  Builder builder;

  if (!tz_findings_regress (findings, measure, &regression))
    return NULL;

  for (guint i = 0; i < regression.n_terms; i++)
    least_error = fmin (least_error, regression.terms[i].coefficient.deviation);

  determination = tz_number_localize (regression.determination, USUAL_DECIMALS);
  title = g_strdup_printf (_ ("%s: regression, R² = %s"), get_measure (findings, measure)->title,
                           determination);
  builder = begin (title);
  add_column (&builder, C_ ("regression", "Term"), 0);
  add_interval_columns (&builder, findings, _ ("Coefficient"),
                        MIN (choose_decimals (100 * least_error), MOST_DECIMALS));
  add_column (&builder, _ ("Significant"), 0);

  for (guint i = 0; i < regression.n_terms; i++)
    {
      TzEstimate coefficient = regression.terms[i].coefficient;
      g_autofree char *name = name_term (findings, &regression.terms[i]);

      put_text (&builder, name);
      put_interval (&builder, coefficient);
      put_text (&builder, describe_significance (TRUE, coefficient.low > 0 || coefficient.high < 0));
    }

  return finish (&builder);
}

static gboolean
decides_best (const TzPlan *plan, guint measure)
{
  gboolean decides = tz_plan_find_measure (plan, plan->objective) == (int) measure;

  for (guint i = 0; i < plan->constraints->len; i++)
    decides |= tz_plan_find_measure (plan, ((TzConstraint *) plan->constraints->pdata[i])->measure)
               == (int) measure;

  return decides;
}

static const char *
describe_verdict (const TzFindings *findings, guint point, gboolean is_best)
{
  TzVerdict verdict = tz_findings_judge (findings, point);

  if (findings->points[point].state == TZ_POINT_STOPPED || findings->points[point].n_replications == 0)
    return get_remark (&findings->points[point]);
  if (verdict == TZ_VERDICT_FAILS)
    return _ ("Does not qualify");
  if (verdict == TZ_VERDICT_LIKELY)
    return is_best ? _ ("Best, but near a limit") : _ ("Qualifies, but near a limit");

  return is_best ? _ ("Best") : _ ("Qualifies");
}

TzSheet *
tz_study_sheet_new_best (const TzFindings *findings)
{
  const TzPlan *plan = findings->plan;
  int best = tz_findings_find_best (findings);
  Builder builder;

  if (plan->objective == NULL)
    return NULL;

  builder = begin_points (findings, _ ("Choice of the best point"));
  for (guint i = 0; i < plan->measures->len; i++)
    if (decides_best (plan, i))
      add_column (&builder, get_measure (findings, i)->title, choose_measure_decimals (findings, i));
  add_column (&builder, _ ("Verdict"), 0);

  for (guint point = 0; point < findings->n_points; point++)
    {
      put_levels (&builder, findings, point);
      for (guint i = 0; i < plan->measures->len; i++)
        if (decides_best (plan, i))
          put_number (&builder, get_estimate (findings, point, i).mean);
      put_text (&builder, describe_verdict (findings, point, (int) point == best));
    }

  return finish (&builder);
}

static void
keep (GPtrArray *sheets, TzSheet *sheet)
{
  if (sheet != NULL)
    g_ptr_array_add (sheets, sheet);
}

GPtrArray *
tz_study_list_sheets (const TzFindings *findings)
{
  GPtrArray *sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_sheet_free);
  guint n_measures = findings->plan->measures->len;

  if (n_measures > 1)
    keep (sheets, tz_study_sheet_new_summary (findings));
  for (guint i = 0; i < n_measures; i++)
    keep (sheets, tz_study_sheet_new (findings, i));
  keep (sheets, tz_study_sheet_new_stops (findings));
  keep (sheets, tz_study_sheet_new_best (findings));

  for (guint i = 0; i < n_measures; i++)
    {
      keep (sheets, tz_study_sheet_new_differences (findings, i, tz_study_pick_base (findings, i)));
      keep (sheets, tz_study_sheet_new_anova (findings, i));
    }

  return sheets;
}

GPtrArray *
tz_study_list_all_sheets (const TzFindings *findings)
{
  GPtrArray *sheets = tz_study_list_sheets (findings);

  for (guint i = 0; i < findings->plan->measures->len; i++)
    {
      keep (sheets, tz_study_sheet_new_regression (findings, i));
      keep (sheets, tz_study_sheet_new_precision (findings, i));
    }
  keep (sheets, tz_study_sheet_new_runs (findings));

  return sheets;
}

/* With blanks around its operators, at which a narrow column can break it. */
static char *
loosen (const char *expression)
{
  GString *text = g_string_new (expression);

  g_string_replace (text, "+", " + ", 0);
  g_string_replace (text, "-", " - ", 0);
  g_string_replace (text, "/", " / ", 0);

  return g_string_free (text, text->len == 0);
}

TzSheet *
tz_theory_sheet_new (const TzTheory *theory, const TzReport *report)
{
  g_autofree char *name = tz_queueing_get_name (&theory->system);
  g_autofree char *title = g_strdup_printf (_ ("Simulation and theory for %s"), name);
  gboolean has_loss = theory->system.kind == TZ_QUEUEING_MMCK;
  int decimals = choose_decimals (
      MIN (theory->figures[TZ_QUANTITY_SERVICE], theory->figures[TZ_QUANTITY_THROUGHPUT]));
  Builder builder = begin (title);

  add_column (&builder, _ ("Measure"), 0);
  add_column (&builder, _ ("Expression"), 0);
  add_column (&builder, _ ("Simulation"), decimals);
  add_theory_columns (&builder, decimals);

  for (TzQuantity quantity = 0; quantity < TZ_N_QUANTITIES; quantity++)
    {
      double simulated = tz_theory_measure (theory, quantity, report);
      double predicted = theory->figures[quantity];
      g_autofree char *expression = loosen (theory->expressions[quantity]);

      /* With one server, the number that is busy only repeats the utilization. */
      if (isnan (predicted) || (quantity == TZ_QUANTITY_LOSS && !has_loss)
          || (quantity == TZ_QUANTITY_BUSY_SERVERS && predicted == theory->figures[TZ_QUANTITY_UTILIZATION]))
        continue;

      put_text (&builder, tz_quantity_get_title (quantity));
      put_text (&builder, expression);
      put_number (&builder, simulated);
      put_theory (&builder, simulated, predicted);
    }

  return finish (&builder);
}
