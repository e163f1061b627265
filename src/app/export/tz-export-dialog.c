#include "app/export/tz-export-dialog.h"

#include "app/common/tz-choice.h"
#include "app/common/tz-settings.h"
#include "app/export/tz-exporting.h"

#include <glib/gi18n.h>

enum
{
  WIDEST_RUN_CHARS = 44
};

struct _TzExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *export_button;
  GtkWidget *stale_note;
  AdwComboRow *format;
  GtkWidget *document_options;
  GtkGrid *part_grid;
  GtkWidget *earlier_row;
  GtkDropDown *earlier;
  GtkSwitch *monochrome;
  /* NULL for those that are not offered. */
  GtkCheckButton *parts[TZ_N_PARTS];

  GtkBox *shelf;
  TzViewContext *context;
  TzParts offered;
  /* Of TzKeptRun. The first `n_earlier` came before the run in view. */
  GPtrArray *runs;
  guint n_earlier;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (TzExportDialog, tz_export_dialog, ADW_TYPE_WINDOW)

/* clang-format off */
static const struct
{
  const char *extension;
  const char *title;
} formats[] = {
  { "docx", N_("Word document (DOCX)") },
  { "html", N_("Web page (HTML)") },
  { "xlsx", N_("Spreadsheet (XLSX)") },
  { "csv", N_("Data (CSV)") },
  { "json", N_("Data (JSON)") },
};
/* clang-format on */

static void
keep_choices (TzExportDialog *self)
{
  const char *extension = formats[adw_combo_row_get_selected (self->format)].extension;
  gboolean is_document = tz_export_is_document (extension);
  TzParts parts = tz_export_get_parts () & ~self->offered;

  for (TzPart part = 0; part < TZ_N_PARTS; part++)
    if (self->parts[part] != NULL && gtk_check_button_get_active (self->parts[part]))
      parts |= TZ_PART_BIT (part);

  g_settings_set_string (tz_settings_get (), "export-format", extension);
  tz_export_set_parts (parts);
  gtk_widget_set_sensitive (self->document_options, is_document);
  gtk_widget_set_sensitive (self->export_button, !is_document || (parts & self->offered) != 0);
  gtk_widget_set_visible (self->earlier_row, (parts & self->offered & TZ_PART_BIT (TZ_PART_COMPARISON)) != 0);
}

static void
on_export (TzExportDialog *self)
{
  g_autoptr (GtkBox) shelf = g_object_ref (self->shelf);
  g_autoptr (TzViewContext) context = g_object_ref (self->context);
  g_autoptr (GPtrArray) runs = g_ptr_array_ref (self->runs);
  guint index = gtk_drop_down_get_selected (self->earlier);
  /* The latest stands until the list is ready. */
  TzKeptRun *earlier = self->n_earlier > 0 ? runs->pdata[MIN (index, self->n_earlier - 1)] : NULL;

  gtk_window_destroy (GTK_WINDOW (self));
  tz_export_as_chosen (shelf, context, earlier);
}

static void
list_formats (TzExportDialog *self)
{
  g_autofree char *chosen = g_settings_get_string (tz_settings_get (), "export-format");
  GtkStringList *titles = GTK_STRING_LIST (adw_combo_row_get_model (self->format));

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      gtk_string_list_append (titles, _ (formats[i].title));
      if (g_str_equal (chosen, formats[i].extension))
        adw_combo_row_set_selected (self->format, i);
    }
  g_signal_connect_object (self->format, "notify::selected", G_CALLBACK (keep_choices), self,
                           G_CONNECT_SWAPPED);
}

static void
tell_apart_in_thread (GTask *task, gpointer source, gpointer runs, GCancellable *cancellable)
{
  g_task_return_pointer (task, tz_kept_runs_tell_apart (runs), (GDestroyNotify) g_strfreev);
}

