/* An entity that just one block takes, so that the blocks around that one show how it is meant to be used. */

#include "lang/checks/tz-resource.h"

#include <glib/gi18n.h>

enum
{
  FARTHEST_GUARD = 8
};

/* A condition that is the wrong way round */

/* The opposite of a block's condition if that is false while nothing holds the entity; otherwise NONE. */
static TzKeyword
find_opposite (const TzChecker *checker, const TzResource *resource, const TzStatement *guard,
               const TzNode *name)
{
  const TzNode *subject = guard->operands[TZ_A];
  double limit = tz_checker_evaluate (checker, guard->operands[TZ_B]);

  for (guint i = 0; i < G_N_ELEMENTS (resource->busy) && guard->verb == TZ_VERB_GATE; i++)
    if (guard->condition == resource->busy[i][0] && tz_checker_same_entity (checker, subject, name))
      return resource->busy[i][1];

  if (guard->verb != TZ_VERB_TEST || !tz_node_is_sna (subject, resource->content)
      || !tz_checker_same_entity (checker, subject->child, name))
    return TZ_KEYWORD_NONE;

  if (guard->condition == TZ_KEYWORD_G && limit >= 0)
    return TZ_KEYWORD_LE;
  if ((guard->condition == TZ_KEYWORD_GE || guard->condition == TZ_KEYWORD_E) && limit > 0)
    return TZ_KEYWORD_L;

  return TZ_KEYWORD_NONE;
}

static void
check_guard (TzLedger *ledger, const TzResource *resource, const TzMention *only_taker)
{
  TzChecker *checker = ledger->checker;

  for (guint block = only_taker->block;
       tz_checker_only_follows (checker, block) && only_taker->block - block < FARTHEST_GUARD; block--)
    {
      const TzStatement *guard = tz_checker_get_block (checker, block - 1);
      TzKeyword opposite = find_opposite (checker, resource, guard, only_taker->name);
      TzSpan span = guard->verb_span;

      if (opposite == TZ_KEYWORD_NONE || guard->operands[TZ_A]->in_parentheses)
        continue;

      span.end = guard->operands[TZ_A]->span.end;
      tz_checker_offer (
          tz_checker_report (checker, CLOSED_GUARD, span, tz_checker_quote_node (checker, only_taker->name)),
          span,
          tz_checker_print (checker, "%s %s %s", tz_verbs[guard->verb].name, tz_keyword_get_name (opposite),
                            tz_checker_quote (checker, guard->operands[TZ_A]->span)),
          NULL);
      return;
    }
}

/* Blocks that are missing or out of order */

static double
find_amount (const TzChecker *self, const TzStatement *block)
{
  const TzNode *units = block->operands[TZ_B];

  return units == NULL || units->kind == TZ_NODE_KEYWORD ? 1 : trunc (tz_checker_evaluate (self, units));
}

/* The entity's only two blocks, if every transaction goes straight from the one to the other. */
static void
check_only_pair (TzChecker *self, const TzStatement *taker, const TzStatement *giver)
{
  const TzStatement *below = tz_checker_only_follows (self, giver->block_number + 1)
                                 ? tz_checker_get_block (self, giver->block_number + 1)
                                 : NULL;
  /* To pass through in no time is the point of an interruption, or of a gate that can be closed. */
  gboolean is_instant = taker->verb != TZ_VERB_PREEMPT && !self->has_verb[TZ_VERB_FUNAVAIL]
                        && !self->has_verb[TZ_VERB_SUNAVAIL];
  guint block = taker->block_number + 1;

  for (; block < giver->block_number && tz_checker_only_follows (self, block) && tz_checker_spend (self, 1);
       block++)
    is_instant &= tz_checker_get_block (self, block)->verb == TZ_VERB_DEPART;
  if (block != giver->block_number || !tz_checker_only_follows (self, block) || taker->verb == TZ_VERB_QUEUE)
    return;

  if (taker->verb == TZ_VERB_ENTER && islessgreater (find_amount (self, taker), find_amount (self, giver)))
    tz_checker_report (
        self, UNEQUAL_AMOUNTS, giver->verb_span, tz_checker_spell (self, find_amount (self, giver)),
        tz_checker_spell_line (self, taker), tz_checker_spell (self, find_amount (self, taker)));
  else if (is_instant && below != NULL && below->verb == TZ_VERB_ADVANCE)
    {
      const char *verb = tz_verbs[giver->verb].name;

      tz_checker_offer_swap (self,
                             tz_checker_report (self, HELD_NO_TIME, giver->verb_span,
                                                tz_checker_quote_node (self, giver->operands[TZ_A]), verb),
                             giver, below, tz_checker_print (self, _ ("Move %s below ADVANCE"), verb));
    }
}

/* A queue that is only joined is a counter, unless it stands straight above the block where all wait. */
static void
check_departure (TzChecker *self, const TzMention *queue)
{
  const TzStatement *server = tz_checker_only_follows (self, queue->block + 1)
                                  ? tz_checker_get_block (self, queue->block + 1)
                                  : NULL;
  const char *name = tz_checker_quote_node (self, queue->name);

  if (server != NULL && (server->verb == TZ_VERB_SEIZE || server->verb == TZ_VERB_ENTER)
      && self->model->has_start)
    tz_checker_offer_below (
        self, tz_checker_report (self, NEVER_DEPARTED, queue->name->span, name, tz_verbs[server->verb].name),
        server->span.end.line, server, tz_checker_print (self, "DEPART %s", name));
}

void
tz_check_only_taker (TzLedger *ledger, const TzResource *resource, const TzAccount *account)
{
  TzChecker *checker = ledger->checker;
  const TzMention *taker = tz_account_get_use (account, TZ_DEED_TAKES, 0);
  guint n_givers = account->uses[TZ_DEED_GIVES]->len;

  check_guard (ledger, resource, taker);
  if (ledger->has_computed[TZ_DEED_GIVES])
    return;

  if (n_givers == 0 && !account->is_settled && resource->entity_class == TZ_CLASS_QUEUE)
    check_departure (checker, taker);
  else if (n_givers == 1)
    check_only_pair (checker, tz_checker_get_block (checker, taker->block),
                     tz_checker_get_block (checker, tz_account_get_use (account, TZ_DEED_GIVES, 0)->block));
}
