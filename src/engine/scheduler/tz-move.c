/* Moving a transaction from block to block: the engine's inner loop. */

#include "engine/tz-engine.h"

TzStep
tz_jump_to (TzSimulation *sim, TzInstruction *block)
{
  sim->destination = block;
  return TZ_STEP_JUMP;
}

TzStep
tz_jump (TzSimulation *sim, TzOperand *destination)
{
  gint64 patience = TZ_LIMIT_OPERAND_STEPS;

  if (!destination->is_given)
    return TZ_STEP_ON;
  if (TZ_UNLIKELY (!destination->is_bound) && !tz_operand_evaluate (sim, destination, sim->active, &patience))
    return TZ_STEP_BREAK;

  return tz_jump_to (sim, destination->block);
}

/* Refusal */

TzStep
tz_refuse (TzSimulation *sim, TzPlace place, TzEntity *entity)
{
  sim->scheduler.refusal_place = place;
  sim->scheduler.refuser = entity;
  return TZ_STEP_REFUSED;
}

void
tz_begin_reading (TzSimulation *sim)
{
  tz_entity_list_restart (sim, &sim->scheduler.reads);
}

static inline void
come_to_rest (TzSimulation *sim, TzTransaction *mover)
{
  mover->block->entity.content++;
  sim->active = NULL;
}

G_GNUC_NO_INLINE static void
list_refusers (TzSimulation *sim, const TzInstruction *block, TzEntityList *list)
{
  TzScheduler *scheduler = &sim->scheduler;

  if (scheduler->refusal_place != TZ_PLACE_RETRY)
    {
      tz_entity_list_add (list, scheduler->refuser != NULL ? scheduler->refuser : &scheduler->passing_time);
      return;
    }

  if (list != &scheduler->reads)
    for (guint i = 0; i < scheduler->reads.entities->len; i++)
      tz_entity_list_add (list, scheduler->reads.entities->pdata[i]);

  /* The classic scan tries a condition on every pass, whatever made it change. */
  if (scheduler->scans && !block->is_impartial)
    tz_entity_list_add (list, &scheduler->passing_time);
}

G_GNUC_NO_INLINE static void
try_next_choice (TzSimulation *sim, TzTransaction *mover)
{
  const TzExtras *extras = mover->extras;
  TzEntityList *refusers = &sim->scheduler.refusers;

  if (mover->next_block == extras->first)
    tz_entity_list_restart (sim, refusers);
  list_refusers (sim, mover->next_block, refusers);

  if (mover->next_block != extras->last)
    {
      mover->next_block += extras->step;
      return;
    }

  mover->next_block = extras->first;
  mover->was_refused = TRUE;
  tz_retry_wait (sim, mover, refusers, FALSE);
  come_to_rest (sim, mover);
}

G_GNUC_NO_INLINE static void
wait_unusually (TzSimulation *sim, TzTransaction *mover)
{
  TzScheduler *scheduler = &sim->scheduler;

  if (scheduler->refusal_place == TZ_PLACE_RETRY)
    {
      list_refusers (sim, mover->next_block, &scheduler->reads);
      tz_retry_wait (sim, mover, &scheduler->reads, mover->next_block->is_impartial && !scheduler->scans);
    }
  else if (scheduler->refusal_place == TZ_PLACE_INTERRUPTED)
    tz_make_ready_unless_preempted (sim, mover);
  else
    tz_wait_on_chain (sim, mover, (TzServer *) scheduler->refuser, TZ_PLACE_PENDING);
}

/* Only one that moves carefully can be on a retry chain already. */
G_ALWAYS_INLINE static inline void
turn_away (TzSimulation *sim, TzTransaction *mover, gboolean carefully)
{
  const TzScheduler *scheduler = &sim->scheduler;

  if (tz_transaction_is_choosing (mover))
    {
      try_next_choice (sim, mover);
      return;
    }

  mover->was_refused = TRUE;
  if (carefully && (mover->care & TZ_CARE_RETRYING) && scheduler->refusal_place != TZ_PLACE_RETRY)
    tz_retry_leave (sim, mover);

  if (TZ_LIKELY (scheduler->refusal_place == TZ_PLACE_DELAY))
    tz_wait_on_chain (sim, mover, (TzServer *) scheduler->refuser, TZ_PLACE_DELAY);
  else
    wait_unusually (sim, mover);
  come_to_rest (sim, mover);
}

/* Entry */

static void
trace_entry (TzSimulation *sim, const TzTransaction *mover, const TzInstruction *block)
{
  tz_note (sim, block, TRACE, tz_spell_clock (sim), tz_spell (sim, (double) mover->number),
           tz_spell (sim, (double) (block - sim->blocks)), tz_verbs[block->verb].name);
}

