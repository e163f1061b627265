#include "base/tz-number.h"
#include "engine/tz-engine.h"

G_GNUC_NO_INLINE const char *
tz_spell (TzSimulation *sim, double number)
{
  char *text = tz_number_to_text (number);

  g_ptr_array_add (sim->spelt_numbers, text);
  return text;
}

G_GNUC_NO_INLINE const char *
tz_spell_clock (TzSimulation *sim)
{
  char *text = tz_number_localize_time (sim->clock);

  g_ptr_array_add (sim->spelt_numbers, text);
  return text;
}

TzDiagnostic *
tz_journal_compose (TzSimulation *sim, TzSpan span, TzMessage message, const char *const *arguments)
{
  TzDiagnostic *diagnostic = tz_diagnostic_new (message, span, arguments);

  diagnostic->at_run_time = TRUE;
  diagnostic->clock = sim->clock;
  diagnostic->transaction = sim->active != NULL ? sim->active->number : 0;

  return diagnostic;
}

G_GNUC_NO_INLINE void
tz_journal_stop (TzSimulation *sim, TzMessage message, const char *const *arguments)
{
  if (sim->stop == NULL)
    {
      sim->stop = tz_journal_compose (sim, (TzSpan){ 0 }, message, arguments);
      sim->stop_has_place = FALSE;
    }
  g_ptr_array_set_size (sim->spelt_numbers, 0);
  tz_interrupt (sim);
}

G_GNUC_NO_INLINE void
tz_journal_place_stop (TzSimulation *sim, const TzSpan *span)
{
  TzDiagnostic *stop = sim->stop;

  if (stop == NULL || span == NULL)
    return;

  if (!sim->stop_has_place)
    stop->span = *span;
  else if (!stop->has_related && (span->start.line != stop->span.start.line || span->file != stop->span.file))
    tz_diagnostic_relate (stop, *span);
  sim->stop_has_place = TRUE;
}

G_GNUC_NO_INLINE void
tz_journal_add (TzSimulation *sim, const TzSpan *span, TzMessage message, const char *const *arguments)
{
  for (guint i = 0; sim->n_notes < TZ_LIMIT_JOURNAL_LINES && arguments != NULL && arguments[i] != NULL; i++)
    if ((sim->note_bytes += strlen (arguments[i])) > (gsize) TZ_LIMIT_JOURNAL_MEGABYTES << 20)
      sim->n_notes = TZ_LIMIT_JOURNAL_LINES;

  if (sim->n_notes < TZ_LIMIT_JOURNAL_LINES)
    g_queue_push_tail (&sim->notes, tz_journal_compose (sim, *span, message, arguments));
  else if (sim->n_notes == TZ_LIMIT_JOURNAL_LINES)
    g_queue_push_tail (&sim->notes,
                       tz_journal_compose (sim, *span, TZ_MESSAGE_JOURNAL_FULL,
                                           TZ_ARGUMENTS (G_STRINGIFY (TZ_LIMIT_JOURNAL_LINES),
                                                         G_STRINGIFY (TZ_LIMIT_JOURNAL_MEGABYTES))));

  sim->n_notes++;
  g_ptr_array_set_size (sim->spelt_numbers, 0);
}
