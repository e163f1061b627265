#include "lang/checks/tz-ledger.h"

#include "lang/tz-spelling.h"

enum
{
  /* From here on a number may be that of a name. */
  FIRST_AUTOMATIC_NUMBER = 10000,
  STEPS_PER_SPELLING = 20,
};

/* What is known of a block. The first two hold for every entity, the rest for the open one. */
enum
{
  MAY_TAKE = 1 << 0,
  MAY_GIVE = 1 << 1,
  TAKES = 1 << 2,
  GIVES = 1 << 3,
  /* A holder can come to it. */
  HELD = 1 << 4,
  /* So can others. */
  MIXED = 1 << 5,
};

static gboolean
is_plain_name (const TzNode *node)
{
  return node->kind == TZ_NODE_NAME && node->symbol != NULL
         && !(node->symbol->defined_as & TZ_CLASS_BIT (TZ_CLASS_USER_VARIABLE));
}

/* A symbol or a small number; NULL if the entity is computed. */
static gpointer
identify (const TzChecker *checker, const TzNode *node)
{
  double number = tz_checker_evaluate (checker, node);

  if (is_plain_name (node))
    return node->symbol;

  return number >= 1 && number < FIRST_AUTOMATIC_NUMBER ? GUINT_TO_POINTER ((guint) number) : NULL;
}

gboolean
tz_checker_is_computed (const TzChecker *checker, const TzNode *operand)
{
  return identify (checker, operand) == NULL;
}

gboolean
tz_checker_same_entity (const TzChecker *checker, const TzNode *a, const TzNode *b)
{
  return identify (checker, a) != NULL && identify (checker, a) == identify (checker, b);
}

static void
free_account (gpointer data)
{
  TzAccount *account = data;

  for (TzDeed deed = 0; deed < TZ_N_DEEDS; deed++)
    g_array_unref (account->uses[deed]);
  g_free (account);
}

TzLedger *
tz_ledger_new (TzChecker *checker, TzClass entity_class)
{
  TzLedger *self = g_new0 (TzLedger, 1);

  self->checker = checker;
  self->entity_class = entity_class;
  self->accounts = g_ptr_array_new_with_free_func (free_account);
  self->by_entity = g_hash_table_new (NULL, NULL);
  self->marks = g_new0 (guint8, checker->flow->n_blocks + 1);
  self->marked = g_array_new (FALSE, FALSE, sizeof (guint));
  self->visits = g_new0 (guint, checker->flow->n_blocks + 1);
  self->pending = g_array_new (FALSE, FALSE, sizeof (guint));

  return self;
}

void
tz_ledger_free (TzLedger *self)
{
  g_ptr_array_unref (self->accounts);
  g_hash_table_unref (self->by_entity);
  g_free (self->marks);
  g_array_unref (self->marked);
  g_free (self->visits);
  g_array_unref (self->pending);
  g_free (self);
}

TzAccount *
tz_ledger_find (const TzLedger *self, const TzNode *name)
{
  return g_hash_table_lookup (self->by_entity, identify (self->checker, name));
}

TzAccount *
tz_ledger_note (TzLedger *self, TzDeed deed, guint block, const TzNode *name)
{
  gpointer entity = identify (self->checker, name);
  TzAccount *account = g_hash_table_lookup (self->by_entity, entity);

  if (entity == NULL)
    {
      self->has_computed[deed] = TRUE;
      if (deed != TZ_DEED_READS)
        self->marks[block] |= deed == TZ_DEED_TAKES ? MAY_TAKE : MAY_GIVE;
      return NULL;
    }

  if (account == NULL)
    {
      account = g_new0 (TzAccount, 1);
      for (TzDeed each = 0; each < TZ_N_DEEDS; each++)
        account->uses[each] = g_array_new (FALSE, FALSE, sizeof (TzMention));
      g_ptr_array_add (self->accounts, account);
      g_hash_table_insert (self->by_entity, entity, account);
    }

  self->has_names |= is_plain_name (name);
  self->has_numbers |= !is_plain_name (name);
  g_array_append_vals (account->uses[deed], &(TzMention){ block, name }, 1);
  return account;
}

gboolean
tz_ledger_is_ambiguous (const TzLedger *self)
{
  return self->checker->rules->names_numbered_by_class && self->has_names && self->has_numbers;
}

