/* Facilities, storages and queues that are given back without being taken, or taken and never given back. */

#include "lang/checks/tz-resource.h"

#define K(word) TZ_KEYWORD_##word
static const TzResource resources[] = {
  { TZ_CLASS_FACILITY,
    TZ_VERB_SEIZE,
    TZ_VERB_RELEASE,
    TZ_SNA_F,
    { { K (U), K (NU) }, { K (FU), K (FNU) } },
    TZ_MESSAGE_ENDS_HOLDING,
    TZ_MESSAGE_NOT_HELD_HERE },
  { TZ_CLASS_STORAGE,
    TZ_VERB_ENTER,
    TZ_VERB_LEAVE,
    TZ_SNA_S,
    { { K (SF), K (SNF) }, { K (SNE), K (SE) } },
    TZ_MESSAGE_ENDS_HOLDING,
    TZ_MESSAGE_NOT_HELD_HERE },
  { TZ_CLASS_QUEUE,
    TZ_VERB_QUEUE,
    TZ_VERB_DEPART,
    TZ_SNA_Q,
    { { K (NONE) } },
    TZ_MESSAGE_ENDS_IN_QUEUE,
    TZ_MESSAGE_NOT_QUEUED_HERE },
};
#undef K

static void
note_block (TzLedger *ledger, const TzResource *resource, const TzStatement *block)
{
  gboolean is_facility = resource->entity_class == TZ_CLASS_FACILITY;
  gboolean takes = block->verb == resource->taker || (is_facility && block->verb == TZ_VERB_PREEMPT);
  gboolean gives = block->verb == resource->giver || (is_facility && block->verb == TZ_VERB_RETURN);
  const TzNode *units = block->operands[TZ_B];
  TzAccount *account;

  if (!takes && !gives)
    return;

  account = tz_ledger_note (ledger, takes ? TZ_DEED_TAKES : TZ_DEED_GIVES, block->block_number,
                            block->operands[TZ_A]);

  /* Units that come and go in amounts are a stock, which need not balance along a path. */
  if (account != NULL && !is_facility && units != NULL && units->kind != TZ_NODE_KEYWORD
      && tz_checker_evaluate (ledger->checker, units) != 1)
    account->is_settled = TRUE;
}

/* Names that do not match */

/* The nearest entity taken above the block, in its segment, that nothing gives back. */
static TzAccount *
find_kept (TzLedger *ledger, const TzResource *resource, guint block)
{
  TzChecker *checker = ledger->checker;

  while (--block > 0 && tz_checker_get_block (checker, block)->verb != TZ_VERB_GENERATE
         && tz_checker_spend (checker, 1))
    if (tz_checker_get_block (checker, block)->verb == resource->taker)
      {
        TzAccount *account = tz_ledger_find (ledger, tz_checker_get_block (checker, block)->operands[TZ_A]);

        if (account != NULL && account->uses[TZ_DEED_GIVES]->len == 0)
          return account;
      }

  return NULL;
}

static void
report_never_taken (TzLedger *ledger, const TzResource *resource, TzAccount *account)
{
  TzChecker *checker = ledger->checker;
  const TzMention *use = tz_account_get_use (account, TZ_DEED_GIVES, 0);
  const char *name = tz_checker_quote_node (checker, use->name);
  const char *verb = tz_verbs[resource->taker].name;
  TzAccount *meant = find_kept (ledger, resource, use->block);
  const TzMention *taker;
  TzDiagnostic *mistake;

  account->is_settled = TRUE;
  if (meant == NULL)
    meant = tz_ledger_guess (ledger, use->name);
  if (meant == NULL)
    {
      tz_checker_report (checker, NEVER_TAKEN, use->name->span, verb, name);
      return;
    }

  meant->is_settled = TRUE;
  taker = tz_account_get_use (meant, TZ_DEED_TAKES, 0);
  mistake = tz_checker_report (checker, ANOTHER_TAKEN, use->name->span, verb, name,
                               tz_checker_quote_node (checker, taker->name),
                               tz_checker_spell_line (checker, tz_checker_get_block (checker, taker->block)));
  tz_diagnostic_relate (mistake, taker->name->span);
  tz_checker_offer (mistake, use->name->span, tz_checker_quote_node (checker, taker->name), NULL);
}

/* Paths */

