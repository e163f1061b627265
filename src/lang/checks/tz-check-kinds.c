/* An operand that picks another entity than the one meant: one of another class, a look-alike, or the one
 * whose number is the value of the one meant. */

#include "lang/checks/tz-ledger.h"
#include "lang/tz-scanner.h"

#include <glib/gi18n.h>

enum
{
  FACILITIES,
  STORAGES,
  QUEUES,
  N_PAIRS
};

static const struct
{
  TzVerb taker;
  TzVerb giver;
} pairs[] = {
  [FACILITIES] = { TZ_VERB_SEIZE, TZ_VERB_RELEASE },
  [STORAGES] = { TZ_VERB_ENTER, TZ_VERB_LEAVE },
  [QUEUES] = { TZ_VERB_QUEUE, TZ_VERB_DEPART },
};

/* The blocks of the pairs that have one name as operand A: the first of each verb, or NULL. */
typedef struct
{
  const TzStatement *takers[N_PAIRS];
  const TzStatement *givers[N_PAIRS];
} TzRoles;

/* TzSymbol to TzRoles. NULL if a block computes its entity, which may then be any. */
static GHashTable *
gather_roles (const TzChecker *self)
{
  g_autoptr (GHashTable) by_symbol = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint number = self->flow->n_blocks; number >= 1; number--)
    for (guint i = 0; i < N_PAIRS; i++)
      {
        const TzStatement *block = tz_checker_get_block (self, number);
        const TzNode *name = block->operands[TZ_A];
        TzVerb verb = block->verb == TZ_VERB_PREEMPT  ? TZ_VERB_SEIZE
                      : block->verb == TZ_VERB_RETURN ? TZ_VERB_RELEASE
                                                      : block->verb;
        TzRoles *roles;

        if (verb != pairs[i].taker && verb != pairs[i].giver)
          continue;
        if (tz_checker_is_computed (self, name))
          return NULL;
        if (name->kind != TZ_NODE_NAME || (name->symbol->defined_as & TZ_CLASS_BIT (TZ_CLASS_USER_VARIABLE)))
          continue;

        if ((roles = g_hash_table_lookup (by_symbol, name->symbol)) == NULL)
          g_hash_table_insert (by_symbol, name->symbol, roles = g_new0 (TzRoles, 1));
        (verb == pairs[i].taker ? roles->takers : roles->givers)[i] = block;
      }

  return g_steal_pointer (&by_symbol);
}

/* The parser has asked for a STORAGE, since LEAVE names one. */
static void
withdraw_undefined (TzChecker *self, const TzNode *name)
{
  GPtrArray *diagnostics = self->model->diagnostics;

  for (guint i = 0; i < diagnostics->len && tz_checker_spend (self, 1); i++)
    {
      const TzDiagnostic *other = diagnostics->pdata[i];

      if (other->message == TZ_MESSAGE_UNDEFINED_ENTITY && other->span.file == name->span.file
          && tz_position_compare (other->span.start, name->span.start) == 0)
        g_ptr_array_remove_index (diagnostics, i--);
    }
}

/* The pair in which the name is taken and never given back, or N_PAIRS. */
static guint
find_open_pair (const TzRoles *roles)
{
  guint pair = 0;

  while (pair < N_PAIRS && (roles->takers[pair] == NULL || roles->givers[pair] != NULL))
    pair++;

  return pair;
}

/* SEIZE Till … LEAVE Till */
static void
report_giver (TzChecker *self, const TzStatement *taker, const TzStatement *giver, TzVerb meant)
{
  const TzNode *name = giver->operands[TZ_A];
  TzDiagnostic *mistake = tz_checker_report (self, WRONG_GIVER, giver->verb_span, tz_verbs[taker->verb].name,
                                             name->spelling, tz_checker_spell_line (self, taker),
                                             tz_verbs[meant].name);

  tz_diagnostic_relate (mistake, taker->verb_span);
  tz_checker_offer (mistake, giver->verb_span, tz_verbs[meant].name, NULL);
  withdraw_undefined (self, name);
  self->is_misread = TRUE;
}

/* A pair that is open for some other name shows that the giver has the wrong name, not the wrong verb. */
static void
check_roles (TzChecker *self, const TzRoles *roles, const gboolean *is_open)
{
  const TzStatement *seize = roles->takers[FACILITIES];
  const TzStatement *definition = seize != NULL ? seize->operands[TZ_A]->symbol->definition : NULL;
  guint open = find_open_pair (roles);

  for (guint pair = 0; pair < N_PAIRS && open != N_PAIRS; pair++)
    if (roles->givers[pair] != NULL && roles->takers[pair] == NULL && !is_open[pair])
      report_giver (self, roles->takers[open], roles->givers[pair], pairs[open].giver);

  if (definition != NULL && definition->verb == TZ_VERB_STORAGE
      && tz_checker_evaluate (self, definition->operands[TZ_A]) != 1 && roles->takers[STORAGES] == NULL
      && roles->givers[STORAGES] == NULL)
    tz_checker_report (self, SEIZES_STORAGE, seize->verb_span, seize->operands[TZ_A]->spelling,
                       tz_verbs[seize->verb].name);
}

