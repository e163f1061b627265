#include "app/results/tz-tables-view.h"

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
  gboolean is_deriving;
  gboolean is_outdated;
};

typedef struct
{
  TzShownReport shown;
  TzReportList *all;
} Request;

G_DEFINE_FINAL_TYPE (TzTablesView, tz_tables_view, GTK_TYPE_BOX)

static void derive (TzTablesView *self);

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

/* Takes the sheets out of the array. */
static void
show_derived (TzTablesView *self, GPtrArray *sheets)
{
  while (self->derived->len < sheets->len)
    add_derived_table (self);
  for (guint i = self->derived->len; i-- > 0;)
    tz_section_table_show_sheet (self->derived->pdata[i],
                                 i < sheets->len ? g_ptr_array_steal_index (sheets, i) : NULL);
}

static void
free_request (gpointer data)
{
  g_autofree Request *request = data;

  tz_shown_report_set (&request->shown, NULL);
  tz_release_reports (request->all);
}

static void
derive_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  const TzSheetSource run = { request->shown.source->model, request->shown.report, request->all };

  g_task_return_pointer (task, tz_derive_sheets (&run), (GDestroyNotify) g_ptr_array_unref);
}

static void
on_derived (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzTablesView) self = data;
  g_autoptr (GPtrArray) sheets = g_task_propagate_pointer (G_TASK (result), NULL);

  self->is_deriving = FALSE;
  if (self->is_outdated)
    derive (self);
  else if (self->context != NULL)
    show_derived (self, sheets);
}

static void
derive (TzTablesView *self)
{
  g_autoptr (GTask) task = NULL;
  Request *request;

  if (!self->is_outdated || self->is_deriving || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->is_outdated = FALSE;
  /* While the model runs, they would come and go with the evidence. */
  if (tz_view_context_get_report (self->context)->live)
    {
      hide_derived (self);
      return;
    }

  self->is_deriving = TRUE;
  request = g_new0 (Request, 1);
  request->all = tz_hold_reports (self->context);
  tz_shown_report_set (&request->shown, tz_view_context_get_report (self->context));
  task = g_task_new (NULL, NULL, on_derived, g_object_ref (self));
  g_task_set_task_data (task, request, free_request);
  g_task_run_in_thread (task, derive_in_thread);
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
catch_up (TzTablesView *self)
{
  TzReport *report = tz_view_context_get_report (self->context)->report;

  if (report == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (self->sections[0] == NULL)
    build_sections (self);
  for (TzSectionKind kind = 0; kind < TZ_N_SECTIONS; kind++)
    tz_section_table_show (self->sections[kind], report);
  derive (self);
}

static void
on_report_changed (TzTablesView *self)
{
  self->is_outdated = TRUE;
  /* Those of an old run must not be the first thing seen of a new one. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    hide_derived (self);
  catch_up (self);
}

void
tz_tables_view_follow (TzTablesView *self, TzViewContext *context)
{
  self->context = g_object_ref (context);
  g_signal_connect_object (context, "report-changed", G_CALLBACK (on_report_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (catch_up), NULL);
}

static void
tz_tables_view_dispose (GObject *object)
{
  g_clear_object (&TZ_TABLES_VIEW (object)->context);

  G_OBJECT_CLASS (tz_tables_view_parent_class)->dispose (object);
}

static void
tz_tables_view_finalize (GObject *object)
{
  g_ptr_array_unref (TZ_TABLES_VIEW (object)->derived);

  G_OBJECT_CLASS (tz_tables_view_parent_class)->finalize (object);
}

static void
tz_tables_view_class_init (TzTablesViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = tz_tables_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = tz_tables_view_finalize;
}

static void
tz_tables_view_init (TzTablesView *self)
{
  self->derived = g_ptr_array_new ();
}
