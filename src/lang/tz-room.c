#include "lang/tz-room.h"

#include <math.h>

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
