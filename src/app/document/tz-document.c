#include "app/document/tz-document.h"

#include "app/common/tz-long-text.h"
#include "files/tz-path.h"

#include <glib/gi18n.h>

struct _TzDocument
{
  GtkSourceBuffer parent_instance;

  GFile *file;
  char *name;
  TzFileKind kind;
  TzTextFormat format;
  const char *chosen_encoding;
  char *fingerprint;
  /* The text that can be had again without saving; NULL if there is none. */
  char *safe_text;

  guint64 revision;
  gboolean loading;
  gboolean saving;
  gboolean is_in_user_action;
};

/* What a thread needs to read or write the file. */
typedef struct
{
  GFile *file;
  char *text;
  TzTextFormat format;
  char *expected_fingerprint;
} Transfer;

static guint file_changed_signal;
static guint line_broken_signal;

G_DEFINE_FINAL_TYPE (TzDocument, tz_document, GTK_SOURCE_TYPE_BUFFER)

static void
set_file (TzDocument *self, GFile *file)
{
  g_set_object (&self->file, file);
  g_free (self->name);
  self->name = tz_path_dup_name (file);
}

static gboolean
differs_from_safe_text (TzDocument *self)
{
  g_autofree char *text = tz_document_dup_text (self);

  return g_strcmp0 (text, self->safe_text) != 0;
}

static void
set_safe_text (TzDocument *self, const char *text)
{
  g_free (self->safe_text);
  self->safe_text = g_strdup (text);
  gtk_text_buffer_set_modified (GTK_TEXT_BUFFER (self), differs_from_safe_text (self));
}

void
tz_document_mark_unsaved (TzDocument *self)
{
  set_safe_text (self, NULL);
}

static void
take_fingerprint (TzDocument *self, char *fingerprint)
{
  g_free (self->fingerprint);
  self->fingerprint = fingerprint;
}

/* Undo takes it back, unless the document had no text before. */
static void
start_with_text (TzDocument *self, const char *text)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter start;

  if (self->revision == 0)
    gtk_text_buffer_set_text (buffer, text, -1);
  else
    tz_document_apply (self, &(TzEdit){ { .end = { G_MAXINT, G_MAXINT } }, (char *) text });

  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  set_safe_text (self, text);
}

TzDocument *
tz_document_new_for_file (GFile *file)
{
  TzDocument *self = g_object_new (TZ_TYPE_DOCUMENT, NULL);

  set_file (self, file);
  return self;
}

TzDocument *
tz_document_new_unsaved (const char *name, const char *text)
{
  TzDocument *self = g_object_new (TZ_TYPE_DOCUMENT, NULL);

  self->name = g_strdup (name);
  start_with_text (self, text);
  return self;
}

TzDocument *
tz_document_new_recovered (const TzUnsaved *unsaved)
{
  TzDocument *self = tz_document_new_unsaved (unsaved->name, unsaved->content.text);

  g_set_object (&self->file, unsaved->file);
  self->kind = unsaved->content.kind;
  self->format = unsaved->content.format;
  if (self->file != NULL)
    self->fingerprint = g_strdup (unsaved->content.fingerprint);
  tz_document_mark_unsaved (self);
  return self;
}

TzUnsaved *
tz_document_dup_unsaved (TzDocument *self)
{
  TzUnsaved *unsaved = g_new0 (TzUnsaved, 1);

  unsaved->name = g_strdup (self->name);
  g_set_object (&unsaved->file, self->file);
  unsaved->content = (TzTextFile){ self->kind, self->format, tz_document_dup_text (self),
                                   g_strdup (self->fingerprint) };
  return unsaved;
}

GFile *
tz_document_get_file (TzDocument *self)
{
  return self->file;
}

const char *
tz_document_get_name (TzDocument *self)
{
  return self->name;
}

char *
tz_document_dup_stem (TzDocument *self)
{
  const char *dot = strrchr (self->name, '.');

  return dot != NULL && dot != self->name ? g_strndup (self->name, dot - self->name) : g_strdup (self->name);
}

TzFileKind
tz_document_get_kind (TzDocument *self)
{
  return self->kind;
}

gboolean
tz_document_is_editable (TzDocument *self)
{
  return !self->loading && self->kind != TZ_FILE_WORLD_REPORT;
}

gboolean
tz_document_is_busy (TzDocument *self)
{
  return self->loading || self->saving;
}

const char *
tz_document_get_fingerprint (TzDocument *self)
{
  return self->fingerprint;
}

const char *
tz_document_get_chosen_encoding (TzDocument *self)
{
  return self->chosen_encoding;
}

const char *
tz_document_get_encoding (TzDocument *self)
{
  return self->format.encoding;
}

