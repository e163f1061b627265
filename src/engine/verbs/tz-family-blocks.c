/* SPLIT, ADOPT, and the blocks in which relatives wait for one another. */

#include "engine/tz-engine.h"

static gboolean
number_relative (TzSimulation *sim, TzTransaction *relative, const TzEntity *parameter, gint64 serial)
{
  TzValue *place = parameter != NULL ? tz_transaction_open (sim, relative, parameter) : NULL;

  if (place != NULL)
    *place = tz_value_combine (*place, *place, place->number + (double) serial);

  return place != NULL || parameter == NULL;
}

TzStep
tz_do_split (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzOperand *destination = &self->operands[TZ_B];
  const TzEntity *serial = self->operands[TZ_C].entity;
  gint64 n_copies = self->operands[TZ_A].integer;
  gint64 patience = TZ_LIMIT_OPERAND_STEPS;

  if (n_copies < 0)
    return tz_reject_count (sim, self, TZ_A, 0);
  if (n_copies > TZ_LIMIT_TRANSACTIONS)
    return tz_stop (sim, TOO_MANY_TRANSACTIONS, G_STRINGIFY (TZ_LIMIT_TRANSACTIONS));
  if (!number_relative (sim, mover, serial, 1))
    return TZ_STEP_BREAK;

  for (gint64 i = 1; i <= n_copies; i++, sim->fuel--)
    {
      TzTransaction *copy = tz_transaction_copy (sim, mover);

      if (copy == NULL || !number_relative (sim, copy, serial, i)
          || !tz_operand_evaluate (sim, destination, copy, &patience))
        return TZ_STEP_BREAK;

      copy->block = self;
      copy->next_block = destination->is_given ? destination->block : self + 1;
      self->entity.content++;
      tz_make_ready (sim, copy);
    }

  return TZ_STEP_ON;
}

TzStep
tz_do_adopt (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  if (self->operands[TZ_A].integer < 1)
    return tz_reject_count (sim, self, TZ_A, 1);

  mover->family = self->operands[TZ_A].integer;
  return TZ_STEP_ON;
}

static TzParty *
find_party (const TzInstruction *block, const TzTransaction *relative)
{
  return block->parties != NULL ? tz_parties_find (block->parties, relative->family) : NULL;
}

gboolean
tz_block_holds_relative (const TzInstruction *block, const TzTransaction *transaction)
{
  return find_party (block, transaction) != NULL;
}

static TzParty *
start_party (TzInstruction *block, gint64 family, gint64 n_awaited)
{
  if (block->parties == NULL)
    block->parties = tz_parties_new ();

  return tz_parties_add (block->parties, family, n_awaited);
}

static TzStep
wait_in_party (TzSimulation *sim, TzInstruction *block, TzParty *party, TzTransaction *mover)
{
  mover->place = TZ_PLACE_MATCH;
  mover->entity = &block->entity;
  tz_chain_add_behind_peers (sim, &party->members, mover, 0);

  return TZ_STEP_REST;
}

static void
leave_party (TzSimulation *sim, TzInstruction *block, TzParty *party, TzTransaction *member)
{
  tz_chain_remove (&party->members, member);
  if (party->members.first == NULL)
    tz_parties_remove (block->parties, party);
  tz_entity_changed (sim, &block->entity);
}

void
tz_party_remove (TzSimulation *sim, TzInstruction *block, TzTransaction *transaction)
{
  leave_party (sim, block, find_party (block, transaction), transaction);
}

static void
let_go (TzSimulation *sim, TzInstruction *block, TzParty *party, gint64 n_members)
{
  for (gint64 i = 0; i < n_members; i++)
    {
      TzTransaction *member = party->members.first;

      leave_party (sim, block, party, member);
      tz_make_ready_unless_preempted (sim, member);
    }
}

static TzStep
go_on_unless_preempted (TzSimulation *sim, TzTransaction *mover)
{
  if (!mover->is_preempted)
    return TZ_STEP_ON;

  tz_make_ready_unless_preempted (sim, mover);
  return TZ_STEP_REST;
}

TzStep
tz_do_assemble (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzParty *party = find_party (self, mover);
  gint64 count = self->operands[TZ_A].integer;
  TzStep outcome = TZ_STEP_GONE;

  if (party == NULL && count <= 1)
    return count == 1 ? go_on_unless_preempted (sim, mover) : tz_reject_count (sim, self, TZ_A, 1);
  if (party == NULL)
    return wait_in_party (sim, self, start_party (self, mover->family, count - 1), mover);

  if (self->verb == TZ_VERB_GATHER)
    outcome = wait_in_party (sim, self, party, mover);
  else if (mover->n_claims > 0 && !tz_facilities_forget (sim, self, mover))
    return TZ_STEP_BREAK;

  if (--party->n_awaited == 0)
    let_go (sim, self, party, party->members.length);

  return outcome;
}

TzStep
tz_do_match (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzInstruction *conjugate = self->operands[TZ_A].block;
  TzParty *party = find_party (conjugate, mover);

  if (party != NULL)
    {
      let_go (sim, conjugate, party, 1);
      return go_on_unless_preempted (sim, mover);
    }

  party = find_party (self, mover);
  return wait_in_party (sim, self, party != NULL ? party : start_party (self, mover->family, 0), mover);
}
