#include "files/tz-folder.h"

#include "files/tz-bytes.h"
#include "files/tz-path.h"
#include "files/tz-text-file.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  LONGEST_NAME = 1024
};

struct _TzFolder
{
  /* With links resolved; NULL if the folder has no local path. */
  char *path;
};

TzFolder *
tz_folder_new (GFile *directory)
{
  TzFolder *self = g_atomic_rc_box_new0 (TzFolder);

  if (g_file_peek_path (directory) != NULL)
    self->path = tz_path_resolve (g_file_peek_path (directory), NULL);

  return self;
}

TzFolder *
tz_folder_ref (TzFolder *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_folder (gpointer data)
{
  TzFolder *self = data;

  g_free (self->path);
}

void
tz_folder_unref (TzFolder *self)
{
  g_atomic_rc_box_release_full (self, clear_folder);
}

/* Models are written on Windows, where DATA.TXT is data.txt. An exact match comes first. */
static char *
find_child (const char *directory, const char *name)
{
  g_autofree char *exact = g_build_filename (directory, name, NULL);
  g_autofree char *wanted = g_utf8_casefold (name, -1);
  g_autoptr (GDir) children = g_file_test (exact, G_FILE_TEST_EXISTS) ? NULL
                                                                      : g_dir_open (directory, 0, NULL);
  const char *child;

  while (children != NULL && (child = g_dir_read_name (children)) != NULL)
    {
      g_autofree char *shown = g_filename_display_name (child);
      g_autofree char *folded = g_utf8_casefold (shown, -1);

      if (g_str_equal (folded, wanted))
        return g_build_filename (directory, child, NULL);
    }

  return g_steal_pointer (&exact);
}

static char *
spell_path (const TzFolder *self, const char *name)
{
  g_auto (GStrv) steps = g_strsplit_set (name, "/\\", -1);
  char *path = g_strdup (g_path_is_absolute (name) ? G_DIR_SEPARATOR_S : self->path);

  for (GStrv step = steps; *step != NULL; step++)
    {
      g_autofree char *directory = path;

      path = find_child (directory, *step);
    }

  return path;
}

static GFile *
refuse (GError **error, GIOErrorEnum code, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, code, message);
  return NULL;
}

static GFile *
locate (const TzFolder *self, const char *name, GError **error)
{
  g_autofree char *spelt = NULL;
  g_autofree char *path = NULL;
  g_autoptr (GFile) folder = NULL;
  g_autoptr (GFile) file = NULL;
  gboolean names_drive = name[0] == '\\' || (g_ascii_isalpha (name[0]) && name[1] == ':');

  if (self == NULL || self->path == NULL)
    return refuse (error, G_IO_ERROR_PERMISSION_DENIED,
                   _ ("A model reaches only files in its own folder. Save the model first."));
  if (strlen (name) > LONGEST_NAME)
    return refuse (error, G_IO_ERROR_FILENAME_TOO_LONG, _ ("The name is too long."));

  spelt = spell_path (self, name);
  path = tz_path_resolve (spelt, error);
  if (path == NULL)
    return NULL;

  folder = g_file_new_for_path (self->path);
  file = g_file_new_for_path (path);
  if (names_drive || !g_file_has_prefix (file, folder))
    return refuse (error, G_IO_ERROR_PERMISSION_DENIED,
                   _ ("A model reaches only files in its own folder. Put the file beside the model."));

  /* Reading a pipe would hold the run up for ever. */
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_SPECIAL)
    return refuse (error, G_IO_ERROR_NOT_REGULAR_FILE, _ ("It is not an ordinary file."));

  return g_steal_pointer (&file);
}

char *
tz_folder_read_text (TzFolder *self, const char *name, GError **error)
{
  g_autoptr (GFile) file = locate (self, name, error);
  g_autoptr (TzTextFile) loaded = NULL;

  if (file == NULL)
    {
      tz_bytes_prefix_read_error (error, name);
      return NULL;
    }

  loaded = tz_text_file_load (file, NULL, error);
  return loaded != NULL ? g_steal_pointer (&loaded->text) : NULL;
}

gboolean
tz_folder_write_text (TzFolder *self, const char *name, const char *text, GError **error)
{
  g_autoptr (GFile) file = locate (self, name, error);
  g_autoptr (TzTextFile) old = NULL;

  if (file == NULL)
    {
      tz_bytes_prefix_write_error (error, name);
      return FALSE;
    }

  /* A data file that a model updates stays readable to whatever wrote it. */
  old = tz_text_file_load (file, NULL, NULL);
  return tz_text_file_save (file, text, old != NULL ? &old->format : &TZ_TEXT_FORMAT_DEFAULT, error);
}