static void
on_told_apart (GObject *source, GAsyncResult *result, gpointer data)
{
  TzExportDialog *self = data;
  g_auto (GStrv) labels = g_task_propagate_pointer (G_TASK (result), NULL);

  /* The dialog is gone. */
  if (labels == NULL)
    return;

  for (guint i = 0; i < self->n_earlier; i++)
    gtk_string_list_append (GTK_STRING_LIST (gtk_drop_down_get_model (self->earlier)), labels[i]);
  gtk_drop_down_set_selected (self->earlier, self->n_earlier - 1);
}

static void
list_runs (TzExportDialog *self)
{
  const TzShownReport *shown = tz_view_context_get_report (self->context);
  g_autoptr (GTask) task = NULL;
  const TzKeptRun *last;

  self->runs = tz_kept_runs_copy (tz_view_context_get_kept_runs (self->context));
  if (self->runs->len == 0 || shown->report == NULL)
    return;

  /* The run in view is the last that is kept, unless it has not finished. */
  last = self->runs->pdata[self->runs->len - 1];
  self->n_earlier = self->runs->len - g_str_equal (last->text, shown->source->text);

  task = g_task_new (NULL, self->cancellable, on_told_apart, self);
  g_task_set_task_data (task, g_ptr_array_ref (self->runs), (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, tell_apart_in_thread);
}

/* Down the first of two columns, and then down the second. */
static void
list_parts (TzExportDialog *self)
{
  TzParts chosen = tz_export_get_parts ();
  int n_rows, place = 0;

  self->offered = tz_parts_get_possible (tz_view_context_get_report (self->context)->report != NULL,
                                         self->n_earlier > 0,
                                         tz_view_context_get_study (self->context)->findings != NULL);
  n_rows = (__builtin_popcount (self->offered) + 1) / 2;

  for (TzPart part = 0; part < TZ_N_PARTS; part++)
    if (self->offered & TZ_PART_BIT (part))
      {
        self->parts[part] = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", tz_part_get_title (part), "active",
                                          (chosen & TZ_PART_BIT (part)) != 0, NULL);
        g_signal_connect_object (self->parts[part], "toggled", G_CALLBACK (keep_choices), self,
                                 G_CONNECT_SWAPPED);
        gtk_grid_attach (self->part_grid, GTK_WIDGET (self->parts[part]), place / n_rows, place % n_rows, 1,
                         1);
        place++;
      }
}

static void
tz_export_dialog_dispose (GObject *object)
{
  TzExportDialog *self = TZ_EXPORT_DIALOG (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_object (&self->shelf);
  g_clear_object (&self->context);
  g_clear_pointer (&self->runs, g_ptr_array_unref);

  G_OBJECT_CLASS (tz_export_dialog_parent_class)->dispose (object);
}

static void
tz_export_dialog_class_init (TzExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_export_dialog_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/export/tz-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TzExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, TzExportDialog, stale_note);
  gtk_widget_class_bind_template_child (widget_class, TzExportDialog, format);
  gtk_widget_class_bind_template_child (widget_class, TzExportDialog, document_options);
  gtk_widget_class_bind_template_child (widget_class, TzExportDialog, part_grid);
  gtk_widget_class_bind_template_child (widget_class, TzExportDialog, earlier_row);
  gtk_widget_class_bind_template_child (widget_class, TzExportDialog, earlier);
  gtk_widget_class_bind_template_child (widget_class, TzExportDialog, monochrome);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tz_export_dialog_init (TzExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cancellable = g_cancellable_new ();
  tz_drop_down_shorten (self->earlier, WIDEST_RUN_CHARS);
  list_formats (self);
  g_settings_bind (tz_settings_get (), "export-monochrome", self->monochrome, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

void
tz_export_dialog_show (GtkBox *shelf, TzViewContext *context)
{
  TzExportDialog *self = g_object_new (TZ_TYPE_EXPORT_DIALOG, "transient-for",
                                       gtk_widget_get_root (GTK_WIDGET (shelf)), NULL);

  self->shelf = g_object_ref (shelf);
  self->context = g_object_ref (context);
  gtk_widget_set_visible (self->stale_note, tz_runner_is_stale (tz_view_context_get_runner (context))
                                                || tz_view_context_is_study_stale (context));
  list_runs (self);
  list_parts (self);
  keep_choices (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->export_button);
}
