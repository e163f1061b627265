/* Paths that lead nowhere, blocks that no path leads to, and waits that never end or are not measured. */

#include "lang/checks/tz-checker.h"
#include "lang/checks/tz-ledger.h"

#include <glib/gi18n.h>

static void
check_exits (TzChecker *self, const TzFlowBlock *block)
{
  const TzStatement *statement = block->statement;

  for (const TzEdge *edge = block->edges; edge < block->edges + block->n_edges; edge++)
    {
      const TzStatement *target = tz_flow_has_block (self->flow, edge->target)
                                      ? tz_checker_get_block (self, edge->target)
                                      : NULL;
      TzDiagnostic *mistake;

      if (edge->probability == 0)
        continue;

      /* A model without a START is still being written, and its last line is seldom the last for long. */
      if (edge->target > self->flow->n_blocks && self->model->has_start)
        mistake = tz_checker_report (self, FALLS_OFF_END, statement->verb_span);
      else if (target == NULL || target->verb != TZ_VERB_GENERATE)
        continue;
      else if (edge->operand == NULL)
        mistake = tz_checker_report (self, FALLS_INTO_GENERATE, statement->verb_span,
                                     tz_checker_spell_line (self, target));
      else
        mistake = tz_checker_report (self, JUMPS_TO_GENERATE, edge->operand->span,
                                     tz_checker_spell_line (self, target));

      if (target != NULL)
        tz_diagnostic_relate (mistake, target->verb_span);
      if (edge->operand == NULL)
        tz_checker_offer_below (self, mistake, statement->span.end.line, statement, "TERMINATE");
      return;
    }
}

/* One message covers the blocks that follow it too. */
static void
check_reach (TzChecker *self, guint number)
{
  const TzFlowBlock *block = &self->flow->blocks[number];
  const TzStatement *statement = block->statement;

  /* Many write an idle TERMINATE below a TRANSFER, just to close the segment. */
  if (self->flow->has_unknown_target || (number > 1 && !block[-1].reached)
      || (statement->verb == TZ_VERB_TERMINATE && statement->label == NULL
          && statement->operands[TZ_A] == NULL))
    return;

  tz_checker_report (self, UNREACHABLE, statement->verb_span);
}

/* Waits */

static gboolean
is_fixed_while_waiting (const TzChecker *self, const TzNode *node)
{
  return !isnan (tz_checker_evaluate (self, node))
         || (tz_node_is_sna (node, TZ_SNA_P) && !node->indirect && !self->has_verb[TZ_VERB_ALTER]);
}

/* TRANSFER BOTH and ALL use a refusal to choose another way. */
static void
check_endless_test (TzChecker *self, const TzStatement *test)
{
  TzNode *const *operands = test->operands;

  if (operands[TZ_C] == NULL && tz_checker_only_follows (self, test->block_number) && !self->displaces
      && is_fixed_while_waiting (self, operands[TZ_A]) && is_fixed_while_waiting (self, operands[TZ_B]))
    tz_checker_report (self, ENDLESS_TEST, test->verb_span);
}

/* The first block from `number` on that can hold a transaction up or is a `wanted`; 0 if another path joins.
 */
static guint
skip_passing_blocks (TzChecker *self, guint number, TzVerb wanted)
{
  for (; tz_checker_only_follows (self, number) && tz_checker_spend (self, 1); number++)
    if (tz_checker_get_block (self, number)->verb == wanted || !tz_checker_passes_at_once (self, number))
      return number;

  return 0;
}

static void
check_measured_wait (TzChecker *self, const TzStatement *queue)
{
  guint number = skip_passing_blocks (self, queue->block_number + 1, TZ_VERB_DEPART);
  const TzStatement *depart = tz_checker_get_block (self, number);
  const TzStatement *above = tz_checker_get_block (self, queue->block_number - 1);
  const TzStatement *below;
  TzDiagnostic *mistake;

  if (depart == NULL || depart->verb != TZ_VERB_DEPART
      || !tz_checker_same_entity (self, queue->operands[TZ_A], depart->operands[TZ_A]))
    return;

  below = tz_checker_get_block (self, skip_passing_blocks (self, number + 1, TZ_VERB_QUEUE));
  if (below != NULL && tz_verb_takes_server (below->verb))
    {
      mistake = tz_checker_report (self, DEPART_BEFORE_WAIT, depart->verb_span, tz_verbs[below->verb].name,
                                   tz_checker_spell_line (self, below));
      tz_diagnostic_relate (mistake, below->verb_span);
      if (below->block_number == number + 1)
        tz_checker_offer_swap (
            self, mistake, depart, below,
            tz_checker_print (self, _ ("Move DEPART below %s"), tz_verbs[below->verb].name));
    }
  else if (above != NULL && tz_verb_takes_server (above->verb)
           && tz_checker_only_follows (self, queue->block_number))
    {
      mistake = tz_checker_report (self, QUEUE_AFTER_WAIT, queue->verb_span, tz_verbs[above->verb].name,
                                   tz_checker_spell_line (self, above));
      tz_diagnostic_relate (mistake, above->verb_span);
      tz_checker_offer_swap (self, mistake, above, queue,
                             tz_checker_print (self, _ ("Move QUEUE above %s"), tz_verbs[above->verb].name));
    }
}

void
tz_check_paths (TzChecker *self)
{
  for (guint number = 1; number <= self->flow->n_blocks; number++)
    {
      const TzFlowBlock *block = &self->flow->blocks[number];

      if (!block->reached)
        {
          check_reach (self, number);
          continue;
        }

      check_exits (self, block);
      if (block->statement->verb == TZ_VERB_TEST)
        check_endless_test (self, block->statement);
      else if (block->statement->verb == TZ_VERB_QUEUE)
        check_measured_wait (self, block->statement);
    }
}
