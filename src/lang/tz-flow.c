#include "lang/tz-flow.h"

enum
{
  /* Ranges and functions could make the graph quadratic. Past this allowance their targets are unknown. */
  EDGES_PER_BLOCK = 8,
  SPARE_EDGES = 10000,
};

static double
evaluate (const TzFlow *self, const TzStatement *block, const TzNode *node)
{
  return tz_constants_evaluate (self->constants, node, block->block_number);
}

static guint
to_block (const TzFlow *self, double number)
{
  return number >= 1 && number < self->n_blocks + 1 ? (guint) number : 0;
}

static gboolean
has_room (const TzFlow *self, guint n_edges)
{
  return self->edges->len + n_edges <= self->n_blocks * EDGES_PER_BLOCK + SPARE_EDGES;
}

static void
add_edge (TzFlow *self, const TzStatement *block, TzEdge edge)
{
  TzFlowBlock *from = &self->blocks[block->block_number];

  g_array_append_val (self->edges, edge);
  from->n_edges++;
  from->has_unknown_target |= edge.target == 0;
}

static void
add_unknown (TzFlow *self, const TzStatement *block, TzEdgeKind kind, const TzNode *operand)
{
  add_edge (self, block, (TzEdge){ kind, 0, TZ_UNKNOWN, operand });
}

/* A destination that is left out is the following block. */
static void
add_destination (TzFlow *self, const TzStatement *block, TzEdgeKind kind, const TzNode *operand,
                 double probability)
{
  guint target = operand != NULL ? to_block (self, evaluate (self, block, operand)) : block->block_number + 1;

  add_edge (self, block, (TzEdge){ kind, target, probability, operand });
}

static void
add_function (TzFlow *self, const TzStatement *block, const TzNode *name, double offset)
{
  const TzStatement *function = tz_constants_get_definition (self->constants, name);
  double below = 0;
  gboolean is_random;

  /* A continuous function gives the blocks between its points too. */
  if (function == NULL || function->verb != TZ_VERB_FUNCTION || function->function_type == 'C')
    {
      add_unknown (self, block, TZ_EDGE_JUMP, block->operands[TZ_B]);
      return;
    }

  is_random = tz_node_is_sna (function->operands[TZ_A], TZ_SNA_RN);
  for (const TzNode *point = function->list; point != NULL; point = point->next)
    {
      const TzNode *y = point->child->next;
      double x = point->next != NULL ? evaluate (self, block, point->child) : 1;

      if (!has_room (self, 1))
        {
          add_unknown (self, block, TZ_EDGE_JUMP, block->operands[TZ_B]);
          return;
        }
      add_edge (self, block,
                (TzEdge){ is_random ? TZ_EDGE_CHANCE : TZ_EDGE_JUMP,
                          to_block (self, evaluate (self, block, y) + offset),
                          is_random ? x - below : TZ_UNKNOWN, y });
      below = x;
    }
}

static void
add_range (TzFlow *self, const TzStatement *block, gboolean at_random)
{
  TzNode *const *operands = block->operands;
  guint first = operands[TZ_B] != NULL ? to_block (self, evaluate (self, block, operands[TZ_B]))
                                       : block->block_number + 1;
  guint last = operands[TZ_C] != NULL ? to_block (self, evaluate (self, block, operands[TZ_C])) : first;
  guint step = operands[TZ_D] != NULL && !at_random ? to_block (self, evaluate (self, block, operands[TZ_D]))
                                                    : 1;

  if (first == 0 || last < first || step == 0 || !has_room (self, (last - first) / step + 1))
    {
      add_unknown (self, block, TZ_EDGE_ALTERNATIVE, operands[TZ_B]);
      return;
    }

  for (guint target = first; target <= last; target += step)
    add_edge (self, block,
              (TzEdge){ TZ_EDGE_ALTERNATIVE, target, at_random ? 1.0 / (last - first + 1) : TZ_UNKNOWN,
                        operands[target == first ? TZ_B : TZ_C] });
}

