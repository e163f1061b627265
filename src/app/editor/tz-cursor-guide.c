#include "app/editor/tz-cursor-guide.h"

#include "lang/assist/tz-hint.h"
#include "lang/assist/tz-reading.h"

enum
{
  /* The uses nearest to the cursor, on each side. */
  MOST_MARKED = 100
};

struct _TzCursorGuide
{
  AdwBin parent_instance;

  GtkLabel *label;
  TzEditing *editing;
  GtkTextTag *use_tag;
  guint idle;
};

G_DEFINE_FINAL_TYPE (TzCursorGuide, tz_cursor_guide, ADW_TYPE_BIN)

/* NULL if it must wait for the text to be parsed. */
static char *
write_markup (TzCursorGuide *self, TzPosition cursor)
{
  g_autofree char *typed = tz_editing_dup_typed (self->editing);
  TzContext context = tz_context_read (tz_editing_get_recent_source (self->editing), cursor.line, typed);
  g_autoptr (TzHint) hint = tz_hint_new (&context);
  const TzSource *source = tz_editing_peek_source (self->editing);
  const TzStatement *statement = source != NULL ? tz_source_find_statement (source, cursor.line) : NULL;
  g_autofree char *reading = NULL;

  if (hint != NULL)
    return g_markup_printf_escaped ("<tt>%s<b><u>%s</u></b>%s</tt>   %s", hint->before->str,
                                    hint->current->str, hint->after->str, hint->help);
  if (source == NULL)
    return NULL;

  if (statement != NULL && !statement->broken)
    reading = tz_read_statement (source, statement);
  return g_markup_escape_text (reading != NULL ? reading : "", -1);
}

static void
mark_uses (TzCursorGuide *self, const TzSource *source, TzPosition cursor)
{
  TzDocument *document = tz_editing_get_document (self->editing);
  const TzUse *use = tz_source_find_use (source, cursor);
  g_autoptr (GPtrArray) uses = use != NULL ? tz_source_list_uses (source, use) : NULL;
  GtkTextIter start, end;
  guint own;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (document), &start, &end);
  gtk_text_buffer_remove_tag (GTK_TEXT_BUFFER (document), self->use_tag, &start, &end);
  if (uses == NULL || uses->len == 1 || !g_ptr_array_find (uses, use, &own))
    return;

  for (guint i = own - MIN (own, MOST_MARKED); i < MIN (uses->len, own + MOST_MARKED); i++)
    {
      TzSpan span = ((const TzUse *) uses->pdata[i])->span;

      if (span.file != NULL)
        continue;

      start = tz_document_locate (document, span.start);
      end = tz_document_locate (document, span.end);
      gtk_text_buffer_apply_tag (GTK_TEXT_BUFFER (document), self->use_tag, &start, &end);
    }
}

static gboolean
update (gpointer data)
{
  TzCursorGuide *self = data;
  TzPosition cursor = tz_editing_get_cursor (self->editing);
  g_autofree char *markup = write_markup (self, cursor);
  const TzSource *source = tz_editing_peek_source (self->editing);

  self->idle = 0;
  if (markup != NULL && !g_str_equal (markup, gtk_label_get_label (self->label)))
    gtk_label_set_markup (self->label, markup);
  if (source != NULL)
    mark_uses (self, source, cursor);

  return G_SOURCE_REMOVE;
}

static void
queue_update (TzCursorGuide *self)
{
  if (self->idle == 0 && self->editing != NULL)
    self->idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update, self, NULL);
}

void
tz_cursor_guide_attach (TzCursorGuide *self, TzEditing *editing)
{
  TzDocument *document = tz_editing_get_document (editing);

  self->editing = g_object_ref (editing);
  /* Translucent, so that it suits the light and the dark style alike. */
  self->use_tag = gtk_text_buffer_create_tag (GTK_TEXT_BUFFER (document), "gpss:use", "background",
                                              "rgba(53,132,228,0.22)", NULL);
  g_signal_connect_object (document, "cursor-moved", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (tz_editing_get_checker (editing), "checked", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
}

static void
tz_cursor_guide_dispose (GObject *object)
{
  g_clear_handle_id (&TZ_CURSOR_GUIDE (object)->idle, g_source_remove);
  g_clear_object (&TZ_CURSOR_GUIDE (object)->editing);

  G_OBJECT_CLASS (tz_cursor_guide_parent_class)->dispose (object);
}

static void
tz_cursor_guide_class_init (TzCursorGuideClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tz_cursor_guide_dispose;
}

static void
tz_cursor_guide_init (TzCursorGuide *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                              "single-line-mode", TRUE, "max-width-chars", 1, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
}
