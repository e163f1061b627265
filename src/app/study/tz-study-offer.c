#include "app/study/tz-study-offer.h"

#include "study/theory/tz-theory.h"

#include <math.h>

enum
{
  /* The form has a widget for each. */
  MOST_OFFERED = 200,
  MOST_FIRST_MEASURES = 6,
  STEPS_EACH_WAY = 3,
  LOAD_STEPS = 10,
};

/* The largest of 1, 2 and 5 times a power of ten that is no more than `limit`. */
static double
round_step (double limit)
{
  double power = pow (10, floor (log10 (limit)));

  return power * (limit >= 5 * power ? 5 : limit >= 2 * power ? 2 : 1);
}

static char *
write_range (double from, double to, double step)
{
  char texts[3][G_ASCII_DTOSTR_BUF_SIZE];
  const double numbers[] = { from, to, step };

  /* Fewer digits than a double has, so that 3 × 0.1 reads 0.3. */
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_ascii_formatd (texts[i], sizeof texts[i], "%.12g", numbers[i]);

  return g_strjoin (":", texts[0], texts[1], step != 1 ? texts[2] : NULL, NULL);
}

/* A whole number may be a count, so it stays whole, and a fraction may be a probability. */
static char *
write_range_around (double value)
{
  gboolean is_whole = value == floor (value);
  double step, from, to;

  if (!(value > 0) || !isfinite (value))
    return isfinite (value) ? write_range (value, value + STEPS_EACH_WAY, 1) : g_strdup ("");

  step = MAX (round_step (value / 5), is_whole ? 1 : 0);
  from = MAX (value - STEPS_EACH_WAY * step, step);
  to = value + STEPS_EACH_WAY * step;

  return write_range (from, value < 1 ? MIN (to, 1) : to, step);
}

static gboolean
is_parameter (const TzTheory *theory, TzQueueingParameter parameter, const TzFactorChoice *choice)
{
  return theory != NULL && !choice->is_capacity && !choice->is_switch
         && theory->system.parameters[parameter] == choice->value;
}

/* A queue that theory knows is swept over the loads at which it has a steady state. */
static char *
suggest_values (const TzFactorChoice *choice, const TzTheory *theory)
{
  double load = theory != NULL ? tz_queueing_get_load (&theory->system) : 0;
  double step;

  if (choice->is_switch)
    return g_strdup ("0 1");
  if (load > 0 && is_parameter (theory, TZ_QUEUEING_SERVICE, choice))
    {
      step = choice->value / load / LOAD_STEPS;
      return write_range (step, (LOAD_STEPS - 1) * step, step);
    }
  if (load > 0 && is_parameter (theory, TZ_QUEUEING_INTERVAL, choice))
    {
      double full = choice->value * load;
      double from;

      step = round_step (full / 4);
      from = (round (full / step) + 1) * step;
      return write_range (from, from + (LOAD_STEPS - 2) * step, step);
    }

  return write_range_around (choice->value);
}

static void
list_factors (TzStudyOffer *self, const TzModel *model)
{
  g_autoptr (GPtrArray) choices = tz_list_factors (model);
  g_autoptr (TzTheory) theory = model->has_errors ? NULL : tz_theory_recognize (model, TRUE, NULL);
  guint n_capacities = 0;

  self->has_theory = theory != NULL;
  for (guint i = 0; i < MIN (choices->len, MOST_OFFERED); i++)
    {
      const TzFactorChoice *choice = choices->pdata[i];
      g_autofree char *values = suggest_values (choice, theory);
      int place = -1;

      if (choice->is_capacity && !choice->is_alias)
        place = (int) n_capacities++;
      else if (is_parameter (theory, TZ_QUEUEING_SERVICE, choice))
        place = (int) n_capacities;
      g_ptr_array_insert (self->factors, place, tz_factor_new (choice->name, values));
    }
}

TzStudyOffer *
tz_study_offer_new (const TzModel *model)
{
  TzStudyOffer *self = g_new0 (TzStudyOffer, 1);

  self->factors = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_factor_free);
  self->measures = model != NULL ? tz_list_measures (model) : g_ptr_array_new ();
  g_ptr_array_set_size (self->measures, (int) MIN (self->measures->len, MOST_OFFERED));
  if (model != NULL)
    list_factors (self, model);

  return self;
}

void
tz_study_offer_free (TzStudyOffer *self)
{
  g_ptr_array_unref (self->factors);
  g_ptr_array_unref (self->measures);
  g_free (self);
}

const TzFactor *
tz_study_offer_find_factor (const TzStudyOffer *self, const char *name)
{
  int index = tz_plan_find_factor (&(TzPlan){ .factors = self->factors }, name);

  return index >= 0 ? self->factors->pdata[index] : NULL;
}

const TzMeasure *
tz_study_offer_find_measure (const TzStudyOffer *self, const char *expression)
{
  int index = tz_plan_find_measure (&(TzPlan){ .measures = self->measures }, expression);

  return index >= 0 ? self->measures->pdata[index] : NULL;
}

/* A comparison with theory also asks for the time and the number in the system. */
static gboolean
is_usual (const TzStudyOffer *self, const TzMeasure *measure)
{
  return tz_measure_is_usual (measure)
         || (self->has_theory
             && (measure->kind == TZ_MEASURE_TIME_IN_SYSTEM || measure->kind == TZ_MEASURE_NUMBER_IN_SYSTEM));
}

TzPlan *
tz_study_offer_make_plan (const TzStudyOffer *self)
{
  TzPlan *plan = tz_plan_new ();

  if (self->factors->len > 0)
    {
      const TzFactor *first = self->factors->pdata[0];

      g_ptr_array_add (plan->factors, tz_factor_new (first->name, first->values));
    }
  for (guint i = 0, n_losses = 0; i < self->measures->len; i++)
    {
      const TzMeasure *measure = self->measures->pdata[i];

      /* Where some are refused, that is the question. */
      if (measure->kind == TZ_MEASURE_LOSS && n_losses < MOST_FIRST_MEASURES)
        g_ptr_array_insert (plan->measures, (int) n_losses++, tz_measure_copy (measure));
      else if (i == 0 || (i < MOST_FIRST_MEASURES && is_usual (self, measure)))
        g_ptr_array_add (plan->measures, tz_measure_copy (measure));
    }

  return plan;
}
