/* Why transactions cannot move: who waits where and for what, and who waits for whom in a circle. */

#pragma once

#include "engine/evaluator/tz-instruction.h"
#include "lang/tz-flow.h"

/* Stops a run that has no event left, with a note in the journal for each place where transactions wait. */
void tz_stall_stop (TzSimulation *sim);
/* For the end of a START. Warns of a deadlock that nothing in the model could break. */
void tz_stall_warn_of_deadlock (TzSimulation *sim);

/* One link of a deadlock: the transaction has `held`, or some of its units, and waits for the next link's. */
typedef struct
{
  const TzTransaction *transaction;
  const TzServer *held;
} TzHold;

/* Of TzHold, beginning with the oldest transaction; NULL if there is no deadlock. If `others_move`, one that
 * they might yet break does not count. */
GArray *tz_deadlock_find (const TzSimulation *sim, gboolean others_move);

/* A storage does not know its users, but the block graph often does. This gives, by block number, the units
 * that a transaction must have when it comes to that block, or 0 if that depends on its path. It gives NULL
 * if a transaction might free units that it has not taken. */
gint64 *tz_storage_trace_holdings (const TzSimulation *sim, const TzFlow *flow, const TzServer *storage);

/* Whether operand A of a block about facilities or storages might ever be this one. */
gboolean tz_block_may_name (const TzInstruction *block, const TzServer *server);
