/* Who moves next. Blocks say that a transaction waits, or may go on; the dialect's rules do the rest.
 *
 * In both dialects the current events chain holds only those worth trying. Classic GPSS keeps the blocked
 * ones on it too, so there each remembers its turn, and comes back to that place when it is woken. */

#pragma once

#include "engine/evaluator/tz-instruction.h"
#include "engine/scheduler/tz-retry.h"

typedef struct
{
  TzChain current_events;
  /* The GENERATEs that owe an arrival. The first `n_discards` only draw an interval and drop it. */
  GQueue idle_sources;
  guint n_discards;
  /* How many reasons there are to look at every entry of every transaction. */
  gint64 n_cautions;
  /* Something is to be done before the clock moves. */
  gboolean has_clock_work;
  /* It has none, and does not scan. */
  gboolean picks_plainly;

  /* Why the block that has just been tried refused; see tz_refuse(). */
  TzPlace refusal_place;
  TzEntity *refuser;
  gboolean lists_reads;
  TzEntityList reads;
  /* All that refused the choices of a TRANSFER BOTH or ALL. */
  TzEntityList refusers;
  guint64 n_lists;
  /* What a condition on the clock waits for. */
  TzEntity passing_time;

  gboolean scans;
  gboolean must_rescan;
  TzChain passed_over;
  gint64 last_turn;
  /* The place that the scan has come to. */
  double scan_priority;
  gint64 scan_turn;

  GPtrArray *ties;
  GArray *tie_counts;
} TzScheduler;

void tz_scheduler_init (TzSimulation *sim);
void tz_scheduler_clear (TzSimulation *sim);

/* Call it when integration, the warm-up, the probe or the recorded watches change. */
void tz_scheduler_review_clock_work (TzSimulation *sim);

/* Moves transactions until the fuel runs out. */
void tz_scheduler_move (TzSimulation *sim);
/* Takes the next transaction off the chains, moving the clock if need be. NULL if there is none just yet. */
TzTransaction *tz_scheduler_pick (TzSimulation *sim);

/* Onto the current events chain, behind its peers. */
void tz_make_ready (TzSimulation *sim, TzTransaction *transaction);
/* The same, once it has regained every facility. */
void tz_make_ready_unless_preempted (TzSimulation *sim, TzTransaction *transaction);
/* Lets a waiter try again: behind its peers, or in classic GPSS in its old turn. */
void tz_wake (TzSimulation *sim, TzTransaction *transaction);
void tz_schedule (TzSimulation *sim, TzTransaction *transaction, double time);
void tz_wait_on_chain (TzSimulation *sim, TzTransaction *transaction, TzServer *server, TzPlace place);

/* Takes it off its chain, and gives the rest of its ADVANCE, or a negative time if it was in none. */
double tz_unchain (TzSimulation *sim, TzTransaction *transaction);
/* For one that is off its chain: gives up whatever else it was waiting for. */
void tz_end_waiting (TzSimulation *sim, TzTransaction *transaction);
void tz_redirect (TzSimulation *sim, TzTransaction *transaction, TzInstruction *block);
/* Does all three, and sends it to the block. `parameter`, if any, gets the remaining time. */
gboolean tz_displace (TzSimulation *sim, TzTransaction *transaction, TzInstruction *block,
                      const TzEntity *parameter);
void tz_set_priority (TzSimulation *sim, TzTransaction *transaction, gint64 priority);

/* Counts a waiter into the block that has just granted it a facility or storage. */
void tz_admit (TzSimulation *sim, TzTransaction *transaction);

/* For an action to return. The transaction is to wait on the entity's DELAY or PENDING chain, or INTERRUPTED,
 * or with RETRY for a change in any entity that was read since tz_begin_reading(). */
TzStep tz_refuse (TzSimulation *sim, TzPlace place, TzEntity *entity);
void tz_begin_reading (TzSimulation *sim);
/* For an action to return. An omitted operand means the next block. */
TzStep tz_jump (TzSimulation *sim, TzOperand *destination);
TzStep tz_jump_to (TzSimulation *sim, TzInstruction *block);
