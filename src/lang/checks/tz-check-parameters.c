/* Parameters that are read before they are set. */

#include "lang/checks/tz-ledger.h"

enum
{
  /* Variables and functions may use one another, even in a circle. */
  DEEPEST_DEFINITION = 4
};

static void note_reads (TzLedger *ledger, guint block, const TzNode *node, guint depth);

/* A variable's formula, and the argument of a function or table, are evaluated for the transaction. */
static void
note_reads_through (TzLedger *ledger, guint block, const TzNode *name, TzClass entity_class, guint depth)
{
  const TzStatement *definition = tz_constants_get_definition (ledger->checker->flow->constants, name);

  if (definition != NULL && tz_verbs[definition->verb].label_class == entity_class
      && depth < DEEPEST_DEFINITION)
    note_reads (ledger, block, definition->operands[TZ_A], depth + 1);
}

static void
note_reads (TzLedger *ledger, guint block, const TzNode *node, guint depth)
{
  if (node == NULL || !tz_checker_spend (ledger->checker, 1))
    return;

  if (node->kind == TZ_NODE_SNA && node->child != NULL)
    {
      if (node->sna == TZ_SNA_P || node->sna == TZ_SNA_MP)
        tz_ledger_note (ledger, TZ_DEED_READS, block, node->child);
      else if (node->sna == TZ_SNA_V || node->sna == TZ_SNA_BV || node->sna == TZ_SNA_FN)
        note_reads_through (ledger, block, node->child, tz_snas[node->sna].entity_class, depth);
    }

  for (const TzNode *child = node->child; child != NULL; child = child->next)
    note_reads (ledger, block, child, depth);
}

static gboolean
sets_anothers (TzVerb verb)
{
  return verb == TZ_VERB_ALTER || verb == TZ_VERB_PREEMPT || verb == TZ_VERB_FUNAVAIL
         || verb == TZ_VERB_DISPLACE;
}

/* FALSE if the block may set any parameter of any transaction. */
static gboolean
note_block (TzLedger *ledger, const TzStatement *block)
{
  static const TzNode first_parameter = { TZ_NODE_NUMBER, .number = 1 };
  guint number = block->block_number;

  if (block->verb == TZ_VERB_INDEX)
    tz_ledger_note (ledger, TZ_DEED_TAKES, number, &first_parameter);
  else if (block->verb == TZ_VERB_TABULATE)
    note_reads_through (ledger, number, block->operands[TZ_A], TZ_CLASS_TABLE, 0);

  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    {
      const TzNode *operand = block->operands[i];
      TzOperandInfo info;
      TzAccount *account;

      if (operand == NULL || operand->kind == TZ_NODE_KEYWORD)
        continue;

      info = tz_statement_describe_operand (block, i);
      if (!info.lazy)
        note_reads (ledger, number, operand, 0);
      if (info.entity_class != TZ_CLASS_PARAMETER || info.role != TZ_ROLE_ENTITY)
        continue;

      account = tz_ledger_note (ledger,
                                info.applied || block->verb == TZ_VERB_LOOP ? TZ_DEED_READS : TZ_DEED_TAKES,
                                number, operand);
      if (sets_anothers (block->verb) && account == NULL)
        return FALSE;
      if (sets_anothers (block->verb))
        account->is_settled = TRUE;
    }

  return TRUE;
}

static void
check_account (TzLedger *ledger, const TzAccount *account)
{
  TzChecker *checker = ledger->checker;
  const TzMention *use = tz_account_get_use (account, TZ_DEED_READS, 0);
  const TzStatement *origin;

  if (account->uses[TZ_DEED_TAKES]->len == 0 && !ledger->has_computed[TZ_DEED_TAKES])
    {
      if (!tz_ledger_report_slip (ledger, use->name, TZ_MESSAGE_ANOTHER_SET))
        tz_checker_report (checker, NEVER_SET, use->name->span, tz_checker_quote_node (checker, use->name));
      return;
    }

  origin = tz_checker_get_block (checker, tz_ledger_find_lack (ledger, account->uses[TZ_DEED_READS], &use));
  if (origin != NULL)
    tz_diagnostic_relate (
        tz_checker_report (checker, NOT_SET_HERE, use->name->span, tz_checker_quote_node (checker, use->name),
                           tz_checker_spell_line (checker, origin),
                           tz_checker_spell_line (checker, tz_checker_get_block (checker, use->block))),
        origin->verb_span);
}

void
tz_check_parameters (TzChecker *self)
{
  g_autoptr (TzLedger) ledger = NULL;

  if (self->rules->unset_parameter_is_zero)
    return;

  ledger = tz_ledger_new (self, TZ_CLASS_PARAMETER);
  for (guint block = 1; block <= self->flow->n_blocks; block++)
    if (!note_block (ledger, tz_checker_get_block (self, block)))
      return;

  for (guint i = 0; i < ledger->accounts->len; i++)
    {
      const TzAccount *account = ledger->accounts->pdata[i];

      if (!account->is_settled && account->uses[TZ_DEED_READS]->len > 0 && tz_ledger_open (ledger, account))
        check_account (ledger, account);
    }
}