static void
check_pairs (TzChecker *self)
{
  g_autoptr (GHashTable) by_symbol = gather_roles (self);
  g_autoptr (GList) all = by_symbol != NULL ? g_hash_table_get_values (by_symbol) : NULL;
  gboolean is_open[N_PAIRS + 1] = { FALSE };

  for (const GList *roles = all; roles != NULL; roles = roles->next)
    is_open[find_open_pair (roles->data)] = TRUE;
  for (const GList *roles = all; roles != NULL; roles = roles->next)
    check_roles (self, roles->data, is_open);
}

/* Whether anything may give a value to the savevalue or parameter that `attribute` reads. */
static gboolean
may_be_set (TzChecker *self, const TzNode *attribute)
{
  TzClass entity_class = tz_snas[attribute->sna].entity_class;

  for (guint i = 0; i < self->model->statements->len; i++)
    for (guint j = 0; j < TZ_MOST_OPERANDS; j++)
      {
        const TzStatement *statement = self->model->statements->pdata[i];
        const TzNode *target = statement->operands[j];

        if (target == NULL)
          continue;
        if (statement->verb == TZ_VERB_INITIAL && tz_node_is_sna (target, attribute->sna))
          target = target->child;
        else if (tz_statement_describe_operand (statement, j).entity_class != entity_class
                 || tz_node_is_sna (target, attribute->sna))
          continue;

        if (tz_checker_is_computed (self, target) || tz_checker_same_entity (self, target, attribute->child))
          return TRUE;
      }

  return self->has_verb[TZ_VERB_INDEX] || self->model->runs_commands;
}

/* "QUEUE Q$Line" and "SAVEVALUE X$Sum+,1" */
static void
check_values_as_names (TzChecker *self, const TzStatement *statement)
{
  const TzNode *operand = statement->operands[TZ_A];
  TzOperandInfo info = tz_statement_describe_operand (statement, TZ_A);
  const char *name;

  if (operand == NULL || operand->kind != TZ_NODE_SNA || operand->in_parentheses || operand->indirect
      || info.role != TZ_ROLE_ENTITY || tz_snas[operand->sna].entity_class != info.entity_class
      || info.entity_class == TZ_CLASS_MATRIX || operand->span.file != NULL
      || tz_checker_is_computed (self, operand->child))
    return;

  /* In "QUEUE Q1" the word is a name, which has its own warning. */
  if (tz_sna_may_pick_entity (operand->sna)
          ? !tz_checker_spend (self, self->model->statements->len) || may_be_set (self, operand)
          : operand->text != NULL)
    return;

  name = tz_checker_quote_node (self, operand->child);
  tz_checker_offer (
      tz_checker_report (self, VALUE_AS_NAME, operand->span, tz_checker_quote (self, operand->span), name),
      operand->span, name, NULL);
  self->is_misread = TRUE;
}

/* The scanner mends a word that mixes alphabets, but one that is all Cyrillic is a name of its own. */
static void
check_look_alikes (TzChecker *self)
{
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < self->model->symbols->len; i++)
    g_hash_table_insert (by_name, (char *) ((const TzSymbol *) self->model->symbols->pdata[i])->name,
                         self->model->symbols->pdata[i]);

  for (guint i = 0; i < self->model->nodes->len; i++)
    {
      const TzNode *node = self->model->nodes->pdata[i];
      g_autofree char *latin = NULL;
      const TzSymbol *twin;

      if (node->kind != TZ_NODE_NAME || node->symbol == NULL || g_str_is_ascii (node->text))
        continue;

      latin = tz_word_straighten (node->text);
      twin = g_str_is_ascii (latin) ? g_hash_table_lookup (by_name, latin) : NULL;
      if (twin == NULL || !((twin->defined_as | twin->used_as) & TZ_CLASS_BIT (node->entity_class)))
        continue;

      tz_checker_offer (tz_checker_report (self, CYRILLIC_TWIN, node->span, node->spelling, latin),
                        node->span, latin, _ ("Type it in Latin letters"));
      self->is_misread = TRUE;
    }
}

void
tz_check_kinds (TzChecker *self)
{
  check_look_alikes (self);

  /* A line that cannot be read may hold the block that seems to be missing. */
  if (self->model->has_errors)
    return;

  check_pairs (self);
  for (guint i = 0; i < self->model->statements->len; i++)
    check_values_as_names (self, self->model->statements->pdata[i]);
}
