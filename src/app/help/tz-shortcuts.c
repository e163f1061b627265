#include "app/help/tz-shortcuts.h"

#include <glib/gi18n.h>

enum
{
  N_COLUMNS = 3
};

static const struct
{
  const char *action;
  /* NULL in the row that starts a group. */
  const char *keys;
  const char *title;
} rows[] = {
#define GROUP(title) { NULL, NULL, title },
#define SHORTCUT(action, keys, title) { action, keys, title },
#include "app/help/tz-shortcuts.def"
#undef SHORTCUT
#undef GROUP
};

void
tz_shortcuts_install (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (rows[i].action != NULL)
      {
        g_auto (GStrv) keys = g_strsplit (rows[i].keys, " ", -1);

        gtk_application_set_accels_for_action (application, rows[i].action, (const char *const *) keys);
      }
}

static void
add_row (GtkGrid *column, guint row)
{
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (rows[row].title), "xalign", 0.0, NULL);
  g_auto (GStrv) keys = NULL;

  if (rows[row].keys == NULL)
    {
      gtk_widget_add_css_class (title, "heading");
      gtk_grid_attach_next_to (column, title, NULL, GTK_POS_BOTTOM, 2, 1);
      return;
    }

  keys = g_strsplit (rows[row].keys, " ", -1);
  gtk_grid_attach_next_to (column, title, NULL, GTK_POS_BOTTOM, 1, 1);
  gtk_grid_attach_next_to (column, gtk_shortcut_label_new (keys[0]), title, GTK_POS_RIGHT, 1, 1);
}

/* A group goes to the column that its middle would fall in. */
static guint
choose_column (guint first)
{
  guint end = first + 1;

  while (end < G_N_ELEMENTS (rows) && rows[end].keys != NULL)
    end++;

  return (first + end) / 2 * N_COLUMNS / (guint) G_N_ELEMENTS (rows);
}

/* GtkShortcutsWindow would spread them over several pages. */
GtkWindow *
tz_shortcuts_window_new (GtkWindow *parent)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (RESOURCE_PATH "/help/tz-shortcuts.ui");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  GtkBox *box = GTK_BOX (gtk_builder_get_object (builder, "columns"));
  GtkGrid *columns[N_COLUMNS];

  for (guint i = 0; i < N_COLUMNS; i++)
    {
      columns[i] = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 12, NULL);
      gtk_box_append (box, GTK_WIDGET (columns[i]));
    }
  for (guint row = 0, column = 0; row < G_N_ELEMENTS (rows); row++)
    {
      if (rows[row].keys == NULL)
        column = choose_column (row);
      add_row (columns[column], row);
    }

  gtk_window_set_transient_for (window, parent);
  return window;
}
