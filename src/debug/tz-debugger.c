#include "debug/tz-debugger.h"

#include "debug/tz-biographer.h"
#include "debug/tz-scout.h"

#include <math.h>

/* Of reports or notes: how many this simulation has made, and how many were taken from it or an earlier one.
 */
typedef struct
{
  guint64 n_made;
  guint64 n_taken;
} Tally;

typedef enum
{
  ERRAND_GOAL,
  /* At the next moment, or wherever it is if none comes soon. */
  ERRAND_PAUSE,
  ERRAND_COMMAND,
} Errand;

struct _TzDebugger
{
  TzModel *model;
  gboolean record_series;
  TzSimulation *simulation;
  TzRunState state;
  GArray *breakpoints;

  Errand errand;
  TzGoal goal;
  /* What the pause will be, if the goal is met, and what it is. */
  TzPause due_pause;
  TzPause pause;
  /* Unless NULL, the goal is not known yet. */
  TzScout *scout;

  /* The last TRIES or CLOCK. While the run stands still, it has no kind unless the run is at that moment. */
  TzEvent event;
  TzDiagnostic *condition_mistake;
  TzIncident outcome;
  guint outcome_origin;

  guint64 furthest_steps;
  /* There the run was over, and has flushed its files. */
  gboolean has_seen_end;
  Tally reports;
  Tally notes;
  GQueue own_notes;

  TzBiographer *biographer;
  gboolean has_research;
};

/* Going forward */

static gboolean
observe (const TzEvent *event, gpointer data)
{
  TzDebugger *self = data;

  if (event->kind & TZ_INCIDENT_EVENTS)
    {
      if (event->transaction == self->event.transaction)
        self->outcome = tz_incident_of (event);
      return FALSE;
    }

  if (tz_goal_is_met (&self->goal, &self->event, event))
    self->pause = self->due_pause;
  if ((self->pause != TZ_PAUSE_NONE || self->goal.kind != TZ_GOAL_MOMENT)
      && self->due_pause != TZ_PAUSE_AFTER_COMMAND
      && tz_breakpoints_are_hit (self->breakpoints, self->simulation, event, &self->condition_mistake))
    self->pause = TZ_PAUSE_AT_BREAKPOINT;
  self->event = *event;

  return self->pause != TZ_PAUSE_NONE;
}

static void
set_course (TzDebugger *self, Errand errand, TzGoal goal, TzPause due_pause)
{
  g_clear_pointer (&self->scout, tz_scout_free);
  g_clear_pointer (&self->condition_mistake, tz_diagnostic_unref);
  self->state = TZ_RUN_UNFINISHED;
  self->errand = errand;
  self->goal = goal;
  self->due_pause = due_pause;
  self->pause = TZ_PAUSE_NONE;
  self->outcome = (TzIncident){ 0 };
  self->has_research = FALSE;
}

static gboolean
is_single_step (const TzDebugger *self)
{
  return self->goal.kind == TZ_GOAL_BLOCK && self->goal.transaction == 0 && self->errand == ERRAND_GOAL;
}

static TzRunState
run_forward (TzDebugger *self, gint64 budget)
{
  guint64 steps = tz_simulation_get_moment (self->simulation).steps;
  TzEventKind kinds = tz_goal_get_events (&self->goal, self->breakpoints);
  TzRunState state;

  if (self->goal.kind == TZ_GOAL_MOMENT && steps < self->goal.moment.steps)
    {
      kinds = 0;
      budget = (gint64) MIN ((guint64) budget, self->goal.moment.steps - steps);
    }
  tz_simulation_set_probe (self->simulation, kinds | (is_single_step (self) ? TZ_INCIDENT_EVENTS : 0),
                           observe, self);
  state = tz_simulation_run (self->simulation, budget);

  if (self->pause != TZ_PAUSE_NONE)
    return TZ_RUN_PAUSED;
  if (state == TZ_RUN_UNFINISHED && self->errand == ERRAND_PAUSE && budget >= TZ_RUN_SLICE)
    self->pause = self->due_pause;
  else if (state == TZ_RUN_PAUSED && self->errand == ERRAND_COMMAND)
    set_course (self, ERRAND_PAUSE, (TzGoal){ TZ_GOAL_BLOCK }, TZ_PAUSE_AFTER_COMMAND);

  /* A pause that is not the probe's is the end of a command, which a replay passes. */
  if (self->pause == TZ_PAUSE_NONE && state < TZ_RUN_FINISHED)
    return TZ_RUN_UNFINISHED;

  self->event = (TzEvent){ 0 };
  return self->pause != TZ_PAUSE_NONE ? TZ_RUN_PAUSED : state;
}