/* All that few entries need. It comes before the entry is counted. */
G_GNUC_NO_INLINE static void
take_care (TzSimulation *sim, TzTransaction *mover, TzInstruction *block)
{
  if (mover->care & TZ_CARE_RETRYING)
    tz_retry_leave (sim, mover);

  if (mover->care & TZ_CARE_INSIDE)
    {
      mover->care &= ~TZ_CARE_INSIDE;
      block->entity.entries--;
      return;
    }

  if ((mover->care & TZ_CARE_STALLS_SOURCE) && mover->block->verb == TZ_VERB_GENERATE)
    {
      mover->care &= ~TZ_CARE_STALLS_SOURCE;
      tz_source_owe_arrival (sim, mover->block);
    }
  if ((mover->care & TZ_CARE_TRACED) && block->verb != TZ_VERB_TRACE
      && sim->n_notes <= TZ_LIMIT_JOURNAL_LINES)
    trace_entry (sim, mover, block);

  tz_entity_changed (sim, &mover->block->entity);
  tz_entity_changed (sim, &block->entity);

  if (sim->run.entries_left > 0 && --sim->run.entries_left == 0)
    tz_run_halt (sim);
}

static const TzEntity *
get_first_entity (const TzInstruction *block)
{
  return block->n_operands > 0 && block->operands[TZ_A].role == TZ_ROLE_ENTITY ? block->operands[TZ_A].entity
                                                                               : NULL;
}

static void
tell_of_step (TzSimulation *sim, const TzTransaction *mover, const TzInstruction *block, TzStep step)
{
  if (step != TZ_STEP_BREAK)
    tz_observer_tell (sim, step <= TZ_STEP_HELD ? TZ_EVENT_WAITS : TZ_EVENT_ENTERS, mover, block,
                      get_first_entity (block));
  if (step == TZ_STEP_GONE)
    tz_observer_tell (sim, TZ_EVENT_DESTROYED, mover, block, NULL);
}

static inline gboolean
needs_care (const TzSimulation *sim, const TzTransaction *mover)
{
  return TZ_UNLIKELY ((mover->care | sim->scheduler.n_cautions) != 0);
}

void
tz_admit (TzSimulation *sim, TzTransaction *transaction)
{
  TzInstruction *block = transaction->next_block;

  if (needs_care (sim, transaction))
    {
      take_care (sim, transaction, block);
      tz_observer_tell (sim, TZ_EVENT_ENTERS, transaction, block, transaction->entity);
    }

  transaction->block->entity.content--;
  block->entity.content++;
  block->entity.entries++;
  transaction->block = block;
  transaction->next_block = block + 1;
  tz_make_ready (sim, transaction);
}

static inline void
count_entry (TzTransaction *mover, TzInstruction *block)
{
  block->entity.entries++;
  mover->block = block;
}

/* For ON and JUMP. Gives the block that it is to try next. */
static inline TzInstruction *
go_on (TzSimulation *sim, TzTransaction *mover, TzInstruction *block, TzStep step)
{
  sim->fuel--;
  count_entry (mover, block);
  return TZ_LIKELY (step == TZ_STEP_ON) ? block + 1 : sim->destination;
}

/* For any other step. */
G_ALWAYS_INLINE static inline void
end_move (TzSimulation *sim, TzTransaction *mover, TzInstruction *block, TzStep step, gboolean carefully)
{
  if (step == TZ_STEP_GONE)
    {
      block->entity.entries++;
      sim->active = NULL;
      tz_transaction_destroy (sim, mover);
    }
  else if (step == TZ_STEP_REST)
    {
      count_entry (mover, block);
      mover->next_block = block + 1;
      come_to_rest (sim, mover);
    }
  else if (TZ_UNLIKELY (step == TZ_STEP_BREAK))
    {
      /* The block is still to be tried, so it takes no step. */
      mover->next_block = block;
      tz_journal_place_stop (sim, block->verb != TZ_VERB_NONE ? block->span : mover->block->span);
      tz_interrupt (sim);
      return;
    }
  else
    {
      if (TZ_UNLIKELY (step == TZ_STEP_HELD))
        {
          count_entry (mover, block);
          mover->care |= TZ_CARE_INSIDE;
        }
      mover->next_block = block;
      turn_away (sim, mover, carefully);
    }

  sim->fuel--;
}

static void
move_one_block (TzSimulation *sim, TzTransaction *mover)
{
  TzInstruction *block = mover->next_block;
  TzStep step = tz_instruction_perform (sim, block, mover);

  tell_of_step (sim, mover, block, step);
  if (step >= TZ_STEP_HELD)
    take_care (sim, mover, block);

  if (step >= TZ_STEP_JUMP)
    mover->next_block = go_on (sim, mover, block, step);
  else
    end_move (sim, mover, block, step, TRUE);
}

static gboolean
meets_breakpoint (TzSimulation *sim, const TzTransaction *mover)
{
  tz_toil_over_links (sim, sim->breakpoints->len);
  for (guint i = 0; i < sim->breakpoints->len; i++)
    {
      const TzStopCondition *breakpoint = &g_array_index (sim->breakpoints, TzStopCondition, i);

      if ((breakpoint->transaction == 0 || breakpoint->transaction == mover->number)
          && (breakpoint->block == NULL || breakpoint->block == mover->next_block))
        return TRUE;
    }

  return FALSE;
}

