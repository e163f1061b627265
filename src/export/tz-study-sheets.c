#include "export/tz-study-sheets.h"

#include "base/tz-number.h"
#include "export/tz-filler.h"

#include <glib/gi18n.h>
#include <math.h>

static void
put_load (TzFiller *self, const TzTheory *theory)
{
  tz_filler_put_number (self, theory != NULL ? tz_queueing_get_load (&theory->system) : (double) NAN);
}

static const char *
get_remark (const TzPoint *point)
{
  if (point->state == TZ_POINT_STOPPED)
    return _ ("Stopped by an error");
  if (tz_point_is_overloaded (point))
    return _ ("No steady state");

  return point->state == TZ_POINT_IMPRECISE ? _ ("Precision not reached") : NULL;
}

static gboolean
add_remark_column (TzFiller *self, const TzFindings *findings)
{
  for (guint i = 0; i < findings->n_points; i++)
    if (get_remark (&findings->points[i]) != NULL)
      {
        tz_filler_add_column (self, _ ("Remark"), 0);
        return TRUE;
      }

  return FALSE;
}

TzSheet *
tz_study_sheet_new (const TzFindings *findings, guint measure)
{
  TzFiller filler = tz_filler_begin_points (findings, tz_plan_get_measure (findings->plan, measure)->title);
  int decimals = tz_choose_measure_decimals (findings, measure);
  g_autofree double *predictions = g_new0 (double, findings->n_points);
  gboolean has_theory = FALSE;
  gboolean has_remarks;

  for (guint i = 0; i < findings->n_points; i++)
    {
      predictions[i] = tz_findings_predict (findings, i, measure);
      has_theory |= !isnan (predictions[i]);
    }

  if (has_theory)
    tz_filler_add_column (&filler, "ρ", TZ_USUAL_DECIMALS);
  tz_filler_add_interval_columns (&filler, findings, _ ("Mean"), decimals);
  tz_filler_add_column (&filler, _ ("Runs"), 0);
  if (has_theory)
    tz_filler_add_theory_columns (&filler, decimals);
  has_remarks = add_remark_column (&filler, findings);

  for (guint i = 0; i < findings->n_points; i++)
    {
      TzEstimate estimate = tz_findings_get_estimate (findings, i, measure);

      tz_filler_put_levels (&filler, findings, i);
      if (has_theory)
        put_load (&filler, findings->points[i].theory);
      tz_filler_put_interval (&filler, estimate);
      tz_filler_put_number (&filler, estimate.count);
      if (has_theory)
        tz_filler_put_theory (&filler, estimate.mean, predictions[i]);
      if (has_remarks)
        tz_filler_put_text (&filler, get_remark (&findings->points[i]));
    }

  return tz_filler_finish (&filler);
}

TzSheet *
tz_study_sheet_new_summary (const TzFindings *findings)
{
  TzFiller filler = tz_filler_begin_points (findings, _ ("Means and half-widths of their intervals"));
  guint n_measures = findings->plan->measures->len;
  gboolean has_remarks;

  for (guint i = 0; i < n_measures; i++)
    {
      int decimals = tz_choose_measure_decimals (findings, i);

      tz_filler_add_column (&filler, tz_plan_get_measure (findings->plan, i)->title, decimals);
      tz_filler_add_column (&filler, "±", decimals);
    }
  has_remarks = add_remark_column (&filler, findings);

  for (guint point = 0; point < findings->n_points; point++)
    {
      tz_filler_put_levels (&filler, findings, point);
      for (guint i = 0; i < n_measures; i++)
        {
          TzEstimate estimate = tz_findings_get_estimate (findings, point, i);

          tz_filler_put_number (&filler, estimate.mean);
          tz_filler_put_number (&filler, estimate.high - estimate.mean);
        }
      if (has_remarks)
        tz_filler_put_text (&filler, get_remark (&findings->points[point]));
    }

  return tz_filler_finish (&filler);
}

TzSheet *
tz_study_sheet_new_plan (const TzFindings *findings)
{
  TzFiller filler = tz_filler_begin (_ ("Plan of the experiment"));

  tz_filler_add_column (&filler, C_ ("plan", "Factor"), 0);
  tz_filler_add_column (&filler, C_ ("plan", "Levels"), 0);

  for (guint i = 0; i < findings->plan->factors->len; i++)
    {
      g_autoptr (GString) levels = g_string_new (NULL);

      for (guint j = 0; j < findings->levels[i]->len; j++)
        {
          g_autofree char *level = tz_number_localize (g_array_index (findings->levels[i], double, j),
                                                       tz_count_level_decimals (findings->levels[i]));

          g_string_append_printf (levels, "%s%s", j > 0 ? "; " : "", level);
        }
      tz_filler_put_text (&filler, tz_plan_get_factor (findings->plan, i)->name);
      tz_filler_put_text (&filler, levels->str);
    }

  return tz_filler_finish (&filler);
}

