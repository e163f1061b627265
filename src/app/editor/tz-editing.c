#include "app/editor/tz-editing.h"

struct _TzEditing
{
  GObject parent_instance;

  GtkTextView *view;
  TzChecker *checker;
  TzDocument *document;

  TzAnalysis *analysis;
  /* Made from `analysis` when it is first asked for. */
  TzSource *source;
};

G_DEFINE_FINAL_TYPE (TzEditing, tz_editing, G_TYPE_OBJECT)

GtkTextView *
tz_editing_get_view (TzEditing *self)
{
  return self->view;
}

TzChecker *
tz_editing_get_checker (TzEditing *self)
{
  return self->checker;
}

TzDocument *
tz_editing_get_document (TzEditing *self)
{
  return self->document;
}

static void
take_analysis (TzEditing *self, TzAnalysis *analysis)
{
  g_clear_pointer (&self->source, tz_source_free);
  g_clear_pointer (&self->analysis, tz_analysis_unref);
  self->analysis = analysis;
}

static void
on_checked (TzEditing *self)
{
  TzAnalysis *analysis = tz_checker_get_analysis (self->checker);

  if (analysis != NULL && analysis != self->analysis)
    take_analysis (self, tz_analysis_ref (analysis));
}

static gboolean
is_up_to_date (TzEditing *self)
{
  return self->analysis != NULL && self->analysis->revision == tz_document_get_revision (self->document);
}

const TzSource *
tz_editing_get_recent_source (TzEditing *self)
{
  if (self->source == NULL && self->analysis != NULL)
    self->source = tz_source_new (self->analysis->text, self->analysis->model);
  else if (self->source == NULL)
    {
      g_autoptr (TzModel) empty = tz_model_parse ("", &(TzModelOptions){ 0 });

      self->source = tz_source_new ("", empty);
    }

  return self->source;
}

const TzSource *
tz_editing_peek_source (TzEditing *self)
{
  return is_up_to_date (self) ? tz_editing_get_recent_source (self) : NULL;
}

const TzSource *
tz_editing_get_source (TzEditing *self)
{
  if (!is_up_to_date (self))
    take_analysis (self, tz_analysis_new (self->document));

  return tz_editing_get_recent_source (self);
}

TzPosition
tz_text_iter_get_position (const GtkTextIter *iter)
{
  return (TzPosition){ gtk_text_iter_get_line (iter), gtk_text_iter_get_line_offset (iter) };
}

TzPosition
tz_editing_get_cursor (TzEditing *self)
{
  GtkTextIter cursor = tz_document_get_cursor (self->document);

  return tz_text_iter_get_position (&cursor);
}

char *
tz_editing_dup_typed (TzEditing *self)
{
  GtkTextIter cursor = tz_document_get_cursor (self->document);
  GtkTextIter start = cursor;

  gtk_text_iter_set_line_offset (&start, 0);
  return gtk_text_iter_get_slice (&start, &cursor);
}

static gboolean
scroll_to_cursor (gpointer view)
{
  if (gtk_widget_get_mapped (view))
    gtk_text_view_scroll_to_mark (view, gtk_text_buffer_get_insert (gtk_text_view_get_buffer (view)), 0.15,
                                  FALSE, 0, 0);
  return G_SOURCE_REMOVE;
}

/* A view loses its way while it is still measuring its lines, so it scrolls again once that is over. */
static void
show_cursor (GtkWidget *view)
{
  g_signal_handlers_disconnect_by_func (view, show_cursor, NULL);
  if (gtk_widget_get_mapped (view))
    {
      scroll_to_cursor (view);
      g_idle_add_full (GTK_TEXT_VIEW_PRIORITY_VALIDATE + 1, scroll_to_cursor, g_object_ref (view),
                       g_object_unref);
    }
  else
    g_signal_connect_after (view, "map", G_CALLBACK (show_cursor), NULL);
}

void
tz_editing_reveal (TzEditing *self, TzPosition position)
{
  GtkTextIter place = tz_document_locate (self->document, position);

  gtk_text_buffer_place_cursor (GTK_TEXT_BUFFER (self->document), &place);
  show_cursor (GTK_WIDGET (self->view));
}

void
tz_editing_go_to (TzEditing *self, TzPosition position)
{
  tz_editing_reveal (self, position);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

void
tz_editing_insert_pattern (TzEditing *self, GtkTextIter start, const char *pattern)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self->document);
  GtkTextIter cursor = tz_document_get_cursor (self->document);
  g_autoptr (GtkSourceSnippet) snippet = gtk_source_snippet_new_parsed (pattern, NULL);

  /* GtkSourceView drops a dollar sign that is escaped. */
  gtk_source_snippet_context_set_constant (gtk_source_snippet_get_context (snippet), "DOLLAR", "$");
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &cursor);
  gtk_source_view_push_snippet (GTK_SOURCE_VIEW (self->view), snippet, &start);
  gtk_text_buffer_end_user_action (buffer);
}

void
tz_editing_pop_up_at_cursor (TzEditing *self, GtkPopover *popover)
{
  GdkRectangle place, visible;
  double x, y;

  gtk_text_view_get_cursor_locations (self->view, NULL, &place, NULL);
  gtk_text_view_get_visible_rect (self->view, &visible);
  gtk_text_view_buffer_to_window_coords (
      self->view, GTK_TEXT_WINDOW_WIDGET, CLAMP (place.x, visible.x, visible.x + visible.width),
      CLAMP (place.y, visible.y, visible.y + visible.height - place.height), &place.x, &place.y);
  gtk_widget_translate_coordinates (GTK_WIDGET (self->view), gtk_widget_get_parent (GTK_WIDGET (popover)),
                                    place.x, place.y, &x, &y);

  gtk_popover_set_pointing_to (popover, &(GdkRectangle){ (int) x, (int) y, 1, place.height });
  gtk_popover_popup (popover);
}

static void
tz_editing_finalize (GObject *object)
{
  take_analysis (TZ_EDITING (object), NULL);
  g_object_unref (TZ_EDITING (object)->checker);

  G_OBJECT_CLASS (tz_editing_parent_class)->finalize (object);
}

static void
tz_editing_class_init (TzEditingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_editing_finalize;
}

static void
tz_editing_init (TzEditing *self)
{
}

TzEditing *
tz_editing_new (GtkTextView *view, TzChecker *checker)
{
  TzEditing *self = g_object_new (TZ_TYPE_EDITING, NULL);

  self->view = view;
  self->checker = g_object_ref (checker);
  self->document = tz_checker_get_document (checker);
  g_signal_connect_object (checker, "checked", G_CALLBACK (on_checked), self, G_CONNECT_SWAPPED);

  return self;
}