void
tz_document_set_encoding (TzDocument *self, const char *encoding)
{
  if (g_str_equal (encoding, self->format.encoding))
    return;

  self->format.encoding = g_intern_string (encoding);
  /* Other programs know UTF-16 by its mark. */
  self->format.has_bom = g_str_has_prefix (encoding, "UTF-16");
  tz_document_mark_unsaved (self);
  g_signal_emit (self, file_changed_signal, 0);
}

char *
tz_document_dup_text (TzDocument *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (GTK_TEXT_BUFFER (self), &start, &end);
  return gtk_text_iter_get_slice (&start, &end);
}

guint64
tz_document_get_revision (TzDocument *self)
{
  return self->revision;
}

GtkTextIter
tz_document_locate (TzDocument *self, TzPosition position)
{
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_line_offset (GTK_TEXT_BUFFER (self), &iter, MIN (position.line, G_MAXINT),
                                           MIN (position.column, G_MAXINT));
  return iter;
}

GtkTextIter
tz_document_get_cursor (TzDocument *self)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_mark (buffer, &iter, gtk_text_buffer_get_insert (buffer));
  return iter;
}

void
tz_document_apply (TzDocument *self, const TzEdit *edit)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (self);
  GtkTextIter start = tz_document_locate (self, edit->span.start);
  GtkTextIter end = tz_document_locate (self, edit->span.end);

  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete (buffer, &start, &end);
  gtk_text_buffer_insert (buffer, &start, edit->replacement, -1);
  gtk_text_buffer_end_user_action (buffer);
}

void
tz_document_apply_all (TzDocument *self, const GArray *edits)
{
  gtk_text_buffer_begin_user_action (GTK_TEXT_BUFFER (self));
  /* From the last, so that the places of the others stay true. */
  for (guint i = edits->len; i > 0; i--)
    tz_document_apply (self, &g_array_index (edits, TzEdit, i - 1));
  gtk_text_buffer_end_user_action (GTK_TEXT_BUFFER (self));
}

static void
free_transfer (gpointer data)
{
  Transfer *transfer = data;

  g_object_unref (transfer->file);
  g_free (transfer->text);
  g_free (transfer->expected_fingerprint);
  g_free (transfer);
}

/* The thread gets no reference to the document, which must not die anywhere but on the main thread. */
static void
start_transfer (Transfer transfer, GTaskThreadFunc work, GAsyncReadyCallback done, GTask *outer)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, done, outer);

  g_object_ref (transfer.file);
  g_task_set_task_data (task, g_memdup2 (&transfer, sizeof transfer), free_transfer);
  g_task_run_in_thread (task, work);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Transfer *transfer = data;
  GError *error = NULL;
  g_autoptr (TzTextFile) loaded = tz_text_file_load (transfer->file, transfer->format.encoding, &error);
  guint long_line = loaded != NULL ? tz_text_find_long_line (loaded->text) : 0;
  g_autofree char *name = g_file_get_parse_name (transfer->file);

  if (loaded == NULL)
    g_task_return_error (task, error);
  else if (long_line > 0)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                             _ ("Line %u of “%s” is too long for the editor, whose limit is %d characters."),
                             long_line, name, TZ_LONGEST_LINE);
  else
    g_task_return_pointer (task, g_steal_pointer (&loaded), (GDestroyNotify) tz_text_file_free);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  TzDocument *self = g_task_get_source_object (task);
  const Transfer *transfer = g_task_get_task_data (G_TASK (result));
  GError *error = NULL;
  g_autoptr (TzTextFile) loaded = g_task_propagate_pointer (G_TASK (result), &error);

  if (loaded != NULL)
    {
      self->kind = loaded->kind;
      self->format = loaded->format;
      self->chosen_encoding = transfer->format.encoding;
      take_fingerprint (self, g_steal_pointer (&loaded->fingerprint));
      start_with_text (self, loaded->text);
    }
  self->loading = FALSE;
  g_signal_emit (self, file_changed_signal, 0);

  if (loaded != NULL)
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
tz_document_load_async (TzDocument *self, const char *encoding, GAsyncReadyCallback callback, gpointer data)
{
  self->loading = TRUE;
  g_signal_emit (self, file_changed_signal, 0);
  start_transfer ((Transfer){ self->file, .format.encoding = g_intern_string (encoding) }, load_in_thread,
                  on_loaded, g_task_new (self, NULL, callback, data));
}

