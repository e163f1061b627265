/* What each name stands for. Labels are gathered first, since GPSS lets a use come before its definition. */

#include "lang/checks/tz-checks.h"
#include "lang/tz-parser-private.h"

#include <string.h>

typedef struct
{
  TzParser *parser;
  /* Name to TzSymbol. */
  GHashTable *symbols;
  /* Within a procedure, name to slot, and the set of its labels. */
  GHashTable *locals;
  GHashTable *labels;
  /* Of TzNode: the first use of each name in each class. */
  GPtrArray *first_uses;
  /* Of TzNode: the names that stand where only a number makes sense. */
  GPtrArray *numeric_uses;
  /* The names that stand bare after INITIAL, as a set of TzNode. */
  GHashTable *initial_names;
} TzResolver;

static const char *const gpss_h_procedures[] = { "RVEXPO", "RVNORM", "RVTRI", NULL };
static const char *const native_procedures[] = { "CALL", "CALL_INTEGER", "CALL_REAL", "CALL_STRING", NULL };

static void resolve_node (TzResolver *self, TzNode *node, TzClass wanted);

static TzSymbol *
ensure_symbol (TzResolver *self, const char *name)
{
  TzSymbol *symbol = g_hash_table_lookup (self->symbols, name);

  if (symbol == NULL)
    {
      symbol = g_new0 (TzSymbol, 1);
      symbol->name = name;
      g_hash_table_insert (self->symbols, (char *) name, symbol);
      g_ptr_array_add (self->parser->model->symbols, symbol);
    }

  return symbol;
}

static TzClassSet
get_classes (const TzResolver *self, const char *name)
{
  const TzSymbol *symbol = g_hash_table_lookup (self->symbols, name);

  return symbol != NULL ? symbol->defined_as | (symbol->used_as & ~TZ_CLASS_BIT (TZ_CLASS_NONE)) : 0;
}

static TzSna
find_world_sna (const char *word)
{
  TzStore store;
  double number;
  TzSna sna = tz_sna_read_word (word, &store, &number);

  return store == TZ_STORE_UNTYPED && !tz_snas[sna].classic_only ? sna : TZ_SNA_NONE;
}

static void
bind_name (TzResolver *self, TzNode *node, TzClass entity_class)
{
  node->symbol = ensure_symbol (self, node->text);
  node->entity_class = entity_class;
}

static void
warn_if_sna (TzResolver *self, const TzNode *name)
{
  if (get_classes (self, name->text) == 0 && find_world_sna (name->text) != TZ_SNA_NONE)
    tz_parser_report (self->parser, SNA_AS_NAME, name->span, name->spelling);
}

static void
use_name (TzResolver *self, TzNode *node, TzClass entity_class)
{
  bind_name (self, node, entity_class);
  if (!(node->symbol->used_as & TZ_CLASS_BIT (entity_class)))
    g_ptr_array_add (self->first_uses, node);
  node->symbol->used_as |= TZ_CLASS_BIT (entity_class);
}

/* Definitions */

static void
define_label (TzResolver *self, const TzStatement *statement, TzClass entity_class)
{
  TzNode *label = statement->label;

  if (label == NULL || label->kind != TZ_NODE_NAME)
    return;

  warn_if_sna (self, label);
  bind_name (self, label, entity_class);
  label->symbol->defined_as |= TZ_CLASS_BIT (entity_class);
  label->symbol->varies |= statement->verb == TZ_VERB_INTEGRATE;
  if (label->symbol->definition == NULL)
    label->symbol->definition = statement;
}

static void
define_block (TzResolver *self, TzStatement *statement, guint n_blocks_at_start)
{
  TzSymbol *symbol = statement->label != NULL ? statement->label->symbol : NULL;
  const TzStatement *earlier = symbol != NULL ? symbol->block : NULL;

  if (earlier != NULL && earlier->block_number <= n_blocks_at_start)
    {
      tz_parser_note_sign (self->parser, TZ_SIGN_CLASSIC, statement->label->span);
      if (self->parser->rules->runs_top_to_bottom)
        {
          statement->block_number = earlier->block_number;
          return;
        }
    }

  statement->block_number = ++self->parser->model->n_blocks;
  g_ptr_array_add (self->parser->model->blocks, statement);
  if (earlier != NULL)
    tz_diagnostic_relate (
        tz_parser_report (self->parser, DUPLICATE_LABEL, statement->label->span, statement->label->spelling,
                          tz_parser_spell_number (self->parser, earlier->span.start.line + 1)),
        earlier->label->span);
  else if (symbol != NULL)
    symbol->block = statement;
}

