#include "app/compare/tz-comparison-table.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-row-list.h"
#include "export/tz-comparison.h"

enum
{
  WIDEST_ENTITY_CHARS = 18,
  WIDEST_NUMBER_CHARS = 14,
};

struct _TzComparisonTable
{
  AdwBin parent_instance;

  GtkStack *forms;
  GtkColumnView *table;

  TzRowList *rows;
  const TzSheet *sheet;
};

G_DEFINE_FINAL_TYPE (TzComparisonTable, tz_comparison_table, ADW_TYPE_BIN)

static gboolean
show_whole_text (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));
  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static GtkWidget *
build_cell (guint column)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "xalign", column >= TZ_COMPARISON_FIRST ? 1.0 : 0.0,
                                   "single-line-mode", TRUE, "has-tooltip", TRUE, NULL);

  gtk_label_set_max_width_chars (GTK_LABEL (label),
                                 column == TZ_COMPARISON_ENTITY ? WIDEST_ENTITY_CHARS : WIDEST_NUMBER_CHARS);
  g_signal_connect (label, "query-tooltip", G_CALLBACK (show_whole_text), NULL);
  return label;
}

static char *
describe_cell (const TzSheet *sheet, guint row, guint column)
{
  const TzCell *cells = tz_sheet_get_row (sheet, row);
  g_autofree char *text = tz_sheet_describe_cell (sheet, row, column);

  if (column == TZ_COMPARISON_ENTITY && row > 0
      && g_str_equal (text, tz_sheet_get_row (sheet, row - 1)->text))
    return g_strdup ("");
  if (column >= TZ_COMPARISON_DIFFERENCE && !tz_comparison_row_is_changed (cells))
    return g_strdup ("");
  if (cells[column].kind == TZ_CELL_EMPTY)
    return g_strdup ("—");

  return g_strconcat (column >= TZ_COMPARISON_DIFFERENCE && cells[column].number > 0 ? "+" : "", text, NULL);
}

static const char *
choose_class (const TzCell *cells, guint column)
{
  if (column == TZ_COMPARISON_ENTITY)
    return NULL;
  if (!tz_comparison_row_is_changed (cells))
    return "dim-label";

  return column >= TZ_COMPARISON_DIFFERENCE ? "changed" : NULL;
}

static void
fill_cell (gpointer owner, GtkWidget *widget, guint row, guint column)
{
  const TzSheet *sheet = TZ_COMPARISON_TABLE (owner)->sheet;
  GtkLabel *label = GTK_LABEL (widget);
  g_autofree char *text = describe_cell (sheet, row, column);
  gboolean is_long = g_utf8_strlen (text, -1) > gtk_label_get_max_width_chars (label);

  tz_label_update (label, text);
  gtk_label_set_ellipsize (label, is_long ? PANGO_ELLIPSIZE_MIDDLE : PANGO_ELLIPSIZE_NONE);
  gtk_widget_set_css_classes (widget,
                              (const char *[]){ choose_class (tz_sheet_get_row (sheet, row), column), NULL });
}

void
tz_comparison_table_show (TzComparisonTable *self, const TzSheet *sheet)
{
  self->sheet = sheet;
  tz_row_list_refill (self->rows, tz_sheet_count_rows (sheet));
  gtk_stack_set_visible_child_name (self->forms, tz_sheet_count_rows (sheet) > 0 ? "table" : "nothing");

  for (guint i = 0; i < TZ_N_COMPARISON_COLUMNS; i++)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (
          gtk_column_view_get_columns (self->table), i);

      gtk_column_view_column_set_title (column, tz_sheet_get_column (sheet, i)->title);
    }
}

/* GTK offers no other way to align a column's title than to find its box. */
static void
align_titles_of_numbers (GtkColumnView *table)
{
  GtkWidget *title = gtk_widget_get_first_child (gtk_widget_get_first_child (GTK_WIDGET (table)));

  for (guint i = 0; title != NULL; title = gtk_widget_get_next_sibling (title), i++)
    if (i >= TZ_COMPARISON_FIRST)
      gtk_widget_set_halign (gtk_widget_get_first_child (title), GTK_ALIGN_END);
}

static void
tz_comparison_table_finalize (GObject *object)
{
  g_object_unref (TZ_COMPARISON_TABLE (object)->rows);

  G_OBJECT_CLASS (tz_comparison_table_parent_class)->finalize (object);
}

static void
tz_comparison_table_class_init (TzComparisonTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_comparison_table_finalize;

  gtk_widget_class_set_css_name (widget_class, "comparisontable");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/compare/tz-comparison-table.ui");
  gtk_widget_class_bind_template_child (widget_class, TzComparisonTable, forms);
  gtk_widget_class_bind_template_child (widget_class, TzComparisonTable, table);
}

static void
tz_comparison_table_init (TzComparisonTable *self)
{
  g_autoptr (GtkSelectionModel) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = tz_row_list_new ();
  for (guint i = 0; i < TZ_N_COMPARISON_COLUMNS; i++)
    {
      g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (
          NULL, tz_row_list_new_factory (self->rows, (TzCellMaker){ build_cell, fill_cell, self, i }));

      gtk_column_view_column_set_expand (column, i == TZ_COMPARISON_FIGURE);
      gtk_column_view_append_column (self->table, column);
    }

  align_titles_of_numbers (self->table);
  selection = tz_row_list_new_selection (self->rows);
  gtk_column_view_set_model (self->table, selection);
}
