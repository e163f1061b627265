/* The state of a simulation, and all that the engine's files share. Nothing outside the engine includes it.
 *
 * A function that gives FALSE or NULL has stopped the run with tz_stop(), unless its header says otherwise.
 */

#pragma once

#include "engine/evaluator/tz-code.h"
#include "engine/evaluator/tz-instruction.h"
#include "engine/evaluator/tz-machine.h"
#include "engine/inspection/tz-console.h"
#include "engine/inspection/tz-observer.h"
#include "engine/parts/tz-data-streams.h"
#include "engine/parts/tz-event-queue.h"
#include "engine/scheduler/tz-integrator.h"
#include "engine/scheduler/tz-retry.h"
#include "engine/scheduler/tz-scheduler.h"
#include "engine/state/tz-entity.h"
#include "engine/state/tz-heap.h"
#include "engine/state/tz-matrix.h"
#include "engine/state/tz-names.h"
#include "engine/state/tz-recording.h"
#include "engine/state/tz-reset.h"
#include "engine/state/tz-table.h"
#include "engine/tz-costs.h"
#include "engine/tz-journal.h"
#include "engine/tz-script.h"
#include "engine/tz-setup.h"
#include "engine/verbs/tz-verbs.h"

/* The START or STEP that is under way, or was last. */
typedef struct
{
  gboolean is_on;
  const TzSpan *span;
  gboolean prints_report;
  gint64 first_count;
  double first_clock;
  gint64 snap_interval;
  /* The termination count at which the run ends or prints an interim report. */
  gint64 alarm;
  gboolean is_step;
  gint64 entries_left;

  /* The TERMINATE of the timer segment that ends it, if there is one. */
  const TzInstruction *timer;
} TzRun;

/* A STOP command. Zero matches anything. */
typedef struct
{
  gint64 transaction;
  const TzInstruction *block;
} TzStopCondition;

struct _TzSimulation
{
  double clock;
  /* The steps left before the outer loop gets control back. */
  gint64 fuel;
  TzTransaction *active;
  gint64 termination_count;
  /* Where the action that has just returned JUMP leads. */
  TzInstruction *destination;
  /* The operand whose evaluation ran out of fuel, and goes on when its instruction is tried again. */
  TzOperand *suspended;
  /* From 1, with a stand-in at 0 and one after the last. Classic GPSS fills them in as it reads. */
  TzInstruction *blocks;
  guint n_blocks;

  TzScheduler scheduler;
  TzEventQueue future_events;
  TzPool pool;
  TzMachine machine;
  /* The stream of spreads, TRANSFER and ties. */
  TzStream *first_stream;
  TzRandom *random;

  TzModel *model;
  const TzDialectRules *rules;
  TzRunOptions options;
  gboolean has_whole_clock;
  /* An expression is being looked at, which must change nothing. */
  gboolean is_observed;

  TzNames names;
  TzEntitySet entities[TZ_N_CLASSES];
  guint32 n_entities;
  gsize n_cells;
  gint64 n_group_members;
  TzHeap heap;
  TzDataStreams *data_streams;
  TzIntegrator integrator;
  TzObserver observer;
  TzConsole console;
  guint n_series;
  guint series_capacity;

  TzScript *script;
  TzRun run;
  GArray *breakpoints;
  gboolean is_at_breakpoint;
  double start_time;
  gboolean was_cleared;
  guint n_clears;
  TzSetupLog setup;
  gboolean is_warming_up;
  /* A name has changed since the blocks' operands were bound. */
  gboolean has_stale_operands;

  /* The steps taken are this less the fuel. */
  gint64 steps_when_empty;
  /* How many of them tz_toil() has added. */
  gint64 toil;
  gint64 next_checkpoint;
  /* When the run was last seen to get anywhere, and the clock and termination count then. */
  gint64 progress_steps;
  double progress_clock;
  gint64 progress_count;

  GQueue reports;
  guint n_reports;
  /* The rows of long lists: in the printed reports, and those that the report in hand may still take. */
  gint64 n_listed_rows;
  gint64 room_in_report;
  GQueue notes;
  gint64 n_notes;
  gsize note_bytes;
  GPtrArray *spelt_numbers;
  TzDiagnostic *stop;
  gboolean stop_has_place;
  gboolean has_concluded;
};

static inline gint64
tz_count_steps (const TzSimulation *sim)
{
  return sim->steps_when_empty - sim->fuel;
}

/* Slow work counts against budgets and limits (tz-costs.h), but not in the run's moments, so a replay that is
 * spared some of it keeps in step. The work must also take a step of its own before the run can pause, or
 * one moment would stand for two states. */
static inline void
tz_toil (TzSimulation *sim, gint64 n_steps)
{
  sim->fuel -= n_steps;
  sim->toil += n_steps;
}

static inline void
tz_toil_over_links (TzSimulation *sim, gint64 n_links)
{
  if (TZ_UNLIKELY (n_links >= TZ_LINKS_PER_STEP))
    tz_toil (sim, n_links / TZ_LINKS_PER_STEP);
}

static inline void
tz_toil_over_bytes (TzSimulation *sim, gsize n_bytes)
{
  if (TZ_UNLIKELY (n_bytes >= TZ_BYTES_PER_STEP))
    tz_toil (sim, (gint64) (n_bytes / TZ_BYTES_PER_STEP));
}

/* For work that visits every block, entity and transaction. */
static inline void
tz_toil_over_model (TzSimulation *sim)
{
  tz_toil (sim, ((gint64) sim->n_blocks + sim->n_entities) * TZ_COST_OF_ENTITY + sim->pool.n_live);
}

/* Hands control to the outer loop after this step. The usual step thus has one thing to test: the fuel. */
static inline void
tz_interrupt (TzSimulation *sim)
{
  sim->steps_when_empty -= sim->fuel;
  sim->fuel = 0;
}

static inline gboolean
tz_may_change_model (TzSimulation *sim)
{
  return TZ_LIKELY (!sim->is_observed) || tz_stop (sim, ONLY_LOOKS);
}

/* Wakes those who wait for the entity. */
static inline void
tz_entity_changed (TzSimulation *sim, TzEntity *entity)
{
  if (TZ_UNLIKELY (entity->retry.head != NULL))
    tz_retry_wake (sim, entity);
}

/* Likewise for a facility, storage or logic switch, whose change also restarts the classic scan. */
static inline void
tz_entity_changed_state (TzSimulation *sim, TzEntity *entity)
{
  sim->scheduler.must_rescan = TRUE;
  tz_entity_changed (sim, entity);
}

static inline void
tz_entity_was_read (TzSimulation *sim, TzEntity *entity)
{
  if (TZ_UNLIKELY (sim->scheduler.lists_reads))
    tz_entity_list_add (&sim->scheduler.reads, entity);
}

/* The active transaction is counted in no block's content, which saves two writes at each entry. */
static inline gint64
tz_block_count_transactions (const TzSimulation *sim, const TzInstruction *block)
{
  return block->entity.content + (sim->active != NULL && sim->active->block == block);
}

/* Starts the count towards TZ_LIMIT_STEPS_AT_ONE_TIME afresh. */
void tz_note_progress (TzSimulation *sim);
gboolean tz_print_report (TzSimulation *sim);