/* Going back */

static void
begin_simulation (TzDebugger *self, TzRecord *record)
{
  TzRunOptions options = { .record_series = self->record_series,
                           .record = record,
                           .replayed_steps = self->furthest_steps + self->has_seen_end };

  g_clear_pointer (&self->simulation, tz_simulation_free);
  g_clear_pointer (&self->biographer, tz_biographer_free);
  self->simulation = tz_simulation_new (self->model, &options);
  self->event = (TzEvent){ 0 };
  self->reports.n_made = self->notes.n_made = 0;
}

static void
replay_to (TzDebugger *self, TzMoment moment, TzPause due_pause)
{
  g_autoptr (TzRecord) record = tz_simulation_record (self->simulation);

  begin_simulation (self, record);
  set_course (self, ERRAND_GOAL, (TzGoal){ TZ_GOAL_MOMENT, .moment = moment }, due_pause);
}

static void
run_scout (TzDebugger *self, gint64 budget)
{
  TzMoment moment;

  if (!tz_scout_run (self->scout, budget))
    return;

  if (tz_scout_get_find (self->scout, &moment))
    replay_to (self, moment, TZ_PAUSE_AT_GOAL);
  else
    replay_to (self, (TzMoment){ 0 }, TZ_PAUSE_AT_BEGINNING);
}

/* The moments that are before this one are the past. A block that has stopped the run took no step. */
static TzMoment
get_origin (const TzDebugger *self)
{
  TzMoment now = tz_simulation_get_moment (self->simulation);

  return self->state >= TZ_RUN_FINISHED ? (TzMoment){ now.steps, HUGE_VAL } : now;
}

/* The course */

void
tz_debugger_go (TzDebugger *self, const TzGoal *goal)
{
  TzMoment origin = get_origin (self);
  TzMoment now = tz_simulation_get_moment (self->simulation);
  gboolean is_of_time = goal->kind == TZ_GOAL_TIME;
  g_autoptr (TzTransactionView) active = tz_simulation_view_transaction (self->simulation, 0);

  if (self->state != TZ_RUN_PAUSED)
    self->event = (TzEvent){ 0 };
  self->outcome_origin = active != NULL ? active->row.block : 0;

  if (goal->kind == TZ_GOAL_MOMENT && !tz_moment_is_before (origin, goal->moment))
    replay_to (self, goal->moment, TZ_PAUSE_AT_GOAL);
  else if (is_of_time ? goal->time < now.clock : goal->backward && goal->kind != TZ_GOAL_MOMENT)
    {
      set_course (self, ERRAND_GOAL, *goal, TZ_PAUSE_AT_GOAL);
      /* Its replay is past the moment sought, and may be large. */
      g_clear_pointer (&self->biographer, tz_biographer_free);
      self->scout = tz_scout_new (self->simulation, origin, goal, self->breakpoints);
    }
  else if (!is_of_time || !tz_goal_is_met (goal, NULL, &self->event))
    set_course (self, ERRAND_GOAL, *goal, TZ_PAUSE_AT_GOAL);
}

void
tz_debugger_pause (TzDebugger *self)
{
  gboolean is_at_moment = self->scout != NULL && self->event.kind != 0;

  if (self->state != TZ_RUN_UNFINISHED)
    return;

  set_course (self, ERRAND_PAUSE, (TzGoal){ TZ_GOAL_BLOCK }, TZ_PAUSE_AT_GOAL);
  if (is_at_moment)
    {
      self->state = TZ_RUN_PAUSED;
      self->pause = TZ_PAUSE_AT_GOAL;
    }
}

gboolean
tz_debugger_command (TzDebugger *self, const char *text)
{
  TzDiagnostic *note = tz_simulation_show (self->simulation, text);

  if (note != NULL || !tz_simulation_command (self->simulation, text, &note))
    {
      g_queue_push_tail (&self->own_notes, note);
      return FALSE;
    }

  self->furthest_steps = tz_simulation_get_moment (self->simulation).steps;
  self->has_seen_end = FALSE;
  self->reports.n_taken = self->reports.n_made;
  self->notes.n_taken = self->notes.n_made;
  g_clear_pointer (&self->biographer, tz_biographer_free);
  set_course (self, ERRAND_COMMAND, (TzGoal){ TZ_GOAL_BREAKPOINT }, TZ_PAUSE_AT_GOAL);
  return TRUE;
}

