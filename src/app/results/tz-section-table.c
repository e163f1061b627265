#include "app/results/tz-section-table.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-row-list.h"
#include "app/common/tz-scrolled-windows.h"
#include "app/export/tz-copying.h"
#include "app/results/tz-row-popover.h"
#include "app/results/tz-table-heading.h"
#include "app/results/tz-table-order.h"

#include <glib/gi18n.h>

#define PLACE_KEY "tz-place"

enum
{
  WIDEST_CELL_CHARS = 40
};

struct _TzSectionTable
{
  AdwBin parent_instance;

  GtkExpander *expander;
  GtkLabel *title;
  GtkLabel *count;
  GtkWidget *sort_button;
  GMenu *sort_menu;
  GtkColumnView *table;

  /* It has only the columns if the rows are a report's, which may be too many to copy. */
  TzSheet *sheet;
  TzViewContext *context;
  TzSectionKind kind;
  TzReport *report;
  /* NULL until the table is first in view. */
  TzRowList *rows;
  TzTableOrder *order;
};

/* What a cell or a heading shows. A heading stands for the cell below it. */
typedef struct
{
  guint position;
  guint column;
  gboolean is_heading;
} Place;

G_DEFINE_FINAL_TYPE (TzSectionTable, tz_section_table, ADW_TYPE_BIN)

static guint
count_rows (TzSectionTable *self)
{
  if (self->report != NULL)
    return tz_report_count_rows (self->report, self->kind);

  return self->sheet != NULL ? tz_sheet_count_rows (self->sheet) : 0;
}

static const TzCell *
get_row (gpointer owner, guint row)
{
  TzSectionTable *self = owner;

  return self->report != NULL ? tz_report_get_row (self->report, self->kind, row)
                              : tz_sheet_get_row (self->sheet, row);
}

static void
mark_place (GtkWidget *widget, Place place)
{
  g_object_set_data_full (G_OBJECT (widget), PLACE_KEY, g_memdup2 (&place, sizeof place), g_free);
}

static GtkWidget *
build_cell (guint column)
{
  return g_object_new (GTK_TYPE_LABEL, "single-line-mode", TRUE, "max-width-chars", WIDEST_CELL_CHARS, NULL);
}

static void
fill_cell (gpointer owner, GtkWidget *label, guint position, guint column)
{
  TzSectionTable *self = owner;
  guint row = tz_table_order_get (self->order, position);
  g_autofree char *text = NULL;
  const TzCell *cell;
  gboolean is_long;

  /* The rows are behind the report while the table is out of view. */
  if (row >= count_rows (self))
    return;

  cell = &get_row (self, row)[column];
  text = tz_cell_describe (cell, tz_sheet_count_decimals (self->sheet, column, cell->number));
  tz_label_update (GTK_LABEL (label), text);
  gtk_label_set_xalign (GTK_LABEL (label), cell->kind == TZ_CELL_NUMBER ? 1 : 0);
  is_long = g_utf8_strlen (text, -1) > WIDEST_CELL_CHARS;
  gtk_label_set_ellipsize (GTK_LABEL (label), is_long ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  mark_place (gtk_widget_get_parent (label), (Place){ position, column });
}

/* The cell or heading at that point of the table, or NULL. */
static GtkWidget *
pick_place (TzSectionTable *self, double x, double y, Place *place)
{
  for (GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self->table), x, y, GTK_PICK_DEFAULT); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    {
      const Place *marked = g_object_get_data (G_OBJECT (widget), PLACE_KEY);

      if (marked != NULL && marked->position < count_rows (self))
        {
          *place = *marked;
          return widget;
        }
    }

  return NULL;
}

static TzRow
get_report_row (TzSectionTable *self, guint position)
{
  return (TzRow){ self->report, self->kind, tz_table_order_get (self->order, position) };
}

/* Tooltips are worked out on demand, since setting one makes GTK ask the display where the pointer is. */
static gboolean
on_query_tooltip (TzSectionTable *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  g_autofree char *markup = NULL;
  Place place;
  GtkWidget *cell = pick_place (self, x, y, &place);
  GtkWidget *label = cell != NULL ? gtk_widget_get_first_child (cell) : NULL;

  if (cell != NULL && self->report != NULL)
    markup = tz_row_explain_in_markup (get_report_row (self, place.position), place.column, self->context);
  else if (GTK_IS_LABEL (label) && gtk_label_get_ellipsize (GTK_LABEL (label)) != PANGO_ELLIPSIZE_NONE)
    markup = g_markup_escape_text (gtk_label_get_text (GTK_LABEL (label)), -1);

  gtk_tooltip_set_markup (tooltip, markup);
  return markup != NULL;
}

