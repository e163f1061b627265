/* The commands that start, halt and end a run. */

#include "engine/inspection/tz-stall.h"
#include "engine/tz-engine.h"

static void
set_alarm (TzSimulation *sim)
{
  TzRun *run = &sim->run;
  gint64 n_done = run->first_count - sim->termination_count;

  /* A STEP may come before any START, and then there is no count to use up. */
  if (sim->termination_count <= 0)
    run->alarm = G_MININT64;
  else if (run->snap_interval > 0)
    run->alarm = MAX (0, sim->termination_count - (run->snap_interval - n_done % run->snap_interval));
  else
    run->alarm = 0;
}

static gboolean
keeps_time (const TzInstruction *block)
{
  return block->verb == TZ_VERB_SAVEVALUE || block->verb == TZ_VERB_MSAVEVALUE
         || block->verb == TZ_VERB_TABULATE || block->verb == TZ_VERB_ASSIGN || block->verb == TZ_VERB_LOGIC;
}

static const TzInstruction *
find_source_of (const TzInstruction *timer)
{
  do
    timer--;
  while (keeps_time (timer));

  return timer->verb == TZ_VERB_GENERATE && !timer->operands[TZ_B].is_given ? timer : NULL;
}

static const TzInstruction *
find_timer (const TzSimulation *sim)
{
  const TzInstruction *timer = NULL;

  for (const TzInstruction *block = &sim->blocks[1]; block <= &sim->blocks[sim->n_blocks]; block++)
    {
      const TzNode *count = block->verb == TZ_VERB_TERMINATE ? block->operands[TZ_A].node : NULL;

      if (count == NULL || (count->kind == TZ_NODE_NUMBER && count->number == 0))
        continue;
      if (timer != NULL || count->kind != TZ_NODE_NUMBER || count->number < 1)
        return NULL;
      timer = block;
    }

  return timer != NULL && find_source_of (timer) != NULL ? timer : NULL;
}

double
tz_run_predict_end (const TzSimulation *sim)
{
  const TzInstruction *timer = sim->run.timer;
  const TzInstruction *source = timer != NULL && sim->run.is_on ? find_source_of (timer) : NULL;
  gint64 n_after_next;

  if (source == NULL || source->source.arrival == NULL || sim->termination_count <= 0)
    return 0;

  n_after_next = (sim->termination_count - 1) / tz_truncate (timer->operands[TZ_A].node->number);
  /* One that has arrived already, and is on its way to the TERMINATE, counts too. */
  for (const TzInstruction *block = source; block < timer; block++)
    n_after_next -= tz_block_count_transactions (sim, block);
  if (n_after_next < 0)
    return sim->clock;

  if (source->operands[TZ_A].is_given && !source->operands[TZ_A].is_bound && n_after_next > 0)
    return 0;

  return source->source.arrival->mark_time + (double) n_after_next * source->operands[TZ_A].value.number;
}

static gboolean
is_careful (const TzSimulation *sim)
{
  return sim->run.is_step || sim->breakpoints->len > 0;
}

void
tz_run_begin (TzSimulation *sim, const TzSpan *span, gint64 n_entries)
{
  if (sim->has_stale_operands)
    for (guint i = 1; i <= sim->n_blocks; i++)
      tz_instruction_unbind (sim, &sim->blocks[i]);
  sim->has_stale_operands = FALSE;

  sim->run.is_on = TRUE;
  sim->run.span = span;
  sim->run.is_step = n_entries > 0;
  sim->run.entries_left = n_entries;
  sim->run.timer = find_timer (sim);
  sim->scheduler.n_cautions += is_careful (sim);
  tz_toil (sim, (gint64) sim->n_blocks * TZ_COST_OF_ENTITY);
  if (!tz_script_may_loop (sim->script))
    tz_note_progress (sim);
  set_alarm (sim);
  tz_sources_prime (sim);
}

static TzStep
begin_moving (TzSimulation *sim, const TzInstruction *command, gint64 n_entries)
{
  tz_run_begin (sim, command->span, n_entries);
  return TZ_STEP_ON;
}

void
tz_run_end (TzSimulation *sim)
{
  sim->scheduler.n_cautions -= sim->run.is_on && is_careful (sim);
  sim->run.is_on = FALSE;
  sim->run.entries_left = 0;
  tz_interrupt (sim);
}

void
tz_run_halt (TzSimulation *sim)
{
  tz_note (sim, &sim->run, HALTED, tz_spell_clock (sim));
  tz_run_end (sim);
}

void
tz_run_go_on (TzSimulation *sim)
{
  tz_scheduler_move (sim);
  if (sim->termination_count > sim->run.alarm || sim->stop != NULL)
    return;

  if (sim->termination_count <= 0)
    {
      tz_run_end (sim);
      tz_stall_warn_of_deadlock (sim);
    }
  set_alarm (sim);
  if (sim->run.prints_report && !sim->run.is_step)
    tz_print_report (sim);
}

TzStep
tz_do_start (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzOperand *operands = self->operands;

  if (operands[TZ_A].integer < 1)
    return tz_reject_count (sim, self, TZ_A, 1);

  sim->termination_count = operands[TZ_A].integer;
  sim->run = (TzRun){
    .prints_report = operands[TZ_B].keyword != TZ_KEYWORD_NP,
    .first_count = sim->termination_count,
    .first_clock = sim->clock,
    .snap_interval = sim->rules->prints_snap_reports ? operands[TZ_C].integer : 0,
  };

  return begin_moving (sim, self, 0);
}

TzStep
tz_do_step (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  gint64 n_entries = self->operands[TZ_A].integer;

  return n_entries >= 1 ? begin_moving (sim, self, n_entries) : tz_reject_count (sim, self, TZ_A, 1);
}

TzStep
tz_do_continue (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return sim->termination_count > 0 ? begin_moving (sim, self, 0) : TZ_STEP_ON;
}

TzStep
tz_do_stop (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzStopCondition given = { self->operands[TZ_A].integer, self->operands[TZ_B].block };

  tz_toil_over_links (sim, sim->breakpoints->len);
  for (guint i = sim->breakpoints->len; i-- > 0;)
    {
      const TzStopCondition *set = &g_array_index (sim->breakpoints, TzStopCondition, i);
      gboolean is_wildcard = self->operands[TZ_C].keyword == TZ_KEYWORD_OFF;

      if ((set->transaction == given.transaction || (is_wildcard && given.transaction == 0))
          && (set->block == given.block || (is_wildcard && given.block == NULL)))
        g_array_remove_index (sim->breakpoints, i);
    }

  if (self->operands[TZ_C].keyword != TZ_KEYWORD_OFF)
    g_array_append_val (sim->breakpoints, given);

  return TZ_STEP_ON;
}

TzStep
tz_do_exit (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  tz_script_exit (sim);
  return TZ_STEP_ON;
}
