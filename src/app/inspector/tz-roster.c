#include "app/inspector/tz-roster.h"

#include "app/common/tz-long-text.h"
#include "app/common/tz-row-list.h"

#include <glib/gi18n.h>

struct _TzRoster
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *count;
  TzTextRow *header;
  GtkStack *presence;
  GtkLabel *explanation;
  GtkListView *list;

  TzRosterPlan plan;
  TzRowList *rows;
};

static guint activated_signal;

G_DEFINE_FINAL_TYPE (TzRoster, tz_roster, ADW_TYPE_BIN)

/* It is the list's own row, around the text, that takes the focus. */
static void
name_list_row (GtkWidget *text)
{
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_parent (text)),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, text, NULL, -1);
}

static GtkWidget *
build_row (guint column)
{
  GtkWidget *text = g_object_new (TZ_TYPE_TEXT_ROW, NULL);

  g_signal_connect (text, "realize", G_CALLBACK (name_list_row), NULL);
  return text;
}

static void
fill_row (gpointer owner, GtkWidget *row, guint index, guint column)
{
  TzRoster *self = owner;

  tz_text_row_set_shares (TZ_TEXT_ROW (row), self->plan.shares);
  self->plan.fill (self->plan.owner, TZ_TEXT_ROW (row), index);
}

static void
on_activate (TzRoster *self, guint index)
{
  g_signal_emit (self, activated_signal, 0, index);
}

void
tz_roster_set_up (TzRoster *self, const TzRosterPlan *plan)
{
  g_autoptr (GtkSelectionModel) selection = tz_row_list_new_selection (self->rows);
  g_autoptr (GtkListItemFactory) factory = tz_row_list_new_factory (
      self->rows, (TzCellMaker){ build_row, fill_row, self });

  self->plan = *plan;
  gtk_label_set_text (self->title, plan->title);
  gtk_label_set_text (self->explanation, plan->explanation);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), plan->explanation);
  tz_text_row_set_shares (self->header, plan->shares);
  tz_text_row_set_text (self->header, plan->headings);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL, plan->title,
                                  -1);
  g_object_set (self->list, "factory", factory, "model", selection, NULL);
}

static gboolean
is_at_end (TzRoster *self)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->list));

  return gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll) + 1
         >= gtk_adjustment_get_upper (scroll);
}

void
tz_roster_refill (TzRoster *self, guint n_rows, guint64 n_dropped)
{
  g_autofree char *count = n_dropped > 0 ? g_strdup_printf (_ ("the last %u"), n_rows)
                                         : g_strdup_printf ("%u", n_rows);
  gboolean goes_to_end = self->plan.keeps_to_end && n_rows > 0 && is_at_end (self);

  tz_label_update (self->count, count);
  tz_row_list_refill (self->rows, n_rows);
  gtk_stack_set_visible_child_name (self->presence, n_rows > 0 ? "rows" : "empty");
  if (goes_to_end)
    gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", n_rows - 1);
}

static void
tz_roster_finalize (GObject *object)
{
  g_object_unref (TZ_ROSTER (object)->rows);

  G_OBJECT_CLASS (tz_roster_parent_class)->finalize (object);
}

static void
tz_roster_class_init (TzRosterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = tz_roster_finalize;

  activated_signal = g_signal_new ("activated", TZ_TYPE_ROSTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure (TZ_TYPE_TEXT_ROW);
  gtk_widget_class_set_css_name (widget_class, "roster");
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/inspector/tz-roster.ui");
  gtk_widget_class_bind_template_child (widget_class, TzRoster, title);
  gtk_widget_class_bind_template_child (widget_class, TzRoster, count);
  gtk_widget_class_bind_template_child (widget_class, TzRoster, header);
  gtk_widget_class_bind_template_child (widget_class, TzRoster, presence);
  gtk_widget_class_bind_template_child (widget_class, TzRoster, explanation);
  gtk_widget_class_bind_template_child (widget_class, TzRoster, list);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
tz_roster_init (TzRoster *self)
{
  self->rows = tz_row_list_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
