#include "study/tz-plan.h"

#include "study/tz-plan-private.h"

G_DEFINE_QUARK (tz - study - error, tz_study_error)

TzFactor *
tz_factor_new (const char *name, const char *values)
{
  TzFactor *self = g_new (TzFactor, 1);

  *self = (TzFactor){ g_strdup (name), g_strdup (values) };
  return self;
}

void
tz_factor_free (TzFactor *self)
{
  g_free (self->name);
  g_free (self->values);
  g_free (self);
}

TzMeasure *
tz_measure_new (const char *expression)
{
  return tz_measure_copy (&(TzMeasure){ (char *) expression, (char *) expression });
}

TzMeasure *
tz_measure_copy (const TzMeasure *self)
{
  TzMeasure *copy = g_new (TzMeasure, 1);

  *copy = (TzMeasure){ g_strdup (self->expression), g_strdup (self->title), self->kind, self->quantity,
                       g_strdup (self->entity) };
  return copy;
}

void
tz_measure_free (TzMeasure *self)
{
  g_free (self->expression);
  g_free (self->title);
  g_free (self->entity);
  g_free (self);
}

TzConstraint *
tz_constraint_new (const char *measure, gboolean at_least, double bound)
{
  TzConstraint *self = g_new (TzConstraint, 1);

  *self = (TzConstraint){ g_strdup (measure), at_least, bound };
  return self;
}

static void
free_constraint (TzConstraint *self)
{
  g_free (self->measure);
  g_free (self);
}

TzPlan *
tz_plan_new (void)
{
  TzPlan *self = g_new (TzPlan, 1);

  *self = (TzPlan){
    .factors = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_factor_free),
    .measures = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_measure_free),
    .constraints = g_ptr_array_new_with_free_func ((GDestroyNotify) free_constraint),
    .replications = 10,
    .most_replications = 1000,
    .confidence = 0.95,
    .seed = 1,
  };
  return self;
}

static gpointer
copy_factor (gconstpointer item, gpointer data)
{
  const TzFactor *factor = item;

  return tz_factor_new (factor->name, factor->values);
}

static gpointer
copy_measure (gconstpointer item, gpointer data)
{
  return tz_measure_copy (item);
}

static gpointer
copy_constraint (gconstpointer item, gpointer data)
{
  const TzConstraint *constraint = item;

  return tz_constraint_new (constraint->measure, constraint->at_least, constraint->bound);
}

TzPlan *
tz_plan_copy (const TzPlan *self)
{
  TzPlan *copy = g_memdup2 (self, sizeof *self);

  copy->factors = g_ptr_array_copy (self->factors, copy_factor, NULL);
  copy->measures = g_ptr_array_copy (self->measures, copy_measure, NULL);
  copy->constraints = g_ptr_array_copy (self->constraints, copy_constraint, NULL);
  copy->objective = g_strdup (self->objective);
  copy->theory = g_strdup (self->theory);
  for (guint i = 0; i < TZ_N_QUEUEING_PARAMETERS; i++)
    copy->theory_parameters[i] = g_strdup (self->theory_parameters[i]);

  return copy;
}

void
tz_plan_free (TzPlan *self)
{
  g_ptr_array_unref (self->factors);
  g_ptr_array_unref (self->measures);
  g_ptr_array_unref (self->constraints);
  g_free (self->objective);
  g_free (self->theory);
  for (guint i = 0; i < TZ_N_QUEUEING_PARAMETERS; i++)
    g_free (self->theory_parameters[i]);
  g_free (self);
}

gboolean
tz_is_same_name (const char *name, const char *other)
{
  g_autofree char *folded = g_utf8_casefold (name, -1);
  g_autofree char *other_folded = g_utf8_casefold (other, -1);

  return g_str_equal (folded, other_folded);
}

int
tz_plan_find_factor (const TzPlan *self, const char *name)
{
  for (guint i = 0; i < self->factors->len; i++)
    if (tz_is_same_name (tz_plan_get_factor (self, i)->name, name))
      return (int) i;

  return -1;
}

int
tz_plan_find_measure (const TzPlan *self, const char *expression)
{
  for (guint i = 0; i < self->measures->len; i++)
    if (tz_is_same_name (tz_plan_get_measure (self, i)->expression, expression))
      return (int) i;

  return -1;
}

TzTheory *
tz_plan_find_theory (const TzPlan *self, const TzModel *model, gboolean replicated, GError **error)
{
  TzTheoryChoice choice;

  if (self == NULL || self->theory == NULL)
    return tz_theory_recognize (model, replicated, NULL);
  if (!tz_queueing_kind_find (self->theory, &choice.kind))
    return NULL;

  for (TzQueueingParameter i = 0; i < TZ_N_QUEUEING_PARAMETERS; i++)
    choice.parameters[i] = self->theory_parameters[i];

  return tz_theory_choose (model, &choice, error);
}
