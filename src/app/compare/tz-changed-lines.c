#include "app/compare/tz-changed-lines.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-row-list.h"
#include "export/tz-line-diff.h"

#include <glib/gi18n.h>

struct _TzChangedLines
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkWidget *scroller;
  GtkListView *list;

  TzRowList *rows;
  GArray *changes;
};

G_DEFINE_FINAL_TYPE (TzChangedLines, tz_changed_lines, GTK_TYPE_BOX)

static GtkWidget *
build_line (guint column)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "single-line-mode", TRUE, "ellipsize",
                       PANGO_ELLIPSIZE_END, NULL);
}

static void
fill_line (gpointer owner, GtkWidget *label, guint row, guint column)
{
  const TzChangedLine *change = &g_array_index (TZ_CHANGED_LINES (owner)->changes, TzChangedLine, row);
  g_autofree char *text = tz_changed_line_describe (change);

  tz_label_update (GTK_LABEL (label), text);
  gtk_widget_set_css_classes (label, (const char *[]){ change->is_added ? "added" : "removed", NULL });
}

void
tz_changed_lines_show (TzChangedLines *self, GArray *changes)
{
  g_array_ref (changes);
  g_clear_pointer (&self->changes, g_array_unref);
  self->changes = changes;
  gtk_label_set_text (self->title, changes->len > 0 ? _ ("Changed Lines") : _ ("The Text Is the Same"));
  gtk_widget_set_visible (self->scroller, changes->len > 0);
  tz_row_list_refill (self->rows, changes->len);
}

static void
tz_changed_lines_finalize (GObject *object)
{
  TzChangedLines *self = TZ_CHANGED_LINES (object);

  g_clear_pointer (&self->changes, g_array_unref);
  g_object_unref (self->rows);

  G_OBJECT_CLASS (tz_changed_lines_parent_class)->finalize (object);
}

static void
tz_changed_lines_class_init (TzChangedLinesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_changed_lines_finalize;

  gtk_widget_class_set_css_name (widget_class, "changedlines");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/compare/tz-changed-lines.ui");
  gtk_widget_class_bind_template_child (widget_class, TzChangedLines, title);
  gtk_widget_class_bind_template_child (widget_class, TzChangedLines, scroller);
  gtk_widget_class_bind_template_child (widget_class, TzChangedLines, list);
}

static void
tz_changed_lines_init (TzChangedLines *self)
{
  g_autoptr (GtkSelectionModel) selection = NULL;
  g_autoptr (GtkListItemFactory) factory = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->rows = tz_row_list_new ();
  selection = tz_row_list_new_selection (self->rows);
  factory = tz_row_list_new_factory (self->rows, (TzCellMaker){ build_line, fill_line, self });
  g_object_set (self->list, "factory", factory, "model", selection, NULL);
}
