#include "app/results/tz-saving.h"

#include "app/common/tz-dialogs.h"
#include "app/common/tz-file-chooser.h"
#include "export/tz-export.h"
#include "figure/tz-figure-file.h"

#include <glib/gi18n.h>

typedef struct _Job Job;

struct _Job
{
  gboolean (*write) (const Job *job, GError **error);
  GtkWidget *parent;
  TzShownReport shown;
  char *model_name;
  TzDefaultCharts charts;
  GFile *file;
};

static void
free_job (Job *job)
{
  g_object_unref (job->parent);
  tz_shown_report_set (&job->shown, NULL);
  g_free (job->model_name);
  g_clear_object (&job->file);
  g_free (job);
}

static gboolean
write_charts (const Job *job, GError **error)
{
  g_autoptr (TzFigure) figure = tz_figure_new_default (job->shown.report, job->charts);

  return tz_figure_save (figure, job->file, error);
}

static gboolean
write_report (const Job *job, GError **error)
{
  g_autofree char *text = tz_export_text (job->shown.report, job->model_name, job->shown.number);

  return tz_text_file_save (job->file, text, &TZ_TEXT_FORMAT_DEFAULT, error);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (job->write (job, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    tz_toast_saved (job->parent, job->file);
  else
    tz_dialog_show_error (job->parent, _("The File Was Not Saved"), error);
  free_job (job);
}

static void
on_chosen (GFile *file, gpointer data)
{
  Job *job = data;
  g_autoptr (GTask) task = NULL;

  if (file == NULL)
    {
      free_job (job);
      return;
    }

  job->file = g_object_ref (file);
  task = g_task_new (NULL, NULL, on_written, job);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

/* The file offered is the model's name, a hyphen, `topic` and the extension. */
static void
start (Job plan, TzViewContext *context, const char *title, const char *topic, const char *extension)
{
  Job *job = g_memdup2 (&plan, sizeof plan);
  TzDocument *model = tz_view_context_get_document (context);
  g_autofree char *model_stem = tz_document_dup_stem (model);
  g_autofree char *stem = g_strconcat (model_stem, "-", topic, NULL);

  g_object_ref (job->parent);
  job->model_name = g_strdup (tz_document_get_name (model));
  tz_shown_report_set (&job->shown, tz_view_context_get_report (context));
  tz_choose_target (job->parent, title, tz_document_get_file (model), stem, extension, on_chosen, job);
}

void
tz_save_charts (GtkWidget *parent, TzViewContext *context, TzDefaultCharts charts, const char *extension)
{
  const char *topics[] = {
    [TZ_DEFAULT_CHART_QUEUES] = C_("file name", "queues"),
        [TZ_DEFAULT_CHART_UTILIZATION] = C_("file name", "utilization"),
                                             [TZ_DEFAULT_CHARTS_ALL] = C_("file name", "charts"),
                                             };

  g_return_if_fail (charts > 0 && charts < G_N_ELEMENTS (topics));

  start ((Job){ write_charts, parent, .charts = charts }, context,
         _("Save Charts"), topics[charts], extension);
}

void
tz_save_report (GtkWidget *parent, TzViewContext *context)
{
  start ((Job){ write_report, parent }, context, _("Save the Report"), C_("file name", "report"), "txt");
}