static void
gather_definitions (TzResolver *self)
{
  TzModel *model = self->parser->model;
  guint n_blocks_at_start = 0;

  for (guint i = 0; i < model->statements->len; i++)
    {
      TzStatement *statement = model->statements->pdata[i];

      if (tz_statement_is_procedure (statement))
        define_label (self, statement, TZ_CLASS_PROCEDURE);
      else
        define_label (self, statement,
                      statement->verb == TZ_VERB_NONE ? TZ_CLASS_BLOCK
                                                      : tz_verbs[statement->verb].label_class);

      if (tz_statement_is_block (statement))
        define_block (self, statement, n_blocks_at_start);
      else if (statement->verb == TZ_VERB_START)
        n_blocks_at_start = model->n_blocks;
    }
}

static void
gather_entity_names (TzResolver *self, const TzStatement *statement)
{
  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    {
      TzNode *operand = statement->operands[i];
      TzClass entity_class;
      TzStore store;
      double number;

      if (operand == NULL || operand->kind != TZ_NODE_NAME)
        continue;

      entity_class = tz_statement_describe_operand (statement, i).entity_class;
      if (entity_class != TZ_CLASS_NONE
          && ((get_classes (self, operand->text) & TZ_CLASS_BIT (entity_class))
              || !tz_sna_may_pick_entity (tz_sna_read_word (operand->text, &store, &number))
              || (store != TZ_STORE_UNTYPED && !self->parser->rules->classic_forms)))
        {
          warn_if_sna (self, operand);
          use_name (self, operand, entity_class);
        }
    }
}

static gboolean
fits_as_operand (const TzResolver *self, const TzNode *word, TzOperandInfo info)
{
  const TzSymbol *symbol = g_hash_table_lookup (self->symbols, word->text);
  TzClassSet classes = symbol != NULL ? symbol->defined_as : 0;

  if (info.role == TZ_ROLE_ENTITY)
    return (classes & TZ_CLASS_BIT (info.entity_class)) != 0;

  return (info.role == TZ_ROLE_NUMBER || info.role == TZ_ROLE_INTEGER)
         && ((classes & TZ_CLASS_BIT (TZ_CLASS_USER_VARIABLE)) || find_world_sna (word->text) != TZ_SNA_NONE);
}

static void
settle_doubt (TzResolver *self, TzDoubt doubt)
{
  gboolean are_operands = doubt.index == TZ_A && get_classes (self, doubt.words->text) == 0
                          && tz_parser_convert_to_sna (self->parser, doubt.words);
  guint index = doubt.index;
  TzNode *word = doubt.words;

  while (word != NULL
         && fits_as_operand (self, word, tz_statement_describe_operand (doubt.statement, index++)))
    word = word->next;
  are_operands |= word == NULL;

  for (index = doubt.index; (word = doubt.words) != NULL; index++)
    {
      doubt.words = g_steal_pointer (&word->next);
      if (!are_operands)
        tz_parser_highlight (self->parser, word->span, TZ_HIGHLIGHT_COMMENT);
      else
        doubt.statement->operands[index] = word;

      if (are_operands && index > TZ_A)
        tz_parser_report_missing_comma (self->parser, index, doubt.previous_end, word->span);
      doubt.previous_end = word->span.end;
    }

  if (are_operands)
    gather_entity_names (self, doubt.statement);
}

/* Uses */

static gboolean
resolve_local (TzResolver *self, TzNode *node)
{
  gpointer slot;

  if (!g_hash_table_lookup_extended (self->locals, node->text, NULL, &slot))
    return FALSE;

  node->kind = TZ_NODE_LOCAL;
  node->slot = GPOINTER_TO_UINT (slot);
  return TRUE;
}

static void
declare_local (TzResolver *self, TzNode *node)
{
  /* GPSS World lists these among the names of its report. */
  ensure_symbol (self, node->text);
  if (!g_hash_table_contains (self->locals, node->text))
    g_hash_table_insert (self->locals, (char *) node->text,
                         GUINT_TO_POINTER (g_hash_table_size (self->locals)));
  resolve_local (self, node);
}

