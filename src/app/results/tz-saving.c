#include "app/results/tz-saving.h"

#include "app/common/tz-output.h"
#include "export/tz-export.h"

#include <glib/gi18n.h>

typedef struct
{
  TzShownReport shown;
  char *model_name;
} Job;

static void
free_job (gpointer data)
{
  g_autofree Job *job = data;

  tz_shown_report_set (&job->shown, NULL);
  g_free (job->model_name);
}

static gboolean
write_report (gpointer data, GFile *file, GError **error)
{
  const Job *job = data;
  g_autofree char *text = tz_export_text (job->shown.report, job->model_name, job->shown.number);

  return tz_text_file_save (file, text, &TZ_TEXT_FORMAT_DEFAULT, error);
}

void
tz_save_report (GtkWidget *parent, TzViewContext *context)
{
  TzDocument *model = tz_view_context_get_document (context);
  Job *job = g_new0 (Job, 1);

  job->model_name = g_strdup (tz_document_get_name (model));
  tz_shown_report_set (&job->shown, tz_view_context_get_report (context));
  tz_output_save (parent, model, _ ("Save the Report"), C_ ("file name", "report"), "txt", write_report, job,
                  free_job);
}