static void
report_kept (TzLedger *ledger, const TzResource *resource, const TzMention *use, TzMessage message, guint end)
{
  TzChecker *checker = ledger->checker;
  const TzStatement *taker = tz_checker_get_block (checker, use->block);
  const TzStatement *block = tz_checker_get_block (checker, end);
  const char *name = tz_checker_quote_node (checker, use->name);
  TzVerb giver = taker->verb == TZ_VERB_PREEMPT ? TZ_VERB_RETURN : resource->giver;
  TzDiagnostic *mistake = tz_checker_report_message (
      checker, message, block->verb_span, TZ_ARGUMENTS (tz_checker_spell_line (checker, taker), name));

  tz_diagnostic_relate (mistake, use->name->span);
  if (tz_ledger_is_surely_held (ledger, end))
    tz_checker_offer_before (checker, mistake, block,
                             tz_checker_print (checker, "%s %s", tz_verbs[giver].name, name));
}

static void
check_paths (TzLedger *ledger, const TzResource *resource, const TzAccount *account)
{
  TzChecker *checker = ledger->checker;
  gboolean is_facility = resource->entity_class == TZ_CLASS_FACILITY;
  gboolean is_never_given = account->uses[TZ_DEED_GIVES]->len == 0 && !ledger->has_computed[TZ_DEED_GIVES];
  gboolean all_give_back = !ledger->has_computed[TZ_DEED_TAKES];
  const TzMention *leaker = NULL;
  const TzMention *lacking = NULL;
  TzFate leak = { 0 };
  guint origin;

  for (guint i = 0; i < account->uses[TZ_DEED_TAKES]->len; i++)
    {
      const TzMention *use = tz_account_get_use (account, TZ_DEED_TAKES, i);
      TzFate fate = tz_ledger_follow (ledger, use->block);
      /* A queue that is only joined is a counter; what others give back is handed over to them. */
      gboolean must_give = is_facility || fate.giver != 0
                           || (is_never_given && resource->entity_class == TZ_CLASS_STORAGE);

      all_give_back &= fate.giver != 0 && fate.taker == 0;
      if (leaker == NULL && checker->flow->blocks[use->block].reached && must_give
          && (fate.terminate != 0 || (fate.taker != 0 && is_facility)))
        {
          leaker = use;
          leak = fate;
        }
    }

  origin = tz_ledger_find_lack (ledger, account->uses[TZ_DEED_GIVES], &lacking);
  if (origin != 0 && (is_facility || (all_give_back && leaker == NULL)))
    {
      const TzStatement *from = tz_checker_get_block (checker, origin);

      tz_diagnostic_relate (
          tz_checker_report_message (checker, resource->not_taken_here, lacking->name->span,
                                     TZ_ARGUMENTS (tz_checker_spell_line (checker, from),
                                                   tz_checker_quote_node (checker, lacking->name))),
          from->verb_span);
    }

  if (leaker == NULL || (origin != 0 && !is_facility))
    return;
  if (leak.terminate != 0)
    report_kept (ledger, resource, leaker, resource->ends_holding, leak.terminate);
  else
    report_kept (ledger, resource, leaker, TZ_MESSAGE_TAKEN_AGAIN, leak.taker);
}

static void
check_resource (TzChecker *self, const TzResource *resource)
{
  g_autoptr (TzLedger) ledger = tz_ledger_new (self, resource->entity_class);
  gboolean knows_takers;

  for (guint block = 1; block <= self->flow->n_blocks; block++)
    note_block (ledger, resource, tz_checker_get_block (self, block));
  if (tz_ledger_is_ambiguous (ledger))
    return;

  knows_takers = !ledger->has_computed[TZ_DEED_TAKES];
  for (guint i = 0; i < ledger->accounts->len && knows_takers; i++)
    {
      TzAccount *account = ledger->accounts->pdata[i];

      if (account->uses[TZ_DEED_TAKES]->len == 0)
        report_never_taken (ledger, resource, account);
    }

  for (guint i = 0; i < ledger->accounts->len; i++)
    {
      const TzAccount *account = ledger->accounts->pdata[i];

      if (knows_takers && account->uses[TZ_DEED_TAKES]->len == 1)
        tz_check_only_taker (ledger, resource, account);
      if (!account->is_settled && tz_ledger_open (ledger, account))
        check_paths (ledger, resource, account);
    }
}

void
tz_check_holdings (TzChecker *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (resources); i++)
    check_resource (self, &resources[i]);
}
