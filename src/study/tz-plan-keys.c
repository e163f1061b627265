/* A plan in the file beside its model. */

#include "base/tz-number.h"
#include "study/tz-plan.h"

#include <math.h>

#define GROUP "Study"

/* Lists are numbered keys, as "factor-1", so that no text needs a separator escaped. */
static char *
name_key (const char *prefix, guint index)
{
  return g_strdup_printf ("%s-%u", prefix, index + 1);
}

static char *
name_theory_key (TzQueueingParameter parameter)
{
  return g_strconcat ("theory-", tz_queueing_parameter_get_name (parameter), NULL);
}

/* Loading */

static char *
load_item (GKeyFile *keys, const char *prefix, guint index)
{
  g_autofree char *key = name_key (prefix, index);

  return g_key_file_get_string (keys, GROUP, key, NULL);
}

static double
load_number (GKeyFile *keys, const char *key, double fallback)
{
  g_autofree char *text = g_key_file_get_string (keys, GROUP, key, NULL);
  double number = tz_number_from_text (text);

  return isnan (number) ? fallback : number;
}

static guint
load_count (GKeyFile *keys, const char *key, guint fallback)
{
  double count = load_number (keys, key, fallback);

  return count >= 0 && count <= G_MAXUINT32 ? (guint) count : fallback;
}

static gboolean
load_factor (TzPlan *self, GKeyFile *keys)
{
  g_autofree char *name = load_item (keys, "factor", self->factors->len);
  g_autofree char *values = load_item (keys, "values", self->factors->len);

  if (name != NULL)
    g_ptr_array_add (self->factors, tz_factor_new (name, values != NULL ? values : ""));

  return name != NULL;
}

static gboolean
load_measure (TzPlan *self, GKeyFile *keys)
{
  g_autofree char *expression = load_item (keys, "measure", self->measures->len);

  if (expression != NULL)
    g_ptr_array_add (self->measures, tz_measure_new (expression));

  return expression != NULL;
}

static gboolean
load_constraint (TzPlan *self, GKeyFile *keys)
{
  guint index = self->constraints->len;
  g_autofree char *measure = load_item (keys, "constraint", index);
  g_autofree char *least_text = load_item (keys, "at-least", index);
  g_autofree char *most_text = load_item (keys, "at-most", index);
  double least = tz_number_from_text (least_text);
  double most = tz_number_from_text (most_text);

  if (measure != NULL)
    g_ptr_array_add (self->constraints,
                     tz_constraint_new (measure, !isnan (least), isnan (least) ? most : least));

  return measure != NULL;
}

TzPlan *
tz_plan_load (GKeyFile *keys)
{
  TzPlan *self;

  if (!g_key_file_has_group (keys, GROUP))
    return NULL;

  self = tz_plan_new ();
  while (load_factor (self, keys) || load_measure (self, keys) || load_constraint (self, keys))
    continue;

  self->replications = load_count (keys, "replications", self->replications);
  self->precision = load_number (keys, "precision", self->precision);
  self->most_replications = load_count (keys, "most-replications", self->most_replications);
  self->confidence = load_number (keys, "confidence", self->confidence);
  self->seed = load_count (keys, "seed", self->seed);
  self->warm_up = load_number (keys, "warm-up", self->warm_up);
  self->report = load_count (keys, "report", self->report);
  self->objective = g_key_file_get_string (keys, GROUP, "objective", NULL);
  self->maximizes = g_key_file_get_boolean (keys, GROUP, "maximizes", NULL);
  self->theory = g_key_file_get_string (keys, GROUP, "theory", NULL);

  for (TzQueueingParameter i = 0; i < TZ_N_QUEUEING_PARAMETERS; i++)
    {
      g_autofree char *key = name_theory_key (i);

      self->theory_parameters[i] = g_key_file_get_string (keys, GROUP, key, NULL);
    }

  return self;
}

/* Saving */

/* NULL removes the key. */
static void
save_text (GKeyFile *keys, const char *key, const char *text)
{
  if (text != NULL)
    g_key_file_set_string (keys, GROUP, key, text);
  else
    g_key_file_remove_key (keys, GROUP, key, NULL);
}

static void
save_number (GKeyFile *keys, const char *key, double number)
{
  g_autofree char *text = tz_number_to_text (number);

  save_text (keys, key, text);
}

static void
save_item (GKeyFile *keys, const char *prefix, guint index, const char *text)
{
  g_autofree char *key = name_key (prefix, index);

  save_text (keys, key, text);
}

/* The group itself stays, with any keys that a later release has put in it. */
static void
remove_lists (GKeyFile *keys)
{
  g_auto (GStrv) names = g_key_file_get_keys (keys, GROUP, NULL, NULL);

  for (GStrv name = names; name != NULL && *name != NULL; name++)
    if (g_regex_match_simple ("^(factor|values|measure|constraint|at-least|at-most)-\\d+$", *name, 0, 0))
      save_text (keys, *name, NULL);
}

static void
save_lists (const TzPlan *self, GKeyFile *keys)
{
  for (guint i = 0; i < self->factors->len; i++)
    {
      const TzFactor *factor = self->factors->pdata[i];

      save_item (keys, "factor", i, factor->name);
      save_item (keys, "values", i, factor->values);
    }

  for (guint i = 0; i < self->measures->len; i++)
    save_item (keys, "measure", i, tz_plan_get_measure (self, i)->expression);

  for (guint i = 0; i < self->constraints->len; i++)
    {
      const TzConstraint *constraint = self->constraints->pdata[i];
      g_autofree char *bound = tz_number_to_text (constraint->bound);

      save_item (keys, "constraint", i, constraint->measure);
      save_item (keys, constraint->at_least ? "at-least" : "at-most", i, bound);
    }
}

void
tz_plan_save (const TzPlan *self, GKeyFile *keys)
{
  save_number (keys, "replications", self->replications);
  save_number (keys, "precision", self->precision);
  save_number (keys, "most-replications", self->most_replications);
  save_number (keys, "confidence", self->confidence);
  save_number (keys, "seed", self->seed);
  save_number (keys, "warm-up", self->warm_up);
  save_number (keys, "report", self->report);
  save_text (keys, "objective", self->objective);
  save_text (keys, "maximizes", self->maximizes ? "true" : NULL);
  save_text (keys, "theory", self->theory);

  for (TzQueueingParameter i = 0; i < TZ_N_QUEUEING_PARAMETERS; i++)
    {
      g_autofree char *key = name_theory_key (i);

      save_text (keys, key, self->theory_parameters[i]);
    }

  remove_lists (keys);
  save_lists (self, keys);
}

static char *
spell_out (const TzPlan *self)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  tz_plan_save (self, keys);
  return g_key_file_to_data (keys, NULL, NULL);
}

gboolean
tz_plan_equal (const TzPlan *self, const TzPlan *other)
{
  g_autofree char *text = spell_out (self);
  g_autofree char *other_text = spell_out (other);

  return g_str_equal (text, other_text);
}
