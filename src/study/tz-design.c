#include "study/tz-design.h"

#include "base/tz-number.h"
#include "engine/tz-inspection.h"
#include "study/tz-choices.h"
#include "study/tz-plan-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* The plan alone */

static gboolean
check_settings (const TzPlan *plan, GError **error)
{
  TzQueueingKind kind;

  if (plan->measures->len == 0)
    return tz_refuse_plan (error, _ ("The study has nothing to measure."));
  if (plan->factors->len > TZ_STUDY_MOST_FACTORS || plan->measures->len > TZ_STUDY_MOST_MEASURES)
    return tz_refuse_plan (error, _ ("The study has too many factors or measures. The limits are %u and %u."),
                           TZ_STUDY_MOST_FACTORS, TZ_STUDY_MOST_MEASURES);
  if (plan->replications < 1 || plan->replications > TZ_STUDY_MOST_REPLICATIONS
      || (plan->precision > 0 && plan->most_replications > TZ_STUDY_MOST_REPLICATIONS))
    return tz_refuse_plan (error, _ ("The number of replications must be from 1 to %u."),
                           TZ_STUDY_MOST_REPLICATIONS);
  if (!(plan->confidence >= 0.5 && plan->confidence < 1))
    return tz_refuse_plan (error, _ ("The confidence level must be at least 50 and below 100 per cent."));
  if (!(plan->precision >= 0 && plan->warm_up >= 0))
    return tz_refuse_plan (error, _ ("The precision and the warm-up cannot be negative."));
  if (plan->theory != NULL && !g_str_equal (plan->theory, TZ_PLAN_NO_THEORY)
      && !tz_queueing_kind_find (plan->theory, &kind))
    return tz_refuse_plan (error, _ ("There is no formula for “%s”."), plan->theory);

  return TRUE;
}

static gboolean
check_goal (const TzPlan *plan, GError **error)
{
  for (guint i = 0; i < plan->constraints->len; i++)
    {
      const TzConstraint *constraint = plan->constraints->pdata[i];

      if (tz_plan_find_measure (plan, constraint->measure) < 0 || isnan (constraint->bound))
        return tz_refuse_plan (error,
                               _ ("The constraint on %s needs a bound, and that measure in the study."),
                               constraint->measure);
    }

  if (plan->objective != NULL && tz_plan_find_factor (plan, plan->objective) < 0
      && tz_plan_find_measure (plan, plan->objective) < 0)
    return tz_refuse_plan (error,
                           _ ("The best point is chosen by %s, which the study neither varies nor measures."),
                           plan->objective);

  return TRUE;
}

static gboolean
lay_out_points (TzDesign *self, GError **error)
{
  const TzPlan *plan = self->plan;

  self->n_points = 1;
  for (guint i = 0; i < plan->factors->len; i++)
    {
      const TzFactor *factor = plan->factors->pdata[i];

      if (tz_plan_find_factor (plan, factor->name) != (int) i)
        return tz_refuse_plan (error, _ ("%s is varied twice."), factor->name);

      self->levels[i] = tz_factor_list_levels (factor, error);
      if (self->levels[i] == NULL)
        return FALSE;

      self->n_points *= self->levels[i]->len;
      if (self->n_points > TZ_STUDY_MOST_POINTS)
        return tz_refuse_plan (error, _ ("The factors’ values make too many combinations. The limit is %u."),
                               TZ_STUDY_MOST_POINTS);
    }

  self->most_replications = MAX (plan->replications, plan->precision > 0 ? plan->most_replications : 0);
  if ((guint64) self->n_points * self->most_replications * plan->measures->len > TZ_STUDY_MOST_VALUES)
    return tz_refuse_plan (
        error, _ ("The study is too large: points times replications times measures may be at most %u."),
        TZ_STUDY_MOST_VALUES);

  return TRUE;
}

/* The model */

/* `levels` may be NULL, for the model as written. */
static TzModel *
parse (const TzDesign *self, TzModelOptions options, const double *levels)
{
  g_autoptr (GPtrArray) assignments = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (GStrv it = self->assignments; it != NULL && *it != NULL; it++)
    g_ptr_array_add (assignments, g_strdup (*it));

  for (guint i = 0; levels != NULL && i < self->plan->factors->len; i++)
    {
      g_autofree char *level = tz_number_to_text (levels[i]);

      g_ptr_array_add (assignments, g_strconcat (tz_plan_get_factor (self->plan, i)->name, "=", level, NULL));
    }

  options.commands = (const char *const *) self->commands;
  options.assignments = (const char *const *) assignments->pdata;
  /* A level that the model cannot take stops the run of its own point, and no other. */
  options.skip_checks = levels != NULL;
  return tz_model_parse (self->text, &options);
}

TzModel *
tz_design_parse (const TzDesign *self, const double *levels)
{
  const TzModel *model = self->model;

  return parse (self, (TzModelOptions){ model->dialect, model->clock, .folder = model->folder }, levels);
}

/* The first level that is not whole, or else the last. */
static double
find_fraction (const GArray *levels)
{
  double level = 0;

  for (guint i = 0; i < levels->len && level == trunc (level); i++)
    level = g_array_index (levels, double, i);

  return level;
}

