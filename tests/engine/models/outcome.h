/* Everything that running a model gives. */

#pragma once

#include "engine/tz-simulation.h"

typedef enum
{
  /* As the command line runs it. */
  PACE_WHOLE,
  /* A few steps at a time, with a snapshot after each and the series recorded. */
  PACE_WATCHED,
  /* By a debugger, with steps forward and back, pauses, breakpoints and watches mixed at random. */
  PACE_DEBUGGED,
  N_PACES
} Pace;

typedef struct
{
  TzModel *model;
  GPtrArray *reports;
  /* The state at the end; NULL if the model has errors. */
  TzReport *final;
  /* Of TzDiagnostic: the parser's, then the journal, then the stop. */
  GPtrArray *messages;
} Outcome;

Outcome *outcome_new (const char *text, const TzModelOptions *options, Pace pace);
void outcome_free (Outcome *self);

/* Every figure and message, as text to compare. */
char *outcome_to_string (const Outcome *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Outcome, outcome_free)