static void
resolve_word (TzResolver *self, TzNode *node, TzClass wanted)
{
  TzClassSet classes = get_classes (self, node->text);
  TzSna sna = find_world_sna (node->text);
  gboolean is_name = sna == TZ_SNA_NONE ? classes != 0
                                        : (classes & TZ_CLASS_BIT (TZ_CLASS_USER_VARIABLE)) != 0;

  if (resolve_local (self, node))
    return;

  if (is_name || !tz_parser_convert_to_sna (self->parser, node))
    use_name (self, node, wanted);
  else if (node->child != NULL && (classes & TZ_CLASS_BIT (tz_snas[sna].entity_class)))
    {
      /* A model that has named a queue Q1 means that queue by Q1, not queue number 1. */
      node->child->kind = TZ_NODE_NAME;
      node->child->text = node->text;
      node->child->spelling = node->spelling;
      use_name (self, node->child, tz_snas[sna].entity_class);
    }
}

static void
resolve_children (TzResolver *self, TzNode *first)
{
  for (TzNode *node = first; node != NULL; node = node->next)
    resolve_node (self, node, TZ_CLASS_NONE);
}

/* Here a word is a name, whatever else it spells. */
static void
resolve_name (TzResolver *self, TzNode *node, TzClass entity_class)
{
  if (node->kind != TZ_NODE_NAME)
    resolve_node (self, node, entity_class);
  else if (!resolve_local (self, node))
    use_name (self, node, entity_class);
}

/* A model that has a variable X means a product by X*2, but GPSS means savevalue number P2. */
static void
warn_if_product (TzResolver *self, const TzNode *node)
{
  const char *name = tz_snas[node->sna].name;
  TzPosition star = { node->span.start.line, node->span.start.column + strlen (name) };
  TzSpan span = { node->span.file, star, { star.line, star.column + 1 } };

  if (node->store == TZ_STORE_UNTYPED && tz_node_is_sna (node->child, TZ_SNA_P)
      && (g_hash_table_contains (self->locals, name)
          || (get_classes (self, name) & TZ_CLASS_BIT (TZ_CLASS_USER_VARIABLE))))
    tz_diagnostic_add_fix (tz_parser_report (self->parser, STAR_IS_INDIRECT, span, name), span, "#");
}

static void
resolve_sna (TzResolver *self, TzNode *node, gboolean needs_subscripts)
{
  TzNode *entity = node->child;

  if (entity == NULL)
    return;

  if (node->indirect)
    {
      warn_if_product (self, node);
      resolve_node (self, entity, tz_snas[node->sna].entity_class);
    }
  else
    resolve_name (self, entity, tz_snas[node->sna].entity_class);
  resolve_children (self, entity->next);

  if (node->sna == TZ_SNA_MX && (entity->next == NULL ? needs_subscripts : tz_node_count (entity->next) != 2))
    tz_parser_report (self->parser, MATRIX_SUBSCRIPTS, node->span);
}

static void
note_numeric_use (TzResolver *self, TzNode *node)
{
  if (node->kind == TZ_NODE_NAME)
    g_ptr_array_add (self->numeric_uses, node);
}

static void
resolve_library_call (TzResolver *self, TzNode *node, TzSpan name_span)
{
  const TzProcedureInfo *info = &tz_procedures[node->procedure];

  if (info->family == TZ_FAMILY_DISTRIBUTION)
    tz_parser_note_sign (self->parser, TZ_SIGN_WORLD, name_span);

  if (!tz_procedure_takes (node->procedure, tz_node_count (node->child)))
    tz_offer_arguments (
        tz_parser_report (self->parser, ARGUMENT_COUNT, node->span, info->name, info->parameters), node);
  else if (node->procedure == TZ_PROCEDURE_DOCOMMAND)
    self->parser->model->runs_commands = TRUE;
  else if (node->procedure == TZ_PROCEDURE_ANOVA && node->child->kind == TZ_NODE_NAME)
    resolve_name (self, node->child, TZ_CLASS_MATRIX);
  else if (node->procedure == TZ_PROCEDURE_QUERYXNPARAMETER && node->child->next->kind == TZ_NODE_NAME)
    resolve_node (self, node->child->next, TZ_CLASS_PARAMETER);
}

