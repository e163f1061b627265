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

typedef gboolean (*PointTest) (const TzPoint *point);

static gboolean
exceeds_full_load (const TzPoint *point)
{
  return point->theory != NULL && tz_point_is_overloaded (point);
}

static gboolean
keeps_growing (const TzPoint *point)
{
  return point->theory == NULL && tz_point_is_overloaded (point);
}

/* Both give NULL if there are none. */

static char *
list_points (const TzFindings *findings, PointTest test)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < findings->n_points; i++)
    if (test (&findings->points[i]))
      add_name (names, tz_findings_describe_point (findings, i));

  return names->len > 0 ? g_strjoinv ("; ", (GStrv) names->pdata) : NULL;
}

static char *
list_systems (const TzFindings *findings)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < findings->n_points; i++)
    if (findings->points[i].theory != NULL && !tz_point_is_overloaded (&findings->points[i]))
      add_name (names, tz_queueing_get_name (&findings->points[i].theory->system));

  return names->len > 0 ? g_strjoinv (", ", (GStrv) names->pdata) : NULL;
}

static void
say_systems (GString *text, const TzFindings *findings)
{
  g_autofree char *systems = list_systems (findings);
  g_autofree char *overloaded = list_points (findings, exceeds_full_load);

  if (systems != NULL)
    say (text, _ ("Theory gives the steady state of %s."), systems);
  if (systems != NULL && !tz_findings_have_formulas (findings))
    say (text, "%s", _ ("No formula fits the other systems."));
  if (overloaded != NULL)
    say (text, _ ("The load is 1 or more, and there is no steady state, at: %s."), overloaded);
}

static void
say_growth (GString *text, const TzFindings *findings)
{
  g_autofree char *growing = list_points (findings, keeps_growing);

  if (growing != NULL && *growing == '\0')
    say (text, "%s", _ ("The queue keeps growing, and the runs reach no steady state."));
  else if (growing != NULL)
    say (text, _ ("The queue keeps growing, and the runs reach no steady state, at: %s."), growing);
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
  say_growth (text, findings);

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
