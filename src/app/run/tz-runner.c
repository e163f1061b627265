#include "app/run/tz-runner.h"

#include "app/common/tz-actions.h"
#include "app/common/tz-dialogs.h"
#include "app/common/tz-settings.h"

#include <glib/gi18n.h>

enum
{
  FIRST_START_COUNT = 100
};

struct _TzRunner
{
  GSimpleActionGroup parent_instance;

  TzChecker *checker;
  /* NULL once closed. */
  GtkWidget *parent;

  TzRun *run;
  gboolean stale;
  GArray *breakpoints;
  TzFocus focus;

  /* The text is being parsed for a run, or a question is open. */
  gboolean launching;
  TzAnswers answers;
  /* What the run is to do first. The command, unless NULL, is given at its first moment. */
  TzGoal first_goal;
  char *first_command;
  GtkAdjustment *start_count;
};

enum
{
  STARTED,
  CHANGED,
  STALE_CHANGED,
  CANCELLED,
  REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const struct
{
  const char *action;
  TzGoal goal;
} steps[] = {
  { "step-block", { TZ_GOAL_BLOCK } },
  { "step-move", { TZ_GOAL_MOVE } },
  { "step-clock", { TZ_GOAL_CLOCK } },
  { "back-block", { TZ_GOAL_BLOCK, .backward = TRUE } },
  { "back-move", { TZ_GOAL_MOVE, .backward = TRUE } },
  { "back-clock", { TZ_GOAL_CLOCK, .backward = TRUE } },
  { "back-to-breakpoint", { TZ_GOAL_BREAKPOINT, .backward = TRUE } },
  { "back-to-start", { TZ_GOAL_MOMENT, .backward = TRUE } },
};

G_DEFINE_FINAL_TYPE (TzRunner, tz_runner, G_TYPE_SIMPLE_ACTION_GROUP)

static void launch (TzRunner *self);

static gboolean
is_in_phase (TzRunner *self, TzPhase phase)
{
  return self->run != NULL && tz_run_get_status (self->run)->phase == phase;
}

static gboolean
has_fresh_run (TzRunner *self)
{
  return self->run != NULL && !self->stale;
}

static void
update_actions (TzRunner *self)
{
  gboolean running = is_in_phase (self, TZ_PHASE_RUNNING);
  gboolean is_model = tz_document_is_editable (tz_checker_get_document (self->checker));

  /* After an edit, F5 means the new text, whatever the old one is doing. */
  tz_actions_enable (self, "start", is_model && (!running || self->stale));
  tz_actions_enable (self, "as-world", is_model);
  tz_actions_enable (self, "pause", running);
  tz_actions_enable (self, "stop", running || is_in_phase (self, TZ_PHASE_PAUSED));
  tz_actions_enable (self, "to-time", is_model);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    tz_actions_enable (self, steps[i].action, steps[i].goal.backward ? has_fresh_run (self) : is_model);
}

static void
update_stale (TzRunner *self)
{
  gboolean stale = self->run != NULL
                   && tz_checker_has_changed_since (self->checker, tz_run_get_status (self->run)->source);

  if (stale == self->stale)
    return;

  self->stale = stale;
  update_actions (self);
  g_signal_emit (self, signals[STALE_CHANGED], 0);
}

static void
on_run_changed (TzRunner *self)
{
  if (!self->stale)
    tz_checker_set_stop (self->checker, tz_run_get_status (self->run)->stop);
  update_actions (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
abandon_run (TzRunner *self)
{
  if (self->run == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->run, self);
  tz_run_close (self->run);
  g_clear_object (&self->run);
}

static void
start_run (TzRunner *self, TzAnalysis *source)
{
  abandon_run (self);
  self->run = tz_run_new (source);
  g_signal_connect_swapped (self->run, "changed", G_CALLBACK (on_run_changed), self);
  tz_run_send (self->run, &(TzOrder){ TZ_ORDER_SET_BREAKPOINTS, .breakpoints = self->breakpoints });
  tz_run_send (self->run, &(TzOrder){ TZ_ORDER_SET_FOCUS, .focus = self->focus });
  tz_run_send (self->run, &(TzOrder){ TZ_ORDER_GO, self->first_goal });
  if (self->first_command != NULL)
    tz_run_send (self->run, &(TzOrder){ TZ_ORDER_COMMAND, .command = self->first_command });

  update_stale (self);
  g_signal_emit (self, signals[STARTED], 0);
  on_run_changed (self);
}

static void
on_dialect_response (TzRunner *self, const char *response)
{
  self->answers.preferred_dialect = tz_dialect_from_name (response);
  self->launching = FALSE;
  if (self->answers.preferred_dialect == TZ_DIALECT_UNSET)
    {
      g_signal_emit (self, signals[CANCELLED], 0);
      return;
    }

  g_settings_set_string (tz_settings_get (), "dialect", response);
  launch (self);
}

static gboolean
has_preferred_dialect (TzRunner *self)
{
  g_autofree char *preference = g_settings_get_string (tz_settings_get (), "dialect");

  return self->answers.preferred_dialect != TZ_DIALECT_UNSET
         || tz_dialect_from_name (preference) != TZ_DIALECT_UNSET;
}

static void
ask_dialect (TzRunner *self)
{
  AdwMessageDialog *dialog = tz_dialog_ask (
      self->parent, _ ("Which GPSS Does Your Course Use?"),
      _ ("This model could be either, and the figures differ. You can change the answer in Preferences, or for one model in the status bar."),
      "cancel", _ ("_Cancel"), "classic", _ ("Classic GPSS (whole times only)"), "world",
      _ ("GPSS World (times like 31.42)"), NULL);

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_dialect_response), self, G_CONNECT_SWAPPED);
}

static void
on_count_response (TzRunner *self, const char *response, AdwMessageDialog *dialog)
{
  self->launching = FALSE;
  if (!g_str_equal (response, "run"))
    {
      g_signal_emit (self, signals[CANCELLED], 0);
      return;
    }

  gtk_spin_button_update (GTK_SPIN_BUTTON (adw_message_dialog_get_extra_child (dialog)));
  self->answers.start_count = gtk_adjustment_get_value (self->start_count);
  launch (self);
}

static void
ask_count (TzRunner *self)
{
  GtkWidget *count = gtk_spin_button_new (self->start_count, 1, 0);
  AdwMessageDialog *dialog = tz_dialog_ask (
      self->parent, _ ("The Model Has No START"),
      _ ("Give the termination count. Each TERMINATE lowers it by its operand, and the run ends at zero. With a timer segment it is usually 1."),
      "cancel", _ ("_Cancel"), "run", _ ("_Run"), NULL);

  gtk_spin_button_set_numeric (GTK_SPIN_BUTTON (count), TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (count), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Termination count"), -1);
  g_object_set (gtk_editable_get_delegate (GTK_EDITABLE (count)), "activates-default", TRUE, NULL);
  adw_message_dialog_set_extra_child (dialog, count);
  adw_message_dialog_set_response_appearance (dialog, "run", ADW_RESPONSE_SUGGESTED);
  gtk_widget_grab_focus (count);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_count_response), self, G_CONNECT_SWAPPED);
}

