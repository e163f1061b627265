#include "app/charts/tz-chart-table.h"

#include "app/common/tz-refresh.h"
#include "app/common/tz-row-list.h"
#include "figure/tz-figure-data.h"

enum
{
  /* GTK makes a widget for every column of some two hundred rows, in view or not. */
  MOST_COLUMNS = 16,
  CELL_CHARS = 12,
};

struct _TzChartTable
{
  AdwBin parent_instance;

  GtkColumnView *table;
  GtkWidget *cut_note;

  TzChartSource *source;
  TzFigureData *numbers;
  TzRowList *rows;
  guint idle;
};

G_DEFINE_FINAL_TYPE (TzChartTable, tz_chart_table, ADW_TYPE_BIN)

/* Unlike a label, it lays out no text to be measured. */
static GtkWidget *
build_cell (guint column)
{
  return g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", CELL_CHARS, "nat-chars", CELL_CHARS,
                       "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);
}

static void
fill_cell (gpointer owner, GtkWidget *cell, guint row, guint column)
{
  TzChartTable *self = owner;
  g_autofree char *text = tz_figure_data_format (&tz_figure_data_get_row (self->numbers, row)[column]);

  gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
}

static guint
count_columns (const TzFigureData *numbers)
{
  return numbers != NULL ? MIN (numbers->n_columns, MOST_COLUMNS) : 0;
}

/* One at a time, since making all their cells at once would hold up the window. */
static gboolean
add_column (gpointer data)
{
  TzChartTable *self = data;
  guint index = g_list_model_get_n_items (gtk_column_view_get_columns (self->table));
  g_autoptr (GtkColumnViewColumn) column = NULL;

  if (index >= count_columns (self->numbers))
    {
      self->idle = 0;
      return G_SOURCE_REMOVE;
    }

  column = gtk_column_view_column_new (
      self->numbers->headings->pdata[index],
      tz_row_list_new_factory (self->rows, (TzCellMaker){ build_cell, fill_cell, self, index }));
  gtk_column_view_column_set_expand (column, TRUE);
  gtk_column_view_append_column (self->table, column);

  return G_SOURCE_CONTINUE;
}

static void
show_numbers (TzChartTable *self, TzFigureData *numbers)
{
  GListModel *columns = gtk_column_view_get_columns (self->table);

  for (guint i = g_list_model_get_n_items (columns); i > 0; i--)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, i - 1);

      if (numbers == NULL || i > count_columns (numbers))
        gtk_column_view_remove_column (self->table, column);
      else
        gtk_column_view_column_set_title (column, numbers->headings->pdata[i - 1]);
    }

  g_clear_pointer (&self->numbers, tz_figure_data_free);
  self->numbers = numbers;
  tz_row_list_refill (self->rows, numbers != NULL ? numbers->n_rows : 0);
  gtk_widget_set_visible (self->cut_note, numbers != NULL && numbers->n_columns > MOST_COLUMNS);
  if (self->idle == 0)
    self->idle = g_idle_add (add_column, self);
}

static gpointer
hold_source (gpointer widget)
{
  TzChartTable *self = widget;

  return self->source != NULL ? tz_chart_source_ref (self->source) : NULL;
}

static gpointer
tabulate (gpointer data)
{
  g_autoptr (TzChartSource) source = data;
  g_autoptr (TzFigure) figure = tz_chart_source_make (source, TZ_RANGE_AUTOMATIC);

  return tz_figure_data_new (figure);
}

static void
take_numbers (gpointer self, gpointer numbers)
{
  if (TZ_CHART_TABLE (self)->source != NULL)
    show_numbers (self, numbers);
  else
    tz_figure_data_free (numbers);
}

static const TzRefresh tabulating = { hold_source, tabulate, take_numbers,
                                      (GDestroyNotify) tz_figure_data_free };

static void
on_view_changed (TzChartTable *self, TzChartView *view)
{
  TzChartSource *source = tz_chart_view_get_source (view);

  if (source == self->source)
    return;

  g_clear_pointer (&self->source, tz_chart_source_unref);
  if (source != NULL)
    self->source = tz_chart_source_ref (source);
  if (source == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_numbers (self, NULL);

  tz_refresh (self, &tabulating);
}

void
tz_chart_table_follow (TzChartTable *self, TzChartView *view)
{
  g_signal_connect_object (view, "changed", G_CALLBACK (on_view_changed), self, G_CONNECT_SWAPPED);
  on_view_changed (self, view);
}

static void
tz_chart_table_finalize (GObject *object)
{
  TzChartTable *self = TZ_CHART_TABLE (object);

  g_clear_pointer (&self->source, tz_chart_source_unref);
  g_clear_pointer (&self->numbers, tz_figure_data_free);
  g_clear_handle_id (&self->idle, g_source_remove);
  g_object_unref (self->rows);

  G_OBJECT_CLASS (tz_chart_table_parent_class)->finalize (object);
}

static void
tz_chart_table_class_init (TzChartTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_chart_table_finalize;

  gtk_widget_class_set_css_name (widget_class, "charttable");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/charts/tz-chart-table.ui");
  gtk_widget_class_bind_template_child (widget_class, TzChartTable, table);
  gtk_widget_class_bind_template_child (widget_class, TzChartTable, cut_note);
}

static void
tz_chart_table_init (TzChartTable *self)
{
  g_autoptr (GtkSelectionModel) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = tz_row_list_new ();
  selection = tz_row_list_new_selection (self->rows);
  gtk_column_view_set_model (self->table, selection);
}
