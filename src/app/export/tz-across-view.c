#include "app/export/tz-across-view.h"

#include "app/common/tz-choice.h"
#include "app/common/tz-output.h"
#include "app/common/tz-refresh.h"
#include "app/export/tz-exporting.h"
#include "app/results/tz-section-table.h"
#include "export/tz-across-reports.h"

#include <glib/gi18n.h>

enum
{
  WIDEST_NAME_CHARS = 30
};

struct _TzAcrossView
{
  AdwBin parent_instance;

  GtkWidget *content;
  GtkDropDown *choice;
  GtkBox *table_box;
  GtkLabel *note;
  GtkLabel *selected;
  TzSectionTable *reports;
  TzSectionTable *estimates;

  TzViewContext *context;
  /* NULL until the first is made. */
  TzAcrossList *all;
};

G_DEFINE_FINAL_TYPE (TzAcrossView, tz_across_view, ADW_TYPE_BIN)

static void
show_chosen (TzAcrossView *self)
{
  guint index = gtk_drop_down_get_selected (self->choice);
  const TzAcross *across = self->all != NULL && index < self->all->items->len ? self->all->items->pdata[index]
                                                                              : NULL;

  if (across == NULL)
    return;

  tz_section_table_show_sheet (self->reports, tz_sheet_copy (across->reports));
  tz_section_table_show_sheet (self->estimates,
                               across->estimates != NULL ? tz_sheet_copy (across->estimates) : NULL);
}

static void
offer (TzAcrossView *self)
{
  g_autofree const char **names = g_new0 (const char *, self->all->items->len + 1);

  for (guint i = 0; i < self->all->items->len; i++)
    names[i] = ((TzAcross *) self->all->items->pdata[i])->name;
  tz_drop_down_offer (self->choice, names);
  gtk_label_set_text (self->note, self->all->note);
  gtk_widget_set_visible (GTK_WIDGET (self->note), *self->all->note != '\0');
  gtk_widget_set_visible (self->content, self->all->items->len > 0);
  show_chosen (self);
}

static gpointer
hold_reports (gpointer self)
{
  return tz_hold_reports (TZ_ACROSS_VIEW (self)->context);
}

static gpointer
tabulate (gpointer reports)
{
  TzAcrossList *all = tz_across_list_new (reports);

  tz_release_reports (reports);
  return all;
}

static void
take_tables (gpointer widget, gpointer all)
{
  TzAcrossView *self = widget;

  g_clear_pointer (&self->all, tz_across_list_unref);
  self->all = all;
  offer (self);
}

static const TzRefresh tabulating = { hold_reports, tabulate, take_tables,
                                      (GDestroyNotify) tz_across_list_unref };

static void
on_report_changed (TzAcrossView *self)
{
  const TzShownReport *shown = tz_view_context_get_report (self->context);
  g_autofree char *number = g_strdup_printf (_ ("Report %u"), shown->number);

  gtk_label_set_text (self->selected, shown->is_snapshot ? C_ ("report", "So far") : number);
  tz_refresh (self, &tabulating);
}

static gboolean
write_tables (gpointer all, GFile *file, GError **error)
{
  return tz_across_list_save (all, file, error);
}

static void
activate_save (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TzAcrossView *self = TZ_ACROSS_VIEW (widget);

  tz_output_save (widget, tz_view_context_get_document (self->context), _ ("Save the Tables"),
                  C_ ("file name", "reports"), "xlsx", write_tables, tz_across_list_ref (self->all),
                  (GDestroyNotify) tz_across_list_unref);
}

void
tz_across_view_follow (TzAcrossView *self, TzViewContext *context)
{
  self->context = g_object_ref (context);
  g_signal_connect_object (context, "report-changed", G_CALLBACK (on_report_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
tz_across_view_dispose (GObject *object)
{
  TzAcrossView *self = TZ_ACROSS_VIEW (object);

  g_clear_object (&self->context);
  g_clear_pointer (&self->all, tz_across_list_unref);

  G_OBJECT_CLASS (tz_across_view_parent_class)->dispose (object);
}

static void
tz_across_view_class_init (TzAcrossViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_across_view_dispose;

  gtk_widget_class_install_action (widget_class, "across.save", NULL, activate_save);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/export/tz-across-view.ui");
  gtk_widget_class_bind_template_child (widget_class, TzAcrossView, content);
  gtk_widget_class_bind_template_child (widget_class, TzAcrossView, choice);
  gtk_widget_class_bind_template_child (widget_class, TzAcrossView, table_box);
  gtk_widget_class_bind_template_child (widget_class, TzAcrossView, note);
  gtk_widget_class_bind_template_child (widget_class, TzAcrossView, selected);
  gtk_widget_class_bind_template_callback (widget_class, show_chosen);
}

static void
tz_across_view_init (TzAcrossView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  tz_drop_down_shorten (self->choice, WIDEST_NAME_CHARS);
  self->reports = TZ_SECTION_TABLE (tz_section_table_new_for_sheets (TRUE));
  self->estimates = TZ_SECTION_TABLE (tz_section_table_new_for_sheets (TRUE));
  gtk_box_append (self->table_box, GTK_WIDGET (self->reports));
  gtk_box_append (self->table_box, GTK_WIDGET (self->estimates));
}