static double
find_probability (const TzFlow *self, const TzStatement *block)
{
  const TzNode *operand = block->operands[TZ_A];
  const TzStatement *definition = tz_constants_get_definition (self->constants, operand);
  const TzNode *written = definition != NULL && definition->verb == TZ_VERB_EQU ? definition->operands[TZ_A]
                                                                                : operand;
  double value = evaluate (self, block, operand);

  /* Whether a 1 is all or a thousandth depends on its type, which only a plain number shows. */
  if (value == 1 && written->kind != TZ_NODE_NUMBER)
    return TZ_UNKNOWN;

  return tz_number_as_probability (value, value == 1 && written->is_integer);
}

static void
add_transfer (TzFlow *self, const TzStatement *block)
{
  TzNode *const *operands = block->operands;
  TzKeyword mode = tz_node_get_keyword (operands[TZ_A]);

  if (mode == TZ_KEYWORD_BOTH || mode == TZ_KEYWORD_SIM)
    {
      add_destination (self, block, TZ_EDGE_ALTERNATIVE, operands[TZ_B], TZ_UNKNOWN);
      add_destination (self, block, TZ_EDGE_ALTERNATIVE, operands[TZ_C], TZ_UNKNOWN);
    }
  else if (mode == TZ_KEYWORD_ALL || mode == TZ_KEYWORD_PICK)
    add_range (self, block, mode == TZ_KEYWORD_PICK);
  else if (mode == TZ_KEYWORD_FN)
    add_function (self, block, operands[TZ_B],
                  operands[TZ_C] != NULL ? evaluate (self, block, operands[TZ_C]) : 0);
  else if (mode == TZ_KEYWORD_P)
    add_unknown (self, block, TZ_EDGE_JUMP, operands[TZ_B]);
  else if (mode == TZ_KEYWORD_NONE && operands[TZ_A] != NULL)
    {
      double probability = find_probability (self, block);

      add_destination (self, block, TZ_EDGE_CHANCE, operands[TZ_B], 1 - probability);
      add_destination (self, block, TZ_EDGE_CHANCE, operands[TZ_C], probability);
    }
  else if (tz_node_is_sna (operands[TZ_B], TZ_SNA_FN) && !operands[TZ_B]->indirect)
    add_function (self, block, operands[TZ_B]->child, 0);
  else
    add_destination (self, block, TZ_EDGE_JUMP, operands[TZ_B], TZ_UNKNOWN);
}

static void
add_side_exits (TzFlow *self, const TzStatement *block)
{
  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    {
      const TzOperandInfo *info = &tz_verbs[block->verb].operands[i];

      if (info->entity_class != TZ_CLASS_BLOCK)
        continue;

      if (block->verb == TZ_VERB_SPLIT)
        add_destination (self, block, TZ_EDGE_COPIES, block->operands[i], TZ_UNKNOWN);
      else if (block->operands[i] != NULL)
        add_destination (self, block,
                         info->lazy                      ? TZ_EDGE_OTHERWISE
                         : block->verb == TZ_VERB_UNLINK ? TZ_EDGE_UNLINKED
                                                         : TZ_EDGE_DISPLACED,
                         block->operands[i], TZ_UNKNOWN);
    }
}

static void
add_edges (TzFlow *self, const TzStatement *block)
{
  if (block->verb == TZ_VERB_TERMINATE)
    return;

  if (block->verb != TZ_VERB_TRANSFER && block->verb != TZ_VERB_LINK)
    add_destination (self, block, TZ_EDGE_NEXT, NULL, TZ_UNKNOWN);

  if (block->broken || block->verb == TZ_VERB_EXECUTE)
    add_unknown (self, block, TZ_EDGE_OTHERWISE, NULL);
  else if (block->verb == TZ_VERB_TRANSFER)
    add_transfer (self, block);
  else if (block->verb != TZ_VERB_MATCH)
    add_side_exits (self, block);
}

