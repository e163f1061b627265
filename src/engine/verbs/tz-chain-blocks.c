/* LINK and UNLINK. */

#include "engine/state/tz-signposts.h"
#include "engine/tz-engine.h"

void
tz_user_chain_remove (TzSimulation *sim, TzUserChain *self, TzTransaction *transaction)
{
  tz_chain_remove (&self->chain, transaction);
  tz_entity_vacate (&self->entity, 1, sim->clock);
  tz_entity_changed (sim, &self->entity);
}

static double
find_rank (const TzTransaction *mover, const TzOperand *order)
{
  if (order->keyword == TZ_KEYWORD_PR)
    return mover->priority;

  /* Transit times all grow while they wait, so their order is that of the mark times. */
  return tz_node_is_sna (order->node, TZ_SNA_M1) ? mover->mark_time : -order->value.number;
}

static void
insert_in_order (TzSimulation *sim, TzChain *chain, TzTransaction *mover, const TzOperand *order)
{
  if (order->keyword == TZ_KEYWORD_FIFO || order->keyword == TZ_KEYWORD_LIFO)
    {
      /* It ranks with its neighbour, so that a chain that is also linked by value stays in order. */
      const TzTransaction *neighbour = order->keyword == TZ_KEYWORD_FIFO ? chain->last : chain->first;

      mover->rank = neighbour != NULL ? neighbour->rank : 0;
      tz_chain_insert (chain, order->keyword == TZ_KEYWORD_FIFO ? chain->last : NULL, mover);
    }
  else
    tz_signposts_add_behind_peers (sim, chain, mover, find_rank (mover, order));
}

TzStep
tz_do_link (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzUserChain *chain = (TzUserChain *) self->operands[TZ_A].entity;
  gboolean may_pass = self->operands[TZ_C].is_given && !chain->link_indicator;

  chain->link_indicator = TRUE;
  if (may_pass)
    return tz_jump (sim, &self->operands[TZ_C]);

  mover->place = TZ_PLACE_USER_CHAIN;
  mover->entity = &chain->entity;
  insert_in_order (sim, &chain->chain, mover, &self->operands[TZ_B]);
  chain->entity.entries++;
  tz_entity_occupy (&chain->entity, 1, sim->clock);
  tz_entity_changed (sim, &chain->entity);

  return TZ_STEP_REST;
}

static gboolean
judge (TzSimulation *sim, TzInstruction *self, TzTransaction *member, gint64 *patience, gboolean *passes)
{
  TzOperand *test = &self->operands[TZ_D];
  const TzValue *own;
  const TzValue *wanted = &self->operands[TZ_E].value;

  *passes = TRUE;
  if (!test->is_given)
    return TRUE;

  if (test->is_lazy)
    {
      if (!tz_operand_evaluate (sim, test, member, patience))
        return FALSE;
      *passes = test->value.number != 0;
      return TRUE;
    }

  if ((own = tz_transaction_read (sim, member, test->entity)) == NULL
      || (!self->operands[TZ_E].is_given
          && (wanted = tz_transaction_read (sim, sim->active, test->entity)) == NULL))
    return FALSE;

  *passes = tz_compare (self->condition, own->number, wanted->number);
  return TRUE;
}

TzStep
tz_do_unlink (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzOperand *operands = self->operands;
  TzUserChain *chain = (TzUserChain *) operands[TZ_A].entity;
  gboolean from_back = operands[TZ_D].keyword == TZ_KEYWORD_BACK;
  TzTransaction *next = from_back ? chain->chain.last : chain->chain.first;
  gint64 most = tz_operand_get_integer (&operands[TZ_C], G_MAXINT64);
  gint64 patience = TZ_LIMIT_OPERAND_STEPS;
  gint64 n_taken = 0;

  if (most < 0)
    return tz_reject_count (sim, self, TZ_C, 0);
  if (next == NULL)
    chain->link_indicator = FALSE;

  for (; next != NULL && n_taken < most; sim->fuel--)
    {
      TzTransaction *member = next;
      gboolean passes;

      next = from_back ? member->previous : member->next;
      if (!judge (sim, self, member, &patience, &passes))
        return TZ_STEP_BREAK;
      if (!passes)
        continue;

      tz_user_chain_remove (sim, chain, member);
      member->next_block = operands[TZ_B].block;
      tz_make_ready (sim, member);
      n_taken++;
    }

  return n_taken > 0 ? TZ_STEP_ON : tz_jump (sim, &operands[TZ_F]);
}
