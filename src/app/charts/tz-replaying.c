#include "app/charts/tz-replaying.h"

#include "engine/tz-replay.h"

#include <glib/gi18n.h>

typedef struct
{
  TzShownReport shown;
  TzFigureSpec *spec;
} Request;

static TzReplay *
start_replay (const TzShownReport *shown, const TzFigureSpec *spec, GError **error)
{
  g_auto (GStrv) expressions = tz_figure_spec_list_expressions (spec);
  TzReplayOptions options = {
    .run = { .record_series = TRUE, .record = shown->record },
    .report_number = shown->is_snapshot ? 0 : shown->number,
    .steps = shown->is_snapshot ? shown->steps : 0,
    .expressions = (const char *const *) expressions,
    .n_transactions = tz_figure_spec_count_timed (spec),
  };
  g_autoptr (TzDiagnostic) mistake = NULL;
  TzReplay *replay = tz_replay_new (shown->source->model, &options, &mistake);

  if (replay == NULL)
    {
      g_autofree char *cause = tz_diagnostic_describe (mistake);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("An expression cannot be plotted. %s"),
                   cause);
    }

  return replay;
}

TzReport *
tz_replay_for_figure (const TzShownReport *shown, const TzFigureSpec *spec, TzActivity *activity,
                      GError **error)
{
  g_autoptr (TzReplay) replay = NULL;
  TzReport *report = NULL;

  if (!tz_figure_spec_needs_replay (spec))
    return tz_report_ref (shown->report);

  replay = start_replay (shown, spec, error);
  while (replay != NULL && report == NULL
         && !g_cancellable_set_error_if_cancelled (G_CANCELLABLE (activity), error))
    {
      report = tz_replay_run (replay, TZ_RUN_SLICE);
      if (activity != NULL)
        tz_activity_set_progress (activity, (double) tz_replay_get_progress (replay).steps
                                                / (double) MAX (shown->steps, 1));
    }

  return report;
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
  GError *error = NULL;
  TzReport *report = tz_replay_for_figure (&request->shown, request->spec, activity, &error);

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
