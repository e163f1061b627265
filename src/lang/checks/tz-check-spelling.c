/* An entity that is read but never changed, and whose name is nearly that of one that is. */

#include "lang/checks/tz-ledger.h"

static const TzClass classes[] = { TZ_CLASS_FACILITY, TZ_CLASS_QUEUE, TZ_CLASS_SAVEVALUE,
                                   TZ_CLASS_LOGIC_SWITCH, TZ_CLASS_USER_CHAIN };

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
  if (entity_class == TZ_CLASS_QUEUE && tz_node_get_keyword (statement->operands[TZ_B]) == TZ_KEYWORD_Q)
    return a;

  return tz_verbs[statement->verb].operands[TZ_A].entity_class == entity_class ? a : NULL;
}

static void
check_class (TzChecker *self, TzClass entity_class, const GPtrArray *names)
{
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
      if (tz_ledger_find (ledger, node) == NULL && tz_ledger_note (ledger, TZ_DEED_READS, 0, node) != NULL)
        tz_ledger_report_slip (ledger, node, TZ_MESSAGE_ANOTHER_CHANGED);
    }
}

void
tz_check_spelling (TzChecker *self)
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
    if (names[classes[i]] != NULL)
      check_class (self, classes[i], names[classes[i]]);

  for (TzClass i = 0; i < TZ_N_CLASSES; i++)
    g_clear_pointer (&names[i], g_ptr_array_unref);
}
