/* The sentences that go with a study's tables. */

#include "base/tz-number.h"
#include "export/tz-study-sheets.h"

#include <glib/gi18n.h>

enum
{
  /* Of systems or points in one sentence. */
  MOST_NAMED = 6
};

G_GNUC_PRINTF (2, 3)
static void
say (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static char *
finish (GString *text)
{
  return g_string_free (text, text->len == 0);
}

char *
tz_study_describe_method (const TzFindings *findings)
{
  const TzPlan *plan = findings->plan;
  g_autofree char *confidence = tz_number_localize_briefly (100 * plan->confidence);
  g_autofree char *precision = tz_number_localize_briefly (100 * plan->precision);
  g_autofree char *warm_up = tz_number_localize_exactly (plan->warm_up);
  GString *text = g_string_new (NULL);
  gboolean is_complete = TRUE;

  for (guint i = 0; i < findings->n_points; i++)
    is_complete &= findings->points[i].state != TZ_POINT_UNFINISHED;

  if (plan->precision > 0)
    say (text, _ ("Each point was run until its intervals were within %s %% of their means."), precision);
  else
    say (text,
         ngettext ("Each point was run %u time.", "Each point was run %u times, independently.",
                   plan->replications),
         plan->replications);
  if (findings->n_points > 1)
    say (text, "%s", _ ("All points share the same random numbers."));
  if (plan->warm_up > 0)
    say (text, _ ("Statistics were gathered from model time %s."), warm_up);
  say (text, _ ("The intervals are Student’s, at %s %% confidence; the seed is %u."), confidence, plan->seed);
  if (!is_complete)
    say (text, "%s", _ ("The study is unfinished, so some points have fewer runs."));

  return finish (text);
}

/* Takes the name. */
static void
add_name (GPtrArray *names, char *name)
{
  if (names->len <= MOST_NAMED && !g_ptr_array_find_with_equal_func (names, name, g_str_equal, NULL))
    g_ptr_array_add (names, g_strdup (names->len < MOST_NAMED ? name : "…"));

  g_free (name);
}

static char *
join (GPtrArray *names, const char *separator)
{
  return g_strjoinv (separator, (GStrv) names->pdata);
}

static void
say_systems (GString *text, const TzFindings *findings)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) overloads = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autoptr (GPtrArray) unknown = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *all_unknown = NULL;
  g_autofree char *all_names = NULL;
  g_autofree char *all_overloads = NULL;

  for (guint i = 0; i < findings->n_points; i++)
    {
      const TzTheory *theory = findings->points[i].theory;

      if (theory != NULL)
        add_name (names, tz_queueing_get_name (&theory->system));
      else if (findings->points[i].n_replications > 0)
        add_name (unknown, tz_findings_describe_point (findings, i));
      if (theory != NULL && !tz_queueing_is_steady (&theory->system))
        add_name (overloads, tz_findings_describe_point (findings, i));
    }

  all_names = join (names, ", ");
  all_overloads = join (overloads, "; ");
  all_unknown = join (unknown, "; ");
  if (names->len > 0)
    say (text, _ ("Theory gives the steady state of %s."), all_names);
  if (overloads->len > 0)
    say (text, _ ("The load is 1 or more, and there is no steady state, at: %s."), all_overloads);
  if (names->len > 0 && unknown->len > 0)
    say (text, _ ("No formula fits, and the load has not been checked, at: %s."), all_unknown);
}

char *
tz_study_describe_theory (const TzFindings *findings)
{
  const TzPoint *first = findings->points;
  GString *text = g_string_new (NULL);

  if (findings->n_points == 1 && first->theory != NULL)
    {
      g_autofree char *sentences = tz_queueing_describe (&first->theory->system);

      g_string_append (text, sentences);
    }
  else
    say_systems (text, findings);

  if (findings->plan->theory != NULL && text->len > 0)
    say (text, "%s", _ ("The formula was picked by hand, and has not been checked against the model."));
  else if (findings->plan->theory != NULL)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (TzTheory) theory = tz_findings_find_theory (findings, first->levels, &error);

      if (theory == NULL && error != NULL)
        g_string_append (text, error->message);
    }

  return finish (text);
}

static const char *
get_title (const TzPlan *plan, const char *name)
{
  int measure = tz_plan_find_measure (plan, name);

  return measure >= 0 && tz_plan_find_factor (plan, name) < 0 ? tz_plan_get_measure (plan, measure)->title
                                                              : name;
}

static char *
list_constraints (const TzPlan *plan)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < plan->constraints->len; i++)
    {
      const TzConstraint *constraint = plan->constraints->pdata[i];
      g_autofree char *bound = tz_number_localize_exactly (constraint->bound);

      g_string_append_printf (text, "%s%s %s %s", i > 0 ? "; " : "", get_title (plan, constraint->measure),
                              constraint->at_least ? "≥" : "≤", bound);
    }

  return finish (text);
}

char *
tz_study_describe_best (const TzFindings *findings)
{
  const TzPlan *plan = findings->plan;
  int best = tz_findings_find_best (findings);
  g_autofree char *constraints = list_constraints (plan);
  g_autofree char *point = best >= 0 ? tz_findings_describe_point (findings, best) : NULL;
  GString *text;

  if (plan->objective == NULL || plan->factors->len == 0)
    return NULL;

  text = g_string_new (NULL);
  say (text, plan->maximizes ? _ ("Aim: the greatest value of “%s”.") : _ ("Aim: the least value of “%s”."),
       get_title (plan, plan->objective));
  if (constraints != NULL)
    say (text, _ ("Limits: %s."), constraints);

  if (best < 0)
    say (text, "%s", _ ("No point qualifies."));
  else
    say (text, _ ("The best point is %s."), point);
  if (best >= 0 && tz_findings_judge (findings, best) == TZ_VERDICT_LIKELY)
    say (text, "%s", _ ("A limit lies within its confidence interval, so more runs may change the choice."));

  return finish (text);
}