static gboolean
refuse_model (const char *message, GError **error)
{
  g_set_error_literal (error, TZ_STUDY_ERROR, TZ_STUDY_ERROR_MODEL, message);
  return FALSE;
}

/* If any point needs a clock with fractions, all get one: otherwise a curve would jump at each whole level.
 */
static gboolean
read_model (TzDesign *self, TzModelOptions options, GError **error)
{
  double fractions[TZ_STUDY_MOST_FACTORS];
  g_autoptr (TzModel) fractional = NULL;

  for (guint i = 0; i < self->plan->factors->len; i++)
    fractions[i] = find_fraction (self->levels[i]);

  fractional = parse (self, options, fractions);
  if (fractional->clock == TZ_CLOCK_REAL)
    options.clock = TZ_CLOCK_REAL;
  self->model = parse (self, options, NULL);

  if (self->model->has_errors)
    return refuse_model (_ ("The model has errors. Mend them first."), error);
  if (!self->model->has_start)
    return refuse_model (_ ("Nothing starts the run. Add a line such as START 1 to the model."), error);

  return TRUE;
}

static const TzFactorChoice *
find_choice (const GPtrArray *choices, const char *name)
{
  for (guint i = 0; i < choices->len; i++)
    if (tz_is_same_name (((const TzFactorChoice *) choices->pdata[i])->name, name))
      return choices->pdata[i];

  return NULL;
}

static gboolean
check_factors (const TzDesign *self, GError **error)
{
  g_autoptr (GPtrArray) choices = tz_list_factors (self->model);

  for (guint i = 0; i < self->plan->factors->len; i++)
    {
      const TzFactor *factor = self->plan->factors->pdata[i];
      const TzFactorChoice *choice = find_choice (choices, factor->name);
      double level = find_fraction (self->levels[i]);

      if (choice == NULL)
        return tz_refuse_plan (
            error,
            _ ("%s cannot be varied: the model has no storage of that name, and no EQU that gives it a value."),
            factor->name);
      if (choice->is_capacity && level != trunc (level))
        return tz_refuse_plan (error, _ ("%s is a storage, so its values must be whole numbers."),
                               factor->name);
    }

  return TRUE;
}

static gboolean
check_measures (const TzDesign *self, GError **error)
{
  g_autoptr (TzSimulation) simulation = tz_simulation_new (self->model, &(TzRunOptions){ 0 });

  for (guint i = 0; i < self->plan->measures->len; i++)
    {
      const TzMeasure *measure = self->plan->measures->pdata[i];
      /* Outside parentheses, whatever follows a whole expression would pass for a comment. */
      g_autofree char *enclosed = g_strconcat ("(", measure->expression, ")", NULL);
      g_autoptr (TzDiagnostic) mistake = NULL;

      if (tz_simulation_watch (simulation, enclosed, &mistake) == NULL
          || tz_simulation_watch (simulation, measure->expression, &mistake) == NULL)
        {
          g_autofree char *cause = tz_diagnostic_describe (mistake);

          return tz_refuse_plan (error, _ ("“%s” cannot be measured. %s"), measure->expression, cause);
        }
    }

  return TRUE;
}

TzDesign *
tz_design_new (const char *text, const TzModelOptions *options, const TzPlan *plan, GError **error)
{
  g_autoptr (TzDesign) self = g_atomic_rc_box_new0 (TzDesign);

  self->plan = tz_plan_copy (plan);
  self->theories = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_theory_free);
  self->text = g_strdup (text);
  self->commands = g_strdupv ((GStrv) options->commands);
  self->assignments = g_strdupv ((GStrv) options->assignments);

  if (!check_settings (plan, error) || !check_goal (plan, error) || !lay_out_points (self, error)
      || !read_model (self, *options, error) || !check_factors (self, error) || !check_measures (self, error))
    return NULL;

  tz_plan_name_measures (self->plan, self->model);
  self->values = g_new (double, (gsize) self->n_points * self->most_replications * plan->measures->len);
  return g_steal_pointer (&self);
}

TzDesign *
tz_design_ref (TzDesign *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_design (gpointer data)
{
  TzDesign *self = data;

  for (guint i = 0; i < TZ_STUDY_MOST_FACTORS; i++)
    g_clear_pointer (&self->levels[i], g_array_unref);
  tz_plan_free (self->plan);
  g_clear_pointer (&self->model, tz_model_unref);
  g_free (self->values);
  g_ptr_array_unref (self->theories);
  g_free (self->text);
  g_strfreev (self->commands);
  g_strfreev (self->assignments);
}

void
tz_design_unref (TzDesign *self)
{
  g_atomic_rc_box_release_full (self, clear_design);
}

void
tz_design_get_levels (const TzDesign *self, guint point, double levels[TZ_STUDY_MOST_FACTORS])
{
  for (guint i = self->plan->factors->len; i-- > 0;)
    {
      levels[i] = g_array_index (self->levels[i], double, point % self->levels[i]->len);
      point /= self->levels[i]->len;
    }
}

double *
tz_design_get_values (const TzDesign *self, guint point, guint replication)
{
  return self->values + ((gsize) point * self->most_replications + replication) * self->plan->measures->len;
}
