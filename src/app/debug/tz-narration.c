#include "app/debug/tz-narration.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>

static char *
name_block (const TzStatement *block, guint number)
{
  if (block == NULL)
    return g_strdup_printf ("%u", number);
  if (block->span.file != NULL)
    /* Translators: a block, such as SEIZE, and the name of an included file. */
    return g_strdup_printf (_ ("%s in %s"), tz_verbs[block->verb].name, block->span.file);

  /* Translators: a block, such as SEIZE. */
  return g_strdup_printf (_ ("%s on line %u"), tz_verbs[block->verb].name, block->span.start.line + 1);
}

static char *
narrate_outcome (const TzRunStatus *status)
{
  const TzIncident *outcome = &status->situation->outcome;
  const TzTransactionView *active = status->situation->active;
  const TzStatement *block = tz_model_get_block (status->source->model, outcome->block);
  gboolean moves_on = active != NULL && active->row.number == outcome->transaction;
  g_autofree char *who = tz_number_to_text ((double) outcome->transaction);
  g_autofree char *where = name_block (block, outcome->block);

  if (outcome->kind == TZ_EVENT_WAITS)
    return g_strdup_printf (_ ("Transaction %s was refused by %s."), who, where);
  if (outcome->kind == TZ_EVENT_DESTROYED)
    return g_strdup_printf (_ ("Transaction %s left the model at %s."), who, where);
  if (outcome->kind != TZ_EVENT_ENTERS)
    return NULL;
  if (block != NULL && block->verb == TZ_VERB_ADVANCE && !moves_on)
    return g_strdup_printf (_ ("Transaction %s entered %s and waits on the future events chain."), who,
                            where);

  return g_strdup_printf (_ ("Transaction %s entered %s."), who, where);
}

static char *
narrate_past (const TzRunStatus *status, TzMoment earlier)
{
  const TzSituation *situation = status->situation;

  if (situation->condition_mistake != NULL)
    {
      g_autofree char *mistake = tz_diagnostic_describe (situation->condition_mistake);

      /* Translators: a whole sentence follows. */
      return g_strdup_printf (_ ("The breakpoint’s condition cannot be evaluated. %s"), mistake);
    }
  if (situation->pause == TZ_PAUSE_AT_BREAKPOINT)
    return g_strdup (_ ("The run has reached a breakpoint."));
  if (situation->pause == TZ_PAUSE_AT_BEGINNING)
    return g_strdup (_ ("The run is back at its beginning."));
  if (situation->pause == TZ_PAUSE_AFTER_COMMAND)
    return g_strdup (_ ("The command is done."));
  if (earlier.steps == situation->moment.steps && earlier.clock < situation->moment.clock)
    {
      g_autofree char *from = tz_number_localize_time (earlier.clock);
      g_autofree char *to = tz_number_localize_time (situation->moment.clock);

      return g_strdup_printf (_ ("The clock has jumped from %s to %s."), from, to);
    }

  return situation->outcome.kind != 0 ? narrate_outcome (status) : NULL;
}

static char *
narrate_future (const TzRunStatus *status)
{
  const TzSituation *situation = status->situation;

  if (situation->active != NULL)
    {
      const TzTransactionRow *row = &situation->active->row;
      g_autofree char *who = tz_number_to_text ((double) row->number);
      g_autofree char *where = name_block (tz_model_get_block (status->source->model, row->next_block),
                                           row->next_block);

      return row->block == 0 ? g_strdup_printf (_ ("Next, transaction %s arrives through %s."), who, where)
                             : g_strdup_printf (_ ("Next, transaction %s tries to enter %s."), who, where);
    }
  if (situation->next_clock > situation->moment.clock)
    {
      g_autofree char *from = tz_number_localize_time (situation->moment.clock);
      g_autofree char *to = tz_number_localize_time (situation->next_clock);

      return g_strdup_printf (_ ("Nothing else can move, so the clock will jump from %s to %s."), from, to);
    }

  return NULL;
}

char *
tz_narrate (const TzRunStatus *status, TzMoment earlier)
{
  g_autofree char *past = NULL;
  g_autofree char *future = NULL;

  if (status->phase == TZ_PHASE_STOPPED_BY_MISTAKE)
    return g_strdup (_ ("An error has stopped the run. Walk backward from here to see what led to it."));
  if (status->phase >= TZ_PHASE_FINISHED)
    return g_strdup (_ ("The run is over. Step back, or drag the slider to any earlier moment."));
  if (status->phase == TZ_PHASE_RUNNING || status->situation == NULL)
    return g_strdup ("");

  past = narrate_past (status, earlier);
  future = narrate_future (status);
  return g_strstrip (g_strjoin (" ", past != NULL ? past : "", future, NULL));
}
