#include "engine/parts/tz-data-streams.h"

#include "engine/parts/tz-keys.h"
#include "lang/tz-limits.h"

#include <glib/gi18n.h>
#include <string.h>

/* GPSS World's codes. */
enum
{
  OPEN_NAME_TOO_LONG = 10,
  OPEN_UNREADABLE = 11,
  OPEN_NO_MEMORY = 12,
  READ_NOT_OPEN = 22,
  WRITE_NO_MEMORY = 31,
  WRITE_NOT_OPEN = 32,
  CLOSE_UNWRITABLE = 41,
  CLOSE_NOT_OPEN = 43,
  SEEK_NOT_OPEN = 51,
};

/* About how many bytes each takes besides its text. */
enum
{
  LINE_COST = 64,
  STREAM_COST = 256,
};

typedef struct
{
  gint64 number;
  char *file;
  /* NULL if opening failed, and the stream only keeps the code for CLOSE. */
  GSequence *lines;
  /* From 0. It may be past the end. */
  gint64 position;
  gboolean unsaved;
  int first_error;
  gint64 cost;
} Stream;

struct _TzDataStreams
{
  TzFolder *folder;
  /* In order of number, so that they are saved in the same order on every run. */
  GTree *streams;
  gboolean writes_files;
  /* What was saved, by folded names. A file is read from disk only once, so that a run can be replayed. */
  GHashTable *kept_files;
  /* Likewise, as GRefString; a missing file counts as empty. */
  GHashTable *originals;
  gint64 cost;
  gint64 work;
};

static void
free_stream (gpointer data)
{
  Stream *stream = data;

  g_clear_pointer (&stream->lines, g_sequence_free);
  g_free (stream->file);
  g_free (stream);
}

static GHashTable *
copy_originals (GHashTable *originals)
{
  GHashTable *copy = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                            (GDestroyNotify) g_ref_string_release);
  GHashTableIter iter;
  gpointer name;
  gpointer text;

  if (originals != NULL)
    for (g_hash_table_iter_init (&iter, originals); g_hash_table_iter_next (&iter, &name, &text);)
      g_hash_table_insert (copy, g_strdup (name), g_ref_string_acquire (text));

  return copy;
}

TzDataStreams *
tz_data_streams_new (TzFolder *folder, GHashTable *originals)
{
  TzDataStreams *self = g_new0 (TzDataStreams, 1);

  self->folder = folder != NULL ? tz_folder_ref (folder) : NULL;
  self->streams = g_tree_new_full (tz_compare_integers, NULL, NULL, free_stream);
  self->kept_files = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->originals = copy_originals (originals);

  return self;
}

void
tz_data_streams_write_files (TzDataStreams *self)
{
  self->writes_files = TRUE;
}

GHashTable *
tz_data_streams_copy_originals (const TzDataStreams *self)
{
  return copy_originals (self->originals);
}

void
tz_data_streams_free (TzDataStreams *self)
{
  g_clear_pointer (&self->folder, tz_folder_unref);
  g_hash_table_unref (self->kept_files);
  g_hash_table_unref (self->originals);
  g_tree_unref (self->streams);
  g_free (self);
}

static gboolean
can_afford (const TzDataStreams *self, gint64 cost, GError **error)
{
  if (cost <= 0 || self->cost + cost <= (gint64) TZ_LIMIT_STREAM_MEGABYTES << 20)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
               _ ("Data streams would take more than %d MB of memory."), TZ_LIMIT_STREAM_MEGABYTES);
  return FALSE;
}

static gboolean
charge (TzDataStreams *self, Stream *stream, gint64 cost, GError **error)
{
  if (!can_afford (self, cost, error))
    return FALSE;

  self->cost += cost;
  stream->cost += cost;
  return TRUE;
}

static int
note_error (Stream *stream, int code)
{
  if (stream->first_error == 0)
    stream->first_error = code;
  return code;
}

