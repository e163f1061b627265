#include "app/editor/tz-editor.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-notice.h"
#include "app/editor/tz-find-bar.h"
#include "app/editor/tz-highlighter.h"

#include <glib/gi18n.h>

enum
{
  MOST_IN_TOOLTIP = 5
};

struct _TzEditor
{
  AdwBin parent_instance;

  TzNotice *import_notice;
  GtkTextView *view;
  TzFindBar *find_bar;

  TzChecker *checker;
  TzDocument *document;
  TzHighlighter *highlighter;
  GSimpleActionGroup *actions;
};

G_DEFINE_FINAL_TYPE (TzEditor, tz_editor, ADW_TYPE_BIN)

void
tz_editor_reveal (TzEditor *self, TzPosition position)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);
  GtkTextIter place = tz_document_locate (self->document, position);

  gtk_text_buffer_place_cursor (buffer, &place);
  gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer), 0.15, FALSE, 0, 0);
}

void
tz_editor_go_to (TzEditor *self, TzPosition position)
{
  tz_editor_reveal (self, position);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* The whole line answers, gutter included: an underline of one character is hard to point at. */
static gboolean
on_query_tooltip (TzEditor *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const GPtrArray *problems = tz_checker_get_problems (self->checker);
  g_autoptr (GString) text = g_string_new (NULL);
  GtkTextIter place = tz_document_get_cursor (self->document);
  int top = 0, height = 0;

  if (!by_keyboard)
    {
      gtk_text_view_window_to_buffer_coords (self->view, GTK_TEXT_WINDOW_WIDGET, x, y, NULL, &y);
      gtk_text_view_get_line_at_y (self->view, &place, y, NULL);
      gtk_text_view_get_line_yrange (self->view, &place, &top, &height);
      if (y > top + height)
        return FALSE;
    }

  for (guint i = 0, n_found = 0; i < problems->len && n_found < MOST_IN_TOOLTIP; i++)
    {
      const TzDiagnostic *problem = problems->pdata[i];

      if (problem->span.file == NULL && problem->span.start.line == (guint) gtk_text_iter_get_line (&place))
        {
          g_autofree char *description = tz_diagnostic_describe (problem);

          if (n_found++ > 0)
            g_string_append_c (text, '\n');
          tz_text_append_shortened (text, description, strlen (description));
        }
    }

  gtk_tooltip_set_text (tooltip, text->str);
  return text->len > 0;
}

static void
activate_next_problem (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  TzEditor *self = data;
  const GPtrArray *problems = tz_checker_get_problems (self->checker);
  GtkTextIter cursor = tz_document_get_cursor (self->document);
  const TzDiagnostic *first = NULL;

  for (guint i = 0; i < problems->len; i++)
    {
      const TzDiagnostic *problem = problems->pdata[i];
      GtkTextIter place;

      if (problem->span.file != NULL)
        continue;

      place = tz_document_locate (self->document, problem->span.start);
      if (gtk_text_iter_compare (&place, &cursor) > 0)
        {
          tz_editor_go_to (self, problem->span.start);
          return;
        }
      if (first == NULL)
        first = problem;
    }

  if (first != NULL)
    tz_editor_go_to (self, first->span.start);
}

static const char *
describe_kind (TzFileKind kind)
{
  switch (kind)
    {
    case TZ_FILE_WORLD_MODEL:
    case TZ_FILE_RICH_TEXT:
      return _("This model is imported. Saving makes a text file and leaves the original as it is.");
    case TZ_FILE_WORLD_REPORT:
      return _("This is a GPSS World report. It can be read, but not changed or run.");
    default:
      return NULL;
    }
}

static void
on_file_changed (TzEditor *self)
{
  gtk_text_view_set_editable (self->view, tz_document_is_editable (self->document));
  tz_notice_set_text (self->import_notice, describe_kind (tz_document_get_kind (self->document)));
}

void
tz_editor_set_checker (TzEditor *self, TzChecker *checker)
{
  self->checker = g_object_ref (checker);
  self->document = tz_checker_get_document (checker);

  gtk_text_view_set_buffer (self->view, GTK_TEXT_BUFFER (self->document));
  self->highlighter = tz_highlighter_new (GTK_SOURCE_VIEW (self->view), checker);
  tz_find_bar_attach (self->find_bar, self->view, G_ACTION_MAP (self->actions));
  g_signal_connect_object (self->document, "file-changed", G_CALLBACK (on_file_changed), self,
                           G_CONNECT_SWAPPED);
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

static void
tz_editor_dispose (GObject *object)
{
  TzEditor *self = TZ_EDITOR (object);

  g_clear_object (&self->highlighter);
  g_clear_object (&self->checker);
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (tz_editor_parent_class)->dispose (object);
}

static void
tz_editor_class_init (TzEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_editor_dispose;
  widget_class->grab_focus = tz_editor_grab_focus;

  g_type_ensure (TZ_TYPE_FIND_BAR);
  g_type_ensure (TZ_TYPE_NOTICE);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/editor/tz-editor.ui");
  gtk_widget_class_bind_template_child (widget_class, TzEditor, import_notice);
  gtk_widget_class_bind_template_child (widget_class, TzEditor, view);
  gtk_widget_class_bind_template_child (widget_class, TzEditor, find_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
}

static void
tz_editor_init (TzEditor *self)
{
  static const GActionEntry entries[] = { { "next-problem", activate_next_problem } };

  gtk_widget_init_template (GTK_WIDGET (self));

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries), self);
}
