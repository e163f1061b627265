#include "app/editor/tz-editor.h"

#include "app/common/tz-actions.h"
#include "app/common/tz-notice.h"
#include "app/debug/tz-breakpoint-gutter.h"
#include "app/debug/tz-run-gutter.h"
#include "app/editor/tz-completer.h"
#include "app/editor/tz-cursor-guide.h"
#include "app/editor/tz-editor-commands.h"
#include "app/editor/tz-find-bar.h"
#include "app/editor/tz-fixes.h"
#include "app/editor/tz-highlighter.h"
#include "app/editor/tz-hover.h"
#include "app/editor/tz-outline-popover.h"
#include "app/editor/tz-zoom.h"
#include "lang/assist/tz-snippets.h"

#include <glib/gi18n.h>

struct _TzEditor
{
  AdwBin parent_instance;

  TzNotice *import_notice;
  GtkTextView *view;
  TzFindBar *find_bar;
  TzCursorGuide *guide;
  TzOutlinePopover *outline;
  TzBreakpointPopover *breakpoint_popover;
  GMenu *snippet_menu;

  TzEditorParts parts;
  TzDocument *document;
  TzHighlighter *highlighter;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (TzEditor, tz_editor, ADW_TYPE_BIN)

void
tz_editor_reveal (TzEditor *self, TzPosition position)
{
  tz_editing_reveal (self->parts.editing, position);
}

void
tz_editor_go_to (TzEditor *self, TzPosition position)
{
  tz_editing_go_to (self->parts.editing, position);
}

static void
on_mark_activated (TzEditor *self, const GtkTextIter *place)
{
  guint line = gtk_text_iter_get_line (place);
  g_autoptr (GMenuModel) fixes = tz_fixes_list (self->parts.editing, line);

  if (g_menu_model_get_n_items (fixes) == 0)
    return;

  tz_editor_go_to (self, (TzPosition){ line });
  g_action_group_activate_action (G_ACTION_GROUP (self->actions), "quick-fix", NULL);
}

/* Ctrl+click and the context menu act on the name that was clicked, so the cursor goes there first. */
static void
on_pressed (TzEditor *self, int n_presses, double x, double y, GtkGesture *click)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (click));
  gboolean opens_menu = gdk_event_triggers_context_menu (event);
  gboolean follows_name = !opens_menu && (gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK);
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);
  GtkTextIter place;
  int column, row;

  if (!follows_name && (!opens_menu || gtk_text_buffer_get_has_selection (buffer)))
    return;

  gtk_text_view_window_to_buffer_coords (self->view, GTK_TEXT_WINDOW_WIDGET, (int) x, (int) y, &column, &row);
  if (!gtk_text_view_get_iter_at_location (self->view, &place, column, row))
    return;

  gtk_text_buffer_place_cursor (buffer, &place);
  if (follows_name)
    {
      gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
      g_action_group_activate_action (G_ACTION_GROUP (self->actions), "go-to-definition", NULL);
    }
}

static const char *
describe_kind (TzFileKind kind)
{
  switch (kind)
    {
    case TZ_FILE_WORLD_MODEL:
    case TZ_FILE_RICH_TEXT:
      return _ ("This model is imported. Saving makes a text file and leaves the original as it is.");
    case TZ_FILE_WORLD_REPORT:
      return _ ("This is a GPSS World report. It can be read, but not changed or run.");
    default:
      return NULL;
    }
}

static void
on_file_changed (TzEditor *self)
{
  gboolean is_editable = tz_document_is_editable (self->document);

  gtk_text_view_set_editable (self->view, is_editable);
  tz_editor_commands_allow_edits (G_ACTION_MAP (self->actions), is_editable);
  tz_actions_enable (self->actions, "replace", is_editable);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->guide)),
                          tz_document_get_kind (self->document) != TZ_FILE_WORLD_REPORT);
  tz_notice_set_text (self->import_notice, describe_kind (tz_document_get_kind (self->document)));
}

/* GtkSourceView 5.6 never frees 2 kB of a completion, so a text that is only read and run gets none. */
static void
begin_completing (TzEditor *self)
{
  GtkSourceCompletion *completion = gtk_source_view_get_completion (GTK_SOURCE_VIEW (self->view));
  g_autoptr (TzCompleter) completer = tz_completer_new (self->parts.editing);

  g_signal_handlers_disconnect_by_func (self->document, begin_completing, self);
  g_signal_handlers_disconnect_by_func (self->view, begin_completing, self);
  gtk_source_completion_add_provider (completion, GTK_SOURCE_COMPLETION_PROVIDER (completer));
  g_object_set (completion, "show-icons", FALSE, "page-size", 8, NULL);
}