static Stream *
find_open (const TzDataStreams *self, gint64 number)
{
  Stream *stream = g_tree_lookup (self->streams, &number);

  return stream != NULL && stream->lines != NULL ? stream : NULL;
}

/* Spellings that the folder takes for one file come out the same. */
static char *
fold_name (const char *file)
{
  g_autofree char *folded = g_strdelimit (g_utf8_casefold (file, -1), "\\", '/');

  return g_canonicalize_filename (folded, "/model");
}

static char *
fetch_text (TzDataStreams *self, const char *file, GError **error)
{
  g_autofree char *name = fold_name (file);
  const char *original = g_hash_table_lookup (self->originals, name);
  const char *kept = g_hash_table_lookup (self->kept_files, name);
  g_autoptr (GError) failure = NULL;
  char *text;

  if (*file == '\0')
    return g_strdup ("");
  if (kept != NULL || original != NULL)
    return g_strdup (kept != NULL ? kept : original);

  text = tz_folder_read_text (self->folder, file, &failure);
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    text = g_strdup ("");
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));

  if (text != NULL)
    {
      self->cost += (gint64) (strlen (text) + strlen (name)) + STREAM_COST;
      g_hash_table_insert (self->originals, g_steal_pointer (&name), g_ref_string_new (text));
    }

  return text;
}

static const char *
find_next_line (const char *line)
{
  line += strcspn (line, "\n");
  return *line == '\n' ? line + 1 : line;
}

static int
load (TzDataStreams *self, Stream *stream, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autofree char *fetched = fetch_text (self, stream->file, &failure);
  const char *text = fetched != NULL ? fetched : "";
  gint64 cost = strlen (text) + strlen (stream->file);

  self->work += cost;
  if (failure != NULL)
    {
      int code = g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_FILENAME_TOO_LONG) ? OPEN_NAME_TOO_LONG
                                                                                     : OPEN_UNREADABLE;

      g_propagate_error (error, g_steal_pointer (&failure));
      return code;
    }

  for (const char *line = text; *line != '\0'; line = find_next_line (line))
    cost += LINE_COST;
  if (!charge (self, stream, cost, error))
    return OPEN_NO_MEMORY;

  self->work += cost;
  stream->lines = g_sequence_new (g_free);
  for (const char *line = text; *line != '\0'; line = find_next_line (line))
    g_sequence_append (stream->lines, g_strndup (line, strcspn (line, "\n")));

  return 0;
}

/* Within the limits, which hold for the disk too. */
static gboolean
store_text (TzDataStreams *self, const char *file, const char *text, GError **error)
{
  g_autofree char *name = fold_name (file);
  const char *old = g_hash_table_lookup (self->kept_files, name);
  gint64 cost = (gint64) strlen (text)
                + (old != NULL ? -(gint64) strlen (old) : STREAM_COST + (gint64) strlen (name));

  if (old == NULL && g_hash_table_size (self->kept_files) >= TZ_LIMIT_FILES_WRITTEN)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("A run may write no more than %d files."),
                   TZ_LIMIT_FILES_WRITTEN);
      return FALSE;
    }
  if (!can_afford (self, cost, error)
      || (self->writes_files && !tz_folder_write_text (self->folder, file, text, error)))
    return FALSE;

  self->cost += cost;
  g_hash_table_insert (self->kept_files, g_steal_pointer (&name), g_strdup (text));
  return TRUE;
}

static void
append_line (gpointer line, gpointer text)
{
  g_string_append (text, line);
  g_string_append_c (text, '\n');
}

static gboolean
save (TzDataStreams *self, Stream *stream, GError **error)
{
  g_autoptr (GString) text = NULL;

  if (!stream->unsaved || *stream->file == '\0')
    return TRUE;

  self->work += stream->cost;
  text = g_string_new (NULL);
  g_sequence_foreach (stream->lines, append_line, text);
  stream->unsaved = !store_text (self, stream->file, text->str, error);

  return !stream->unsaved;
}

