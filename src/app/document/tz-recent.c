#include "app/document/tz-recent.h"

#include "app/common/tz-settings.h"

#define KEY "recent-files"

enum
{
  MOST_FILES = 10
};

GStrv
tz_recent_dup_uris (void)
{
  return g_settings_get_strv (tz_settings_get (), KEY);
}

static void
rewrite (GFile *file, gboolean put_first)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) before = tz_recent_dup_uris ();
  const char *after[MOST_FILES + 1] = { NULL };
  guint length = 0;

  if (put_first)
    after[length++] = uri;
  for (guint i = 0; before[i] != NULL && length < MOST_FILES; i++)
    if (!g_str_equal (before[i], uri))
      after[length++] = before[i];

  g_settings_set_strv (tz_settings_get (), KEY, after);
}

void
tz_recent_add (GFile *file)
{
  rewrite (file, TRUE);
}

void
tz_recent_remove (GFile *file)
{
  rewrite (file, FALSE);
}

GFile *
tz_recent_dup_last (void)
{
  g_auto (GStrv) uris = tz_recent_dup_uris ();

  return uris[0] != NULL ? g_file_new_for_uri (uris[0]) : NULL;
}

/* The folder's name tells one "lab1.gps" from another. */
static char *
make_label (const char *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (uri);
  g_autofree char *path = g_file_get_parse_name (file);
  g_autofree char *folder_path = g_path_get_dirname (path);
  g_autofree char *folder = g_path_get_basename (folder_path);
  g_autofree char *name = g_path_get_basename (path);
  GString *label = g_string_new (NULL);

  g_string_printf (label, "%s — %s", name, folder);
  /* A lone underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);

  return g_string_free (label, FALSE);
}

static void
fill_menu (GMenu *menu)
{
  g_auto (GStrv) uris = tz_recent_dup_uris ();

  g_menu_remove_all (menu);
  for (guint i = 0; uris[i] != NULL; i++)
    {
      g_autofree char *label = make_label (uris[i]);
      g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

      g_menu_item_set_action_and_target (item, "win.open-uri", "s", uris[i]);
      g_menu_append_item (menu, item);
    }
}

void
tz_recent_bind_menu (GMenu *menu)
{
  g_signal_connect_object (tz_settings_get (), "changed::" KEY, G_CALLBACK (fill_menu), menu,
                           G_CONNECT_SWAPPED);
  fill_menu (menu);
}
