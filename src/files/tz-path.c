#include "files/tz-path.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  MOST_LINKS = 40
};

char *
tz_path_resolve (const char *path, GError **error)
{
  g_autofree char *resolved = NULL;
  g_autoptr (GString) rest = g_string_new (path);
  guint links = 0;

  while (rest->len > 0)
    {
      const char *after_root = g_path_skip_root (rest->str);
      gsize length = after_root != NULL ? (gsize) (after_root - rest->str)
                                        : strcspn (rest->str, "/" G_DIR_SEPARATOR_S);
      g_autofree char *step = g_strndup (rest->str, length);
      /* `resolved` holds no link, so ".." may be taken by its spelling. */
      g_autofree char *next = g_canonicalize_filename (step, resolved);
      g_autofree char *target = g_file_read_link (next, NULL);

      g_string_erase (rest, 0, (gssize) (length + strspn (rest->str + length, "/" G_DIR_SEPARATOR_S)));

      if (target == NULL)
        {
          g_free (resolved);
          resolved = g_steal_pointer (&next);
        }
      else if (++links <= MOST_LINKS)
        {
          g_string_prepend_c (rest, G_DIR_SEPARATOR);
          g_string_prepend (rest, target);
        }
      else
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS, _ ("Its links form a loop."));
          return NULL;
        }
    }

  return g_steal_pointer (&resolved);
}

char *
tz_path_dup_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}