static void
discard (TzDataStreams *self, Stream *stream)
{
  self->cost -= stream->cost;
  g_tree_remove (self->streams, &stream->number);
}

int
tz_data_streams_open (TzDataStreams *self, gint64 stream, const char *file, GError **error)
{
  Stream *old = g_tree_lookup (self->streams, &stream);
  Stream *opened;

  if (old != NULL)
    {
      if (!save (self, old, error))
        return note_error (old, CLOSE_UNWRITABLE);
      discard (self, old);
    }

  if (!can_afford (self, STREAM_COST, error))
    return OPEN_NO_MEMORY;

  opened = g_new0 (Stream, 1);
  opened->number = stream;
  opened->file = g_strdup (file);
  g_tree_insert (self->streams, &opened->number, opened);
  charge (self, opened, STREAM_COST, NULL);

  if (note_error (opened, load (self, opened, error)) != 0)
    g_clear_pointer (&opened->file, g_free);
  return opened->first_error;
}

int
tz_data_streams_read (TzDataStreams *self, gint64 stream, const char **line)
{
  Stream *source = find_open (self, stream);

  *line = NULL;
  if (source == NULL)
    return READ_NOT_OPEN;

  if (source->position < g_sequence_get_length (source->lines))
    *line = g_sequence_get (g_sequence_get_iter_at_pos (source->lines, source->position++));
  return 0;
}

int
tz_data_streams_write (TzDataStreams *self, gint64 stream, const char *text, gboolean insert, GError **error)
{
  Stream *target = find_open (self, stream);
  GSequenceIter *place;
  gint64 n_lines;
  gint64 n_padding;
  gboolean replaces;
  gint64 cost = strlen (text);

  if (target == NULL)
    return WRITE_NOT_OPEN;

  n_lines = g_sequence_get_length (target->lines);
  if (insert)
    target->position = MIN (target->position, n_lines);

  place = g_sequence_get_iter_at_pos (target->lines, MIN (target->position, n_lines));
  n_padding = MAX (target->position - n_lines, 0);
  replaces = !insert && target->position < n_lines;
  cost += replaces ? -(gint64) strlen (g_sequence_get (place)) : (n_padding + 1) * LINE_COST;
  if (!charge (self, target, cost, error))
    return note_error (target, WRITE_NO_MEMORY);

  self->work += n_padding * LINE_COST;
  for (gint64 i = 0; i < n_padding; i++)
    g_sequence_append (target->lines, g_strdup (""));
  if (replaces)
    g_sequence_set (place, g_strdup (text));
  else
    g_sequence_insert_before (place, g_strdup (text));

  target->position++;
  target->unsaved = TRUE;
  return 0;
}

int
tz_data_streams_seek (TzDataStreams *self, gint64 stream, gint64 line)
{
  Stream *target = find_open (self, stream);

  if (target == NULL)
    return SEEK_NOT_OPEN;

  target->position = CLAMP (line, 1, G_MAXINT32) - 1;
  return 0;
}

int
tz_data_streams_close (TzDataStreams *self, gint64 stream, GError **error)
{
  Stream *target = g_tree_lookup (self->streams, &stream);
  int code;

  if (target == NULL)
    return CLOSE_NOT_OPEN;

  if (!save (self, target, error))
    note_error (target, CLOSE_UNWRITABLE);

  code = target->first_error;
  discard (self, target);
  return code;
}

gint64
tz_data_streams_take_work (TzDataStreams *self)
{
  gint64 work = self->work;

  self->work = 0;
  return work;
}

gboolean
tz_data_streams_flush (TzDataStreams *self, GError **error)
{
  gboolean all_saved = TRUE;

  for (GTreeNode *node = g_tree_node_first (self->streams); node != NULL; node = g_tree_node_next (node))
    if (!save (self, g_tree_node_value (node), all_saved ? error : NULL))
      all_saved = FALSE;

  return all_saved;
}
