/* Apart from the other jobs, since what knows of figures is linked with Cairo. */

#include "cli/tz-job.h"

#include "engine/tz-replay.h"

#include <glib/gi18n.h>

TzReport *
tz_outcome_replay (const TzOutcome *self, const TzFigureSpec *spec, GError **error)
{
  g_auto (GStrv) expressions = tz_figure_spec_list_expressions (spec);
  TzReplayOptions options = {
    .run = { .record_series = TRUE, .record = self->record },
    .report_number = self->number,
    .expressions = (const char *const *) expressions,
    .n_transactions = tz_figure_spec_count_timed (spec),
  };
  g_autoptr (TzDiagnostic) mistake = NULL;
  g_autoptr (TzReplay) replay = tz_replay_new (self->model, &options, &mistake);
  TzReport *report = NULL;

  if (replay == NULL)
    {
      g_autofree char *cause = tz_diagnostic_describe (mistake);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("An expression cannot be plotted. %s"),
                   cause);
      return NULL;
    }

  while (report == NULL)
    report = tz_replay_run (replay, TZ_RUN_SLICE);

  return report;
}
