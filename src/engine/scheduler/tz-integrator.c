#include "engine/parts/tz-ode.h"
#include "engine/tz-engine.h"

#include <string.h>

enum
{
  N_THRESHOLDS = 2,
  MOST_BISECTIONS = 60,
};

/* With no event ahead, a threshold is awaited until this time. */
#define HORIZON 1e15

typedef struct
{
  TzName *name;
  TzCode *derivative;
  gboolean is_on;
  double thresholds[N_THRESHOLDS];
  TzInstruction *blocks[N_THRESHOLDS];
} Variable;

typedef struct
{
  TzSimulation *sim;
  Variable *variables;
  guint n;
  gint64 patience;
  double start_time;
  const double *start;
} Step;

static void
clear_variable (gpointer data)
{
  g_clear_pointer (&((Variable *) data)->derivative, tz_code_unref);
}

void
tz_integrator_init (TzIntegrator *self)
{
  *self = (TzIntegrator){ g_array_new (FALSE, TRUE, sizeof (Variable)) };
  g_array_set_clear_func (self->variables, clear_variable);
}

void
tz_integrator_clear (TzIntegrator *self)
{
  g_array_unref (self->variables);
}

static Variable *
find_variable (TzSimulation *sim, const char *name)
{
  const TzIntegrator *self = &sim->integrator;

  tz_toil_over_links (sim, self->variables->len);
  for (guint i = 0; i < self->variables->len; i++)
    if (g_strcmp0 (g_array_index (self->variables, Variable, i).name->text, name) == 0)
      return &g_array_index (self->variables, Variable, i);

  return NULL;
}

static TzStep
turn (TzSimulation *sim, Variable *variable, gboolean on)
{
  sim->integrator.n_on += on - variable->is_on;
  variable->is_on = on;
  tz_scheduler_review_clock_work (sim);
  return TZ_STEP_ON;
}

TzStep
tz_do_integrate (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  GArray *variables = sim->integrator.variables;
  Variable *variable = find_variable (sim, self->statement->label->text);

  if (self->statement->label->kind != TZ_NODE_NAME)
    return tz_stop (sim, MISSING_LABEL, tz_verbs[self->verb].name);

  if (variable == NULL)
    {
      g_array_set_size (variables, variables->len + 1);
      variable = &g_array_index (variables, Variable, variables->len - 1);
      variable->name = tz_name_get (sim, self->statement->label->text);
    }

  clear_variable (variable);
  variable->derivative = tz_code_ref (self->operands[TZ_A].code);
  for (guint i = 0; i < N_THRESHOLDS; i++)
    {
      const TzOperand *threshold = &self->operands[TZ_B + 2 * i];

      variable->thresholds[i] = threshold->value.number;
      variable->blocks[i] = threshold->is_given ? threshold[1].block : NULL;
    }

  return turn (sim, variable, TRUE);
}

TzStep
tz_do_integration (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzNode *name = self->operands[TZ_A].node;
  Variable *variable = find_variable (sim, name->text);

  if (variable == NULL)
    return tz_stop (sim, NOT_DEFINED_YET, name->text != NULL ? name->text : tz_operand_letter (TZ_A),
                    tz_verbs[TZ_VERB_INTEGRATE].name);

  return turn (sim, variable, self->operands[TZ_B].keyword != TZ_KEYWORD_OFF);
}

static void
set_state (const Step *step, double time, const double *values)
{
  step->sim->clock = time;
  for (guint i = 0; i < step->n; i++)
    if (step->variables[i].is_on)
      tz_name_assign (step->variables[i].name, TZ_REAL (values[i]));
}

static gboolean
find_slopes (double time, const double *values, double *slopes, gpointer data)
{
  Step *step = data;

  set_state (step, time, values);
  tz_toil (step->sim, (gint64) TZ_COST_OF_SLOPE * step->n);

  for (guint i = 0; i < step->n; i++)
    {
      TzValue slope = { 0 };

      if (step->variables[i].is_on
          && !tz_machine_run_now (step->sim, step->variables[i].derivative, NULL, &step->patience, &slope))
        return FALSE;
      slopes[i] = slope.number;
    }

  return TRUE;
}

