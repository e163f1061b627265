#include "debug/tz-scout.h"

enum
{
  /* A probe slows a replay, and what is sought is usually near. So it is first put on these last steps alone.
   */
  NEAR_STEPS = 4096
};

struct _TzScout
{
  TzSimulation *replay;
  TzMoment origin;
  TzGoal goal;
  GArray *breakpoints;

  guint64 first_probed_step;
  TzEvent previous;
  gboolean has_find;
  TzMoment find;
};

static gboolean
consider (const TzEvent *event, gpointer data)
{
  TzScout *self = data;

  if (tz_moment_is_before (event->moment, self->origin)
      && (tz_goal_is_met (&self->goal, &self->previous, event)
          || tz_breakpoints_are_hit (self->breakpoints, self->replay, event, NULL)))
    {
      self->has_find = TRUE;
      self->find = event->moment;
    }
  self->previous = *event;

  return FALSE;
}

TzScout *
tz_scout_new (const TzSimulation *simulation, TzMoment origin, const TzGoal *goal, GArray *breakpoints)
{
  TzScout *self = g_new (TzScout, 1);

  *self = (TzScout){ tz_simulation_repeat (simulation), origin, *goal,
                     goal->kind == TZ_GOAL_BREAKPOINT ? g_array_ref (breakpoints) : tz_breakpoints_new (),
                     .first_probed_step = origin.steps - MIN (origin.steps, NEAR_STEPS) };
  return self;
}

void
tz_scout_free (TzScout *self)
{
  tz_simulation_free (self->replay);
  g_array_unref (self->breakpoints);
  g_free (self);
}

static void
look_from_beginning (TzScout *self)
{
  g_autoptr (TzSimulation) done = self->replay;

  self->replay = tz_simulation_repeat (done);
  self->first_probed_step = 0;
  self->previous = (TzEvent){ 0 };
}

gboolean
tz_scout_run (TzScout *self, gint64 budget)
{
  TzEventKind kinds = tz_goal_get_events (&self->goal, self->breakpoints);
  guint64 steps = tz_simulation_get_moment (self->replay).steps;
  gboolean is_probed = steps >= self->first_probed_step;

  if (kinds == 0)
    return TRUE;

  tz_simulation_set_probe (self->replay, is_probed ? kinds : 0, consider, self);
  if (!tz_simulation_run_to (self->replay, is_probed ? self->origin.steps + 1 : self->first_probed_step,
                             budget)
      || (!is_probed && tz_simulation_get_moment (self->replay).steps >= self->first_probed_step))
    return FALSE;
  if (self->has_find || self->first_probed_step == 0)
    return TRUE;

  look_from_beginning (self);
  return FALSE;
}

gboolean
tz_scout_get_find (const TzScout *self, TzMoment *moment)
{
  *moment = self->find;
  return self->has_find;
}