TzAccount *
tz_ledger_guess (TzLedger *self, const TzNode *name)
{
  TzSpelling spelling = { name->text };
  TzAccount *meant = NULL;

  if (!is_plain_name (name)
      || !tz_checker_spend (self->checker, (gsize) self->accounts->len * STEPS_PER_SPELLING))
    return NULL;

  for (guint i = 0; i < self->accounts->len; i++)
    {
      TzAccount *account = self->accounts->pdata[i];
      const TzNode *taken = account->uses[TZ_DEED_TAKES]->len > 0
                                ? tz_account_get_use (account, TZ_DEED_TAKES, 0)->name
                                : NULL;

      if (taken == NULL || !is_plain_name (taken) || tz_spelling_differs_in_digits (name->text, taken->text))
        continue;

      tz_spelling_offer (&spelling, taken->text);
      if (spelling.nearest == taken->text)
        meant = account;
    }

  return meant;
}

gboolean
tz_ledger_report_slip (TzLedger *self, const TzNode *name, TzMessage message)
{
  const TzAccount *meant = tz_ledger_guess (self, name);
  const char *other;

  if (meant == NULL)
    return FALSE;

  other = tz_checker_quote_node (self->checker, tz_account_get_use (meant, TZ_DEED_TAKES, 0)->name);
  tz_checker_offer (
      tz_checker_report_message (self->checker, message, name->span,
                                 TZ_ARGUMENTS (tz_checker_quote_node (self->checker, name), other)),
      name->span, other, NULL);
  return TRUE;
}

/* Searching, breadth first, so that what is found is the nearest of its kind */

static void
begin_search (TzLedger *self)
{
  self->visit++;
  g_array_set_size (self->pending, 0);
}

static void
visit (TzLedger *self, guint block)
{
  if (self->visits[block] == self->visit)
    return;

  self->visits[block] = self->visit;
  g_array_append_val (self->pending, block);
}

/* 0 when the search is over. */
static guint
get_pending (TzLedger *self, guint index)
{
  const TzChecker *checker = self->checker;
  guint block = index < self->pending->len ? g_array_index (self->pending, guint, index) : 0;
  guint n_entries = checker->first_entry[block + 1] - checker->first_entry[block];

  return tz_checker_spend (self->checker, 1 + n_entries + checker->flow->blocks[block].n_edges) ? block : 0;
}

/* A copy has the parameters of its parent, but none of its facilities, units or places in queues. */
static gboolean
carries (const TzLedger *self, TzEdgeKind kind)
{
  return kind < TZ_EDGE_COPIES || (kind == TZ_EDGE_COPIES && self->entity_class == TZ_CLASS_PARAMETER);
}

static void
visit_successors (TzLedger *self, guint block)
{
  const TzFlow *flow = self->checker->flow;
  const TzFlowBlock *from = &flow->blocks[block];

  for (const TzEdge *edge = from->edges; edge < from->edges + from->n_edges; edge++)
    if (carries (self, edge->kind) && tz_flow_has_block (flow, edge->target) && edge->probability != 0
        && flow->blocks[edge->target].statement->verb != TZ_VERB_GENERATE)
      visit (self, edge->target);
}

static void
mark (TzLedger *self, guint block, guint8 marks)
{
  self->marks[block] |= marks;
  g_array_append_val (self->marked, block);
}

static void
mark_held (TzLedger *self, const GArray *takers)
{
  const TzFlowBlock *blocks = self->checker->flow->blocks;

  self->holders_stray = self->checker->displaces || self->has_computed[TZ_DEED_TAKES];

  begin_search (self);
  for (guint i = 0; i < takers->len; i++)
    {
      guint taker = g_array_index (takers, TzMention, i).block;

      mark (self, taker, TAKES);
      visit_successors (self, taker);
      self->holders_stray |= blocks[taker].has_unknown_target;
    }

  for (guint i = 0, block; (block = get_pending (self, i)) != 0; i++)
    {
      mark (self, block, HELD);
      self->holders_stray |= blocks[block].has_unknown_target
                             || blocks[block].statement->verb == TZ_VERB_LINK;
      if (!(self->marks[block] & GIVES))
        visit_successors (self, block);
    }
}

static gboolean
admits_others (const TzLedger *self, guint block)
{
  const TzChecker *checker = self->checker;

  for (guint i = checker->first_entry[block]; i < checker->first_entry[block + 1]; i++)
    {
      guint8 source = self->marks[checker->entries[i].source];

      if (!carries (self, checker->entries[i].kind) || !(source & (TAKES | HELD))
          || (source & (GIVES | MAY_GIVE)))
        return TRUE;
    }

  return checker->flow->has_unknown_target && tz_checker_get_block (checker, block)->label != NULL;
}

