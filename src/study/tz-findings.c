#include "study/tz-findings.h"

#include "base/tz-number.h"
#include "study/tz-design.h"

#include <math.h>

gboolean
tz_point_is_overloaded (const TzPoint *self)
{
  return self->theory != NULL ? !tz_queueing_is_steady (&self->theory->system) : self->queues_grow;
}

TzFindings *
tz_findings_ref (TzFindings *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_findings (gpointer data)
{
  TzFindings *self = data;

  for (guint i = 0; i < self->n_points; i++)
    {
      g_free (self->points[i].estimates);
      g_clear_pointer (&self->points[i].stop, tz_diagnostic_unref);
    }

  g_free (self->points);
  tz_design_unref (self->design);
}

void
tz_findings_unref (TzFindings *self)
{
  g_atomic_rc_box_release_full (self, clear_findings);
}

guint
tz_findings_get_stride (const TzFindings *self, guint factor)
{
  guint stride = 1;

  for (guint i = factor + 1; i < self->plan->factors->len; i++)
    stride *= self->levels[i]->len;

  return stride;
}

double
tz_findings_get_value (const TzFindings *self, guint point, guint replication, guint measure)
{
  return self->points[point].values[(gsize) replication * self->plan->measures->len + measure];
}

TzEstimate
tz_findings_get_estimate (const TzFindings *self, guint point, guint measure)
{
  return self->points[point].state != TZ_POINT_STOPPED ? self->points[point].estimates[measure]
                                                       : (TzEstimate){ 0, NAN, NAN, NAN, NAN };
}

TzTheory *
tz_findings_find_theory (const TzFindings *self, const double *levels, GError **error)
{
  g_autoptr (TzModel) model = tz_design_parse (self->design, levels);

  return tz_plan_find_theory (self->plan, model, TRUE, error);
}

gboolean
tz_findings_have_formulas (const TzFindings *self)
{
  for (guint i = 0; i < self->n_points; i++)
    if (self->points[i].theory == NULL && self->points[i].n_replications > 0)
      return FALSE;

  return TRUE;
}

double
tz_findings_predict (const TzFindings *self, guint point, guint measure)
{
  const TzTheory *theory = self->points[point].theory;
  const TzMeasure *measured = self->plan->measures->pdata[measure];

  return theory != NULL ? tz_theory_predict (theory, measured->expression) : (double) NAN;
}

char *
tz_findings_describe_row (const TzFindings *self, guint point, guint omitted_factor)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->plan->factors->len; i++)
    if (i != omitted_factor)
      {
        g_autofree char *level = tz_number_localize_exactly (self->points[point].levels[i]);

        g_string_append_printf (text, "%s%s = %s", text->len > 0 ? ", " : "",
                                tz_plan_get_factor (self->plan, i)->name, level);
      }

  return g_string_free (text, FALSE);
}

char *
tz_findings_describe_point (const TzFindings *self, guint point)
{
  return tz_findings_describe_row (self, point, TZ_STUDY_MOST_FACTORS);
}

TzEstimate
tz_findings_compare (const TzFindings *self, guint measure, guint point, guint base)
{
  guint count = MIN (self->points[point].n_replications, self->points[base].n_replications);
  TzMoments differences = { 0 };

  for (guint i = 0; i < count; i++)
    tz_moments_add (&differences, tz_findings_get_value (self, point, i, measure)
                                      - tz_findings_get_value (self, base, i, measure));

  return tz_moments_estimate (&differences, self->plan->confidence);
}

static gboolean
is_usable (const TzPoint *point)
{
  return point->state != TZ_POINT_STOPPED && point->n_replications > 0;
}

TzAnova *
tz_findings_analyse_variance (const TzFindings *self, guint measure)
{
  guint n_factors = self->plan->factors->len;
  guint sizes[TZ_ANOVA_MOST_DIMENSIONS];
  guint count = G_MAXUINT;
  g_autofree double *cells = NULL;

  for (guint i = 0; i < self->n_points; i++)
    if (is_usable (&self->points[i]))
      count = MIN (count, self->points[i].n_replications);
  if (n_factors == 0 || count == G_MAXUINT)
    return NULL;

  for (guint i = 0; i < n_factors; i++)
    sizes[i] = self->levels[i]->len;
  sizes[n_factors] = count;

  cells = g_new (double, (gsize) self->n_points *count);
  for (guint point = 0; point < self->n_points; point++)
    for (guint i = 0; i < count; i++)
      cells[(gsize) point * count + i] = is_usable (&self->points[point])
                                             ? tz_findings_get_value (self, point, i, measure)
                                             : (double) NAN;

  return tz_anova_new (cells, sizes, n_factors + 1, n_factors, MIN (n_factors, 2));
}

static gboolean
meets (const TzConstraint *constraint, double value)
{
  return constraint->at_least ? value >= constraint->bound : value <= constraint->bound;
}

TzVerdict
tz_findings_judge (const TzFindings *self, guint point)
{
  TzVerdict verdict = TZ_VERDICT_MEETS;

  if (!is_usable (&self->points[point]))
    return TZ_VERDICT_FAILS;

  for (guint i = 0; i < self->plan->constraints->len; i++)
    {
      const TzConstraint *constraint = self->plan->constraints->pdata[i];
      TzEstimate estimate =
          self->points[point].estimates[tz_plan_find_measure (self->plan, constraint->measure)];

      if (!meets (constraint, estimate.mean))
        return TZ_VERDICT_FAILS;
      if (!meets (constraint, estimate.low) || !meets (constraint, estimate.high))
        verdict = TZ_VERDICT_LIKELY;
    }

  return verdict;
}

int
tz_findings_find_best (const TzFindings *self)
{
  const TzPlan *plan = self->plan;
  double least_cost = INFINITY;
  int best = -1;
  int factor;
  int measure;

  if (plan->objective == NULL)
    return -1;

  factor = tz_plan_find_factor (plan, plan->objective);
  measure = tz_plan_find_measure (plan, plan->objective);
  for (guint i = 0; i < self->n_points; i++)
    {
      double value = factor >= 0 ? self->points[i].levels[factor] : self->points[i].estimates[measure].mean;
      double cost = plan->maximizes ? -value : value;

      if (cost < least_cost && tz_findings_judge (self, i) != TZ_VERDICT_FAILS)
        {
          least_cost = cost;
          best = (int) i;
        }
    }

  return best;
}