gboolean
tz_document_load_finish (TzDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Transfer *transfer = data;
  GError *error = NULL;
  char *fingerprint = tz_text_file_update (transfer->file, transfer->expected_fingerprint, transfer->text,
                                           &transfer->format, &error);

  if (fingerprint != NULL)
    g_task_return_pointer (task, fingerprint, g_free);
  else
    g_task_return_error (task, error);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  TzDocument *self = g_task_get_source_object (task);
  const Transfer *transfer = g_task_get_task_data (G_TASK (result));
  GError *error = NULL;
  char *fingerprint = g_task_propagate_pointer (G_TASK (result), &error);

  self->saving = FALSE;
  if (fingerprint == NULL)
    {
      g_task_return_error (task, error);
      return;
    }

  set_file (self, transfer->file);
  self->kind = TZ_FILE_PLAIN_TEXT;
  take_fingerprint (self, fingerprint);
  if (self->chosen_encoding != NULL)
    self->chosen_encoding = transfer->format.encoding;
  /* What was typed or chosen while the disk was busy is not saved yet. */
  set_safe_text (self, self->format.encoding == transfer->format.encoding ? transfer->text : NULL);
  g_signal_emit (self, file_changed_signal, 0);
  g_task_return_boolean (task, TRUE);
}

void
tz_document_save_async (TzDocument *self, GFile *file, gboolean overwrite, GAsyncReadyCallback callback,
                        gpointer data)
{
  /* Of two saves at once, the older text might reach the disk last. */
  if (self->saving)
    {
      g_task_report_new_error (self, callback, data, NULL, G_IO_ERROR, G_IO_ERROR_PENDING, "%s",
                               _ ("The file is still being written. Try again in a moment."));
      return;
    }

  self->saving = TRUE;
  start_transfer ((Transfer){ file, tz_document_dup_text (self), self->format,
                              overwrite ? NULL : g_strdup (self->fingerprint) },
                  save_in_thread, on_saved, g_task_new (self, NULL, callback, data));
}

gboolean
tz_document_save_finish (TzDocument *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

/* Pasted text brings its own line ends. The parser and the buffer must agree on where lines end. */
static void
tz_document_insert_text (GtkTextBuffer *buffer, GtkTextIter *place, const char *text, int length)
{
  g_autoptr (GString) plain = g_string_new_len (text, length);
  int before = gtk_text_iter_get_line_offset (place);
  GtkTextIter line_end = *place;
  gboolean is_broken;

  tz_text_normalize (plain);
  if (!gtk_text_iter_ends_line (&line_end))
    gtk_text_iter_forward_to_line_end (&line_end);
  /* Undo must put back exactly what it took. */
  is_broken = TZ_DOCUMENT (buffer)->is_in_user_action
              && tz_text_break_long_lines (plain, before, gtk_text_iter_get_line_offset (&line_end) - before);

  GTK_TEXT_BUFFER_CLASS (tz_document_parent_class)->insert_text (buffer, place, plain->str, plain->len);
  if (is_broken)
    g_signal_emit (buffer, line_broken_signal, 0);
}

static void
track_user_action (TzDocument *self, gpointer is_beginning)
{
  self->is_in_user_action = GPOINTER_TO_INT (is_beginning);
}

static void
count_edit (TzDocument *self)
{
  self->revision++;
}

/* After an undo or a redo, GTK's history may take any text for the saved one. */
static void
verify_unmodified (TzDocument *self)
{
  if (!gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (self)) && differs_from_safe_text (self))
    gtk_text_buffer_set_modified (GTK_TEXT_BUFFER (self), TRUE);
}

static void
tz_document_finalize (GObject *object)
{
  TzDocument *self = TZ_DOCUMENT (object);

  g_clear_object (&self->file);
  g_free (self->name);
  g_free (self->fingerprint);
  g_free (self->safe_text);

  G_OBJECT_CLASS (tz_document_parent_class)->finalize (object);
}

static void
tz_document_class_init (TzDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_document_finalize;
  GTK_TEXT_BUFFER_CLASS (klass)->insert_text = tz_document_insert_text;

  file_changed_signal = g_signal_new ("file-changed", TZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                      NULL, G_TYPE_NONE, 0);
  line_broken_signal = g_signal_new ("line-broken", TZ_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 0);
}

static void
tz_document_init (TzDocument *self)
{
  self->format = TZ_TEXT_FORMAT_DEFAULT;
  /* No limit: GTK's own is 200 steps, and every word typed is one. */
  gtk_text_buffer_set_max_undo_levels (GTK_TEXT_BUFFER (self), 0);
  /* Connected first, so that every other handler sees their work. */
  g_signal_connect (self, "changed", G_CALLBACK (count_edit), NULL);
  g_signal_connect (self, "modified-changed", G_CALLBACK (verify_unmodified), NULL);
  g_signal_connect (self, "begin-user-action", G_CALLBACK (track_user_action), GINT_TO_POINTER (TRUE));
  g_signal_connect (self, "end-user-action", G_CALLBACK (track_user_action), GINT_TO_POINTER (FALSE));
}
