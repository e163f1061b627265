#include "app/results/tz-table-order.h"

#include "results/tz-row.h"

#define COLUMN_KEY "tz-column"

struct _TzTableOrder
{
  GtkColumnView *view;
  TzGetRowFunc get_row;
  gpointer owner;

  guint column;
  /* 1 for ascending, -1 for descending, 0 for the rows' own order. */
  int direction;
  /* Of guint; empty while the rows are in their own order. */
  GArray *rows;
};

TzTableOrder *
tz_table_order_new (GtkColumnView *view, TzGetRowFunc get_row, gpointer owner)
{
  TzTableOrder *self = g_new (TzTableOrder, 1);

  *self = (TzTableOrder){ view, get_row, owner, .rows = g_array_new (FALSE, FALSE, sizeof (guint)) };
  return self;
}

void
tz_table_order_free (TzTableOrder *self)
{
  g_array_unref (self->rows);
  g_free (self);
}

static int
answer_probe (gconstpointer probe, gconstpointer other, gpointer index)
{
  g_object_set_data ((GObject *) probe, COLUMN_KEY, index);
  return 1;
}

/* Before GTK 4.10 a view does not tell how it sorts, so its sorter is given two objects to compare: the
 * chosen column signs the first, and the view reverses the answer if the order is descending. */
static void
read_choice (TzTableOrder *self)
{
  g_autoptr (GObject) probe = g_object_new (G_TYPE_OBJECT, NULL);
  g_autoptr (GObject) other = g_object_new (G_TYPE_OBJECT, NULL);

  self->direction = gtk_sorter_compare (gtk_column_view_get_sorter (self->view), probe, other);
  self->column = GPOINTER_TO_UINT (g_object_get_data (probe, COLUMN_KEY));
}

void
tz_table_order_admit (GtkColumnViewColumn *column, guint index)
{
  g_autoptr (GtkSorter) sorter = GTK_SORTER (
      gtk_custom_sorter_new (answer_probe, GUINT_TO_POINTER (index), NULL));

  gtk_column_view_column_set_sorter (column, sorter);
}

void
tz_table_order_toggle (TzTableOrder *self, guint index)
{
  g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (gtk_column_view_get_columns (self->view),
                                                                  index);
  gboolean reverses = self->column == index && self->direction > 0;

  /* GTK 4.8 would leave the arrow on the column that was chosen before. */
  gtk_column_view_sort_by_column (self->view, NULL, GTK_SORT_ASCENDING);
  gtk_column_view_sort_by_column (self->view, column, reverses ? GTK_SORT_DESCENDING : GTK_SORT_ASCENDING);
}

static int
compare_rows (gconstpointer a, gconstpointer b, gpointer data)
{
  const TzTableOrder *self = data;

  return self->direction
         * tz_cell_compare (&self->get_row (self->owner, *(const guint *) a)[self->column],
                            &self->get_row (self->owner, *(const guint *) b)[self->column]);
}

void
tz_table_order_update (TzTableOrder *self, guint n_rows)
{
  read_choice (self);
  g_array_set_size (self->rows, self->direction != 0 ? n_rows : 0);
  for (guint i = 0; i < self->rows->len; i++)
    g_array_index (self->rows, guint, i) = i;
  g_array_sort_with_data (self->rows, compare_rows, self);
}

guint
tz_table_order_get (const TzTableOrder *self, guint position)
{
  return position < self->rows->len ? g_array_index (self->rows, guint, position) : position;
}
