#include "files/tz-sidecar.h"

#include "files/tz-bytes.h"
#include "files/tz-path.h"
#include "files/tz-state.h"
#include "files/tz-text-format.h"

#include <glib/gi18n.h>

#define GROUP "Tranzakt"
#define KEEP_ALL (G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS)

enum
{
  VERSION = 1,
  LARGEST_SIZE = 1024 * 1024,
};

GFile *
tz_sidecar_locate (GFile *model)
{
  g_autofree char *model_uri = g_file_get_uri (model);
  g_autofree char *uri = g_strconcat (model_uri, ".tranzakt", NULL);

  return g_file_new_for_uri (uri);
}

GKeyFile *
tz_sidecar_new (void)
{
  return tz_state_new_keys (GROUP, VERSION);
}

GKeyFile *
tz_sidecar_copy (GKeyFile *keys)
{
  g_autofree char *text = g_key_file_to_data (keys, NULL, NULL);
  GKeyFile *copy = g_key_file_new ();

  g_key_file_load_from_data (copy, text, -1, KEEP_ALL, NULL);
  return copy;
}

gboolean
tz_sidecar_is_empty (GKeyFile *keys)
{
  gsize n_groups;

  g_strfreev (g_key_file_get_groups (keys, &n_groups));
  return n_groups <= 1;
}

static GKeyFile *
parse (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);
  gsize mark = strlen (TZ_BYTE_ORDER_MARK);
  gsize start = size >= mark && memcmp (text, TZ_BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
  int version = 0;

  if (size == 0)
    return tz_sidecar_new ();

  if (size <= LARGEST_SIZE && g_utf8_validate_len (text, size, NULL)
      && g_key_file_load_from_data (keys, text + start, size - start, KEEP_ALL, NULL))
    version = g_key_file_get_integer (keys, GROUP, "version", NULL);
  if (version >= 1 && version <= VERSION)
    return g_steal_pointer (&keys);

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                       version > VERSION ? _ ("It was written by a later version of Tranzakt.")
                                         : _ ("It is damaged."));
  return NULL;
}

static GKeyFile *
read_keys (GFile *file, GError **error)
{
  GFileType type = g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL);
  g_autoptr (GBytes) bytes = NULL;

  if (type == G_FILE_TYPE_UNKNOWN)
    return tz_sidecar_new ();

  /* The user never names this file, so a link that came with a model must not lead us elsewhere. */
  if (type != G_FILE_TYPE_REGULAR)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _ ("It is not an ordinary file."));
      return NULL;
    }

  bytes = tz_bytes_read (file, LARGEST_SIZE + 1, error);
  return bytes != NULL ? parse (bytes, error) : NULL;
}

GKeyFile *
tz_sidecar_load (GFile *model, GError **error)
{
  g_autoptr (GFile) file = tz_sidecar_locate (model);
  g_autofree char *name = tz_path_dup_name (file);
  GKeyFile *keys = read_keys (file, error);

  if (keys == NULL)
    tz_bytes_prefix_read_error (error, name);

  return keys;
}

gboolean
tz_sidecar_save (GKeyFile *keys, GFile *model, GError **error)
{
  g_autoptr (GFile) file = tz_sidecar_locate (model);
  g_autofree char *name = tz_path_dup_name (file);
  g_autoptr (GKeyFile) old = read_keys (file, error);
  g_autofree char *text = g_key_file_to_data (keys, NULL, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  if (old != NULL && tz_sidecar_is_empty (keys) && tz_sidecar_is_empty (old))
    return TRUE;

  if (old != NULL && g_bytes_get_size (bytes) > LARGEST_SIZE)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, _ ("It would be larger than 1 MB."));
  else if (old != NULL && tz_bytes_write (file, bytes, error))
    return TRUE;

  tz_bytes_prefix_write_error (error, name);
  return FALSE;
}

static gboolean
agree_on (GKeyFile *first, GKeyFile *second, const char *group)
{
  gsize n_first = 0, n_second = 0;
  g_auto (GStrv) names = g_key_file_get_keys (first, group, &n_first, NULL);

  g_strfreev (g_key_file_get_keys (second, group, &n_second, NULL));
  for (gsize i = 0; i < n_first; i++)
    {
      g_autofree char *one = g_key_file_get_value (first, group, names[i], NULL);
      g_autofree char *other = g_key_file_get_value (second, group, names[i], NULL);

      if (g_strcmp0 (one, other) != 0)
        return FALSE;
    }

  return n_first == n_second;
}

static void
copy_group (GKeyFile *target, GKeyFile *source, const char *group)
{
  g_auto (GStrv) names = g_key_file_get_keys (source, group, NULL, NULL);

  g_key_file_remove_group (target, group, NULL);
  for (GStrv name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *value = g_key_file_get_value (source, group, *name, NULL);

      g_key_file_set_value (target, group, *name, value);
    }
}

gboolean
tz_sidecar_save_changes (GKeyFile *old, GKeyFile *keys, GFile *model, GError **error)
{
  g_autoptr (GKeyFile) stored = tz_sidecar_load (model, NULL);
  g_autoptr (GKeyFile) merged = tz_sidecar_copy (keys);
  GKeyFile *const sides[] = { old, stored };

  /* A file that was deleted is written anew. */
  for (guint i = 0; i < G_N_ELEMENTS (sides) && stored != NULL && !tz_sidecar_is_empty (stored); i++)
    {
      g_auto (GStrv) groups = g_key_file_get_groups (sides[i], NULL);

      for (GStrv group = groups; *group != NULL; group++)
        if (agree_on (old, keys, *group) && !agree_on (merged, stored, *group))
          copy_group (merged, stored, *group);
    }

  return tz_sidecar_save (merged, model, error);
}
