#include "app/tz-page.h"

#include "app/common/tz-dialogs.h"
#include "app/common/tz-long-text.h"
#include "app/common/tz-notice.h"
#include "app/debug/tz-console.h"
#include "app/debug/tz-journal.h"
#include "app/debug/tz-step-bar.h"
#include "app/document/tz-file-watch.h"
#include "app/editor/tz-editing.h"
#include "app/editor/tz-editor.h"
#include "app/editor/tz-message-list.h"
#include "app/editor/tz-status-bar.h"
#include "app/results/tz-results-pane.h"

#include <glib/gi18n.h>

struct _TzPage
{
  AdwBin parent_instance;

  TzNotice *changed_notice;
  TzNotice *risk_notice;
  GtkPaned *columns;
  GtkPaned *rows;
  TzEditor *editor;
  GtkWidget *messages;
  GtkStack *message_stack;
  GtkStackPage *problems_page;
  GtkStackPage *journal_page;
  TzMessageList *problems;
  TzMessageList *journal;
  TzNotice *journal_notice;
  TzConsole *console;
  GtkWidget *outcome;
  TzResultsPane *results;
  GtkWidget *step_strip;
  TzStepBar *step_bar;
  TzStatusBar *status_bar;

  TzChecker *checker;
  TzFileActions *file_actions;
  TzRunner *runner;
  TzJournal *run_journal;
  GSimpleActionGroup *debug_actions;
  TzKeeper *keeper;
  TzFileWatch *watch;

