/* The commands of a model, run in text order, and those that DoCommand runs in the middle of one. */

#pragma once

#include "engine/evaluator/tz-instruction.h"

typedef struct _TzScript TzScript;

struct _TzScript
{
  TzModel *model;
  guint position;
  /* The command at work, if its verb is not NONE. */
  TzInstruction command;
  /* Of SIMULATE. */
  gint64 n_runs_left;
  gboolean is_repeating;
  gboolean has_exited;

  /* For DoCommand: whose evaluation waits, and the code that it is in, which must outlive a redefinition. */
  TzScript *caller;
  TzOperand *suspended;
  gboolean has_begun;
  GPtrArray *held_code;
  guint depth;

  gboolean is_from_console;
  /* What was left of the STEP that it has interrupted. */
  gint64 entries_left;
};

/* A statement that DoCommand runs stands where its caller does. */
const TzSpan *tz_script_place (const TzScript *self, const TzStatement *statement);

/* Whether a procedure or SIMULATE gives its commands, which may then come again and again. */
gboolean tz_script_may_loop (const TzScript *self);

/* Compiles the model's procedures and, unless the dialect reads from top to bottom, its blocks. */
void tz_script_load (TzSimulation *sim);
void tz_script_free_all (TzSimulation *sim);

/* Runs one command, or as much of it as the fuel allows. FALSE if there is none left. */
gboolean tz_script_step (TzSimulation *sim);

/* In the simulation's dialect. */
TzModel *tz_script_parse (const TzSimulation *sim, const char *text);

void tz_script_interject (TzSimulation *sim, TzModel *commands);
gboolean tz_script_call (TzSimulation *sim, const char *text);
void tz_script_exit (TzSimulation *sim);
