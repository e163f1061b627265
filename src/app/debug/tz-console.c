#include "app/debug/tz-console.h"

#include "app/common/tz-long-text.h"
#include "base/tz-number.h"

#include <glib/gi18n.h>

enum
{
  MOST_LINES = 200
};

struct _TzConsole
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkBox *transcript;
  GtkAdjustment *scrolling;
  GtkEditable *entry;

  TzRunner *runner;
  guint n_lines;
  guint64 n_notes_seen;
  gboolean awaits_answer;

  /* Oldest first. The last is the line that is being typed. */
  GPtrArray *history;
  guint recalled;
};

G_DEFINE_FINAL_TYPE (TzConsole, tz_console, ADW_TYPE_BIN)

static void
print (TzConsole *self, const char *text, const char *style)
{
  GtkWidget *line = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "selectable", TRUE, "focusable", FALSE, NULL);

  tz_label_update (GTK_LABEL (line), text);
  gtk_widget_add_css_class (line, style);
  gtk_box_append (self->transcript, line);
  if (++self->n_lines > MOST_LINES)
    gtk_box_remove (self->transcript, gtk_widget_get_first_child (GTK_WIDGET (self->transcript)));
  gtk_stack_set_visible_child_name (self->stack, "transcript");
}

static void
answer (TzConsole *self, const char *text, const char *style)
{
  self->awaits_answer = FALSE;
  print (self, text, style);
}

static void
print_notes (TzConsole *self, const TzLog *journal)
{
  static const char *const styles[] = {
    [TZ_SEVERITY_NOTE] = "monospace", [TZ_SEVERITY_WARNING] = "warning", [TZ_SEVERITY_ERROR] = "error"
  };
  guint n_notes = journal->items->len;
  guint first = tz_log_catch_up (journal, &self->n_notes_seen);

  /* Of a flood, no more is printed than would stay. */
  for (guint i = MAX (first, n_notes - MIN (n_notes, MOST_LINES)); i < n_notes; i++)
    {
      const TzDiagnostic *note = journal->items->pdata[i];

      if (g_strcmp0 (note->span.file, TZ_CONSOLE_FILE) == 0)
        {
          g_autofree char *text = tz_diagnostic_describe (note);

          answer (self, text, styles[note->severity]);
        }
    }
}

static void
on_run_changed (TzConsole *self)
{
  const TzRunStatus *status = tz_run_get_status (tz_runner_get_run (self->runner));

  print_notes (self, &status->journal);
  if (!self->awaits_answer || status->phase == TZ_PHASE_RUNNING || tz_runner_is_stale (self->runner))
    return;

  if (status->stop != NULL)
    {
      g_autofree char *text = tz_diagnostic_describe (status->stop);

      answer (self, text, "error");
    }
  else if (status->situation->pause != TZ_PAUSE_AT_GOAL)
    {
      g_autofree char *clock = tz_number_localize_time (status->progress.clock);
      g_autofree char *text = g_strdup_printf (_ ("Model time %s"), clock);

      answer (self, text, "dim-label");
    }
}

static void
on_started (TzConsole *self)
{
  self->n_notes_seen = 0;
}

static void
on_refused (TzConsole *self)
{
  if (self->awaits_answer)
    answer (self, _ ("The model cannot run until its errors are fixed"), "error");
}

static void
on_cancelled (TzConsole *self)
{
  self->awaits_answer = FALSE;
}

static void
keep_typed (TzConsole *self, const char *text)
{
  g_ptr_array_remove_index (self->history, self->history->len - 1);
  g_ptr_array_add (self->history, g_strdup (text));
}

static void
remember (TzConsole *self, const char *command)
{
  guint n_commands = self->history->len - 1;

  if (n_commands == 0 || !g_str_equal (command, self->history->pdata[n_commands - 1]))
    g_ptr_array_insert (self->history, (int) n_commands, g_strdup (command));
  self->recalled = self->history->len - 1;
}

static void
on_entered (TzConsole *self)
{
  g_autofree char *command = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));
  g_autofree char *echo = g_strconcat ("› ", command, NULL);

  if (*command == '\0')
    return;

  remember (self, command);
  gtk_editable_set_text (self->entry, "");
  print (self, echo, "command");
  self->awaits_answer = TRUE;
  tz_runner_command (self->runner, command);
}

static gboolean
recall (GtkWidget *widget, GVariant *offset, gpointer data)
{
  TzConsole *self = TZ_CONSOLE (widget);
  guint wanted = self->recalled + g_variant_get_int32 (offset);

  if (!gtk_widget_has_focus (GTK_WIDGET (gtk_editable_get_delegate (self->entry))))
    return FALSE;
  if (wanted >= self->history->len)
    return TRUE;

  if (self->recalled == self->history->len - 1)
    keep_typed (self, gtk_editable_get_text (self->entry));
  self->recalled = wanted;
  gtk_editable_set_text (self->entry, self->history->pdata[wanted]);
  gtk_editable_set_position (self->entry, -1);
  return TRUE;
}

static void
scroll_to_end (TzConsole *self)
{
  gtk_adjustment_set_value (self->scrolling, gtk_adjustment_get_upper (self->scrolling));
}

void
tz_console_follow (TzConsole *self, TzRunner *runner)
{
  self->runner = g_object_ref (runner);
  g_signal_connect_object (runner, "started", G_CALLBACK (on_started), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "changed", G_CALLBACK (on_run_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "cancelled", G_CALLBACK (on_cancelled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (runner, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
}

static gboolean
tz_console_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TZ_CONSOLE (widget)->entry));
}

static void
tz_console_finalize (GObject *object)
{
  TzConsole *self = TZ_CONSOLE (object);

  g_clear_object (&self->runner);
  g_ptr_array_unref (self->history);

  G_OBJECT_CLASS (tz_console_parent_class)->finalize (object);
}

static void
tz_console_class_init (TzConsoleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_console_finalize;
  widget_class->grab_focus = tz_console_grab_focus;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, recall, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, recall, "i", 1);
  gtk_widget_class_set_css_name (widget_class, "console");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/debug/tz-console.ui");
  gtk_widget_class_bind_template_child (widget_class, TzConsole, stack);
  gtk_widget_class_bind_template_child (widget_class, TzConsole, transcript);
  gtk_widget_class_bind_template_child (widget_class, TzConsole, scrolling);
  gtk_widget_class_bind_template_child (widget_class, TzConsole, entry);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, scroll_to_end);
}

static void
tz_console_init (TzConsole *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->history = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (self->history, g_strdup (""));
}
