#include "files/tz-draft.h"

#include "files/tz-state.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define GROUP "Draft"
#define SUFFIX ".draft"

enum
{
  VERSION = 1
};

struct _TzDraft
{
  char *path;
  /* The draft itself cannot bear the lock, since each write puts a new file in its place. */
  char *lock_path;

  GMutex mutex;
  /* -1 until it is taken. */
  int lock;
  gboolean is_discarded;
};

static const char *const kind_names[] = {
  [TZ_FILE_PLAIN_TEXT] = "text",
  [TZ_FILE_RICH_TEXT] = "rtf",
  [TZ_FILE_WORLD_MODEL] = "world-model",
  [TZ_FILE_WORLD_REPORT] = "world-report",
  NULL,
};

static const char *const line_end_names[] = {
  [TZ_LINE_END_LF] = "lf",
  [TZ_LINE_END_CRLF] = "crlf",
  [TZ_LINE_END_CR] = "cr",
  NULL,
};

void
tz_unsaved_free (TzUnsaved *self)
{
  g_free (self->name);
  g_clear_object (&self->file);
  g_free (self->content.text);
  g_free (self->content.fingerprint);
  g_free (self);
}

static TzDraft *
new_named (const char *name)
{
  g_autofree char *folder = tz_state_dup_path ("drafts");
  TzDraft *self = g_atomic_rc_box_new0 (TzDraft);

  self->path = g_build_filename (folder, name, NULL);
  self->lock_path = g_strconcat (self->path, ".lock", NULL);
  self->lock = -1;
  g_mutex_init (&self->mutex);

  return self;
}

TzDraft *
tz_draft_new (void)
{
  g_autofree char *unique = g_uuid_string_random ();
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT "-%s" SUFFIX, g_get_real_time (), unique);

  return new_named (name);
}

TzDraft *
tz_draft_ref (TzDraft *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_draft (gpointer data)
{
  TzDraft *self = data;

  if (self->lock >= 0)
    g_close (self->lock, NULL);
  g_mutex_clear (&self->mutex);
  g_free (self->lock_path);
  g_free (self->path);
}

void
tz_draft_unref (TzDraft *self)
{
  g_atomic_rc_box_release_full (self, clear_draft);
}

/* GLib has no file locks. On a file system that has none either, every draft counts as abandoned. */
static gboolean
take_lock (TzDraft *self)
{
  self->lock = g_open (self->lock_path, O_RDWR | O_CLOEXEC | O_CREAT, S_IRUSR | S_IWUSR);

  return self->lock < 0 || flock (self->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static char *
spell (const TzUnsaved *unsaved)
{
  const TzTextFile *content = &unsaved->content;
  g_autoptr (GKeyFile) keys = tz_state_new_keys (GROUP, VERSION);
  g_autofree char *uri = unsaved->file != NULL ? g_file_get_uri (unsaved->file) : NULL;
  g_autofree char *header = NULL;

  g_key_file_set_string (keys, GROUP, "name", unsaved->name);
  if (uri != NULL)
    g_key_file_set_string (keys, GROUP, "uri", uri);
  if (content->fingerprint != NULL)
    g_key_file_set_string (keys, GROUP, "sha256", content->fingerprint);
  g_key_file_set_string (keys, GROUP, "kind", kind_names[content->kind]);
  g_key_file_set_string (keys, GROUP, "encoding", content->format.encoding);
  g_key_file_set_boolean (keys, GROUP, "bom", content->format.has_bom);
  g_key_file_set_string (keys, GROUP, "line-end", line_end_names[content->format.line_end]);
  header = g_key_file_to_data (keys, NULL, NULL);

  return g_strconcat (header, "\n", content->text, NULL);
}

gboolean
tz_draft_write (TzDraft *self, const TzUnsaved *unsaved, GError **error)
{
  g_autofree char *contents = spell (unsaved);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (self->is_discarded)
    return TRUE;

  /* The lock comes first, so that nobody sees the draft without an owner. */
  if (self->lock < 0 && !(tz_state_write (self->lock_path, "", error) && take_lock (self)))
    return FALSE;

  return tz_state_write (self->path, contents, error);
}

/* The first of `names` is the default. */
static guint
read_choice (GKeyFile *keys, const char *key, const char *const *names)
{
  g_autofree char *name = g_key_file_get_string (keys, GROUP, key, NULL);

  for (guint i = 0; names[i] != NULL; i++)
    if (g_strcmp0 (name, names[i]) == 0)
      return i;

  return 0;
}

static TzUnsaved *
parse (GKeyFile *keys, const char *text)
{
  g_autofree char *name = g_key_file_get_string (keys, GROUP, "name", NULL);
  g_autofree char *uri = g_key_file_get_string (keys, GROUP, "uri", NULL);
  g_autofree char *encoding = g_key_file_get_string (keys, GROUP, "encoding", NULL);
  TzUnsaved *unsaved;

  if (name == NULL || encoding == NULL)
    return NULL;

  unsaved = g_new0 (TzUnsaved, 1);
  unsaved->name = g_steal_pointer (&name);
  unsaved->file = uri != NULL ? g_file_new_for_uri (uri) : NULL;
  unsaved->content = (TzTextFile){
    .kind = read_choice (keys, "kind", kind_names),
    .format = { g_intern_string (encoding), g_key_file_get_boolean (keys, GROUP, "bom", NULL),
                read_choice (keys, "line-end", line_end_names) },
    .text = g_utf8_make_valid (text, -1),
    .fingerprint = g_key_file_get_string (keys, GROUP, "sha256", NULL),
  };

  return unsaved;
}

TzUnsaved *
tz_draft_read (TzDraft *self)
{
  g_autofree char *contents = NULL;
  g_autoptr (GKeyFile) keys = NULL;
  const char *gap = g_file_get_contents (self->path, &contents, NULL, NULL) ? strstr (contents, "\n\n")
                                                                            : NULL;

  if (gap != NULL)
    keys = tz_state_parse_keys (contents, gap + 1 - contents, GROUP, VERSION);

  return keys != NULL ? parse (keys, gap + 2) : NULL;
}

void
tz_draft_discard (TzDraft *self)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->is_discarded = TRUE;
  g_unlink (self->path);
  g_unlink (self->lock_path);
}

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  return strcmp ((*(TzDraft *const *) a)->path, (*(TzDraft *const *) b)->path);
}

GPtrArray *
tz_draft_claim_abandoned (void)
{
  g_autofree char *path = tz_state_dup_path ("drafts");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *claimed = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_draft_unref);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autoptr (TzDraft) draft = new_named (name);

      if (g_str_has_suffix (name, SUFFIX) && take_lock (draft))
        g_ptr_array_add (claimed, g_steal_pointer (&draft));
    }

  g_ptr_array_sort (claimed, compare_ages);
  return claimed;
}