TzSheet *
tz_study_sheet_new_runs (const TzFindings *findings)
{
  TzFiller filler = tz_filler_begin_points (findings, _ ("Each run"));
  guint n_measures = findings->plan->measures->len;

  tz_filler_add_column (&filler, _ ("Replication"), 0);
  for (guint i = 0; i < n_measures; i++)
    tz_filler_add_column (&filler, tz_plan_get_measure (findings->plan, i)->title,
                          tz_choose_measure_decimals (findings, i));

  for (guint point = 0; point < findings->n_points; point++)
    for (guint run = 0; run < findings->points[point].n_replications
                        && tz_sheet_count_rows (filler.sheet) < TZ_MOST_LISTED_RUNS;
         run++)
      {
        tz_filler_put_levels (&filler, findings, point);
        tz_filler_put_number (&filler, findings->first_replication + run);
        for (guint i = 0; i < n_measures; i++)
          tz_filler_put_number (&filler, tz_findings_get_value (findings, point, run, i));
      }

  return tz_filler_finish (&filler);
}

TzSheet *
tz_study_sheet_new_precision (const TzFindings *findings, guint measure)
{
  double precision = findings->plan->precision > 0 ? findings->plan->precision : TZ_USUAL_PRECISION;
  g_autofree char *percent = tz_number_localize_briefly (100 * precision);
  g_autofree char *needed = g_strdup_printf (_ ("Runs needed for ±%s %%"), percent);
  g_autofree char *title = g_strdup_printf (_ ("%s: precision"),
                                            tz_plan_get_measure (findings->plan, measure)->title);
  TzFiller filler = tz_filler_begin_points (findings, title);

  tz_filler_add_column (&filler, _ ("Runs"), 0);
  tz_filler_add_column (&filler, C_ ("narrow column", "Std. dev."),
                        tz_choose_measure_decimals (findings, measure));
  tz_filler_add_column (&filler, _ ("Relative half-width, %"), TZ_PERCENT_DECIMALS);
  tz_filler_add_column (&filler, needed, 0);

  for (guint i = 0; i < findings->n_points; i++)
    {
      TzEstimate estimate = tz_findings_get_estimate (findings, i, measure);

      if (estimate.count < 2)
        continue;

      tz_filler_put_levels (&filler, findings, i);
      tz_filler_put_number (&filler, estimate.count);
      tz_filler_put_number (&filler, estimate.deviation);
      tz_filler_put_number (&filler, 100 * (estimate.high - estimate.mean) / fabs (estimate.mean));
      tz_filler_put_number (&filler, tz_estimate_count_needed (estimate, precision));
    }

  return tz_filler_finish (&filler);
}

TzSheet *
tz_study_sheet_new_stops (const TzFindings *findings)
{
  TzFiller filler = tz_filler_begin_points (findings, _ ("Points stopped by an error"));

  tz_filler_add_column (&filler, _ ("Replication"), 0);
  tz_filler_add_column (&filler, _ ("Line"), 0);
  tz_filler_add_column (&filler, _ ("Cause"), 0);

  for (guint i = 0; i < findings->n_points; i++)
    if (findings->points[i].state == TZ_POINT_STOPPED)
      {
        const TzDiagnostic *stop = findings->points[i].stop;
        g_autofree char *cause = tz_diagnostic_describe (stop);

        tz_filler_put_levels (&filler, findings, i);
        tz_filler_put_number (&filler, findings->first_replication + findings->points[i].n_replications);
        tz_filler_put_number (&filler, stop->span.file == NULL ? stop->span.start.line + 1 : (double) NAN);
        tz_filler_put_text (&filler, cause);
      }

  return tz_filler_finish (&filler);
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
  TzFiller filler;

  if (plan->objective == NULL)
    return NULL;

  filler = tz_filler_begin_points (findings, _ ("Choice of the best point"));
  for (guint i = 0; i < plan->measures->len; i++)
    if (decides_best (plan, i))
      tz_filler_add_column (&filler, tz_plan_get_measure (findings->plan, i)->title,
                            tz_choose_measure_decimals (findings, i));
  tz_filler_add_column (&filler, _ ("Verdict"), 0);

  for (guint point = 0; point < findings->n_points; point++)
    {
      tz_filler_put_levels (&filler, findings, point);
      for (guint i = 0; i < plan->measures->len; i++)
        if (decides_best (plan, i))
          tz_filler_put_number (&filler, tz_findings_get_estimate (findings, point, i).mean);
      tz_filler_put_text (&filler, describe_verdict (findings, point, (int) point == best));
    }

  return tz_filler_finish (&filler);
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
      keep (sheets, tz_study_sheet_new_differences (findings, i));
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
