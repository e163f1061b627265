#include "files/tz-state.h"

enum
{
  PRIVATE_FOLDER = 0700,
  PRIVATE_FILE = 0600,
};

char *
tz_state_dup_path (const char *name)
{
  return g_build_filename (g_get_user_state_dir (), "tranzakt", name, NULL);
}

gboolean
tz_state_write (const char *path, const char *contents, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  /* If this fails, so does the writing, which says why. */
  g_mkdir_with_parents (folder, PRIVATE_FOLDER);

  return g_file_set_contents_full (path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT, PRIVATE_FILE, error);
}

GKeyFile *
tz_state_new_keys (const char *group, int version)
{
  GKeyFile *keys = g_key_file_new ();

  g_key_file_set_integer (keys, group, "version", version);
  return keys;
}

GKeyFile *
tz_state_parse_keys (const char *text, gsize length, const char *group, int version)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  int found = 0;

  if (g_key_file_load_from_data (keys, text, length, G_KEY_FILE_NONE, NULL))
    found = g_key_file_get_integer (keys, group, "version", NULL);

  return found >= 1 && found <= version ? g_steal_pointer (&keys) : NULL;
}
