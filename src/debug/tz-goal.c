#include "debug/tz-goal.h"

TzEventKind
tz_goal_get_events (const TzGoal *self, const GArray *breakpoints)
{
  TzEventKind for_breakpoints = breakpoints->len > 0 ? TZ_EVENT_TRIES : 0;

  if (self->kind == TZ_GOAL_BREAKPOINT)
    return for_breakpoints;

  return TZ_EVENT_CLOCK | (self->kind == TZ_GOAL_TIME ? for_breakpoints : TZ_EVENT_TRIES);
}

gboolean
tz_goal_is_met (const TzGoal *self, const TzEvent *previous, const TzEvent *event)
{
  switch (self->kind)
    {
    case TZ_GOAL_BLOCK:
      return self->transaction == 0 || self->transaction == event->transaction;
    case TZ_GOAL_MOVE:
      return event->kind == TZ_EVENT_CLOCK
             || (previous->kind != 0 && previous->transaction != event->transaction);
    case TZ_GOAL_CLOCK:
      return previous->kind == TZ_EVENT_CLOCK;
    case TZ_GOAL_TIME:
      return event->kind == TZ_EVENT_CLOCK && event->moment.clock <= self->time
             && self->time < event->next_clock;
    case TZ_GOAL_MOMENT:
      return !tz_moment_is_before (event->moment, self->moment);
    default:
      return FALSE;
    }
}

static void
clear_breakpoint (gpointer data)
{
  g_free (((TzBreakpoint *) data)->condition);
}

GArray *
tz_breakpoints_new (void)
{
  GArray *self = g_array_new (FALSE, FALSE, sizeof (TzBreakpoint));

  g_array_set_clear_func (self, clear_breakpoint);
  return self;
}

static gboolean
holds (const char *condition, TzSimulation *simulation, TzDiagnostic **mistake)
{
  TzWatch *watch = tz_simulation_watch (simulation, condition, mistake);
  TzCell value;

  return watch == NULL || !tz_watch_evaluate (watch, &value, mistake) || value.kind != TZ_CELL_NUMBER
         || value.number != 0;
}

gboolean
tz_breakpoints_are_hit (const GArray *self, TzSimulation *simulation, const TzEvent *event,
                        TzDiagnostic **mistake)
{
  if (event->kind != TZ_EVENT_TRIES || event->span == NULL || event->span->file != NULL)
    return FALSE;

  for (guint i = 0; i < self->len; i++)
    {
      const TzBreakpoint *breakpoint = &g_array_index (self, TzBreakpoint, i);

      if (breakpoint->line == event->span->start.line
          && (breakpoint->transaction == 0 || breakpoint->transaction == event->transaction)
          && (breakpoint->condition == NULL || holds (breakpoint->condition, simulation, mistake)))
        return TRUE;
    }

  return FALSE;
}

TzDiagnostic *
tz_breakpoint_check_condition (const char *condition, TzModel *model)
{
  g_autoptr (TzModel) empty = tz_model_parse ("", &(TzModelOptions){ 0 });
  g_autoptr (TzSimulation) simulation = tz_simulation_new (model->has_errors ? empty : model,
                                                           &(TzRunOptions){ 0 });
  g_autofree char *enclosed = g_strconcat ("(", condition, ")", NULL);
  g_autoptr (TzDiagnostic) mistake = NULL;

  /* Outside parentheses, whatever follows a whole expression would pass for a comment. */
  if (tz_simulation_watch (simulation, condition, &mistake) != NULL)
    tz_simulation_watch (simulation, enclosed, &mistake);
  if (mistake != NULL && mistake->message == TZ_MESSAGE_NOT_IN_MODEL && model->has_errors)
    return NULL;

  return g_steal_pointer (&mistake);
}
