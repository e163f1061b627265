#include "app/common/tz-choice.h"

#include "app/common/tz-long-text.h"

enum
{
  WIDEST_ROW_CHARS = 60
};

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item, gpointer widest_chars)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "max-width-chars",
                                               GPOINTER_TO_INT (widest_chars), NULL));
}

/* A list is only as wide as its rows insist, so a text that fits must not offer to be shortened. */
static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  gboolean is_row = gtk_label_get_max_width_chars (label) == WIDEST_ROW_CHARS;

  tz_label_update (label, text);
  gtk_label_set_ellipsize (label, is_row && g_utf8_strlen (text, -1) <= WIDEST_ROW_CHARS
                                      ? PANGO_ELLIPSIZE_NONE
                                      : PANGO_ELLIPSIZE_END);
}

static GtkListItemFactory *
new_factory (int widest_chars)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), GINT_TO_POINTER (widest_chars));
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);

  return factory;
}

void
tz_drop_down_shorten (GtkDropDown *drop_down, int widest_chars)
{
  g_autoptr (GtkListItemFactory) for_button = new_factory (widest_chars);
  g_autoptr (GtkListItemFactory) for_list = new_factory (WIDEST_ROW_CHARS);

  gtk_drop_down_set_factory (drop_down, for_button);
  gtk_drop_down_set_list_factory (drop_down, for_list);
}

void
tz_drop_down_offer (GtkDropDown *drop_down, const char *const *texts)
{
  GListModel *model = gtk_drop_down_get_model (drop_down);
  guint n_items = g_list_model_get_n_items (model);
  guint n_same = 0;

  while (n_same < n_items
         && g_strcmp0 (gtk_string_list_get_string (GTK_STRING_LIST (model), n_same), texts[n_same]) == 0)
    n_same++;

  if (n_same < n_items || texts[n_same] != NULL)
    gtk_string_list_splice (GTK_STRING_LIST (model), 0, n_items, texts);
}
