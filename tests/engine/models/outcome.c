#include "outcome.h"

#include "export/tz-export.h"
#include "wandering.h"

/* Far more than any of the models needs, so a run that would never end fails instead. */
#define MOST_CALLS 5000
/* Later budgets grow, so that long runs stay quick. */
#define SINGLE_STEPS 400
#define N_ORDERS 30

static void
drain (Outcome *self, TzSimulation *simulation)
{
  TzDiagnostic *note;
  TzReport *report;

  while ((note = tz_simulation_take_note (simulation)) != NULL)
    g_ptr_array_add (self->messages, note);
  while ((report = tz_simulation_take_report (simulation)) != NULL)
    g_ptr_array_add (self->reports, report);
}

static gint64
choose_budget (Pace pace, gint64 call)
{
  gint64 late = MAX (0, call - SINGLE_STEPS);

  return pace == PACE_WHOLE ? TZ_RUN_SLICE : 1 + late * late * late;
}

static void
conclude (Outcome *self, TzSimulation *simulation)
{
  const TzDiagnostic *stop = tz_simulation_get_stop (simulation);

  if (stop != NULL)
    g_ptr_array_add (self->messages, tz_diagnostic_ref ((TzDiagnostic *) stop));
  self->final = tz_simulation_snapshot (simulation, TRUE);
}

static void
debug (Outcome *self, guint32 seed)
{
  g_autoptr (TzDebugger) debugger = tz_debugger_new (self->model, TRUE);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (GArray) no_breakpoints = tz_breakpoints_new ();
  TzRunState state = TZ_RUN_UNFINISHED;
  TzDiagnostic *note;
  TzReport *report;

  for (int call = 0; state < TZ_RUN_FINISHED; call++)
    {
      g_assert_cmpint (call, <, MOST_CALLS);
      if (call < N_ORDERS)
        wander (debugger, random);
      else
        {
          tz_debugger_set_breakpoints (debugger, no_breakpoints);
          tz_debugger_go (debugger, &(TzGoal){ TZ_GOAL_BREAKPOINT });
          state = tz_debugger_run (debugger, TZ_RUN_SLICE);
        }

      while ((note = tz_debugger_take_note (debugger)) != NULL)
        g_ptr_array_add (self->messages, note);
      while ((report = tz_debugger_take_report (debugger)) != NULL)
        g_ptr_array_add (self->reports, report);
    }

  conclude (self, tz_debugger_get_simulation (debugger));
}

static void
simulate (Outcome *self, Pace pace)
{
  TzRunOptions options = { .record_series = pace == PACE_WATCHED };
  g_autoptr (TzSimulation) simulation = tz_simulation_new (self->model, &options);
  TzRunState state = TZ_RUN_UNFINISHED;

  for (gint64 call = 0; state == TZ_RUN_UNFINISHED; call++)
    {
      g_assert_cmpint (call, <, MOST_CALLS);
      if (pace == PACE_WATCHED)
        tz_report_unref (tz_simulation_snapshot (simulation, call % 2 == 0));

      state = tz_simulation_run (simulation, choose_budget (pace, call));
      drain (self, simulation);
    }

  conclude (self, simulation);
}

Outcome *
outcome_new (const char *text, const TzModelOptions *options, Pace pace)
{
  Outcome *self = g_new0 (Outcome, 1);

  self->model = tz_model_parse (text, options);
  self->reports = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_report_unref);
  self->messages = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_diagnostic_unref);

  for (guint i = 0; i < self->model->diagnostics->len; i++)
    g_ptr_array_add (self->messages, tz_diagnostic_ref (self->model->diagnostics->pdata[i]));
  if (self->model->has_errors)
    return self;

  if (pace == PACE_DEBUGGED)
    debug (self, g_str_hash (text));
  else
    simulate (self, pace);

  return self;
}

void
outcome_free (Outcome *self)
{
  tz_model_unref (self->model);
  g_ptr_array_unref (self->reports);
  g_clear_pointer (&self->final, tz_report_unref);
  g_ptr_array_unref (self->messages);
  g_free (self);
}

static void
append_report (GString *text, TzReport *report)
{
  g_autofree char *json = tz_export (&(TzReportList){ "", &report, 1, 1 }, TZ_EXPORT_JSON);

  g_string_append (text, json);
}

char *
outcome_to_string (const Outcome *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->reports->len; i++)
    append_report (text, self->reports->pdata[i]);
  if (self->final != NULL)
    append_report (text, self->final);

  for (guint i = 0; i < self->messages->len; i++)
    {
      g_autofree char *message = tz_diagnostic_describe (self->messages->pdata[i]);

      g_string_append_printf (text, "%s\n", message);
    }

  return g_string_free (text, FALSE);
}