  gboolean has_shown_stop;
  gboolean has_destination;
  TzPosition destination;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (TzPage, tz_page, ADW_TYPE_BIN)

static void
emit_changed (TzPage *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
show_count (GtkStackPage *page, const char *title, const GPtrArray *messages)
{
  g_autofree char *counted = g_strdup_printf ("%s (%u)", title, messages->len);
  const char *shown = messages->len > 0 ? counted : title;

  if (!g_str_equal (gtk_stack_page_get_title (page), shown))
    gtk_stack_page_set_title (page, shown);
}

static void
on_checked (TzPage *self)
{
  tz_message_list_show (self->problems, tz_checker_get_problems (self->checker));
  show_count (self->problems_page, _ ("Problems"), tz_checker_get_problems (self->checker));
}

static void
on_go_to (TzPage *self, const TzSpan *place)
{
  GFile *file = tz_document_get_file (tz_page_get_document (self));
  TzSpan span = *place;

  if (span.file == NULL)
    tz_editor_go_to (self->editor, span.start);
  else if (file != NULL && tz_span_can_be_visited (span))
    {
      g_autoptr (GFile) folder = g_file_get_parent (file);
      g_autofree char *path = g_strdelimit (g_strdup (span.file), "\\", '/');
      g_autoptr (GFile) included = g_file_resolve_relative_path (folder, path);
      g_autofree char *uri = g_file_get_uri (included);

      gtk_widget_activate_action (GTK_WIDGET (self), "win.open-at", "(suu)", uri, span.start.line,
                                  span.start.column);
    }
}

static void
on_message_activated (TzPage *self, const TzDiagnostic *message)
{
  on_go_to (self, &message->span);
}

static void
on_refused (TzPage *self, const TzDiagnostic *error)
{
  gtk_stack_set_visible_child_name (self->message_stack, "problems");
  tz_toast (GTK_WIDGET (self), _ ("The model cannot run until its errors are fixed"));
  if (error->span.file == NULL)
    tz_editor_go_to (self->editor, error->span.start);
}

static void
on_journal_changed (TzPage *self)
{
  const TzLog *log = tz_journal_get_log (self->run_journal);
  g_autofree char *dropped = g_strdup_printf (_ ("Only the last %d entries are kept."), TZ_MOST_NOTES);

  tz_message_list_show (self->journal, log->items);
  tz_message_list_reveal_last (self->journal);
  tz_notice_set_text (self->journal_notice, log->n_dropped > 0 ? dropped : NULL);
}

static void
activate_console (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzPage *self = data;

  gtk_stack_set_visible_child (self->message_stack, GTK_WIDGET (self->console));
  gtk_widget_grab_focus (GTK_WIDGET (self->console));
}

static void
on_run_changed (TzPage *self)
{
  const TzRunStatus *status = tz_run_get_status (tz_runner_get_run (self->runner));
  gboolean is_new_stop = status->stop != NULL && !self->has_shown_stop;

  /* The count is of what the latest run has said, since beginnings and ends need no attention. */
  show_count (self->journal_page, _ ("Journal"), status->journal.items);

  self->has_shown_stop = status->stop != NULL;
  if (is_new_stop && status->stop->span.file == NULL && !tz_runner_is_stale (self->runner))
    {
      if (gtk_stack_get_visible_child (self->message_stack) != GTK_WIDGET (self->console))
        gtk_stack_set_visible_child_name (self->message_stack, "problems");
      tz_editor_reveal (self->editor, status->stop->span.start);
    }
  emit_changed (self);
}

static void
on_file_changed (TzPage *self)
{
  gboolean is_model = tz_document_get_kind (tz_page_get_document (self)) != TZ_FILE_WORLD_REPORT;

  gtk_widget_set_visible (self->messages, is_model);
  gtk_widget_set_visible (self->outcome, is_model);
  if (self->has_destination)
    tz_page_go_to (self, self->destination);
  emit_changed (self);
}

static void
on_line_broken (TzPage *self)
{
  g_autofree char *text = g_strdup_printf (_ ("A line was broken at the limit of %d characters"),
                                           TZ_LONGEST_LINE);

  tz_toast (GTK_WIDGET (self), text);
}

static void
update_notices (TzPage *self)
{
  TzDiskState state = tz_file_watch_get_state (self->watch);
  const char *risk = NULL;

  if (state == TZ_DISK_GONE)
    risk = _ ("The file is no longer on disk: it was deleted or moved, or its drive was taken out.");
  else if (tz_keeper_is_failing (self->keeper))
    risk = _ ("A recovery copy cannot be written, so a crash would lose your changes.");

  tz_notice_set_text (self->risk_notice, risk);
  tz_notice_set_text (self->changed_notice,
                      state == TZ_DISK_CHANGED ? _ ("Another program has changed this file.") : NULL);
}

void
tz_page_check_file (TzPage *self)
{
  tz_file_watch_poke (self->watch);
}

static int
get_chosen_position (GtkPaned *paned)
{
  gboolean is_set;

  g_object_get (paned, "position-set", &is_set, NULL);
  return is_set ? gtk_paned_get_position (paned) : 0;
}

TzPanes
tz_page_get_panes (TzPage *self)
{
  return (TzPanes){ get_chosen_position (self->columns), get_chosen_position (self->rows) };
}

void
tz_page_set_panes (TzPage *self, TzPanes panes)
{
  if (panes.editor_width > 0)
    gtk_paned_set_position (self->columns, panes.editor_width);
  if (panes.editor_height > 0)
    gtk_paned_set_position (self->rows, panes.editor_height);
}

TzPosition
tz_page_get_cursor (TzPage *self)
{
  GtkTextIter cursor = tz_document_get_cursor (tz_page_get_document (self));

  return self->has_destination ? self->destination : tz_text_iter_get_position (&cursor);
}

void
tz_page_go_to (TzPage *self, TzPosition position)
{
  self->destination = position;
  self->has_destination = tz_document_is_busy (tz_page_get_document (self));
  tz_editor_go_to (self->editor, position);
}

TzDocument *
tz_page_get_document (TzPage *self)
{
  return tz_checker_get_document (self->checker);
}

TzFileActions *
tz_page_get_file_actions (TzPage *self)
{
  return self->file_actions;
}

TzRunner *
tz_page_get_runner (TzPage *self)
{
  return self->runner;
}

TzKeeper *
tz_page_get_keeper (TzPage *self)
{
  return self->keeper;
}

void
tz_page_lend_actions (TzPage *self, GtkWidget *widget)
{
  gtk_widget_insert_action_group (widget, "file", self != NULL ? G_ACTION_GROUP (self->file_actions) : NULL);
  gtk_widget_insert_action_group (widget, "run", self != NULL ? G_ACTION_GROUP (self->runner) : NULL);
  gtk_widget_insert_action_group (widget, "debug",
                                  self != NULL ? G_ACTION_GROUP (self->debug_actions) : NULL);
  gtk_widget_insert_action_group (widget, "editor",
                                  self != NULL ? tz_editor_get_actions (self->editor) : NULL);
  gtk_widget_insert_action_group (widget, "results",
                                  self != NULL ? tz_results_pane_get_actions (self->results) : NULL);
}

static gboolean
tz_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TZ_PAGE (widget)->editor));
}