static void
on_analyzed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzRunner) self = data;
  g_autoptr (TzAnalysis) analysis = tz_analysis_new_finish (result);
  const TzModel *model = analysis->model;

  if (self->parent == NULL)
    return;

  if (!model->has_errors && model->dialect_undecided && !has_preferred_dialect (self))
    ask_dialect (self);
  else if (!model->has_errors && !model->has_start && self->answers.start_count == 0
           && self->first_command == NULL)
    ask_count (self);
  else
    {
      self->launching = FALSE;
      if (model->has_errors)
        g_signal_emit (self, signals[REFUSED], 0, tz_model_find_first_error (model));
      else
        start_run (self, analysis);
    }
}

/* Each answer changes how the text is read, so this is called again after each. */
static void
launch (TzRunner *self)
{
  self->launching = TRUE;
  tz_checker_recheck (self->checker);
  tz_analysis_new_async (tz_checker_get_document (self->checker), self->answers, on_analyzed,
                         g_object_ref (self));
}

static void
begin_anew (TzRunner *self, TzAnswers answers, TzGoal goal, const char *command)
{
  if (self->launching || self->parent == NULL)
    return;

  self->answers = answers;
  self->first_goal = goal;
  g_free (self->first_command);
  self->first_command = g_strdup (command);
  launch (self);
}

void
tz_runner_go (TzRunner *self, const TzGoal *goal)
{
  gboolean may_be_past = goal->backward || goal->kind == TZ_GOAL_MOMENT || goal->kind == TZ_GOAL_TIME;

  if (has_fresh_run (self) && (may_be_past || !tz_run_is_over (self->run)))
    tz_run_send (self->run, &(TzOrder){ TZ_ORDER_GO, *goal });
  else if (!goal->backward)
    begin_anew (self, (TzAnswers){ 0 }, *goal, NULL);
}

void
tz_runner_command (TzRunner *self, const char *text)
{
  if (has_fresh_run (self))
    tz_run_send (self->run, &(TzOrder){ TZ_ORDER_COMMAND, .command = text });
  else
    begin_anew (self, (TzAnswers){ 0 }, (TzGoal){ TZ_GOAL_BLOCK }, text);
}