static void
mark_mixed (TzLedger *self)
{
  begin_search (self);
  for (guint i = 0; i < self->marked->len; i++)
    {
      guint block = g_array_index (self->marked, guint, i);

      if ((self->marks[block] & HELD) && admits_others (self, block))
        visit (self, block);
    }

  for (guint i = 0, block; (block = get_pending (self, i)) != 0; i++)
    {
      self->marks[block] |= MIXED;
      if (!(self->marks[block] & (TAKES | GIVES)))
        visit_successors (self, block);
    }
}

gboolean
tz_ledger_open (TzLedger *self, const TzAccount *account)
{
  for (guint i = 0; i < self->marked->len; i++)
    self->marks[g_array_index (self->marked, guint, i)] &= MAY_TAKE | MAY_GIVE;
  g_array_set_size (self->marked, 0);

  for (guint i = 0; i < account->uses[TZ_DEED_GIVES]->len; i++)
    mark (self, tz_account_get_use (account, TZ_DEED_GIVES, i)->block, GIVES);
  mark_held (self, account->uses[TZ_DEED_TAKES]);
  if (self->entity_class != TZ_CLASS_PARAMETER)
    mark_mixed (self);

  return self->checker->allowance > 0;
}

gboolean
tz_ledger_is_surely_held (const TzLedger *self, guint block)
{
  return (self->marks[block] & (HELD | MIXED)) == HELD;
}

TzFate
tz_ledger_follow (TzLedger *self, guint taker)
{
  TzFate fate = { 0 };

  begin_search (self);
  visit_successors (self, taker);

  for (guint i = 0, block; (block = get_pending (self, i)) != 0; i++)
    {
      TzVerb verb = tz_checker_get_block (self->checker, block)->verb;
      guint8 marks = self->marks[block];
      /* Only its owner can release a facility, but any relative can give back the rest. */
      gboolean hands_over = verb == TZ_VERB_ASSEMBLE
                            || (verb == TZ_VERB_SPLIT && self->entity_class != TZ_CLASS_FACILITY);
      guint *found = (marks & (GIVES | MAY_GIVE)) ? &fate.giver
                     : (marks & TAKES)            ? &fate.taker
                     : verb == TZ_VERB_TERMINATE  ? &fate.terminate
                                                  : NULL;

      if (found != NULL && *found == 0)
        *found = block;
      if (found == NULL && !hands_over && !((marks & MIXED) && tz_checker_decides (self->checker, block)))
        visit_successors (self, block);
    }

  return fate;
}

/* Visits the blocks that a transaction without the entity can come from, and gives one where it starts. */
static guint
visit_predecessors (TzLedger *self, guint block)
{
  const TzChecker *checker = self->checker;

  for (guint i = checker->first_entry[block]; i < checker->first_entry[block + 1]; i++)
    {
      TzEntry entry = checker->entries[i];
      TzVerb verb = tz_checker_get_block (checker, entry.source)->verb;
      guint8 marks = self->marks[entry.source];

      if (entry.kind == TZ_EDGE_COPIES && self->entity_class == TZ_CLASS_FACILITY)
        return entry.source;
      if (!carries (self, entry.kind) || (marks & (TAKES | MAY_TAKE)) || verb == TZ_VERB_ASSEMBLE
          || (tz_checker_decides (checker, entry.source) && ((marks & HELD) || self->holders_stray)))
        continue;
      if (verb == TZ_VERB_GENERATE || (marks & GIVES))
        return entry.source;

      visit (self, entry.source);
    }

  return 0;
}

guint
tz_ledger_find_lack (TzLedger *self, const GArray *uses, const TzMention **lacking)
{
  guint origin = 0;
  guint next = 0;

  /* A block that led to no origin from one use leads to none from the next, so they share a search. */
  begin_search (self);
  for (guint i = 0; i < uses->len && origin == 0; i++)
    {
      *lacking = &g_array_index (uses, TzMention, i);
      visit (self, (*lacking)->block);
      for (guint block; origin == 0 && (block = get_pending (self, next)) != 0; next++)
        origin = visit_predecessors (self, block);
    }

  return origin;
}