static void
add_block (TzFlow *self, const TzStatement *block)
{
  guint number = block->block_number;

  if (block->verb == TZ_VERB_GENERATE)
    g_array_append_val (self->sources, number);
  if (block->verb == TZ_VERB_GENERATE || number == 1)
    g_array_append_vals (self->segments, &(TzFlowSegment){ number, number }, 1);
  g_array_index (self->segments, TzFlowSegment, self->segments->len - 1).last = number;

  self->blocks[number].statement = block;
  self->blocks[number].segment = self->segments->len - 1;
  add_edges (self, block);
}

static void
add_threshold (TzFlow *self, const TzStatement *integrate, const TzNode *operand)
{
  guint number = to_block (self, evaluate (self, integrate, operand));

  if (number != 0)
    g_array_append_val (self->sources, number);
  else if (operand != NULL)
    self->has_unknown_target = TRUE;
}

static void
mark_reached (TzFlow *self)
{
  g_autoptr (GArray) pending = g_array_copy (self->sources);

  for (guint i = 0; i < pending->len; i++)
    {
      TzFlowBlock *block = &self->blocks[g_array_index (pending, guint, i)];

      if (block->reached)
        continue;

      block->reached = TRUE;
      self->has_unknown_target |= block->has_unknown_target;
      for (guint j = 0; j < block->n_edges; j++)
        if (tz_flow_has_block (self, block->edges[j].target))
          g_array_append_val (pending, block->edges[j].target);
    }
}

TzFlow *
tz_flow_new (const TzModel *model)
{
  TzFlow *self = g_new0 (TzFlow, 1);

  self->n_blocks = model->n_blocks;
  self->blocks = g_new0 (TzFlowBlock, model->n_blocks + 1);
  self->segments = g_array_new (FALSE, FALSE, sizeof (TzFlowSegment));
  self->sources = g_array_sized_new (FALSE, FALSE, sizeof (guint), 1);
  self->edges = g_array_sized_new (FALSE, FALSE, sizeof (TzEdge), model->n_blocks + 1);
  self->constants = tz_constants_new (model);

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      if (statement->verb == TZ_VERB_INTEGRATE && !statement->broken)
        {
          add_threshold (self, statement, statement->operands[TZ_C]);
          add_threshold (self, statement, statement->operands[TZ_E]);
        }
      else if (self->blocks[statement->block_number].statement != NULL)
        self->has_replaced_blocks = TRUE;
      else if (statement->block_number != 0)
        add_block (self, statement);
    }

  /* The array has stopped growing, so its parts can be pointed at. */
  for (guint number = 1, first = 0; number <= self->n_blocks; first += self->blocks[number++].n_edges)
    self->blocks[number].edges = &g_array_index (self->edges, TzEdge, first);
  mark_reached (self);

  return self;
}

void
tz_flow_settle_tests (TzFlow *self)
{
  for (TzFlowBlock *block = self->blocks + 1; block <= self->blocks + self->n_blocks; block++)
    {
      const TzStatement *test = block->statement;

      block->reached = FALSE;
      if (test->verb == TZ_VERB_TEST && !test->broken && block->n_edges == 2)
        {
          double left = evaluate (self, test, test->operands[TZ_A]);
          double right = evaluate (self, test, test->operands[TZ_B]);

          if (isnan (left) || isnan (right))
            continue;

          block->edges += (block->edges->kind == TZ_EDGE_NEXT)
                          != (tz_compare (test->condition, left, right) != 0);
          block->n_edges = 1;
        }
    }

  mark_reached (self);
}

void
tz_flow_free (TzFlow *self)
{
  g_free (self->blocks);
  g_array_unref (self->segments);
  g_array_unref (self->sources);
  g_array_unref (self->edges);
  tz_constants_free (self->constants);
  g_free (self);
}
