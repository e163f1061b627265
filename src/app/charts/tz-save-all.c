#include "app/charts/tz-save-all.h"

#include "app/charts/tz-chart-commands.h"
#include "app/charts/tz-replaying.h"
#include "app/common/tz-dialogs.h"
#include "app/common/tz-file-chooser.h"
#include "figure/tz-figure-list.h"

#include <glib/gi18n.h>

typedef struct
{
  /* Weak, so that closing the tab cancels the work. */
  TzActivityBar *bar;
  TzShownReport shown;
  GPtrArray *figures;
  char *stem;
  char *extension;
  GFile *folder;

  /* The thread's findings: one figure that fails does not hold back the others. */
  guint n_saved;
  GError *first_error;
} Job;

static void
free_job (Job *job)
{
  g_clear_weak_pointer (&job->bar);
  tz_shown_report_set (&job->shown, NULL);
  g_ptr_array_unref (job->figures);
  g_free (job->stem);
  g_free (job->extension);
  g_clear_object (&job->folder);
  g_clear_error (&job->first_error);
  g_free (job);
}

static GFile *
name_file (const Job *job, const TzListedFigure *figure)
{
  g_autofree char *name = g_strconcat (job->stem, "-", figure->id, ".", job->extension, NULL);

  return g_file_get_child (job->folder, g_strdelimit (name, "/\\", '-'));
}

static gboolean
save_figure (const Job *job, const TzListedFigure *figure, TzMeter meter, GError **error)
{
  TzOrigin origin = tz_shown_report_get_origin (&job->shown);
  g_autoptr (TzReport) report = tz_origin_fetch_report (&origin, figure->spec, meter, error);
  g_autoptr (GFile) file = name_file (job, figure);
  g_autoptr (TzChartSource) source = NULL;

  if (report == NULL)
    return FALSE;

  source = tz_chart_source_new_for_report (figure->id, figure->spec, report, 0);
  return tz_chart_source_save (source, TZ_RANGE_AUTOMATIC, file, error);
}

static void
save_in_thread (GTask *task, gpointer activity, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  for (guint i = 0; i < job->figures->len; i++)
    {
      TzMeter meter = tz_meter_get_part (tz_activity_get_meter (activity), i, job->figures->len);

      if (!tz_meter_advance (meter, 0, NULL))
        break;
      if (save_figure (job, job->figures->pdata[i], meter,
                       job->first_error == NULL ? &job->first_error : NULL))
        job->n_saved++;
    }

  g_task_return_boolean (task, TRUE);
}

static void
on_saved (GObject *activity, GAsyncResult *result, gpointer data)
{
  Job *job = data;
  g_autofree char *tally = g_strdup_printf (_ ("Figures saved: %u of %u"), job->n_saved, job->figures->len);

  if (job->bar != NULL && tz_activity_bar_end (job->bar, TZ_ACTIVITY (activity)))
    {
      if (job->first_error != NULL && !g_cancellable_is_cancelled (G_CANCELLABLE (activity)))
        tz_dialog_show_error (GTK_WIDGET (job->bar), tally, job->first_error);
      else
        tz_toast (GTK_WIDGET (job->bar), tally);
    }
  free_job (job);
}

static void
start (Job *job)
{
  g_autoptr (GTask) task = g_task_new (tz_activity_bar_begin (job->bar, _ ("Saving the figures…")), NULL,
                                       on_saved, job);

  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, save_in_thread);
}

static void
on_replace_response (Job *job, const char *response)
{
  if (job->bar != NULL && g_str_equal (response, "replace"))
    start (job);
  else
    free_job (job);
}

/* NULL if no file is in the way. */
static GFile *
find_existing (const Job *job)
{
  for (guint i = 0; i < job->figures->len; i++)
    {
      g_autoptr (GFile) file = name_file (job, job->figures->pdata[i]);

      if (g_file_query_exists (file, NULL))
        return g_steal_pointer (&file);
    }

  return NULL;
}

static void
on_chosen (GFile *folder, gpointer data)
{
  Job *job = data;
  g_autoptr (GFile) existing = NULL;

  if (job->bar == NULL || !g_set_object (&job->folder, folder))
    {
      free_job (job);
      return;
    }

  existing = find_existing (job);
  if (existing != NULL)
    g_signal_connect_swapped (
        tz_dialog_ask_to_replace (GTK_WIDGET (job->bar), _ ("Replace the Earlier Figures?"), existing),
        "response", G_CALLBACK (on_replace_response), job);
  else
    start (job);
}

void
tz_save_all_figures (TzActivityBar *bar, TzViewContext *context, const char *extension)
{
  TzDocument *model = tz_view_context_get_document (context);
  Job *job = g_new0 (Job, 1);

  g_set_weak_pointer (&job->bar, bar);
  tz_shown_report_set (&job->shown, tz_view_context_get_report (context));
  job->figures = tz_figure_list_new (job->shown.report,
                                     tz_model_keys_get (tz_view_context_get_keys (context)));
  job->stem = tz_document_dup_stem (model);
  job->extension = g_strdup (extension);

  tz_choose_folder (GTK_WIDGET (bar), _ ("Save All Figures"), tz_document_get_file (model), on_chosen, job);
}
