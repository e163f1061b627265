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

  /* The text is being parsed for a run, or a question is open. */
  gboolean launching;
  TzAnswers answers;
  GtkAdjustment *start_count;
};

enum
{
  STARTED,
  CHANGED,
  STALE_CHANGED,
  REFUSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (TzRunner, tz_runner, G_TYPE_SIMPLE_ACTION_GROUP)

static void launch (TzRunner *self);

static gboolean
is_in_phase (TzRunner *self, TzPhase phase)
{
  return self->run != NULL && tz_run_get_status (self->run)->phase == phase;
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
  tz_run_send (self->run, TZ_COMMAND_STOP);
  g_clear_object (&self->run);
}

static void
start_run (TzRunner *self, TzAnalysis *source)
{
  abandon_run (self);
  self->run = tz_run_new (source);
  g_signal_connect_swapped (self->run, "changed", G_CALLBACK (on_run_changed), self);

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
    return;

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
    return;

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
refuse (TzRunner *self, const TzModel *model)
{
  for (guint i = 0; i < model->diagnostics->len; i++)
    {
      TzDiagnostic *diagnostic = model->diagnostics->pdata[i];

      if (diagnostic->severity == TZ_SEVERITY_ERROR)
        {
          g_signal_emit (self, signals[REFUSED], 0, diagnostic);
          return;
        }
    }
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
  else if (!model->has_errors && !model->has_start && self->answers.start_count == 0)
    ask_count (self);
  else
    {
      self->launching = FALSE;
      if (model->has_errors)
        refuse (self, model);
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
activate_start (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzRunner *self = data;

  if (tz_runner_would_continue (self))
    tz_run_send (self->run, TZ_COMMAND_CONTINUE);
  else if (!self->launching)
    {
      self->answers = (TzAnswers){ 0 };
      launch (self);
    }
}

static void
activate_as_world (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzRunner *self = data;

  if (self->launching)
    return;

  /* The same run again, unless an edit has given it a START of its own. */
  if (self->stale)
    self->answers.start_count = 0;
  self->answers.world_random = TRUE;
  launch (self);
}

static void
activate_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  tz_run_send (TZ_RUNNER (data)->run, TZ_COMMAND_PAUSE);
}

static void
activate_stop (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  tz_run_send (TZ_RUNNER (data)->run, TZ_COMMAND_STOP);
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
  g_object_unref (self->start_count);
  g_object_unref (self->checker);

  G_OBJECT_CLASS (tz_runner_parent_class)->finalize (object);
}

static void
tz_runner_class_init (TzRunnerClass *klass)
{
  static const char *const names[] = {
    [STARTED] = "started", [CHANGED] = "changed", [STALE_CHANGED] = "stale-changed"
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
    { "start", activate_start },
    { "as-world", activate_as_world },
    { "pause", activate_pause },
    { "stop", activate_stop },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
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
