#include "app/export/tz-export-dialog.h"

#include "app/common/tz-settings.h"
#include "app/export/tz-exporting.h"

#include <glib/gi18n.h>

struct _TzExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *export_button;
  GtkWidget *stale_note;
  AdwComboRow *format;
  GtkWidget *document_options;
  GtkListBox *part_list;
  GtkSwitch *monochrome;
  GtkCheckButton *parts[TZ_N_PARTS];

  GtkBox *shelf;
  TzViewContext *context;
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
  TzParts parts = 0;

  for (TzPart part = 0; part < TZ_N_PARTS; part++)
    if (gtk_check_button_get_active (self->parts[part]))
      parts |= TZ_PART_BIT (part);

  g_settings_set_string (tz_settings_get (), "export-format", extension);
  tz_export_set_parts (parts);
  gtk_widget_set_sensitive (self->document_options, is_document);
  gtk_widget_set_sensitive (self->export_button, !is_document || parts != 0);
}

static void
on_export (TzExportDialog *self)
{
  g_autoptr (GtkBox) shelf = g_object_ref (self->shelf);
  g_autoptr (TzViewContext) context = g_object_ref (self->context);

  gtk_window_destroy (GTK_WINDOW (self));
  tz_export_as_chosen (shelf, context);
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
list_parts (TzExportDialog *self)
{
  TzParts chosen = tz_export_get_parts ();

  for (TzPart part = 0; part < TZ_N_PARTS; part++)
    {
      GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", tz_part_get_title (part), "active",
                                       (chosen & TZ_PART_BIT (part)) != 0, "margin-start", 8, "margin-top", 1,
                                       "margin-bottom", 1, NULL);

      self->parts[part] = GTK_CHECK_BUTTON (check);
      g_signal_connect_object (check, "toggled", G_CALLBACK (keep_choices), self, G_CONNECT_SWAPPED);
      gtk_list_box_append (self->part_list, g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", check,
                                                          "activatable", FALSE, "focusable", FALSE, NULL));
    }
}

static void
tz_export_dialog_dispose (GObject *object)
{
  TzExportDialog *self = TZ_EXPORT_DIALOG (object);

  g_clear_object (&self->shelf);
  g_clear_object (&self->context);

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
  gtk_widget_class_bind_template_child (widget_class, TzExportDialog, part_list);
  gtk_widget_class_bind_template_child (widget_class, TzExportDialog, monochrome);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
tz_export_dialog_init (TzExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  list_formats (self);
  list_parts (self);
  g_settings_bind (tz_settings_get (), "export-monochrome", self->monochrome, "active",
                   G_SETTINGS_BIND_DEFAULT);
  keep_choices (self);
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
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->export_button);
}
