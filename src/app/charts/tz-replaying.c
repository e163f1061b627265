#include "app/charts/tz-replaying.h"

typedef struct
{
  TzShownReport shown;
  TzFigureSpec *spec;
} Request;

TzOrigin
tz_shown_report_get_origin (const TzShownReport *shown)
{
  return (TzOrigin){ shown->source->model, shown->record,      shown->report,
                     shown->number,        shown->is_snapshot, shown->steps };
}

static void
free_request (gpointer data)
{
  g_autofree Request *request = data;

  tz_shown_report_set (&request->shown, NULL);
  tz_figure_spec_free (request->spec);
}

static void
replay_in_thread (GTask *task, gpointer activity, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  TzOrigin origin = tz_shown_report_get_origin (&request->shown);
  GError *error = NULL;
  TzReport *report = tz_origin_fetch_report (&origin, request->spec, tz_activity_get_meter (activity),
                                             &error);

  if (report != NULL)
    g_task_return_pointer (task, report, (GDestroyNotify) tz_report_unref);
  else
    g_task_return_error (task, error);
}

void
tz_replay_for_figure_async (const TzShownReport *shown, const TzFigureSpec *spec, TzActivity *activity,
                            GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (activity, G_CANCELLABLE (activity), callback, data);
  Request *request = g_new0 (Request, 1);

  tz_shown_report_set (&request->shown, shown);
  request->spec = tz_figure_spec_copy (spec);
  g_task_set_task_data (task, request, free_request);
  g_task_run_in_thread (task, replay_in_thread);
}

TzReport *
tz_replay_for_figure_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