static void
resolve_call (TzResolver *self, TzNode *node)
{
  TzSpan name_span = node->span;
  gboolean is_users = (get_classes (self, node->text) & TZ_CLASS_BIT (TZ_CLASS_PROCEDURE)) != 0;

  name_span.end = (TzPosition){ name_span.start.line,
                                name_span.start.column + g_utf8_strlen (node->text, -1) };

  if (!is_users && (node->procedure = tz_procedure_find (node->text)) != TZ_PROCEDURE_NONE)
    resolve_library_call (self, node, name_span);
  else if (!is_users && tz_parser_convert_to_sna (self->parser, node))
    {
      node->indirect = TRUE;
      resolve_sna (self, node, TRUE);
      return;
    }
  else if (!is_users && g_strv_contains (native_procedures, node->text))
    tz_parser_report (self->parser, NATIVE_CALL, name_span, node->spelling);
  else
    {
      TzNode *name = tz_parser_new_node (self->parser, TZ_NODE_NAME, name_span);

      if (!is_users && g_strv_contains (gpss_h_procedures, node->text))
        tz_parser_note_sign (self->parser, TZ_SIGN_GPSS_H, name_span);
      name->text = node->text;
      name->spelling = node->spelling;
      use_name (self, name, TZ_CLASS_PROCEDURE);
      node->symbol = name->symbol;
    }

  tz_parser_highlight (self->parser, name_span, TZ_HIGHLIGHT_PROCEDURE);
  resolve_children (self, node->child);

  for (TzNode *argument = node->child; argument != NULL; argument = argument->next)
    if (node->procedure != TZ_PROCEDURE_NONE
        && tz_procedures[node->procedure].family <= TZ_FAMILY_DISTRIBUTION)
      note_numeric_use (self, argument);
}

static void
resolve_operation (TzResolver *self, TzNode *node)
{
  resolve_children (self, node->child);

  /* Names that stand for kinds, as in P$Colour=Red, need no value of their own. */
  if (node->operation != TZ_OPERATOR_EQUAL && node->operation != TZ_OPERATOR_NOT_EQUAL)
    for (TzNode *operand = node->child; operand != NULL; operand = operand->next)
      note_numeric_use (self, operand);
}

static void
resolve_temporaries (TzResolver *self, TzNode *first)
{
  for (TzNode *node = first; node != NULL; node = node->next)
    if (node->kind == TZ_NODE_ELEMENT)
      {
        resolve_children (self, node->child->next);
        declare_local (self, node->child);
      }
    else
      declare_local (self, node);
}

static void
resolve_assignment (TzResolver *self, TzNode *target)
{
  resolve_node (self, target->next, TZ_CLASS_NONE);

  if (target->kind == TZ_NODE_ELEMENT)
    resolve_node (self, target, TZ_CLASS_NONE);
  else if (!resolve_local (self, target))
    {
      warn_if_sna (self, target);
      bind_name (self, target, TZ_CLASS_USER_VARIABLE);
      target->symbol->defined_as |= TZ_CLASS_BIT (TZ_CLASS_USER_VARIABLE);
      target->symbol->varies = TRUE;
    }
}

static void
resolve_node (TzResolver *self, TzNode *node, TzClass wanted)
{
  switch (node->kind)
    {
    case TZ_NODE_NAME:
      if (node->symbol == NULL)
        resolve_word (self, node, wanted);
      if (tz_node_is_sna (node, TZ_SNA_MX))
        resolve_sna (self, node, TRUE);
      break;
    case TZ_NODE_SNA:
      resolve_sna (self, node, TRUE);
      break;
    case TZ_NODE_CALL:
      resolve_call (self, node);
      break;
    case TZ_NODE_BINARY:
      resolve_operation (self, node);
      break;
    case TZ_NODE_ELEMENT:
      resolve_name (self, node->child, TZ_CLASS_MATRIX);
      resolve_children (self, node->child->next);
      break;
    case TZ_NODE_TEMPORARY:
      resolve_temporaries (self, node->child);
      break;
    case TZ_NODE_ASSIGNMENT:
      resolve_assignment (self, node->child);
      break;
    case TZ_NODE_GOTO:
      if (!g_hash_table_contains (self->labels, node->text))
        tz_parser_report (self->parser, UNDEFINED_GOTO, node->span, node->spelling);
      break;
    default:
      resolve_children (self, node->child);
    }
}

static void
gather_plus_labels (TzResolver *self, const TzNode *first)
{
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      if (node->kind == TZ_NODE_LABEL && !g_hash_table_add (self->labels, (char *) node->text))
        tz_parser_report (self->parser, DUPLICATE_PLUS_LABEL, node->span, node->spelling);
      gather_plus_labels (self, node->child);
    }
}

