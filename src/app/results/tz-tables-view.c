#include "app/results/tz-tables-view.h"

#include "app/common/tz-refresh.h"
#include "app/export/tz-exporting.h"
#include "app/results/tz-section-table.h"
#include "export/tz-derived-sheets.h"

struct _TzTablesView
{
  GtkBox parent_instance;

  TzViewContext *context;
  /* All NULL until it is first in view. */
  TzSectionTable *sections[TZ_N_SECTIONS];
  /* Of TzSectionTable: as many as any report has needed. */
  GPtrArray *derived;
};

typedef struct
{
  TzShownReport shown;
  TzReportList *all;
} Request;

G_DEFINE_FINAL_TYPE (TzTablesView, tz_tables_view, GTK_TYPE_BOX)

/* They stand between what a lab asks about and the inner workings. */
static void
add_derived_table (TzTablesView *self)
{
  GtkWidget *table = tz_section_table_new_for_sheets (TRUE);

  gtk_widget_insert_before (table, GTK_WIDGET (self), GTK_WIDGET (self->sections[TZ_SECTION_BLOCKS]));
  g_ptr_array_add (self->derived, table);
}

/* They keep their columns, and so the order that the user chose. */
static void
hide_derived (TzTablesView *self)
{
  for (guint i = 0; i < self->derived->len; i++)
    gtk_widget_hide (self->derived->pdata[i]);
}

/* While the model runs, they would come and go with the evidence. */
static gpointer
ask_for_derived (gpointer widget)
{
  TzTablesView *self = widget;
  Request *request;

  if (tz_view_context_get_report (self->context)->live)
    return NULL;

  request = g_new0 (Request, 1);
  request->all = tz_hold_reports (self->context);
  tz_shown_report_set (&request->shown, tz_view_context_get_report (self->context));
  return request;
}

static gpointer
derive (gpointer question)
{
  g_autofree Request *request = question;
  GPtrArray *sheets = tz_derive_sheets (
      &(TzSheetSource){ request->shown.source->model, request->shown.report, request->all });

  tz_shown_report_set (&request->shown, NULL);
  tz_release_reports (request->all);
  return sheets;
}

static void
show_derived (gpointer widget, gpointer answer)
{
  TzTablesView *self = widget;
  g_autoptr (GPtrArray) sheets = answer;

  /* A new run may have begun meanwhile. */
  if (tz_view_context_get_report (self->context)->live)
    return;

  while (self->derived->len < sheets->len)
    add_derived_table (self);
  for (guint i = self->derived->len; i-- > 0;)
    tz_section_table_show_sheet (self->derived->pdata[i],
                                 i < sheets->len ? g_ptr_array_steal_index (sheets, i) : NULL);
}

static void
build_sections (TzTablesView *self)
{
  for (guint i = 0; i < TZ_N_SECTIONS; i++)
    {
      TzSectionKind kind = tz_section_get_nth_to_read (i);
      GtkWidget *table = tz_section_table_new (self->context, kind,
                                               kind >= TZ_SECTION_BLOCKS && kind < TZ_SECTION_CEC);

      self->sections[kind] = TZ_SECTION_TABLE (table);
      gtk_box_append (GTK_BOX (self), table);
    }
}

static void
show_sections (TzTablesView *self)
{
  TzReport *report = tz_view_context_get_report (self->context)->report;

  if (report == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (self->sections[0] == NULL)
    build_sections (self);
  for (TzSectionKind kind = 0; kind < TZ_N_SECTIONS; kind++)
    tz_section_table_show (self->sections[kind], report);
}

static void
on_report_changed (TzTablesView *self)
{
  static const TzRefresh refresh = { ask_for_derived, derive, show_derived,
                                     (GDestroyNotify) g_ptr_array_unref };

  /* Those of an old run must not be taken for a new one's. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || tz_view_context_get_report (self->context)->live)
    hide_derived (self);
  show_sections (self);
  tz_refresh (self, &refresh);
}

void
tz_tables_view_follow (TzTablesView *self, TzViewContext *context)
{
  self->context = g_object_ref (context);
  g_signal_connect_object (context, "report-changed", G_CALLBACK (on_report_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (show_sections), NULL);
}

static void
tz_tables_view_finalize (GObject *object)
{
  TzTablesView *self = TZ_TABLES_VIEW (object);

  g_clear_object (&self->context);
  g_ptr_array_unref (self->derived);

  G_OBJECT_CLASS (tz_tables_view_parent_class)->finalize (object);
}

static void
tz_tables_view_class_init (TzTablesViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = tz_tables_view_finalize;
}

static void
tz_tables_view_init (TzTablesView *self)
{
  self->derived = g_ptr_array_new ();
}
