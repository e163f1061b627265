/* What a run has to say: the mistake that stops it, warnings and notes. */

#pragma once

#include "engine/state/tz-types.h"

#include <stdbool.h>

/* Stops the run, and is FALSE. Those on the way out give the stop its place, innermost first. */
#define tz_stop(sim, message, ...) tz_journal_fail ((sim), TZ_MESSAGE_##message, TZ_ARGUMENTS (__VA_ARGS__))

/* Each instruction warns only once. */
#define tz_warn(sim, instruction, message, ...)                                                              \
  G_STMT_START                                                                                               \
  {                                                                                                          \
    if (!(instruction)->has_warned)                                                                          \
      tz_note ((sim), (instruction), message, __VA_ARGS__);                                                  \
    (instruction)->has_warned = TRUE;                                                                        \
  }                                                                                                          \
  G_STMT_END

#define tz_note(sim, instruction, message, ...)                                                              \
  tz_journal_add ((sim), (instruction)->span, TZ_MESSAGE_##message, TZ_ARGUMENTS (__VA_ARGS__))

__attribute__ ((cold)) void tz_journal_stop (TzSimulation *sim, TzMessage message,
                                             const char *const *arguments);
__attribute__ ((cold)) void tz_journal_add (TzSimulation *sim, const TzSpan *span, TzMessage message,
                                            const char *const *arguments);
/* With the clock and the active transaction. */
TzDiagnostic *tz_journal_compose (TzSimulation *sim, TzSpan span, TzMessage message,
                                  const char *const *arguments);
/* Does nothing if the run has not stopped. */
void tz_journal_place_stop (TzSimulation *sim, const TzSpan *span);

/* A number as an argument of the next message. */
const char *tz_spell (TzSimulation *sim, double number);
const char *tz_spell_clock (TzSimulation *sim);

/* Inline, so that the compiler and the analyser see what it gives. */
static inline bool
tz_journal_fail (TzSimulation *sim, TzMessage message, const char *const *arguments)
{
  tz_journal_stop (sim, message, arguments);
  return FALSE;
}
