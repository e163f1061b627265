#include "outcome.h"

#include "engine/tz-simulation.h"

Outcome
outcome_of (const char *text, guint64 seed)
{
  Outcome self = { tz_model_parse (text, &(TzModelOptions){ 0 }) };
  g_autoptr (TzSimulation) simulation = NULL;
  TzReport *report;

  g_assert_false (self.model->has_errors);
  simulation = tz_simulation_new (self.model,
                                  &(TzRunOptions){ .record_series = TRUE, .replication_seed = seed });
  while (tz_simulation_run (simulation, TZ_RUN_SLICE) == TZ_RUN_UNFINISHED)
    continue;
  if (tz_simulation_get_stop (simulation) != NULL)
    g_error ("%s\n%s", tz_diagnostic_describe (tz_simulation_get_stop (simulation)), text);

  while ((report = tz_simulation_take_report (simulation)) != NULL)
    {
      g_clear_pointer (&self.report, tz_report_unref);
      self.report = report;
    }

  g_assert_nonnull (self.report);
  return self;
}

void
outcome_clear (Outcome *self)
{
  tz_report_unref (self->report);
  tz_model_unref (self->model);
}

TzRow
outcome_get_row (const Outcome *self, TzSectionKind section, const char *name)
{
  TzRow row;

  g_assert_true (tz_row_find (self->report, section, name, &row));
  return row;
}