static void
open_row (TzSectionTable *self, guint position, GtkWidget *anchor)
{
  if (self->report != NULL)
    tz_row_popover_show (GTK_WIDGET (self), anchor, self->context, get_report_row (self, position),
                         TZ_ALL_COLUMNS);
}

static void
on_activate (TzSectionTable *self, guint position)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *table = GTK_WIDGET (self->table);

  open_row (self, position, focus != NULL && gtk_widget_is_ancestor (focus, table) ? focus : table);
}

/* The view's own single click acts on the press, and the release would then close the popover. */
static void
on_released (TzSectionTable *self, int n_presses, double x, double y)
{
  Place place;
  GtkWidget *cell = pick_place (self, x, y, &place);

  if (cell != NULL && !place.is_heading)
    open_row (self, place.position, cell);
}

static void
activate_sort (GtkWidget *widget, const char *action, GVariant *column)
{
  tz_table_order_toggle (TZ_SECTION_TABLE (widget)->order, g_variant_get_uint32 (column));
}

/* A heading takes no focus, so the keyboard sorts from a menu. */
static void
offer_sorting (TzSectionTable *self, GtkColumnViewColumn *column, guint index)
{
  g_autofree char *name = tz_sheet_describe_column (self->sheet, index);
  g_autofree char *action = g_strdup_printf ("table.sort(uint32 %u)", index);
  g_autoptr (GString) label = g_string_new (name);

  /* In a menu, a single underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  g_menu_append (self->sort_menu, label->str, action);
  tz_table_order_admit (column, index);
}

static void
build_columns (TzSectionTable *self)
{
  const TzCell *sample = get_row (self, 0);
  g_autoptr (GtkSelectionModel) selection = NULL;

  self->rows = tz_row_list_new ();
  for (guint i = 0; i < self->sheet->columns->len; i++)
    {
      const TzSheetColumn *about = tz_sheet_get_column (self->sheet, i);
      /* An empty cell is a missing label in the first column, and a missing number in any other. */
      gboolean of_numbers = sample[i].kind == TZ_CELL_NUMBER || (sample[i].kind == TZ_CELL_EMPTY && i > 0);
      g_autofree char *title = g_strconcat (about->title, "\n", about->heading, NULL);
      g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (
          title, tz_row_list_new_factory (self->rows, (TzCellMaker){ build_cell, fill_cell, self, i }));

      gtk_column_view_column_set_expand (column, TRUE);
      offer_sorting (self, column, i);
      gtk_column_view_append_column (self->table, column);
      mark_place (tz_table_heading_dress (self->table, about, of_numbers),
                  (Place){ 0, i, .is_heading = TRUE });
    }

  selection = tz_row_list_new_selection (self->rows);
  gtk_column_view_set_model (self->table, selection);
}

static void
refill (TzSectionTable *self)
{
  guint n_rows = count_rows (self);

  gtk_widget_set_visible (self->sort_button, n_rows > 1 && gtk_expander_get_expanded (self->expander));
  if (n_rows == 0 || !gtk_widget_get_mapped (GTK_WIDGET (self))
      || !gtk_expander_get_expanded (self->expander))
    return;

  if (self->rows == NULL)
    build_columns (self);
  tz_table_order_update (self->order, n_rows);
  tz_row_list_refill (self->rows, n_rows);
}

static void
show_rows (TzSectionTable *self)
{
  guint n_rows = count_rows (self);
  g_autofree char *count = g_strdup_printf ("%u", n_rows);

  if (self->sheet != NULL)
    {
      tz_label_update (self->title, self->sheet->title);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->table), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      self->sheet->title, -1);
    }
  tz_label_update (self->count, n_rows > 1 ? count : "");
  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0);
  refill (self);
}

void
tz_section_table_show (TzSectionTable *self, TzReport *report)
{
  tz_report_ref (report);
  g_clear_pointer (&self->report, tz_report_unref);
  self->report = report;
  show_rows (self);
}