TzRunState
tz_debugger_run (TzDebugger *self, gint64 budget)
{
  if (self->scout != NULL)
    run_scout (self, budget);
  else if (self->state == TZ_RUN_UNFINISHED)
    {
      self->state = run_forward (self, budget);
      self->furthest_steps = MAX (self->furthest_steps, tz_simulation_get_moment (self->simulation).steps);
      self->has_seen_end |= self->state >= TZ_RUN_FINISHED;
    }

  return self->state;
}

gboolean
tz_debugger_is_stepping (const TzDebugger *self)
{
  return self->state == TZ_RUN_UNFINISHED
         && (self->scout != NULL
             || (self->goal.kind != TZ_GOAL_BREAKPOINT && self->goal.kind != TZ_GOAL_TIME));
}

/* Output */

static gboolean
is_new (Tally *tally)
{
  if (++tally->n_made <= tally->n_taken)
    return FALSE;

  tally->n_taken++;
  return TRUE;
}

TzReport *
tz_debugger_take_report (TzDebugger *self)
{
  TzReport *report;

  while ((report = tz_simulation_take_report (self->simulation)) != NULL && !is_new (&self->reports))
    tz_report_unref (report);

  return report;
}

TzDiagnostic *
tz_debugger_take_note (TzDebugger *self)
{
  TzDiagnostic *note;

  while ((note = tz_simulation_take_note (self->simulation)) != NULL && !is_new (&self->notes))
    tz_diagnostic_unref (note);

  return note != NULL ? note : g_queue_pop_head (&self->own_notes);
}

guint64
tz_debugger_count_reports (const TzDebugger *self)
{
  return self->reports.n_taken;
}

/* Looking */

static TzBiography *
find_biography (TzDebugger *self, gint64 transaction)
{
  if (self->biographer != NULL && tz_biographer_get_transaction (self->biographer) != transaction)
    g_clear_pointer (&self->biographer, tz_biographer_free);
  if (self->biographer == NULL)
    self->biographer = tz_biographer_new (self->simulation, transaction);

  /* After a step, or in a short run, it is there at once. */
  tz_debugger_research (self, TZ_RUN_SLICE);
  return self->has_research ? NULL : tz_biographer_write (self->biographer);
}

TzSituation *
tz_debugger_look (TzDebugger *self, const TzFocus *focus)
{
  TzSituation *situation = tz_situation_new (self->simulation, focus);

  situation->pause = self->pause;
  situation->furthest_steps = self->furthest_steps;
  situation->condition_mistake = self->condition_mistake != NULL ? tz_diagnostic_ref (self->condition_mistake)
                                                                 : NULL;
  situation->next_clock = self->state == TZ_RUN_PAUSED ? self->event.next_clock : 0;
  situation->outcome = self->outcome;
  situation->outcome_origin = self->outcome.kind != 0 ? self->outcome_origin : 0;

  self->has_research = FALSE;
  if (situation->followed != 0 && self->state != TZ_RUN_UNFINISHED)
    situation->biography = find_biography (self, situation->followed);

  return situation;
}

gboolean
tz_debugger_has_research (const TzDebugger *self)
{
  return self->has_research;
}

void
tz_debugger_research (TzDebugger *self, gint64 budget)
{
  self->has_research = !tz_biographer_run_to (self->biographer,
                                              tz_simulation_get_moment (self->simulation).steps, budget);
}

/* The object */

TzDebugger *
tz_debugger_new (TzModel *model, gboolean record_series)
{
  TzDebugger *self = g_new0 (TzDebugger, 1);

  self->model = tz_model_ref (model);
  self->record_series = record_series;
  self->breakpoints = tz_breakpoints_new ();
  begin_simulation (self, NULL);

  return self;
}

void
tz_debugger_free (TzDebugger *self)
{
  g_clear_pointer (&self->scout, tz_scout_free);
  g_clear_pointer (&self->biographer, tz_biographer_free);
  g_clear_pointer (&self->condition_mistake, tz_diagnostic_unref);
  g_queue_clear_full (&self->own_notes, (GDestroyNotify) tz_diagnostic_unref);
  g_array_unref (self->breakpoints);
  tz_simulation_free (self->simulation);
  tz_model_unref (self->model);
  g_free (self);
}

TzSimulation *
tz_debugger_get_simulation (TzDebugger *self)
{
  return self->simulation;
}

void
tz_debugger_set_breakpoints (TzDebugger *self, GArray *breakpoints)
{
  g_array_ref (breakpoints);
  g_array_unref (self->breakpoints);
  self->breakpoints = breakpoints;
}
