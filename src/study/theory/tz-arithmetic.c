#include "study/theory/tz-arithmetic.h"

double
tz_arithmetic_evaluate (const TzNode *node, TzLeafFunc read, gconstpointer data)
{
  switch (node->kind)
    {
    case TZ_NODE_NUMBER:
      return node->number;
    case TZ_NODE_UNARY:
      return node->operation == TZ_OPERATOR_NEGATE ? -tz_arithmetic_evaluate (node->child, read, data)
                                                   : TZ_UNKNOWN;
    case TZ_NODE_BINARY:
      return tz_operator_apply (node->operation, tz_arithmetic_evaluate (node->child, read, data),
                                tz_arithmetic_evaluate (node->child->next, read, data));
    default:
      return read (node, data);
    }
}

double
tz_arithmetic_evaluate_text (const char *expression, TzLeafFunc read, gconstpointer data)
{
  TzModelOptions options = { .dialect = TZ_DIALECT_WORLD, .skip_checks = TRUE };
  g_autofree char *text = g_strdup_printf (" SHOW (%s)", expression);
  g_autoptr (TzModel) model = tz_model_parse (text, &options);
  const TzStatement *statement = model->statements->len == 1 ? model->statements->pdata[0] : NULL;

  if (statement == NULL || model->has_errors)
    return TZ_UNKNOWN;

  return tz_arithmetic_evaluate (statement->operands[TZ_A], read, data);
}

char *
tz_spell_sna (TzSna sna, const TzNode *entity)
{
  if (entity != NULL && entity->kind == TZ_NODE_NAME)
    return g_strdup_printf ("%s$%s", tz_snas[sna].name, entity->text);
  if (entity != NULL && entity->kind == TZ_NODE_NUMBER)
    return g_strdup_printf ("%s%.0f", tz_snas[sna].name, entity->number);

  return NULL;
}