G_GNUC_NO_INLINE static void
move_carefully (TzSimulation *sim, TzTransaction *mover)
{
  TzServer *offerer = (mover->care & TZ_CARE_OFFERED) ? (TzServer *) mover->entity : NULL;

  if (sim->suspended == NULL && !tz_observer_allows_try (sim, mover))
    return;

  /* The run that goes on from a breakpoint passes it. Halting takes a step, so what follows is a later
   * moment. */
  if (sim->suspended == NULL
      && (sim->is_at_breakpoint = !sim->is_at_breakpoint && meets_breakpoint (sim, mover)))
    {
      sim->fuel--;
      tz_run_halt (sim);
      return;
    }

  mover->care &= ~TZ_CARE_OFFERED;
  move_one_block (sim, mover);

  if (offerer != NULL && sim->suspended != NULL)
    mover->care |= TZ_CARE_OFFERED;
  else if (offerer != NULL)
    tz_server_offer (sim, offerer);
}

/* In GPSS World a transaction that has woken one of a higher priority lets it go first. */
static void
yield_if_outranked (TzSimulation *sim)
{
  TzChain *ready = &sim->scheduler.current_events;
  TzTransaction *mover = sim->active;

  if (mover == NULL || sim->scheduler.scans || sim->suspended != NULL || ready->first == NULL
      || ready->first->priority <= mover->priority)
    return;

  mover->place = TZ_PLACE_CURRENT_EVENTS;
  tz_chain_add_ahead_of_peers (sim, ready, mover);
  come_to_rest (sim, mover);
}

static inline TzTransaction *
activate_next (TzSimulation *sim)
{
  TzTransaction *mover = tz_scheduler_pick (sim);

  if (TZ_LIKELY (mover != NULL))
    {
      mover->block->entity.content--;
      sim->active = mover;
    }

  return mover;
}

/* Moves one transaction after another, until the fuel runs out or one needs care. Everything that it calls is
 * inlined, across files too, except what is marked as not to be. */
G_GNUC_NO_INLINE __attribute__ ((flatten)) static void
move_swiftly (TzSimulation *sim, TzTransaction *mover)
{
  TzInstruction *block = mover->next_block;
  TzShortcut shortcut = block->shortcut;
  TzStep step;

  while (TRUE)
    {
      switch (shortcut)
        {
        case TZ_SHORTCUT_PICKING:
          shortcut = TZ_LIKELY (tz_block_pick_entity (sim, block, mover)) ? block->picking.then
                                                                          : TZ_SHORTCUT_NONE;
          continue;
        case TZ_SHORTCUT_UNDECIDED:
          step = tz_block_perform_first (sim, block, mover);
          break;
        case TZ_SHORTCUT_NONE:
          step = tz_instruction_perform (sim, block, mover);
          break;

/* Blocks in their usual order run as one stretch of code. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a label takes none. */
#define SHORTCUT(verb, action, next)                                                                         \
  case TZ_SHORTCUT_##verb:                                                                                   \
  verb:                                                                                                      \
    G_GNUC_UNUSED;                                                                                           \
    if ((step = action (sim, block, mover)) < TZ_STEP_JUMP || TZ_UNLIKELY (sim->fuel <= 1))                  \
      break;                                                                                                 \
    block = go_on (sim, mover, block, step);                                                                 \
    if (TZ_LIKELY ((shortcut = block->shortcut) == TZ_SHORTCUT_##next))                                      \
      goto next;                                                                                             \
    continue;
/* NOLINTEND(bugprone-macro-parentheses) */
#include "engine/evaluator/tz-shortcuts.def"
#undef SHORTCUT
        default:
          __builtin_unreachable ();
        }

      if (step >= TZ_STEP_JUMP)
        {
          block = go_on (sim, mover, block, step);
          if (TZ_UNLIKELY (sim->fuel <= 0))
            {
              mover->next_block = block;
              return;
            }
        }
      else
        {
          end_move (sim, mover, block, step, FALSE);
          if (TZ_UNLIKELY (sim->fuel <= 0) || TZ_UNLIKELY (sim->active != NULL)
              || TZ_UNLIKELY ((mover = activate_next (sim)) == NULL) || needs_care (sim, mover)
              || TZ_UNLIKELY (sim->fuel <= 0))
            return;
          block = mover->next_block;
        }
      shortcut = block->shortcut;
    }
}

static void
move_while_fuel_lasts (TzSimulation *sim)
{
  while (sim->fuel > 0)
    {
      TzTransaction *mover = sim->active != NULL ? sim->active : activate_next (sim);

      /* Waking the waiters may have taken the last step. */
      if (mover == NULL || sim->fuel <= 0)
        continue;

      if (needs_care (sim, mover))
        move_carefully (sim, mover);
      else
        move_swiftly (sim, mover);
    }
}

void
tz_scheduler_move (TzSimulation *sim)
{
  if (!tz_sources_settle_debts (sim))
    return;

  yield_if_outranked (sim);
  move_while_fuel_lasts (sim);
}
