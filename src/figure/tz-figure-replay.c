#include "figure/tz-figure-replay.h"

#include "engine/tz-replay.h"

#include <glib/gi18n.h>

static TzReplay *
start_replay (const TzOrigin *self, const TzFigureSpec *spec, GError **error)
{
  g_auto (GStrv) expressions = tz_figure_spec_list_expressions (spec);
  TzReplayOptions options = {
    .run = { .record_series = TRUE, .record = self->record },
    .report_number = self->is_snapshot ? 0 : self->number,
    .steps = self->is_snapshot ? self->steps : 0,
    .expressions = (const char *const *) expressions,
    .n_transactions = tz_figure_spec_count_timed (spec),
  };
  g_autoptr (TzDiagnostic) mistake = NULL;
  TzReplay *replay = tz_replay_new (self->model, &options, &mistake);

  if (replay == NULL)
    {
      g_autofree char *cause = tz_diagnostic_describe (mistake);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("An expression cannot be plotted. %s"),
                   cause);
    }

  return replay;
}

TzReport *
tz_origin_fetch_report (const TzOrigin *self, const TzFigureSpec *spec, TzMeter meter, GError **error)
{
  g_autoptr (TzReplay) replay = NULL;
  TzReport *report = NULL;

  if (!tz_figure_spec_needs_replay (spec))
    return tz_report_ref (self->report);

  replay = start_replay (self, spec, error);
  while (replay != NULL && report == NULL
         && tz_meter_advance (
             meter, (double) tz_replay_get_progress (replay).steps / (double) MAX (self->steps, 1), error))
    report = tz_replay_run (replay, TZ_RUN_SLICE);

  return report;
}