static void
tz_page_dispose (GObject *object)
{
  TzPage *self = TZ_PAGE (object);

  if (self->runner != NULL)
    tz_runner_close (self->runner);
  g_clear_object (&self->runner);
  g_clear_object (&self->run_journal);
  g_clear_object (&self->debug_actions);
  g_clear_object (&self->watch);
  g_clear_object (&self->keeper);
  g_clear_object (&self->file_actions);
  g_clear_object (&self->checker);

  G_OBJECT_CLASS (tz_page_parent_class)->dispose (object);
}

static void
tz_page_class_init (TzPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_page_dispose;
  widget_class->grab_focus = tz_page_grab_focus;

  changed_signal = g_signal_new ("changed", TZ_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                 0);

  g_type_ensure (TZ_TYPE_CONSOLE);
  g_type_ensure (TZ_TYPE_EDITOR);
  g_type_ensure (TZ_TYPE_MESSAGE_LIST);
  g_type_ensure (TZ_TYPE_NOTICE);
  g_type_ensure (TZ_TYPE_RESULTS_PANE);
  g_type_ensure (TZ_TYPE_STATUS_BAR);
  g_type_ensure (TZ_TYPE_STEP_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/tz-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TzPage, changed_notice);
  gtk_widget_class_bind_template_child (widget_class, TzPage, risk_notice);
  gtk_widget_class_bind_template_child (widget_class, TzPage, columns);
  gtk_widget_class_bind_template_child (widget_class, TzPage, rows);
  gtk_widget_class_bind_template_child (widget_class, TzPage, editor);
  gtk_widget_class_bind_template_child (widget_class, TzPage, messages);
  gtk_widget_class_bind_template_child (widget_class, TzPage, message_stack);
  gtk_widget_class_bind_template_child (widget_class, TzPage, problems_page);
  gtk_widget_class_bind_template_child (widget_class, TzPage, journal_page);
  gtk_widget_class_bind_template_child (widget_class, TzPage, problems);
  gtk_widget_class_bind_template_child (widget_class, TzPage, journal);
  gtk_widget_class_bind_template_child (widget_class, TzPage, journal_notice);
  gtk_widget_class_bind_template_child (widget_class, TzPage, results);
  gtk_widget_class_bind_template_child (widget_class, TzPage, console);
  gtk_widget_class_bind_template_child (widget_class, TzPage, outcome);
  gtk_widget_class_bind_template_child (widget_class, TzPage, step_strip);
  gtk_widget_class_bind_template_child (widget_class, TzPage, step_bar);
  gtk_widget_class_bind_template_child (widget_class, TzPage, status_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_message_activated);
  gtk_widget_class_bind_template_callback (widget_class, tz_message_list_reveal_last);
}

static void
tz_page_init (TzPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->debug_actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->debug_actions),
                                   &(GActionEntry){ "console", activate_console }, 1, self);
}

TzPage *
tz_page_new (TzDocument *document)
{
  TzPage *self = g_object_new (TZ_TYPE_PAGE, NULL);
  g_autoptr (TzViewContext) context = NULL;

  self->checker = tz_checker_new (document);
  self->file_actions = tz_file_actions_new (self->checker, GTK_WIDGET (self));
  self->runner = tz_runner_new (self->checker, GTK_WIDGET (self));
  self->run_journal = tz_journal_new (self->runner);
  self->keeper = tz_keeper_new (document);
  self->watch = tz_file_watch_new (document);
  context = tz_view_context_new (self->checker, self->runner);

  tz_editor_set_checker (self->editor, self->checker);
  tz_editor_set_runner (self->editor, self->runner);
  tz_console_follow (self->console, self->runner);
  tz_step_bar_follow (self->step_bar, self->runner, G_ACTION_MAP (self->debug_actions));
  tz_status_bar_set_checker (self->status_bar, self->checker);
  tz_results_pane_follow (self->results, context);
  tz_results_pane_govern_strip (self->results, self->step_strip);
  tz_page_lend_actions (self, GTK_WIDGET (self));

  g_signal_connect_object (document, "file-changed", G_CALLBACK (on_file_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "line-broken", G_CALLBACK (on_line_broken), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "modified-changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "go-to", G_CALLBACK (on_go_to), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->keeper, "changed", G_CALLBACK (update_notices), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->watch, "changed", G_CALLBACK (update_notices), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->checker, "checked", G_CALLBACK (on_checked), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->run_journal, "changed", G_CALLBACK (on_journal_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "changed", G_CALLBACK (on_run_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "stale-changed", G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->runner, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);

  return self;
}
