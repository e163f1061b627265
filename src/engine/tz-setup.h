/* Keeps the digests by which a report tells how its run was set up. */

#pragma once

#include "engine/evaluator/tz-instruction.h"
#include "results/tz-report.h"

typedef struct
{
  /* Of the time since the last CLEAR. */
  TzSetup current;
  gboolean has_started;

  /* From what is defined to the digest of its definition, and the sum of those. */
  GHashTable *definitions;
  gsize sum;
  /* Of the RMULT since the last START, or 0. */
  gsize seeds;
} TzSetupLog;

void tz_setup_log_init (TzSetupLog *self);
void tz_setup_log_clear (TzSetupLog *self);

/* A block or a procedure has been loaded. */
void tz_setup_note_statement (TzSimulation *sim, const TzStatement *statement);
/* A command, or a block typed in the console, has been carried out. */
void tz_setup_note_command (TzSimulation *sim, const TzInstruction *command);