static void
resolve_procedure (TzResolver *self, TzStatement *statement)
{
  for (TzNode *argument = statement->list; argument != NULL; argument = argument->next)
    {
      if (g_hash_table_contains (self->locals, argument->text))
        tz_parser_report (self->parser, DUPLICATE_ARGUMENT, argument->span, argument->spelling);
      declare_local (self, argument);
    }
  gather_plus_labels (self, statement->body);
  resolve_node (self, statement->body, TZ_CLASS_NONE);

  statement->n_locals = g_hash_table_size (self->locals);
  g_hash_table_remove_all (self->locals);
  g_hash_table_remove_all (self->labels);
}

static gboolean
compares_sizes (const TzStatement *statement)
{
  return statement->verb == TZ_VERB_TEST && statement->condition != TZ_KEYWORD_E
         && statement->condition != TZ_KEYWORD_NE;
}

static void
resolve_operand (TzResolver *self, const TzStatement *statement, guint index)
{
  TzOperandInfo info = tz_statement_describe_operand (statement, index);
  TzNode *operand = statement->operands[index];

  resolve_node (self, operand, info.entity_class);

  if (statement->verb == TZ_VERB_INITIAL && index == TZ_A)
    g_hash_table_add (self->initial_names, operand);
  else if ((info.role == TZ_ROLE_NUMBER || info.role == TZ_ROLE_INTEGER)
           && (tz_verbs[statement->verb].conditions == 0 || compares_sizes (statement))
           && tz_verbs[statement->verb].operands[TZ_A].entity_class != TZ_CLASS_TRANSACTION_GROUP)
    note_numeric_use (self, operand);
}

static void
resolve_statement (TzResolver *self, TzStatement *statement)
{
  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    if (statement->operands[i] != NULL && tz_verbs[statement->verb].operands[i].role != TZ_ROLE_FORM)
      resolve_operand (self, statement, i);

  for (TzNode *item = statement->list; item != NULL; item = item->next)
    if (item->kind == TZ_NODE_SNA)
      resolve_sna (self, item, FALSE);
    else
      resolve_node (self, item, TZ_CLASS_NONE);
}

static void
report_undefined_names (TzResolver *self)
{
  g_autoptr (GHashTable) reported = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->first_uses->len; i++)
    {
      const TzNode *use = self->first_uses->pdata[i];

      if (tz_name_lacks_definition (use, self->parser->rules)
          && (!self->parser->model->runs_commands
              || tz_class_get_definer (use->entity_class) == TZ_VERB_NONE))
        tz_parser_report_undefined (self->parser, use, g_hash_table_contains (self->initial_names, use));
    }

  for (guint i = 0; i < self->numeric_uses->len && !self->parser->model->runs_commands; i++)
    {
      const TzNode *use = self->numeric_uses->pdata[i];

      if (tz_name_lacks_value (use) && g_hash_table_add (reported, use->symbol))
        tz_parser_report_undefined (self->parser, use, FALSE);
    }
}

void
tz_resolve (TzParser *parser)
{
  const GPtrArray *statements = parser->model->statements;
  g_autoptr (GHashTable) symbols = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) locals = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) labels = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) first_uses = g_ptr_array_new ();
  g_autoptr (GPtrArray) numeric_uses = g_ptr_array_new ();
  g_autoptr (GHashTable) initial_names = g_hash_table_new (NULL, NULL);
  TzResolver self = { parser, symbols, locals, labels, first_uses, numeric_uses, initial_names };

  gather_definitions (&self);

  /* Procedures come first because their assignments define names too. */
  for (guint i = 0; i < statements->len; i++)
    {
      TzStatement *statement = statements->pdata[i];

      if (!statement->broken && tz_statement_is_procedure (statement))
        resolve_procedure (&self, statement);
      else if (!statement->broken)
        gather_entity_names (&self, statement);
    }

  for (guint i = 0; i < parser->doubts->len; i++)
    settle_doubt (&self, g_array_index (parser->doubts, TzDoubt, i));

  for (guint i = 0; i < statements->len; i++)
    {
      TzStatement *statement = statements->pdata[i];

      if (!statement->broken && !tz_statement_is_procedure (statement))
        resolve_statement (&self, statement);
    }

  report_undefined_names (&self);
}
