#include "figure/tz-study-axis.h"

#include <glib/gi18n.h>
#include <math.h>

/* Not the plan's group: looking at a study in another way does not change it. */
#define GROUP "Study Charts"
#define KEY "against"

/* A factor that changes the utilization by less than this does not set the load. */
#define LEAST_EFFECT 0.02

static guint
count_levels (const TzFindings *findings, guint factor)
{
  return findings->levels[factor]->len;
}

/* The point that differs from the first one by having the factor's last level. */
static const TzPoint *
get_far_point (const TzFindings *findings, guint factor)
{
  return &findings->points[(gsize) (count_levels (findings, factor) - 1)
                           * tz_findings_get_stride (findings, factor)];
}

/* The points need not have been run, so that the axis stays the same while they fill in. */
static gboolean
sets_formula_load (const TzFindings *findings, guint factor)
{
  g_autoptr (TzTheory) first = tz_findings_find_theory (findings, findings->points->levels, NULL);
  g_autoptr (TzTheory) last = tz_findings_find_theory (findings, get_far_point (findings, factor)->levels,
                                                       NULL);

  return first != NULL && last != NULL && tz_queueing_is_alike (&first->system, &last->system)
         && fabs (tz_queueing_get_load (&first->system) - tz_queueing_get_load (&last->system))
                > LEAST_EFFECT;
}

/* Both give -1 if there is no such factor. */

static int
find_formula_factor (const TzFindings *findings)
{
  int best = -1;

  for (guint i = 0; i < findings->plan->factors->len; i++)
    if ((best < 0 || count_levels (findings, i) > count_levels (findings, best))
        && sets_formula_load (findings, i))
      best = (int) i;

  return best;
}

static int
find_strongest_factor (const TzFindings *findings)
{
  double most = LEAST_EFFECT;
  int best = -1;

  for (guint i = 0; i < findings->plan->factors->len; i++)
    {
      double effect = fabs (get_far_point (findings, i)->utilization - findings->points->utilization);

      if (effect > most)
        {
          most = effect;
          best = (int) i;
        }
    }

  return best;
}

static guint
find_longest_factor (const TzFindings *findings)
{
  guint best = 0;

  for (guint i = 1; i < findings->plan->factors->len; i++)
    if (count_levels (findings, i) > count_levels (findings, best))
      best = i;

  return best;
}

TzStudyAxis
tz_study_axis_choose (const TzFindings *findings, const char *name)
{
  gboolean wants_load = g_strcmp0 (name, TZ_STUDY_AXIS_LOAD_NAME) == 0;
  int factor = name != NULL ? tz_plan_find_factor (findings->plan, name) : -1;
  guint longest = find_longest_factor (findings);

  if (factor >= 0)
    return (TzStudyAxis){ TZ_STUDY_AXIS_FACTOR, factor };

  factor = tz_findings_have_formulas (findings) ? find_formula_factor (findings) : -1;
  if (factor >= 0 && (wants_load || count_levels (findings, factor) == count_levels (findings, longest)))
    return (TzStudyAxis){ TZ_STUDY_AXIS_LOAD, factor };

  factor = wants_load ? find_strongest_factor (findings) : -1;
  if (factor >= 0)
    return (TzStudyAxis){ tz_findings_have_formulas (findings) ? TZ_STUDY_AXIS_LOAD
                                                               : TZ_STUDY_AXIS_UTILIZATION,
                          factor };

  return (TzStudyAxis){ TZ_STUDY_AXIS_FACTOR, longest };
}

const char *
tz_study_axis_get_title (TzStudyAxis self, const TzFindings *findings)
{
  if (self.kind == TZ_STUDY_AXIS_FACTOR)
    return tz_plan_get_factor (findings->plan, self.factor)->name;

  return self.kind == TZ_STUDY_AXIS_LOAD ? _ ("Load ρ") : _ ("Utilization of the busiest server");
}

double
tz_study_axis_locate (TzStudyAxis self, const TzPoint *point)
{
  if (self.kind == TZ_STUDY_AXIS_FACTOR)
    return point->levels[self.factor];
  if (self.kind == TZ_STUDY_AXIS_UTILIZATION)
    return point->utilization;

  return point->theory != NULL ? tz_queueing_get_load (&point->theory->system) : (double) NAN;
}

char *
tz_study_axis_load_name (GKeyFile *keys)
{
  return g_key_file_get_string (keys, GROUP, KEY, NULL);
}

void
tz_study_axis_save_name (GKeyFile *keys, const char *name)
{
  g_key_file_set_string (keys, GROUP, KEY, name);
}