static gboolean
have_same_columns (const TzSheet *one, const TzSheet *other)
{
  gboolean same = one != NULL && other != NULL && one->columns->len == other->columns->len;

  for (guint i = 0; same && i < one->columns->len; i++)
    same = g_str_equal (tz_sheet_get_column (one, i)->title, tz_sheet_get_column (other, i)->title)
           && g_strcmp0 (tz_sheet_get_column (one, i)->heading, tz_sheet_get_column (other, i)->heading) == 0;

  return same;
}

static void
drop_columns (TzSectionTable *self)
{
  GListModel *columns = gtk_column_view_get_columns (self->table);

  gtk_column_view_sort_by_column (self->table, NULL, GTK_SORT_ASCENDING);
  g_menu_remove_all (self->sort_menu);
  gtk_column_view_set_model (self->table, NULL);
  g_clear_object (&self->rows);
  while (g_list_model_get_n_items (columns) > 0)
    {
      g_autoptr (GtkColumnViewColumn) column = g_list_model_get_item (columns, 0);

      gtk_column_view_remove_column (self->table, column);
    }
}

void
tz_section_table_show_sheet (TzSectionTable *self, TzSheet *sheet)
{
  if (!have_same_columns (self->sheet, sheet))
    drop_columns (self);
  g_clear_pointer (&self->sheet, tz_sheet_free);
  self->sheet = sheet;
  show_rows (self);
}

static void
on_copy (TzSectionTable *self)
{
  TzSheet *copy = tz_sheet_new_like (self->sheet);

  tz_table_order_update (self->order, count_rows (self));
  for (guint i = 0; i < count_rows (self); i++)
    tz_sheet_add_row (copy, get_row (self, tz_table_order_get (self->order, i)));
  tz_copy_sheet (GTK_WIDGET (self), copy);
}

static void
tz_section_table_finalize (GObject *object)
{
  TzSectionTable *self = TZ_SECTION_TABLE (object);

  g_clear_pointer (&self->report, tz_report_unref);
  g_clear_pointer (&self->sheet, tz_sheet_free);
  g_clear_object (&self->rows);
  g_clear_object (&self->context);
  tz_table_order_free (self->order);

  G_OBJECT_CLASS (tz_section_table_parent_class)->finalize (object);
}

static void
tz_section_table_class_init (TzSectionTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_section_table_finalize;

  gtk_widget_class_install_action (widget_class, "table.sort", "u", activate_sort);

  gtk_widget_class_set_css_name (widget_class, "sectiontable");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/results/tz-section-table.ui");
  gtk_widget_class_bind_template_child (widget_class, TzSectionTable, expander);
  gtk_widget_class_bind_template_child (widget_class, TzSectionTable, title);
  gtk_widget_class_bind_template_child (widget_class, TzSectionTable, count);
  gtk_widget_class_bind_template_child (widget_class, TzSectionTable, sort_button);
  gtk_widget_class_bind_template_child (widget_class, TzSectionTable, sort_menu);
  gtk_widget_class_bind_template_child (widget_class, TzSectionTable, table);
  gtk_widget_class_bind_template_callback (widget_class, refill);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_query_tooltip);
  gtk_widget_class_bind_template_callback (widget_class, on_released);
}

static void
tz_section_table_init (TzSectionTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tz_scrolled_window_pass_wheel_on (GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (self->table))));
  self->order = tz_table_order_new (self->table, get_row, self);
  g_signal_connect_object (gtk_column_view_get_sorter (self->table), "changed", G_CALLBACK (refill), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
tz_section_table_new_for_sheets (gboolean unfolded)
{
  TzSectionTable *self = g_object_new (TZ_TYPE_SECTION_TABLE, "visible", FALSE, NULL);

  gtk_expander_set_expanded (self->expander, unfolded);
  return GTK_WIDGET (self);
}

GtkWidget *
tz_section_table_new (TzViewContext *context, TzSectionKind kind, gboolean unfolded)
{
  TzSectionTable *self = TZ_SECTION_TABLE (tz_section_table_new_for_sheets (unfolded));

  self->context = g_object_ref (context);
  self->kind = kind;
  self->sheet = tz_sheet_new (_ (tz_section_get (kind)->title));
  tz_sheet_add_section_columns (self->sheet, kind);
  gtk_widget_set_name (GTK_WIDGET (self), tz_section_get (kind)->key);

  return GTK_WIDGET (self);
}
