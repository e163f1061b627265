#include "lang/tz-constants.h"

struct _TzConstants
{
  const TzModel *model;
  /* The set of TzSymbol that more than one command defines. */
  GHashTable *redefined;
  /* TzSymbol to double. */
  GHashTable *values;
};

static const TzSymbol *
get_defined_symbol (const TzStatement *statement)
{
  return statement->label != NULL && tz_verb_is_definition (statement->verb) ? statement->label->symbol
                                                                             : NULL;
}

TzConstants *
tz_constants_new (const TzModel *model)
{
  TzConstants *self = g_new0 (TzConstants, 1);

  self->model = model;
  self->redefined = g_hash_table_new (NULL, NULL);
  self->values = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];
      const TzSymbol *symbol = get_defined_symbol (statement);

      if (symbol != NULL && symbol->definition != statement)
        g_hash_table_add (self->redefined, (TzSymbol *) symbol);
    }

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      if (statement->verb == TZ_VERB_EQU && tz_constants_get_definition (self, statement->label) == statement
          && !statement->label->symbol->varies)
        {
          double value = tz_constants_evaluate (self, statement->operands[TZ_A], 0);

          g_hash_table_insert (self->values, statement->label->symbol, g_memdup2 (&value, sizeof value));
        }
    }

  return self;
}

void
tz_constants_free (TzConstants *self)
{
  g_hash_table_unref (self->redefined);
  g_hash_table_unref (self->values);
  g_free (self);
}

const TzStatement *
tz_constants_get_definition (const TzConstants *self, const TzNode *name)
{
  const TzSymbol *symbol = name != NULL && name->kind == TZ_NODE_NAME ? name->symbol : NULL;

  if (symbol == NULL || symbol->definition == NULL || symbol->definition->broken || self->model->runs_commands
      || g_hash_table_contains (self->redefined, symbol))
    return NULL;

  return symbol->definition;
}

static double
evaluate_name (const TzConstants *self, const TzSymbol *symbol)
{
  const double *value = g_hash_table_lookup (self->values, symbol);

  if (symbol != NULL && symbol->block != NULL)
    return symbol->block->block_number;

  return value != NULL ? *value : TZ_UNKNOWN;
}

static double
operate (TzOperator operation, double left, double right)
{
  switch (operation)
    {
    case TZ_OPERATOR_ADD:
      return left + right;
    case TZ_OPERATOR_SUBTRACT:
      return left - right;
    case TZ_OPERATOR_MULTIPLY:
      return left * right;
    case TZ_OPERATOR_DIVIDE:
      return left / right;
    default:
      return TZ_UNKNOWN;
    }
}

double
tz_operator_apply (TzOperator operation, double left, double right)
{
  double value = operate (operation, left, right);

  return isfinite (value) ? value : TZ_UNKNOWN;
}

double
tz_number_as_probability (double number, gboolean is_integer)
{
  double chance = is_integer || number > 1 ? number / 1000 : number;

  return CLAMP (chance, 0, 1);
}

double
tz_constants_evaluate (const TzConstants *self, const TzNode *node, guint here)
{
  if (node == NULL)
    return TZ_UNKNOWN;

  switch (node->kind)
    {
    case TZ_NODE_NUMBER:
      return node->number;
    case TZ_NODE_NAME:
      return evaluate_name (self, node->symbol);
    case TZ_NODE_HERE:
      return here != 0 ? (double) here : TZ_UNKNOWN;
    case TZ_NODE_UNARY:
      return node->operation == TZ_OPERATOR_NEGATE ? -tz_constants_evaluate (self, node->child, here)
                                                   : TZ_UNKNOWN;
    case TZ_NODE_BINARY:
      return tz_operator_apply (node->operation, tz_constants_evaluate (self, node->child, here),
                                tz_constants_evaluate (self, node->child->next, here));
    default:
      return TZ_UNKNOWN;
    }
}
