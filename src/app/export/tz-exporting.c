#include "app/export/tz-exporting.h"

#include "app/charts/tz-replaying.h"
#include "app/common/tz-output.h"
#include "app/common/tz-settings.h"
#include "export/tz-lab-paper.h"
#include "export/tz-study-data.h"
#include "files/tz-sidecar.h"

#include <glib/gi18n.h>

/* All that the other thread needs, since the window goes on changing. */
typedef struct
{
  TzShownReport shown;
  TzReportList *reports;
  TzKeptRun *earlier;
  TzShownStudy study;
  char *model_name;
  GKeyFile *keys;
  TzParts parts;
  gboolean monochrome;
} Order;

static void
free_order (gpointer data)
{
  g_autofree Order *order = data;

  tz_shown_report_set (&order->shown, NULL);
  tz_shown_study_set (&order->study, NULL);
  tz_release_reports (order->reports);
  g_clear_pointer (&order->earlier, tz_kept_run_unref);
  g_free (order->model_name);
  g_key_file_unref (order->keys);
}

static TzParts
read_parts (const char *key)
{
  g_auto (GStrv) names = g_settings_get_strv (tz_settings_get (), key);

  return tz_parts_from_names ((const char *const *) names);
}

static void
write_parts (const char *key, TzParts parts)
{
  g_auto (GStrv) names = tz_parts_to_names (parts);

  g_settings_set_strv (tz_settings_get (), key, (const char *const *) names);
}

TzParts
tz_export_get_parts (void)
{
  return (tz_parts_get_usual () & ~read_parts ("export-omitted")) | read_parts ("export-added");
}

void
tz_export_set_parts (TzParts parts)
{
  write_parts ("export-omitted", tz_parts_get_usual () & ~parts);
  write_parts ("export-added", parts & ~tz_parts_get_usual ());
}

gboolean
tz_export_is_document (const char *extension)
{
  TzExportFormat format;

  return !tz_export_find_format (extension, &format);
}

TzReportList *
tz_hold_reports (TzViewContext *context)
{
  TzRun *run = tz_runner_get_run (tz_view_context_get_runner (context));
  const TzRunStatus *status = run != NULL ? tz_run_get_status (run) : NULL;
  const TzShownReport *shown = tz_view_context_get_report (context);
  TzReportList *list = g_new0 (TzReportList, 1);
  TzReport **reports;

  /* The figures of an earlier run stay in view until a new one has any. */
  if (status == NULL || status->source != shown->source || shown->live)
    return list;

  reports = g_new (TzReport *, status->reports.items->len);
  for (guint i = 0; i < status->reports.items->len; i++)
    reports[i] = tz_report_ref (status->reports.items->pdata[i]);
  *list = (TzReportList){ NULL, reports, status->reports.items->len, (guint) status->reports.n_dropped + 1 };

  return list;
}

void
tz_release_reports (TzReportList *list)
{
  for (guint i = 0; i < list->n_reports; i++)
    tz_report_unref (list->reports[i]);
  g_free ((gpointer) list->reports);
  g_free (list);
}

static gboolean
write_document (const Order *order, GFile *file, TzMeter meter, GError **error)
{
  const TzAnalysis *source = order->shown.source != NULL ? order->shown.source : order->study.source;
  TzLab lab = {
    .parts = order->parts,
    .monochrome = order->monochrome,
    .model_name = order->model_name,
    .text = source->text,
    .model = source->model,
    .keys = order->keys,
    .all_reports = *order->reports,
    .earlier = order->earlier,
    .study = order->study.findings,
    .meter = meter,
  };

  if (order->shown.report != NULL)
    lab.run = tz_shown_report_get_origin (&order->shown);

  return tz_lab_save (&lab, file, error);
}

static gboolean
write_findings (gpointer data, GFile *file, GError **error)
{
  const Order *order = data;

  return tz_findings_save (order->study.findings, file, error);
}

/* The name that the user typed has the last word on the format, and so a model is never overwritten. */
static gboolean
write_order (gpointer data, GFile *file, TzMeter meter, GError **error)
{
  const Order *order = data;
  g_autofree char *extension = tz_dup_extension (file);
  TzReportList list = { order->model_name, &order->shown.report, 1, order->shown.number };
  TzExportFormat format;

  if (!tz_export_find_format (extension, &format))
    return write_document (order, file, meter, error);
  if (order->shown.report == NULL)
    return write_findings (data, file, error);

  return tz_export_save (&list, format, file, error);
}

static Order *
new_order (TzViewContext *context, TzKeptRun *earlier)
{
  TzDocument *document = tz_view_context_get_document (context);
  Order *order = g_new0 (Order, 1);

  tz_shown_report_set (&order->shown, tz_view_context_get_report (context));
  tz_shown_study_set (&order->study, tz_view_context_get_study (context));
  order->reports = tz_hold_reports (context);
  order->earlier = earlier != NULL ? tz_kept_run_ref (earlier) : NULL;
  order->model_name = g_strdup (tz_document_get_name (document));
  order->keys = tz_sidecar_copy (tz_model_keys_get (tz_view_context_get_keys (context)));
  order->parts = tz_export_get_parts ();
  order->monochrome = g_settings_get_boolean (tz_settings_get (), "export-monochrome");

  return order;
}

void
tz_export_as_chosen (GtkBox *shelf, TzViewContext *context, TzKeptRun *earlier)
{
  g_autofree char *extension = g_settings_get_string (tz_settings_get (), "export-format");

  tz_output_save_slowly (shelf, tz_view_context_get_document (context), _ ("Export Report"),
                         C_ ("file name", "report"), extension, write_order, new_order (context, earlier),
                         free_order);
}

void
tz_export_study_data (GtkWidget *parent, TzViewContext *context, const char *extension)
{
  tz_output_save (parent, tz_view_context_get_document (context), _ ("Save the Tables"), "study", extension,
                  write_findings, new_order (context, NULL), free_order);
}