static gboolean
has_crossed (const Step *step, const double *values, guint i, guint which)
{
  double threshold = step->variables[i].thresholds[which];

  return step->variables[i].blocks[which] != NULL
         && (step->start[i] < threshold ? values[i] >= threshold
                                        : step->start[i] > threshold && values[i] <= threshold);
}

static gboolean
has_any_crossed (const Step *step, const double *values)
{
  for (guint i = 0; i < step->n * N_THRESHOLDS; i++)
    if (has_crossed (step, values, i / N_THRESHOLDS, i % N_THRESHOLDS))
      return TRUE;

  return FALSE;
}

/* One step from the start, towards `until`. */
static gboolean
try_step (Step *step, double until, double *hint, double *values, double *time)
{
  *time = step->start_time;
  memcpy (values, step->start, step->n * sizeof *values);
  if (tz_ode_step (find_slopes, step, step->n, values, time, until, hint))
    return TRUE;

  set_state (step, step->start_time, step->start);
  return tz_stop (step->sim, OVERFLOW);
}

/* Shortens a step that crosses a threshold until it ends just past the first crossing. */
static gboolean
narrow_step (Step *step, double *values, double *time)
{
  g_autofree double *tried = g_new (double, step->n);
  double before = step->start_time;

  for (guint i = 0; i < MOST_BISECTIONS; i++)
    {
      double middle = before + (*time - before) / 2;
      double hint = middle - step->start_time;

      if (middle <= before || middle >= *time)
        break;
      if (!try_step (step, middle, &hint, tried, &middle))
        return FALSE;

      if (has_any_crossed (step, tried))
        {
          *time = middle;
          memcpy (values, tried, step->n * sizeof *values);
        }
      else
        before = middle;
    }

  return TRUE;
}

static void
start_transactions (const Step *step, const double *values)
{
  for (guint i = 0; i < step->n * N_THRESHOLDS; i++)
    if (has_crossed (step, values, i / N_THRESHOLDS, i % N_THRESHOLDS))
      {
        TzTransaction *transaction = tz_transaction_new (
            step->sim, step->variables[i / N_THRESHOLDS].blocks[i % N_THRESHOLDS]);

        if (transaction != NULL)
          tz_make_ready (step->sim, transaction);
      }
}

static gboolean
has_thresholds (const Step *step)
{
  for (guint i = 0; i < step->n; i++)
    if (step->variables[i].is_on
        && (step->variables[i].blocks[0] != NULL || step->variables[i].blocks[1] != NULL))
      return TRUE;

  return FALSE;
}

gboolean
tz_integrator_reach_next_event (TzSimulation *sim)
{
  GArray *variables = sim->integrator.variables;
  g_autofree double *start = g_new (double, variables->len);
  g_autofree double *values = g_new (double, variables->len);
  Step step = {
    sim, (Variable *) (gpointer) variables->data, variables->len, TZ_LIMIT_OPERAND_STEPS, sim->clock, start
  };
  double until;
  double time;

  if (!tz_event_queue_peek (&sim->future_events, &until))
    until = has_thresholds (&step) ? MIN (2 * sim->clock + 1, HORIZON) : 0;
  if (until <= sim->clock)
    return TRUE;

  for (guint i = 0; i < step.n; i++)
    {
      const TzName *name = step.variables[i].name;

      if (name->value.kind == TZ_VALUE_UNSPECIFIED)
        return tz_stop (sim, NO_VALUE, name->text);
      start[i] = name->value.number;
    }

  sim->fuel--;
  if (try_step (&step, until, &sim->integrator.step_hint, values, &time)
      && (!has_any_crossed (&step, values) || narrow_step (&step, values, &time)))
    {
      set_state (&step, time, values);
      start_transactions (&step, values);
    }

  return FALSE;
}