void
tz_runner_set_breakpoints (TzRunner *self, GArray *breakpoints)
{
  g_array_ref (breakpoints);
  g_array_unref (self->breakpoints);
  self->breakpoints = breakpoints;
  if (has_fresh_run (self))
    tz_run_send (self->run, &(TzOrder){ TZ_ORDER_SET_BREAKPOINTS, .breakpoints = breakpoints });
}

void
tz_runner_set_focus (TzRunner *self, const TzFocus *focus)
{
  tz_focus_set (&self->focus, focus);
  if (self->run != NULL)
    tz_run_send (self->run, &(TzOrder){ TZ_ORDER_SET_FOCUS, .focus = self->focus });
}

static void
activate_start (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  tz_runner_go (data, &(TzGoal){ TZ_GOAL_BREAKPOINT });
}

static void
activate_as_world (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzRunner *self = data;
  TzAnswers answers = self->answers;

  /* The same run again, unless an edit has given it a START of its own. */
  if (self->stale)
    answers.start_count = 0;
  answers.world_random = TRUE;
  begin_anew (self, answers, (TzGoal){ TZ_GOAL_BREAKPOINT }, NULL);
}

static void
activate_step (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    if (g_str_equal (steps[i].action, g_action_get_name (G_ACTION (action))))
      tz_runner_go (data, &steps[i].goal);
}

static void
activate_to_time (GSimpleAction *action, GVariant *time, gpointer data)
{
  tz_runner_go (data, &(TzGoal){ TZ_GOAL_TIME, .time = g_variant_get_double (time) });
}

static void
activate_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  tz_run_send (TZ_RUNNER (data)->run, &(TzOrder){ TZ_ORDER_PAUSE });
}

static void
activate_stop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  tz_run_send (TZ_RUNNER (data)->run, &(TzOrder){ TZ_ORDER_STOP });
}

TzRun *
tz_runner_get_run (TzRunner *self)
{
  return self->run;
}

guint
tz_runner_get_start_count (TzRunner *self)
{
  return self->answers.start_count;
}

gboolean
tz_runner_is_stale (TzRunner *self)
{
  return self->stale;
}

gboolean
tz_runner_would_continue (TzRunner *self)
{
  return is_in_phase (self, TZ_PHASE_PAUSED) && !self->stale;
}

void
tz_runner_close (TzRunner *self)
{
  g_clear_weak_pointer (&self->parent);
  abandon_run (self);
  self->stale = FALSE;
  update_actions (self);
}

static void
tz_runner_finalize (GObject *object)
{
  TzRunner *self = TZ_RUNNER (object);

  tz_runner_close (self);
  g_array_unref (self->breakpoints);
  tz_focus_set (&self->focus, NULL);
  g_free (self->first_command);
  g_object_unref (self->start_count);
  g_object_unref (self->checker);

  G_OBJECT_CLASS (tz_runner_parent_class)->finalize (object);
}

static void
tz_runner_class_init (TzRunnerClass *klass)
{
  static const char *const names[] = {
    [STARTED] = "started", [CHANGED] = "changed", [STALE_CHANGED] = "stale-changed", [CANCELLED] = "cancelled"
  };

  G_OBJECT_CLASS (klass)->finalize = tz_runner_finalize;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    signals[i] = g_signal_new (names[i], TZ_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                               0);
  signals[REFUSED] = g_signal_new ("refused", TZ_TYPE_RUNNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
tz_runner_init (TzRunner *self)
{
  static const GActionEntry entries[] = {
    { "start", activate_start }, { "as-world", activate_as_world },    { "pause", activate_pause },
    { "stop", activate_stop },   { "to-time", activate_to_time, "d" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self), &(GActionEntry){ steps[i].action, activate_step },
                                     1, self);

  self->breakpoints = tz_breakpoints_new ();
  self->start_count = g_object_ref_sink (gtk_adjustment_new (FIRST_START_COUNT, 1, G_MAXINT, 1, 100, 0));
}

TzRunner *
tz_runner_new (TzChecker *checker, GtkWidget *parent)
{
  TzRunner *self = g_object_new (TZ_TYPE_RUNNER, NULL);
  TzDocument *document = tz_checker_get_document (checker);

  self->checker = g_object_ref (checker);
  g_set_weak_pointer (&self->parent, parent);
  g_signal_connect_object (checker, "checked", G_CALLBACK (update_stale), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "changed", G_CALLBACK (update_stale), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "file-changed", G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  update_actions (self);

  return self;
}
