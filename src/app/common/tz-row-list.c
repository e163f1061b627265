#include "app/common/tz-row-list.h"

struct _TzRowList
{
  GObject parent_instance;

  guint n_rows;
  /* From each GtkListItem that shows a row to its TzCellMaker. */
  GHashTable *bound;
};

typedef struct
{
  TzRowList *list;
  TzCellMaker maker;
} Factory;

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return TZ_ROW_LIST (model)->n_rows;
}

static gpointer
get_item (GListModel *model, guint position)
{
  return position < get_n_items (model) ? g_object_new (G_TYPE_OBJECT, NULL) : NULL;
}

static void
list_model_init (GListModelInterface *interface)
{
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TzRowList, tz_row_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
fill_item (gpointer item, gpointer data, gpointer list)
{
  const TzCellMaker *maker = data;
  guint row = gtk_list_item_get_position (item);

  if (row < get_n_items (list))
    maker->fill (maker->owner, gtk_list_item_get_child (item), row, maker->column);
}

static void
on_setup (Factory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, factory->maker.build (factory->maker.column));
}

static void
on_bind (Factory *factory, GtkListItem *item)
{
  g_hash_table_insert (factory->list->bound, item, &factory->maker);
  fill_item (item, &factory->maker, factory->list);
}

static void
on_unbind (Factory *factory, GtkListItem *item)
{
  g_hash_table_remove (factory->list->bound, item);
}

static void
free_factory (gpointer data)
{
  Factory *factory = data;

  g_object_unref (factory->list);
  g_free (factory);
}

GtkListItemFactory *
tz_row_list_new_factory (TzRowList *self, TzCellMaker maker)
{
  GtkListItemFactory *signals = gtk_signal_list_item_factory_new ();
  Factory *factory = g_new (Factory, 1);

  *factory = (Factory){ g_object_ref (self), maker };
  g_object_set_data_full (G_OBJECT (signals), "tz-factory", factory, free_factory);
  g_signal_connect_swapped (signals, "setup", G_CALLBACK (on_setup), factory);
  g_signal_connect_swapped (signals, "bind", G_CALLBACK (on_bind), factory);
  g_signal_connect_swapped (signals, "unbind", G_CALLBACK (on_unbind), factory);

  return signals;
}

GtkSelectionModel *
tz_row_list_new_selection (TzRowList *self)
{
  return GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self))));
}

void
tz_row_list_refill (TzRowList *self, guint n_rows)
{
  guint before = self->n_rows;
  guint kept = MIN (before, n_rows);

  self->n_rows = n_rows;
  g_hash_table_foreach (self->bound, fill_item, self);
  if (n_rows != before)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, n_rows - kept);
}

static void
tz_row_list_finalize (GObject *object)
{
  g_hash_table_unref (TZ_ROW_LIST (object)->bound);

  G_OBJECT_CLASS (tz_row_list_parent_class)->finalize (object);
}

static void
tz_row_list_class_init (TzRowListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_row_list_finalize;
}

static void
tz_row_list_init (TzRowList *self)
{
  self->bound = g_hash_table_new (NULL, NULL);
}

TzRowList *
tz_row_list_new (void)
{
  return g_object_new (TZ_TYPE_ROW_LIST, NULL);
}
