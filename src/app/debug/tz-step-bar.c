#include "app/debug/tz-step-bar.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-width-first.h"
#include "app/debug/tz-narration.h"
#include "app/debug/tz-slow-motion.h"
#include "app/editor/tz-prompt.h"
#include "base/tz-number.h"

#include <glib/gi18n.h>
#include <math.h>

struct _TzStepBar
{
  AdwBin parent_instance;

  GtkLabel *sentence;
  GtkWidget *way_back;
  GtkRange *timeline;
  GtkMenuButton *time_button;
  TzPrompt *time_prompt;
  GtkAdjustment *speed;

  TzRunner *runner;
  TzSlowMotion *slow_motion;
  GSimpleAction *pause;

  /* As of the last update. Before a run's first, the moment is none. */
  TzPhase phase;
  TzMoment moment;
  TzMoment earlier;
};

G_DEFINE_FINAL_TYPE (TzStepBar, tz_step_bar, ADW_TYPE_BIN)

static void
update_pause (TzStepBar *self)
{
  g_simple_action_set_enabled (
      self->pause, tz_slow_motion_is_active (self->slow_motion)
                       || g_action_group_get_action_enabled (G_ACTION_GROUP (self->runner), "pause"));
}

static void
show_timeline (TzStepBar *self, const TzSituation *situation)
{
  double last = (double) situation->furthest_steps;

  /* The run lags behind a hand that drags the slider, and must not pull it back. */
  if (!gtk_widget_has_css_class (GTK_WIDGET (self->timeline), "dragging"))
    gtk_adjustment_configure (gtk_range_get_adjustment (self->timeline), (double) situation->moment.steps, 0,
                              last, 1, ceil (last / 20), 0);
}

static void
show_status (TzStepBar *self)
{
  TzRun *run = tz_runner_is_stale (self->runner) ? NULL : tz_runner_get_run (self->runner);
  const TzRunStatus *status = run != NULL ? tz_run_get_status (run) : NULL;
  const TzSituation *situation = status != NULL ? status->situation : NULL;
  g_autofree char *sentence = status != NULL ? tz_narrate (status, self->earlier)
                                             : g_strdup (_ ("A step forward begins a new run."));

  tz_label_update (self->sentence, sentence);
  gtk_widget_set_visible (self->way_back, status != NULL && status->stop != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->timeline), situation != NULL);

  if (situation != NULL)
    show_timeline (self, situation);
}

static void
on_run_changed (TzStepBar *self)
{
  const TzRunStatus *status = tz_run_get_status (tz_runner_get_run (self->runner));
  gboolean is_wanted = status->phase == TZ_PHASE_PAUSED || status->phase == TZ_PHASE_STOPPED_BY_MISTAKE;

  update_pause (self);
  if (status->situation == NULL)
    return;

  if (tz_moments_are_equal (self->moment, TZ_NO_MOMENT) || (is_wanted && status->phase != self->phase))
    gtk_widget_set_visible (GTK_WIDGET (self), is_wanted);
  if (!tz_moments_are_equal (self->moment, status->situation->moment))
    self->earlier = self->moment;
  self->moment = status->situation->moment;
  self->phase = status->phase;
  show_status (self);
}

static void
on_started (TzStepBar *self)
{
  self->moment = TZ_NO_MOMENT;
}

static gboolean
on_timeline_moved (TzStepBar *self, GtkScrollType scroll, double steps)
{
  tz_slow_motion_end (self->slow_motion);
  tz_runner_go (self->runner, &(TzGoal){ TZ_GOAL_MOMENT, .moment = { (guint64) round (MAX (steps, 0)) } });
  return GDK_EVENT_PROPAGATE;
}

static char *
take_time (gpointer data, const char *answer)
{
  g_autofree char *text = g_strdelimit (g_strdup (answer), ",", '.');
  double time = tz_number_from_text (text);

  if (isnan (time) || time < 0)
    return g_strdup (_ ("Type a number that is 0 or more."));

  gtk_widget_activate_action (data, "run.to-time", "d", time);
  return NULL;
}

static void
prepare_prompt (GtkMenuButton *button, gpointer data)
{
  tz_prompt_prepare (TZ_STEP_BAR (data)->time_prompt, _ ("Run to Model Time"), "", take_time, data);
}

static void
activate_ask_time (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  gtk_widget_show (data);
  /* The Study view hides the bar. */
  if (!gtk_widget_is_visible (data))
    gtk_widget_activate_action (data, "results.view", "s", "answer");
  gtk_menu_button_popup (TZ_STEP_BAR (data)->time_button);
}

static void
activate_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzStepBar *self = data;

  tz_slow_motion_end (self->slow_motion);
  g_action_group_activate_action (G_ACTION_GROUP (self->runner), "pause", NULL);
}

static void
add_property_action (GActionMap *actions, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (actions, G_ACTION (action));
}

void
tz_step_bar_follow (TzStepBar *self, TzRunner *runner, GActionMap *actions)
{
  static const GActionEntry entries[] = { { "ask-time", activate_ask_time }, { "pause", activate_pause } };

  self->runner = g_object_ref (runner);
  self->slow_motion = tz_slow_motion_new (runner);
  g_object_bind_property (self->speed, "value", self->slow_motion, "speed", G_BINDING_SYNC_CREATE);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  add_property_action (actions, "controls", self, "visible");
  add_property_action (actions, "slow-motion", self->slow_motion, "active");
  self->pause = g_object_ref (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, "pause")));
  update_pause (self);
  show_status (self);

  g_signal_connect_object (runner, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "changed", G_CALLBACK (on_run_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "stale-changed", G_CALLBACK (show_status), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->slow_motion, "notify::active", G_CALLBACK (update_pause), self,
                           G_CONNECT_SWAPPED);
}

static void
tz_step_bar_dispose (GObject *object)
{
  TzStepBar *self = TZ_STEP_BAR (object);

  g_clear_object (&self->pause);
  g_clear_object (&self->slow_motion);
  g_clear_object (&self->runner);

  G_OBJECT_CLASS (tz_step_bar_parent_class)->dispose (object);
}

static void
tz_step_bar_class_init (TzStepBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_step_bar_dispose;

  g_type_ensure (TZ_TYPE_PROMPT);
  g_type_ensure (TZ_TYPE_WIDTH_FIRST);
  gtk_widget_class_set_css_name (widget_class, "stepbar");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/debug/tz-step-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, TzStepBar, sentence);
  gtk_widget_class_bind_template_child (widget_class, TzStepBar, way_back);
  gtk_widget_class_bind_template_child (widget_class, TzStepBar, timeline);
  gtk_widget_class_bind_template_child (widget_class, TzStepBar, time_button);
  gtk_widget_class_bind_template_child (widget_class, TzStepBar, time_prompt);
  gtk_widget_class_bind_template_child (widget_class, TzStepBar, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_timeline_moved);
}

static void
tz_step_bar_init (TzStepBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->time_button, prepare_prompt, self, NULL);
}