void
tz_editor_set_checker (TzEditor *self, TzChecker *checker)
{
  self->parts.editing = tz_editing_new (self->view, checker);
  self->document = tz_checker_get_document (checker);

  /* The search must hear of an edit before the view does: the view copies it to a pattern's other fields,
   * which spoils the iterators for later handlers. */
  tz_find_bar_attach (self->find_bar, self->view, GTK_SOURCE_BUFFER (self->document),
                      G_ACTION_MAP (self->actions));
  gtk_text_view_set_buffer (self->view, GTK_TEXT_BUFFER (self->document));
  self->highlighter = tz_highlighter_new (GTK_SOURCE_VIEW (self->view), checker);
  tz_cursor_guide_attach (self->guide, self->parts.editing);
  tz_outline_popover_attach (self->outline, self->parts.editing);
  tz_hover_attach (self->parts.editing);

  g_signal_connect_object (self->document, "begin-user-action", G_CALLBACK (begin_completing), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->view, "show-completion", G_CALLBACK (begin_completing), self,
                           G_CONNECT_SWAPPED);

  /* The menu knows its fixes by their place among the problems. */
  g_signal_connect_object (checker, "checked", G_CALLBACK (gtk_popover_popdown), self->parts.fix_menu,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "file-changed", G_CALLBACK (on_file_changed), self,
                           G_CONNECT_SWAPPED);
}

void
tz_editor_set_runner (TzEditor *self, TzRunner *runner)
{
  tz_breakpoint_gutter_attach (self->parts.editing, runner, self->breakpoint_popover,
                               G_ACTION_MAP (self->actions));
  tz_run_gutter_attach (GTK_SOURCE_VIEW (self->view), runner);
}

GActionGroup *
tz_editor_get_actions (TzEditor *self)
{
  return G_ACTION_GROUP (self->actions);
}

static gboolean
tz_editor_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TZ_EDITOR (widget)->view));
}

/* In GtkSourceView 5.6 the gutter's renderers, and the lines that it last drew, hold the view that holds
 * them. It would outlive its tab, and keep the document. The gutter drops those lines only when it draws
 * again. */
static void
empty_gutter (GtkTextView *view)
{
  GtkWidget *gutter = GTK_WIDGET (gtk_source_view_get_gutter (GTK_SOURCE_VIEW (view), GTK_TEXT_WINDOW_LEFT));
  g_autoptr (GtkSnapshot) nothing = gtk_snapshot_new ();

  for (GtkWidget *renderer; (renderer = gtk_widget_get_first_child (gutter)) != NULL;)
    gtk_source_gutter_remove (GTK_SOURCE_GUTTER (gutter), GTK_SOURCE_GUTTER_RENDERER (renderer));
  GTK_WIDGET_GET_CLASS (gutter)->snapshot (gutter, nothing);
}

static void
tz_editor_dispose (GObject *object)
{
  TzEditor *self = TZ_EDITOR (object);

  g_clear_object (&self->highlighter);
  g_clear_object (&self->parts.editing);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->view, empty_gutter);

  G_OBJECT_CLASS (tz_editor_parent_class)->dispose (object);
}

static void
tz_editor_class_init (TzEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_editor_dispose;
  widget_class->grab_focus = tz_editor_grab_focus;

  g_type_ensure (TZ_TYPE_BREAKPOINT_POPOVER);
  g_type_ensure (TZ_TYPE_CURSOR_GUIDE);
  g_type_ensure (TZ_TYPE_FIND_BAR);
  g_type_ensure (TZ_TYPE_NOTICE);
  g_type_ensure (TZ_TYPE_OUTLINE_POPOVER);
  g_type_ensure (TZ_TYPE_PROMPT);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/editor/tz-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, TzEditor, import_notice);
  gtk_widget_class_bind_template_child (widget_class, TzEditor, view);
  gtk_widget_class_bind_template_child (widget_class, TzEditor, find_bar);
  gtk_widget_class_bind_template_child (widget_class, TzEditor, guide);
  gtk_widget_class_bind_template_child (widget_class, TzEditor, outline);
  gtk_widget_class_bind_template_child (widget_class, TzEditor, breakpoint_popover);
  gtk_widget_class_bind_template_child (widget_class, TzEditor, snippet_menu);
  gtk_widget_class_bind_template_child_full (widget_class, "prompt", FALSE,
                                             G_STRUCT_OFFSET (TzEditor, parts.prompt));
  gtk_widget_class_bind_template_child_full (widget_class, "fix_menu", FALSE,
                                             G_STRUCT_OFFSET (TzEditor, parts.fix_menu));
  gtk_widget_class_bind_template_child_full (widget_class, "outline_button", FALSE,
                                             G_STRUCT_OFFSET (TzEditor, parts.outline_button));
  gtk_widget_class_bind_template_callback (widget_class, on_mark_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
}

static void
tz_editor_init (TzEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = g_simple_action_group_new ();
  tz_editor_commands_add (G_ACTION_MAP (self->actions), &self->parts);
  tz_zoom_attach (GTK_WIDGET (self->view), G_ACTION_MAP (self->actions));

  for (const TzSnippet *snippet = tz_snippets; snippet->word != NULL; snippet++)
    {
      g_autofree char *action = g_strconcat ("editor.insert-snippet::", snippet->word, NULL);

      g_menu_append (self->snippet_menu, _ (snippet->title), action);
    }
}
