#include "lang/tz-room.h"

#include <math.h>

enum
{
  /* It keeps a ring of jumps from being followed for ever. */
  HORIZON = 16,
  /* How far below a QUEUE its DEPART is looked for. */
  LONGEST_STAY = 100,
};

/* What it means when a block's condition holds. */
typedef enum
{
  FULL = -1,
  NEITHER,
  ROOM,
} Verdict;

static Verdict
judge_state (TzKeyword state)
{
  switch (state)
    {
    case TZ_KEYWORD_NU:
    case TZ_KEYWORD_FNU:
    case TZ_KEYWORD_SNF:
    case TZ_KEYWORD_SE:
    case TZ_KEYWORD_NI:
    case TZ_KEYWORD_FNI:
    case TZ_KEYWORD_FV:
    case TZ_KEYWORD_SV:
      return ROOM;
    case TZ_KEYWORD_U:
    case TZ_KEYWORD_FU:
    case TZ_KEYWORD_SF:
    case TZ_KEYWORD_SNE:
    case TZ_KEYWORD_I:
    case TZ_KEYWORD_FI:
    case TZ_KEYWORD_FNV:
    case TZ_KEYWORD_SNV:
      return FULL;
    default:
      return NEITHER;
    }
}

/* What a small value of the operand means. */
static Verdict
judge_small (const TzNode *operand)
{
  if (tz_node_is_sna (operand, TZ_SNA_R))
    return FULL;

  return tz_node_is_sna (operand, TZ_SNA_Q) || tz_node_is_sna (operand, TZ_SNA_S)
                 || tz_node_is_sna (operand, TZ_SNA_F) || tz_node_is_sna (operand, TZ_SNA_SF)
                 || tz_node_is_sna (operand, TZ_SNA_CH)
             ? ROOM
             : NEITHER;
}

static Verdict
judge_test (const TzStatement *test)
{
  gboolean is_swapped = judge_small (test->operands[TZ_A]) == NEITHER;
  Verdict small = judge_small (test->operands[is_swapped ? TZ_B : TZ_A]);
  const TzNode *bound = test->operands[is_swapped ? TZ_A : TZ_B];
  gboolean is_zero = bound != NULL && bound->kind == TZ_NODE_NUMBER && bound->number == 0;
  TzKeyword relation = test->condition;

  if (relation == TZ_KEYWORD_E || relation == TZ_KEYWORD_NE)
    return (relation == TZ_KEYWORD_E) == is_zero ? small : -small;

  return (relation == TZ_KEYWORD_L || relation == TZ_KEYWORD_LE) != is_swapped ? small : -small;
}

gboolean
tz_edge_finds_no_room (const TzFlowBlock *block, const TzEdge *edge)
{
  const TzStatement *statement = block->statement;
  Verdict verdict = statement->verb == TZ_VERB_GATE   ? judge_state (statement->condition)
                    : statement->verb == TZ_VERB_TEST ? judge_test (statement)
                                                      : NEITHER;

  /* Of TRANSFER BOTH and ALL. */
  if (edge->kind == TZ_EDGE_ALTERNATIVE)
    return edge > block->edges && isnan (edge->probability)
           && tz_node_get_keyword (statement->operands[TZ_A]) != TZ_KEYWORD_SIM;

  return block->n_edges == 2 && verdict == (edge->kind == TZ_EDGE_NEXT ? FULL : ROOM);
}

static gboolean
only_counts_or_jumps (const TzFlowBlock *block)
{
  TzVerb verb = block->statement->verb;

  return block->n_edges == 1
         && (verb == TZ_VERB_SAVEVALUE || verb == TZ_VERB_MSAVEVALUE || verb == TZ_VERB_ASSIGN
             || verb == TZ_VERB_TABULATE || verb == TZ_VERB_MARK || verb == TZ_VERB_DEPART
             || verb == TZ_VERB_TRANSFER);
}

/* The TERMINATE that comes straight after that block, or 0. */
static guint
find_exit (const TzFlow *flow, guint number)
{
  for (guint i = 0; i < HORIZON && tz_flow_has_block (flow, number); i++)
    {
      if (!only_counts_or_jumps (&flow->blocks[number]))
        return flow->blocks[number].statement->verb == TZ_VERB_TERMINATE ? number : 0;
      number = flow->blocks[number].edges[0].target;
    }

  return 0;
}

/* A segment that only keeps watch on a server asks the same question, but never joins it. */
static gboolean
leads_to_admission (const TzFlow *flow, guint number)
{
  for (guint i = 0; i < HORIZON && tz_flow_has_block (flow, number); i++)
    {
      const TzFlowBlock *block = &flow->blocks[number];
      TzVerb verb = block->statement->verb;

      if (tz_verb_takes_server (verb) || verb == TZ_VERB_QUEUE || verb == TZ_VERB_LINK)
        return TRUE;
      number = block->n_edges > 0 ? block->edges[0].target : 0;
    }

  return FALSE;
}

/* TRANSFER ALL never gets past an alternative that admits everyone, so only the first counts. */
const TzEdge *
tz_flow_find_refusal (const TzFlow *flow, guint number, guint *exit)
{
  const TzFlowBlock *block = &flow->blocks[number];

  for (guint i = 0; i < block->n_edges; i++)
    {
      *exit = tz_edge_finds_no_room (block, &block->edges[i]) ? find_exit (flow, block->edges[i].target) : 0;
      if (*exit != 0 && leads_to_admission (flow, block->edges[i == 0].target))
        return &block->edges[i];
    }

  return NULL;
}

static gboolean
name_the_same (const TzStatement *block, const TzStatement *other)
{
  const TzNode *first = block->operands[TZ_A], *second = other->operands[TZ_A];

  return tz_node_is_fixed_entity (first) && tz_node_is_fixed_entity (second)
         && first->symbol == second->symbol && first->number == second->number;
}

gboolean
tz_queue_spans_service (const TzModel *model, const TzStatement *queue)
{
  gboolean has_server = FALSE;
  gboolean is_served = FALSE;

  for (guint i = queue->block_number + 1; i <= MIN (model->n_blocks, queue->block_number + LONGEST_STAY); i++)
    {
      const TzStatement *block = tz_model_get_block (model, i);

      if (block->verb == TZ_VERB_DEPART && name_the_same (block, queue))
        return is_served;
      if (block->verb == TZ_VERB_GENERATE || block->verb == TZ_VERB_TERMINATE)
        break;

      has_server |= tz_verb_takes_server (block->verb);
      is_served = !tz_verb_takes_server (block->verb)
                  && (is_served || (has_server && block->verb == TZ_VERB_ADVANCE));
    }

  return FALSE;
}
