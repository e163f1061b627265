#include "files/tz-session.h"

#include "files/tz-state.h"

#define NAME "session.ini"
#define GROUP "Session"
#define TAB_PREFIX "Tab "

enum
{
  VERSION = 1,
  MOST_PIXELS = 16000,
};

static void
clear_tab (gpointer data)
{
  TzSessionTab *tab = data;

  g_free (tab->uri);
  g_free (tab->example);
  g_free (tab->encoding);
}

TzSession *
tz_session_new (void)
{
  TzSession *self = g_new0 (TzSession, 1);

  self->tabs = g_array_new (FALSE, FALSE, sizeof (TzSessionTab));
  g_array_set_clear_func (self->tabs, clear_tab);
  return self;
}

void
tz_session_free (TzSession *self)
{
  g_array_unref (self->tabs);
  g_free (self);
}

static int
read_number (GKeyFile *keys, const char *group, const char *key, int most)
{
  int number = g_key_file_get_integer (keys, group, key, NULL);

  return number >= 0 && number <= most ? number : 0;
}

static void
read_tab (TzSession *self, GKeyFile *keys, const char *group)
{
  TzSessionTab tab = {
    .uri = g_key_file_get_string (keys, group, "uri", NULL),
    .example = g_key_file_get_string (keys, group, "example", NULL),
    .encoding = g_key_file_get_string (keys, group, "encoding", NULL),
    .line = read_number (keys, group, "line", G_MAXINT),
    .column = read_number (keys, group, "column", G_MAXINT),
    .is_in_front = g_key_file_get_boolean (keys, group, "front", NULL),
  };

  if (tab.uri != NULL || tab.example != NULL)
    g_array_append_val (self->tabs, tab);
  else
    clear_tab (&tab);
}

TzSession *
tz_session_load (void)
{
  g_autofree char *path = tz_state_dup_path (NAME);
  g_autofree char *contents = NULL;
  g_autoptr (GKeyFile) keys = NULL;
  g_auto (GStrv) groups = NULL;
  TzSession *self = tz_session_new ();
  gsize length;

  if (g_file_get_contents (path, &contents, &length, NULL))
    keys = tz_state_parse_keys (contents, length, GROUP, VERSION);
  if (keys == NULL)
    return self;

  self->width = read_number (keys, GROUP, "width", MOST_PIXELS);
  self->height = read_number (keys, GROUP, "height", MOST_PIXELS);
  self->is_maximized = g_key_file_get_boolean (keys, GROUP, "maximized", NULL);
  self->panes.editor_width = read_number (keys, GROUP, "editor-width", MOST_PIXELS);
  self->panes.editor_height = read_number (keys, GROUP, "editor-height", MOST_PIXELS);

  groups = g_key_file_get_groups (keys, NULL);
  for (GStrv group = groups; *group != NULL; group++)
    if (g_str_has_prefix (*group, TAB_PREFIX))
      read_tab (self, keys, *group);

  return self;
}

static void
write_tab (GKeyFile *keys, const TzSessionTab *tab, guint number)
{
  g_autofree char *group = g_strdup_printf (TAB_PREFIX "%u", number);

  if (tab->uri != NULL)
    g_key_file_set_string (keys, group, "uri", tab->uri);
  else
    g_key_file_set_string (keys, group, "example", tab->example);
  if (tab->encoding != NULL)
    g_key_file_set_string (keys, group, "encoding", tab->encoding);
  g_key_file_set_integer (keys, group, "line", tab->line);
  g_key_file_set_integer (keys, group, "column", tab->column);
  g_key_file_set_boolean (keys, group, "front", tab->is_in_front);
}

void
tz_session_save (const TzSession *self)
{
  g_autofree char *path = tz_state_dup_path (NAME);
  g_autoptr (GKeyFile) keys = tz_state_new_keys (GROUP, VERSION);
  g_autofree char *contents = NULL;

  g_key_file_set_integer (keys, GROUP, "width", self->width);
  g_key_file_set_integer (keys, GROUP, "height", self->height);
  g_key_file_set_boolean (keys, GROUP, "maximized", self->is_maximized);
  g_key_file_set_integer (keys, GROUP, "editor-width", self->panes.editor_width);
  g_key_file_set_integer (keys, GROUP, "editor-height", self->panes.editor_height);
  for (guint i = 0; i < self->tabs->len; i++)
    write_tab (keys, &g_array_index (self->tabs, TzSessionTab, i), i + 1);

  contents = g_key_file_to_data (keys, NULL, NULL);
  tz_state_write (path, contents, NULL);
}
