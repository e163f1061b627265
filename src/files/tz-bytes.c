#include "files/tz-bytes.h"

#include "files/tz-path.h"

#include <glib/gi18n.h>

enum
{
  CHUNK_SIZE = 64 * 1024,
  PERMISSION_BITS = 0777,
  NEW_FILE_PERMISSIONS = 0666,
};

/* GIO's messages repeat the path, and are translated only where its own catalogues are installed. */
static gboolean
fail (GError **error, GIOErrorEnum code, const char *otherwise)
{
  const char *message = otherwise;

  if (code == G_IO_ERROR_NOT_FOUND)
    message = _ ("There is no such file or folder.");
  else if (code == G_IO_ERROR_IS_DIRECTORY)
    message = _ ("It is a folder.");
  else if (code == G_IO_ERROR_NOT_REGULAR_FILE)
    message = _ ("It is not an ordinary file.");
  else if (code == G_IO_ERROR_PERMISSION_DENIED)
    message = _ ("You do not have permission.");
  else if (code == G_IO_ERROR_NO_SPACE)
    message = _ ("The disk is full.");

  g_set_error_literal (error, G_IO_ERROR, code, message);
  return FALSE;
}

GBytes *
tz_bytes_read (GFile *file, gsize limit, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &cause);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  gssize count = stream != NULL ? 1 : -1;

  while (count > 0 && contents->len < limit)
    {
      guint8 chunk[CHUNK_SIZE];

      count = g_input_stream_read (G_INPUT_STREAM (stream), chunk, MIN (sizeof chunk, limit - contents->len),
                                   NULL, &cause);
      g_byte_array_append (contents, chunk, MAX (count, 0));
    }

  if (count < 0)
    {
      fail (error, cause->code, cause->message);
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

/* Renaming over a file asks nobody's leave, so do it here. */
static gboolean
check_replaceable (GFileInfo *info, GError **error)
{
  if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
    return fail (error, G_IO_ERROR_IS_DIRECTORY, NULL);
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return fail (error, G_IO_ERROR_NOT_REGULAR_FILE, NULL);
  if (!g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
    return fail (error, G_IO_ERROR_PERMISSION_DENIED, NULL);

  return TRUE;
}

static GIOErrorEnum
code_of_file_error (GFileError code)
{
  switch (code)
    {
    case G_FILE_ERROR_NOENT:
      return G_IO_ERROR_NOT_FOUND;
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
      return G_IO_ERROR_PERMISSION_DENIED;
    case G_FILE_ERROR_NOSPC:
      return G_IO_ERROR_NO_SPACE;
    default:
      return G_IO_ERROR_FAILED;
    }
}

/* g_file_replace_contents() will not do: it writes in place through links, and keeps half a file if the disk
 * fills. */
gboolean
tz_bytes_write (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GFileInfo) old = g_file_query_info (file, "standard::type,access::can-write,unix::mode",
                                                 G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GError) cause = NULL;
  g_autofree char *path = NULL;
  guint32 permissions = NEW_FILE_PERMISSIONS;
  gboolean has_permissions = old != NULL && g_file_info_has_attribute (old, G_FILE_ATTRIBUTE_UNIX_MODE);

  if (g_file_peek_path (file) == NULL)
    return fail (error, G_IO_ERROR_NOT_REGULAR_FILE, NULL);
  if (old != NULL && !check_replaceable (old, error))
    return FALSE;
  if (has_permissions)
    permissions = g_file_info_get_attribute_uint32 (old, G_FILE_ATTRIBUTE_UNIX_MODE) & PERMISSION_BITS;

  path = tz_path_resolve (g_file_peek_path (file), error);
  if (path == NULL)
    return FALSE;

  if (!g_file_set_contents_full (path, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes),
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                                 (int) permissions, &cause))
    return fail (error, code_of_file_error (cause->code), cause->message);

  /* The umask may have taken some away. A file system that has no permissions refuses, which is no loss. */
  if (has_permissions)
    g_file_set_attribute_uint32 (file, G_FILE_ATTRIBUTE_UNIX_MODE, permissions, G_FILE_QUERY_INFO_NONE, NULL,
                                 NULL);

  return TRUE;
}

void
tz_bytes_prefix_read_error (GError **error, const char *name)
{
  g_autofree char *sentence = g_strdup_printf (_ ("Cannot read “%s”."), name);

  g_prefix_error (error, "%s ", sentence);
}

void
tz_bytes_prefix_write_error (GError **error, const char *name)
{
  g_autofree char *sentence = g_strdup_printf (_ ("Cannot write “%s”."), name);

  g_prefix_error (error, "%s ", sentence);
}
