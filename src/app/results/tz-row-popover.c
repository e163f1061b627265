#include "app/results/tz-row-popover.h"

#include "app/charts/tz-row-figure.h"
#include "app/common/tz-long-text.h"
#include "insight/tz-explanation.h"
#include "insight/tz-origin.h"

#include <glib/gi18n.h>

#define PARENT_KEY "tz-row-popover"

struct _TzRowPopover
{
  GtkPopover parent_instance;

  GtkLabel *title;
  GtkButton *line_button;
  GtkWidget *chart_button;
  GtkListBox *figures;

  TzViewContext *context;
  TzSpan place;
  /* What had the focus before, or NULL. */
  GtkWidget *opener;
};

G_DEFINE_FINAL_TYPE (TzRowPopover, tz_row_popover, GTK_TYPE_POPOVER)

static char *
explain (TzRow row, guint column, TzViewContext *context, gboolean names_row)
{
  const TzColumn *about = &tz_section_get (row.section)->columns[column];
  g_autofree char *formula = tz_row_derive (row, column, tz_view_context_get_report (context)->source->model);
  g_autofree char *value = tz_cell_describe (tz_row_get_cell (row, about->key), about->decimals);
  g_autoptr (GString) figure = g_string_new (NULL);

  if (names_row && tz_row_get_name (row) != NULL && *value != '\0')
    g_string_printf (figure, "%s: ", tz_row_get_name (row));
  if (formula != NULL)
    g_string_append (figure, formula);
  else if (*value != '\0')
    {
      g_string_append_printf (figure, "%s = ", about->heading);
      tz_text_append_shortened (figure, value, strlen (value));
    }

  return g_markup_printf_escaped ("<b>%s</b> · %s\n%s%s<i>%s</i>", _ (about->title), about->heading,
                                  tz_column_explain (row.section, column), figure->len > 0 ? "\n" : "",
                                  figure->str);
}

char *
tz_row_explain_in_markup (TzRow row, guint column, TzViewContext *context)
{
  return explain (row, column, context, column > 0);
}

static void
add_figure (TzRowPopover *self, TzRow row, guint column)
{
  g_autofree char *markup = explain (row, column, self->context, FALSE);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "use-markup", TRUE, "label", markup, "xalign", 0.0, "wrap",
                                   TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", 52,
                                   "max-width-chars", 52, NULL);
  GtkWidget *item = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", label, NULL);

  gtk_accessible_update_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY, label, NULL,
                                  -1);
  gtk_list_box_append (self->figures, item);
}

static void
offer_ways (TzRowPopover *self, TzRow row)
{
  const TzStatement *origin = tz_row_find_origin (row,
                                                  tz_view_context_get_report (self->context)->source->model);
  g_autoptr (TzFigureSpec) figure = tz_row_create_figure (row);

  if (origin != NULL)
    {
      g_autofree char *label = g_strdup_printf (_ ("Go to Line %u"), origin->verb_span.start.line + 1);

      self->place = origin->verb_span;
      gtk_button_set_label (self->line_button, label);
      gtk_widget_show (GTK_WIDGET (self->line_button));
      gtk_widget_action_set_enabled (GTK_WIDGET (self), "row.go-to",
                                     !tz_runner_is_stale (tz_view_context_get_runner (self->context)));
    }

  if (figure != NULL)
    {
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->chart_button), "(us)", row.section,
                                        tz_row_get_name (row));
      gtk_actionable_set_action_name (GTK_ACTIONABLE (self->chart_button), "results.chart");
      gtk_widget_show (self->chart_button);
    }
}

static void
activate_go_to (GtkWidget *widget, const char *action, GVariant *parameter)
{
  TzRowPopover *self = TZ_ROW_POPOVER (widget);

  gtk_popover_popdown (GTK_POPOVER (self));
  tz_view_context_go_to (self->context, self->place);
}

/* GTK would pass the focus on to whatever follows the parent. */
static void
on_closed (TzRowPopover *self)
{
  if (self->opener != NULL && gtk_widget_get_mapped (self->opener))
    gtk_widget_grab_focus (self->opener);
}

static void
dismiss (GtkWidget *parent)
{
  g_object_set_data (G_OBJECT (parent), PARENT_KEY, NULL);
}

static void
attach (TzRowPopover *self, GtkWidget *parent, GtkWidget *anchor)
{
  graphene_rect_t bounds;

  gtk_widget_set_parent (GTK_WIDGET (self), parent);
  g_object_set_data_full (G_OBJECT (parent), PARENT_KEY, self, (GDestroyNotify) gtk_widget_unparent);
  g_signal_handlers_disconnect_by_func (parent, dismiss, NULL);
  g_signal_connect (parent, "unrealize", G_CALLBACK (dismiss), NULL);

  /* A row may be wider than the part of its table that is in view. */
  if (anchor != parent && gtk_widget_compute_bounds (anchor, parent, &bounds))
    gtk_popover_set_pointing_to (
        GTK_POPOVER (self),
        &(GdkRectangle){ 0, (int) bounds.origin.y, gtk_widget_get_width (parent), (int) bounds.size.height });
}

void
tz_row_popover_show (GtkWidget *parent, GtkWidget *anchor, TzViewContext *context, TzRow row, int column)
{
  TzRowPopover *self = g_object_new (TZ_TYPE_ROW_POPOVER, NULL);
  const TzSection *section = tz_section_get (row.section);

  self->context = g_object_ref (context);
  g_set_weak_pointer (&self->opener, gtk_root_get_focus (gtk_widget_get_root (parent)));
  attach (self, parent, anchor);

  tz_label_update (self->title, tz_row_get_name (row) != NULL ? tz_row_get_name (row) : _ (section->title));
  offer_ways (self, row);
  for (guint i = 0; i < section->n_columns; i++)
    if (column == TZ_ALL_COLUMNS ? !g_str_equal (section->columns[i].key, "name") : (int) i == column)
      add_figure (self, row, i);

  gtk_popover_popup (GTK_POPOVER (self));
}

static void
tz_row_popover_finalize (GObject *object)
{
  TzRowPopover *self = TZ_ROW_POPOVER (object);

  g_clear_weak_pointer (&self->opener);
  g_object_unref (self->context);

  G_OBJECT_CLASS (tz_row_popover_parent_class)->finalize (object);
}

static void
tz_row_popover_class_init (TzRowPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_row_popover_finalize;

  gtk_widget_class_install_action (widget_class, "row.go-to", NULL, activate_go_to);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/results/tz-row-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, TzRowPopover, title);
  gtk_widget_class_bind_template_child (widget_class, TzRowPopover, line_button);
  gtk_widget_class_bind_template_child (widget_class, TzRowPopover, chart_button);
  gtk_widget_class_bind_template_child (widget_class, TzRowPopover, figures);
  gtk_widget_class_bind_template_callback (widget_class, gtk_popover_popdown);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
}

static void
tz_row_popover_init (TzRowPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
