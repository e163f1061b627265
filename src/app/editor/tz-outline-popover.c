#include "app/editor/tz-outline-popover.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-row-list.h"
#include "lang/assist/tz-outline.h"

#include <string.h>

struct _TzOutlinePopover
{
  GtkPopover parent_instance;

  GtkEditable *entry;
  GtkListView *list;
  GtkWidget *placeholder;

  TzEditing *editing;
  TzRowList *rows;
  GArray *items;
  /* Those of `items` that fit the search. */
  GPtrArray *shown;
};

G_DEFINE_FINAL_TYPE (TzOutlinePopover, tz_outline_popover, GTK_TYPE_POPOVER)

static GtkWidget *
build_row (guint column)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));

  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.0, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "css-classes",
                                     (const char *[]){ "dim-label", "caption", NULL }, NULL));

  return GTK_WIDGET (row);
}

static void
fill_row (gpointer owner, GtkWidget *row, guint index, guint column)
{
  const TzOutlineItem *item = TZ_OUTLINE_POPOVER (owner)->shown->pdata[index];

  tz_label_update (GTK_LABEL (gtk_widget_get_first_child (row)), item->title);
  tz_label_update (GTK_LABEL (gtk_widget_get_last_child (row)), item->kind);
}

static void
filter (TzOutlinePopover *self)
{
  g_autofree char *wanted = g_utf8_casefold (gtk_editable_get_text (self->entry), -1);

  g_ptr_array_set_size (self->shown, 0);
  for (guint i = 0; self->items != NULL && i < self->items->len; i++)
    {
      TzOutlineItem *item = &g_array_index (self->items, TzOutlineItem, i);
      g_autofree char *words = g_strjoin (" ", item->title, item->kind, NULL);
      g_autofree char *folded = g_utf8_casefold (words, -1);

      if (strstr (folded, wanted) != NULL)
        g_ptr_array_add (self->shown, item);
    }

  tz_row_list_refill (self->rows, self->shown->len);
  gtk_widget_set_visible (self->placeholder, self->shown->len == 0);
}

static void
on_show (TzOutlinePopover *self)
{
  g_clear_pointer (&self->items, g_array_unref);
  self->items = tz_outline (tz_editing_get_source (self->editing));
  gtk_editable_set_text (self->entry, "");
  filter (self);
}

static void
on_row_activated (TzOutlinePopover *self, guint index)
{
  TzPosition position = ((const TzOutlineItem *) self->shown->pdata[index])->position;

  gtk_popover_popdown (GTK_POPOVER (self));
  tz_editing_go_to (self->editing, position);
}

static void
on_entry_activated (TzOutlinePopover *self)
{
  if (self->shown->len > 0)
    on_row_activated (self, 0);
}

void
tz_outline_popover_attach (TzOutlinePopover *self, TzEditing *editing)
{
  self->editing = g_object_ref (editing);
}

static void
tz_outline_popover_finalize (GObject *object)
{
  TzOutlinePopover *self = TZ_OUTLINE_POPOVER (object);

  g_clear_object (&self->editing);
  g_clear_pointer (&self->items, g_array_unref);
  g_ptr_array_unref (self->shown);
  g_object_unref (self->rows);

  G_OBJECT_CLASS (tz_outline_popover_parent_class)->finalize (object);
}

static void
tz_outline_popover_class_init (TzOutlinePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_outline_popover_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/editor/tz-outline-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, TzOutlinePopover, entry);
  gtk_widget_class_bind_template_child (widget_class, TzOutlinePopover, list);
  gtk_widget_class_bind_template_child (widget_class, TzOutlinePopover, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, filter);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
}

static void
tz_outline_popover_init (TzOutlinePopover *self)
{
  g_autoptr (GtkSelectionModel) selection = NULL;
  g_autoptr (GtkListItemFactory) factory = NULL;

  self->shown = g_ptr_array_new ();
  self->rows = tz_row_list_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  selection = tz_row_list_new_selection (self->rows);
  factory = tz_row_list_new_factory (self->rows, (TzCellMaker){ build_row, fill_row, self });
  gtk_list_view_set_model (self->list, selection);
  gtk_list_view_set_factory (self->list, factory);
}
