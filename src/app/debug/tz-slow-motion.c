#include "app/debug/tz-slow-motion.h"

#include <math.h>

struct _TzSlowMotion
{
  GObject parent_instance;

  TzRunner *runner;
  gboolean active;
  double speed;

  /* Where the run last stood. While it is active and there is no timer, a step is under way. */
  TzMoment moment;
  guint timer;
};

enum
{
  PROP_ACTIVE = 1,
  PROP_SPEED,
};

G_DEFINE_FINAL_TYPE (TzSlowMotion, tz_slow_motion, G_TYPE_OBJECT)

gboolean
tz_slow_motion_is_active (TzSlowMotion *self)
{
  return self->active;
}

void
tz_slow_motion_end (TzSlowMotion *self)
{
  if (self->active)
    g_object_set (self, "active", FALSE, NULL);
}

static void
step (gpointer data)
{
  TzSlowMotion *self = data;

  self->timer = 0;
  tz_runner_go (self->runner, &(TzGoal){ TZ_GOAL_BLOCK });
}

static void
on_run_changed (TzSlowMotion *self)
{
  const TzRunStatus *status = tz_run_get_status (tz_runner_get_run (self->runner));
  gboolean has_moved;

  if (status->phase == TZ_PHASE_RUNNING || tz_runner_is_stale (self->runner))
    return;

  has_moved = !tz_moments_are_equal (self->moment, status->situation->moment);
  self->moment = status->situation->moment;
  if (!self->active || (!has_moved && status->phase == TZ_PHASE_PAUSED))
    return;

  if (self->timer != 0 || status->phase != TZ_PHASE_PAUSED || status->situation->pause != TZ_PAUSE_AT_GOAL)
    tz_slow_motion_end (self);
  else
    self->timer = g_timeout_add_once ((guint) (1000 / exp2 (self->speed)), step, self);
}

static void
on_started (TzSlowMotion *self)
{
  self->moment = TZ_NO_MOMENT;
}

static void
on_stale_changed (TzSlowMotion *self)
{
  if (tz_runner_is_stale (self->runner))
    tz_slow_motion_end (self);
}

static void
tz_slow_motion_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_ACTIVE)
    g_value_set_boolean (value, TZ_SLOW_MOTION (object)->active);
  else
    g_value_set_double (value, TZ_SLOW_MOTION (object)->speed);
}

static void
tz_slow_motion_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  TzSlowMotion *self = TZ_SLOW_MOTION (object);

  if (id == PROP_SPEED)
    self->speed = g_value_get_double (value);
  else if (self->active != g_value_get_boolean (value))
    {
      self->active = !self->active;
      g_clear_handle_id (&self->timer, g_source_remove);
      if (self->active)
        step (self);
    }
}

static void
tz_slow_motion_finalize (GObject *object)
{
  TzSlowMotion *self = TZ_SLOW_MOTION (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->runner);

  G_OBJECT_CLASS (tz_slow_motion_parent_class)->finalize (object);
}

static void
tz_slow_motion_class_init (TzSlowMotionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = tz_slow_motion_get_property;
  object_class->set_property = tz_slow_motion_set_property;
  object_class->finalize = tz_slow_motion_finalize;
  g_object_class_install_property (object_class, PROP_ACTIVE,
                                   g_param_spec_boolean ("active", NULL, NULL, FALSE, flags));
  g_object_class_install_property (object_class, PROP_SPEED,
                                   g_param_spec_double ("speed", NULL, NULL, -10, 10, 0, flags));
}

static void
tz_slow_motion_init (TzSlowMotion *self)
{
}

TzSlowMotion *
tz_slow_motion_new (TzRunner *runner)
{
  TzSlowMotion *self = g_object_new (TZ_TYPE_SLOW_MOTION, NULL);
  g_auto (GStrv) actions = g_action_group_list_actions (G_ACTION_GROUP (runner));

  self->runner = g_object_ref (runner);
  g_signal_connect_object (runner, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "changed", G_CALLBACK (on_run_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "stale-changed", G_CALLBACK (on_stale_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "refused", G_CALLBACK (tz_slow_motion_end), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "cancelled", G_CALLBACK (tz_slow_motion_end), self, G_CONNECT_SWAPPED);
  for (GStrv name = actions; *name != NULL; name++)
    g_signal_connect_object (g_action_map_lookup_action (G_ACTION_MAP (runner), *name), "activate",
                             G_CALLBACK (tz_slow_motion_end), self, G_CONNECT_SWAPPED);

  return self;
}
