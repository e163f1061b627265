/* Who holds the units of a storage, worked out from the block graph. */

#include "engine/inspection/tz-stall.h"
#include "engine/tz-engine.h"

enum
{
  UNREACHED = -2,
  UNCERTAIN = -1,
};

typedef struct
{
  const TzFlow *flow;
  gint64 *units;
  /* The blocks whose units have changed. That happens at most twice to each. */
  GQueue changed;
} Tracing;

gboolean
tz_block_may_name (const TzInstruction *block, const TzServer *server)
{
  const TzOperand *operand = &block->operands[TZ_A];
  const TzReference *reference = operand->reference;

  if (operand->code != NULL || block->statement->range_end != 0
      || (reference->name != NULL && reference->name->varies))
    return TRUE;
  if (reference->name != NULL)
    return reference->name->value.number == (double) server->entity.key;

  return reference->number == server->entity.key;
}

static gint64
count_units (const TzInstruction *block)
{
  const TzOperand *operand = &block->operands[TZ_B];

  if (block->operands[TZ_A].code != NULL || block->statement->range_end != 0)
    return UNCERTAIN;
  if (!operand->is_given || operand->is_bound)
    return tz_operand_get_integer (operand, 1);

  return operand->node->kind == TZ_NODE_NUMBER ? tz_truncate (operand->node->number) : UNCERTAIN;
}

static void
arrive (Tracing *self, guint block, gint64 units)
{
  gint64 *known = &self->units[block];

  if (!tz_flow_has_block (self->flow, block) || *known == units || *known == UNCERTAIN)
    return;

  *known = *known == UNREACHED ? units : UNCERTAIN;
  g_queue_push_tail (&self->changed, GUINT_TO_POINTER (block));
}

static void
leave_by_edges (Tracing *self, const TzFlowBlock *block, gint64 units)
{
  for (const TzEdge *edge = block->edges; edge < block->edges + block->n_edges; edge++)
    if (tz_edge_moves_entrant (edge))
      arrive (self, edge->target, units);
    else
      arrive (self, edge->target, edge->kind == TZ_EDGE_COPIES ? 0 : UNCERTAIN);
}

/* FALSE if the block might free another's units. */
static gboolean
pass_block (const TzInstruction *block, const TzServer *storage, gint64 *units)
{
  gint64 change;

  if (block->verb != TZ_VERB_ENTER && block->verb != TZ_VERB_LEAVE)
    return block->verb != TZ_VERB_EXECUTE;
  if (!tz_block_may_name (block, storage))
    return TRUE;

  change = count_units (block);
  if (block->verb == TZ_VERB_ENTER)
    {
      *units = *units >= 0 && change >= 0 && change <= storage->capacity - *units ? *units + change
                                                                                  : UNCERTAIN;
      return TRUE;
    }

  if (change < 0 || change > *units)
    return FALSE;

  *units -= change;
  return TRUE;
}

gint64 *
tz_storage_trace_holdings (const TzSimulation *sim, const TzFlow *flow, const TzServer *storage)
{
  g_autofree gint64 *units = g_new0 (gint64, flow->n_blocks + 2);
  Tracing self = { flow, units };

  if (flow->has_unknown_target || flow->has_replaced_blocks || flow->n_blocks != sim->n_blocks)
    return NULL;

  for (guint i = 1; i <= flow->n_blocks; i++)
    units[i] = UNREACHED;
  for (guint i = 0; i < flow->sources->len; i++)
    arrive (&self, g_array_index (flow->sources, guint, i), 0);

  while (!g_queue_is_empty (&self.changed))
    {
      guint number = GPOINTER_TO_UINT (g_queue_pop_head (&self.changed));
      gint64 held = units[number];

      if (!pass_block (&sim->blocks[number], storage, &held))
        {
          g_queue_clear (&self.changed);
          return NULL;
        }
      leave_by_edges (&self, &flow->blocks[number], held);
    }

  for (guint i = 1; i <= flow->n_blocks; i++)
    units[i] = MAX (units[i], 0);

  return g_steal_pointer (&units);
}
