/* Refusals: a block that looks whether there is room, and sends those who find none out of the model. */

#include "base/tz-number.h"
#include "insight/tz-observation-private.h"

#include <glib/gi18n.h>

enum
{
  /* It keeps a ring of jumps from being followed for ever. */
  LONGEST_ASIDE = 16
};

typedef struct
{
  const TzStatement *block;
  double n_lost;
  double n_tried;
} Loss;

static gboolean
is_occupancy (const TzNode *operand)
{
  return tz_node_is_sna (operand, TZ_SNA_Q) || tz_node_is_sna (operand, TZ_SNA_S)
         || tz_node_is_sna (operand, TZ_SNA_R) || tz_node_is_sna (operand, TZ_SNA_F)
         || tz_node_is_sna (operand, TZ_SNA_CH);
}

static gboolean
looks_for_room (const TzStatement *block)
{
  if (block->verb == TZ_VERB_TEST)
    return is_occupancy (block->operands[TZ_A]) || is_occupancy (block->operands[TZ_B]);
  if (block->verb == TZ_VERB_GATE)
    return tz_statement_describe_operand (block, TZ_A).entity_class == TZ_CLASS_FACILITY
           || tz_statement_describe_operand (block, TZ_A).entity_class == TZ_CLASS_STORAGE;

  return block->verb == TZ_VERB_TRANSFER && tz_node_get_keyword (block->operands[TZ_A]) == TZ_KEYWORD_BOTH;
}

/* The first thing that happens from that block on, past counting and plain jumps. */
static TzVerb
find_fate (const TzFlow *flow, guint number)
{
  for (guint i = 0; i < LONGEST_ASIDE && tz_flow_has_block (flow, number); i++)
    {
      const TzFlowBlock *block = &flow->blocks[number];
      TzVerb verb = block->statement->verb;

      if (block->n_edges != 1
          || (verb != TZ_VERB_SAVEVALUE && verb != TZ_VERB_ASSIGN && verb != TZ_VERB_TABULATE
              && verb != TZ_VERB_MARK && verb != TZ_VERB_TRANSFER))
        return verb;
      number = block->edges[0].target;
    }

  return TZ_VERB_TRANSFER;
}

static gboolean
is_admission (TzVerb verb)
{
  return verb == TZ_VERB_QUEUE || verb == TZ_VERB_SEIZE || verb == TZ_VERB_ENTER || verb == TZ_VERB_PREEMPT
         || verb == TZ_VERB_LINK;
}

/* By block number. */
static guint *
count_ways_in (const TzFlow *flow)
{
  guint *n_ways = g_new0 (guint, flow->n_blocks + 2);

  for (guint number = 1; number <= flow->n_blocks; number++)
    for (guint i = 0; i < flow->blocks[number].n_edges; i++)
      n_ways[flow->blocks[number].edges[i].target]++;

  return n_ways;
}

/* An exit's count is known only if nothing else leads to its block. */
static Loss
count_loss (const TzEvidence *evidence, const guint *n_ways, guint number, guint away, guint onward)
{
  Loss loss = { evidence->flow->blocks[number].statement };

  if (find_fate (evidence->flow, away) != TZ_VERB_TERMINATE
      || !is_admission (find_fate (evidence->flow, onward)))
    return loss;

  loss.n_tried = tz_count_entries (evidence->report, number);
  if (n_ways[away] == 1)
    loss.n_lost = tz_count_entries (evidence->report, away);
  else if (n_ways[onward] == 1)
    loss.n_lost = loss.n_tried - tz_count_entries (evidence->report, onward)
                  - tz_row_get_number ((TzRow){ evidence->report, TZ_SECTION_BLOCKS, number - 1 }, "current");

  return loss;
}

static TzObservation *
describe (Loss loss)
{
  g_autofree char *share = tz_number_localize (loss.n_lost / loss.n_tried, 3);
  g_autofree char *lost = tz_number_localize (loss.n_lost, 0);
  g_autofree char *tried = tz_number_localize (loss.n_tried, 0);

  return tz_observation_new (TZ_OBSERVATION_LOSSES, loss.block,
                             _ ("%s turned away %s of %s, so the loss probability there is %s."),
                             tz_verbs[loss.block->verb].name, lost, tried, share);
}

TzObservation *
tz_observe_losses (const TzEvidence *evidence)
{
  const TzFlow *flow = evidence->flow;
  g_autofree guint *n_ways = count_ways_in (flow);
  Loss greatest = { 0 };

  if (flow->has_unknown_target || flow->has_replaced_blocks
      || tz_report_count_rows (evidence->report, TZ_SECTION_BLOCKS) != flow->n_blocks)
    return NULL;

  for (guint number = 1; number <= flow->n_blocks; number++)
    {
      const TzFlowBlock *block = &flow->blocks[number];

      for (guint away = 0; block->n_edges == 2 && looks_for_room (block->statement) && away < 2; away++)
        {
          Loss loss = count_loss (evidence, n_ways, number, block->edges[away].target,
                                  block->edges[1 - away].target);

          if (loss.n_lost > greatest.n_lost && loss.n_lost <= loss.n_tried)
            greatest = loss;
        }
    }

  return greatest.block != NULL ? describe (greatest) : NULL;
}
