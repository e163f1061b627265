#include "app/common/tz-row-list.h"

/* GTK keeps widgets for about 200 rows of a list, in view or not, and to make or measure them all takes far
 * longer than a frame. So those out of view are dealt with a few at a time. */
enum
{
  MOST_ROWS_WITH_WIDGETS = 208,
  ROWS_AT_A_TIME = 16,
  PAUSE_MILLISECONDS = 20,
};

struct _TzRowList
{
  GObject parent_instance;

  guint n_rows;
  /* What the view has been told. A table is told of its first rows gradually. */
  guint n_offered;
  guint n_columns;

  /* From each GtkListItem that shows a row to its TzCellMaker. */
  GHashTable *bound;
  /* Those of them that have yet to be filled, and how many may be before the next pause. */
  GHashTable *stale;
  guint allowance;
  /* 0 once all is caught up. */
  guint timer;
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
  return TZ_ROW_LIST (model)->n_offered;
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
fill_item (TzRowList *self, GtkListItem *item)
{
  const TzCellMaker *maker = g_hash_table_lookup (self->bound, item);
  guint row = gtk_list_item_get_position (item);

  self->allowance -= self->allowance > 0;
  if (row < self->n_rows)
    maker->fill (maker->owner, gtk_list_item_get_child (item), row, maker->column);
}

static gboolean
fill_if_in_view (gpointer item, gpointer unused, gpointer self)
{
  gboolean is_in_view = gtk_widget_get_mapped (gtk_list_item_get_child (item));

  if (is_in_view)
    fill_item (self, item);
  return is_in_view;
}

static gboolean
fill_if_allowed (gpointer item, gpointer unused, gpointer self)
{
  gboolean is_allowed = TZ_ROW_LIST (self)->allowance > 0;

  if (is_allowed)
    fill_item (self, item);
  return is_allowed;
}

static void
offer_rows (TzRowList *self)
{
  guint before = self->n_offered;
  gboolean is_gradual = self->n_columns > 1 && before < MOST_ROWS_WITH_WIDGETS;
  guint after = is_gradual ? MIN (before + ROWS_AT_A_TIME, self->n_rows) : self->n_rows;
  guint kept = MIN (before, after);

  self->n_offered = after;
  if (after != before)
    g_list_model_items_changed (G_LIST_MODEL (self), kept, before - kept, after - kept);
}

static void
take_step (TzRowList *self)
{
  self->allowance = ROWS_AT_A_TIME * self->n_columns;
  g_hash_table_foreach_remove (self->stale, fill_if_in_view, self);
  offer_rows (self);
  g_hash_table_foreach_remove (self->stale, fill_if_allowed, self);
}

static gboolean
catch_up (gpointer data)
{
  TzRowList *self = data;

  take_step (self);
  if (self->n_offered < self->n_rows || g_hash_table_size (self->stale) > 0)
    return G_SOURCE_CONTINUE;

  self->timer = 0;
  return G_SOURCE_REMOVE;
}

static void
on_setup (Factory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, factory->maker.build (factory->maker.column));
}

static void
on_bind (Factory *factory, GtkListItem *item)
{
  TzRowList *self = factory->list;

  g_hash_table_insert (self->bound, item, &factory->maker);
  if (self->timer == 0 || self->allowance > 0)
    fill_item (self, item);
  else
    g_hash_table_add (self->stale, item);
}

static void
on_unbind (Factory *factory, GtkListItem *item)
{
  g_hash_table_remove (factory->list->bound, item);
  g_hash_table_remove (factory->list->stale, item);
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

  self->n_columns++;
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

static void
mark_stale (gpointer item, gpointer maker, gpointer stale)
{
  g_hash_table_add (stale, item);
}

void
tz_row_list_refill (TzRowList *self, guint n_rows)
{
  self->n_rows = n_rows;
  g_hash_table_foreach (self->bound, mark_stale, self->stale);
  if (self->timer == 0)
    self->timer = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, PAUSE_MILLISECONDS, catch_up, self, NULL);
  take_step (self);
}

static void
tz_row_list_finalize (GObject *object)
{
  TzRowList *self = TZ_ROW_LIST (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_unref (self->stale);
  g_hash_table_unref (self->bound);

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
  self->stale = g_hash_table_new (NULL, NULL);
}

TzRowList *
tz_row_list_new (void)
{
  return g_object_new (TZ_TYPE_ROW_LIST, NULL);
}
