/* Entities that are read or defined, but that nothing changes. */

#include "lang/checks/tz-ledger.h"

typedef struct
{
  TzClass entity_class;
  TzVerb changer;
} TzChangeable;

static const TzChangeable classes[] = {
  { TZ_CLASS_FACILITY, TZ_VERB_SEIZE },      { TZ_CLASS_QUEUE, TZ_VERB_QUEUE },
  { TZ_CLASS_SAVEVALUE, TZ_VERB_SAVEVALUE }, { TZ_CLASS_LOGIC_SWITCH, TZ_VERB_LOGIC },
  { TZ_CLASS_USER_CHAIN, TZ_VERB_LINK },
};

/* The operand that picks the entity of the class that a statement changes, or NULL. */
static const TzNode *
find_changed (const TzStatement *statement, TzClass entity_class)
{
  const TzNode *a = statement->operands[TZ_A];

  if (a == NULL || statement->verb == TZ_VERB_GATE || statement->verb == TZ_VERB_QTABLE
      || statement->verb == TZ_VERB_UNLINK)
    return NULL;
  if (statement->verb == TZ_VERB_INITIAL)
    return a->kind == TZ_NODE_SNA && tz_snas[a->sna].entity_class == entity_class ? a->child : NULL;
  if (entity_class == TZ_CLASS_QUEUE && tz_statement_has_own_queue (statement))
    return a;

  return tz_verbs[statement->verb].operands[TZ_A].entity_class == entity_class ? a : NULL;
}

/* Then the model has mistaken its class, as in Q$Till for the facility Till. */
static gboolean
names_another_class (const TzNode *name)
{
  TzClassSet ignored = TZ_CLASS_BIT (name->entity_class) | TZ_CLASS_BIT (TZ_CLASS_NONE)
                       | TZ_CLASS_BIT (TZ_CLASS_BLOCK);

  return ((name->symbol->defined_as | name->symbol->used_as) & ~ignored) != 0;
}

static void
check_class (TzChecker *self, const TzChangeable *changeable, const GPtrArray *names)
{
  TzClass entity_class = changeable->entity_class;
  g_autoptr (TzLedger) ledger = tz_ledger_new (self, entity_class);

  for (guint i = 0; i < self->model->statements->len; i++)
    {
      const TzStatement *statement = self->model->statements->pdata[i];
      const TzNode *changed = find_changed (statement, entity_class);

      if (changed != NULL)
        tz_ledger_note (ledger, TZ_DEED_TAKES, statement->block_number, changed);
    }

  if (ledger->has_computed[TZ_DEED_TAKES] || tz_ledger_is_ambiguous (ledger))
    return;

  for (guint i = 0; i < names->len; i++)
    {
      const TzNode *node = names->pdata[i];

      /* Noting the name keeps its later uses from being reported too. */
      if (tz_ledger_find (ledger, node) == NULL && tz_ledger_note (ledger, TZ_DEED_READS, 0, node) != NULL
          && !tz_ledger_report_slip (ledger, node, TZ_MESSAGE_ANOTHER_CHANGED) && names_another_class (node))
        tz_checker_report (self, NEVER_CHANGED, node->span, tz_verbs[changeable->changer].name,
                           node->spelling);
    }
}

void
tz_check_unchanged (TzChecker *self)
{
  GPtrArray *names[TZ_N_CLASSES] = { NULL };

  /* One pass for all classes, since a long model's nodes do not fit in the processor's cache. */
  for (guint i = 0; i < self->model->nodes->len && !self->model->runs_commands; i++)
    {
      TzNode *node = self->model->nodes->pdata[i];

      if (node->kind != TZ_NODE_NAME || node->symbol == NULL)
        continue;
      if (names[node->entity_class] == NULL)
        names[node->entity_class] = g_ptr_array_new ();
      g_ptr_array_add (names[node->entity_class], node);
    }

  for (guint i = 0; i < G_N_ELEMENTS (classes); i++)
    if (names[classes[i].entity_class] != NULL)
      check_class (self, &classes[i], names[classes[i].entity_class]);

  for (TzClass i = 0; i < TZ_N_CLASSES; i++)
    g_clear_pointer (&names[i], g_ptr_array_unref);
}

void
tz_check_tables (TzChecker *self)
{
  g_autoptr (TzLedger) ledger = tz_ledger_new (self, TZ_CLASS_TABLE);

  for (guint block = 1; block <= self->flow->n_blocks; block++)
    if (tz_checker_get_block (self, block)->verb == TZ_VERB_TABULATE)
      tz_ledger_note (ledger, TZ_DEED_TAKES, block, tz_checker_get_block (self, block)->operands[TZ_A]);

  /* A model without a START is still being written. */
  if (ledger->has_computed[TZ_DEED_TAKES] || tz_ledger_is_ambiguous (ledger) || !self->model->has_start)
    return;

  for (guint i = 0; i < self->model->statements->len; i++)
    {
      const TzStatement *table = self->model->statements->pdata[i];
      const TzAccount *account;

      if (tz_constants_get_definition (self->flow->constants, table->label) != table)
        continue;

      account = tz_ledger_find (ledger, table->label);
      if (table->verb == TZ_VERB_TABLE && account == NULL)
        tz_checker_report (self, NEVER_CHANGED, table->label->span, "TABULATE", table->label->spelling);
      else if (table->verb == TZ_VERB_QTABLE && account != NULL)
        tz_checker_report (self, TABULATES_QTABLE, tz_account_get_use (account, TZ_DEED_TAKES, 0)->name->span,
                           table->label->spelling);
    }
}
