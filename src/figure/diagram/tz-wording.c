#include "figure/diagram/tz-wording.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>

enum
{
  MOST_DECIMALS = 6,
  /* In bytes; more than any symbol shows. */
  LONGEST = 400,
};

static const char *const operators[] = {
  [TZ_OPERATOR_NEGATE] = "-",
  [TZ_OPERATOR_NOT] = "'NOT'",
  [TZ_OPERATOR_POWER] = "^",
  [TZ_OPERATOR_MULTIPLY] = "#",
  [TZ_OPERATOR_DIVIDE] = "/",
  [TZ_OPERATOR_QUOTIENT] = "\\",
  [TZ_OPERATOR_REMAINDER] = "@",
  [TZ_OPERATOR_ADD] = "+",
  [TZ_OPERATOR_SUBTRACT] = "-",
  [TZ_OPERATOR_LESS] = "<",
  [TZ_OPERATOR_LESS_OR_EQUAL] = "<=",
  [TZ_OPERATOR_GREATER] = ">",
  [TZ_OPERATOR_GREATER_OR_EQUAL] = ">=",
  [TZ_OPERATOR_EQUAL] = "=",
  [TZ_OPERATOR_NOT_EQUAL] = "/=",
  [TZ_OPERATOR_AND] = "&",
  [TZ_OPERATOR_OR] = "|",
};

static const char *const relations[TZ_N_KEYWORDS] = {
  [TZ_KEYWORD_E] = "=",  [TZ_KEYWORD_NE] = "≠", [TZ_KEYWORD_G] = ">",
  [TZ_KEYWORD_GE] = "≥", [TZ_KEYWORD_L] = "<",  [TZ_KEYWORD_LE] = "≤",
};

static void append_node (GString *text, const TzNode *node, TzDialect dialect);

static void
append_list (GString *text, const TzNode *first, const char *brackets, TzDialect dialect)
{
  g_string_append_c (text, brackets[0]);
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      append_node (text, node, dialect);
      if (node->next != NULL)
        g_string_append_c (text, ',');
    }
  g_string_append_c (text, brackets[1]);
}

static void
append_sna (GString *text, const TzNode *node, TzDialect dialect)
{
  const TzSnaInfo *info = &tz_snas[node->sna];
  const char *typed = node->store != TZ_STORE_UNTYPED ? tz_store_get_prefix (node->store, info->entity_class)
                                                      : NULL;
  const TzNode *entity = node->child;

  g_string_append (text, typed != NULL ? typed : info->name);
  if (entity == NULL)
    return;

  if (entity->kind != TZ_NODE_NUMBER)
    g_string_append_c (text, entity->kind == TZ_NODE_NAME ? '$' : '*');
  append_node (text, entity, dialect);
  if (entity->next != NULL)
    append_list (text, entity->next, "()", dialect);
}

static void
append_bare (GString *text, const TzNode *node, TzDialect dialect)
{
  g_autofree char *number = NULL;

  switch (node->kind)
    {
    case TZ_NODE_NUMBER:
      number = tz_number_to_text (node->number);
      g_string_append (text, number);
      break;
    case TZ_NODE_STRING:
      g_string_append_printf (text, "\"%s\"", node->text);
      break;
    case TZ_NODE_KEYWORD:
      g_string_append (text, tz_keyword_get_name (node->keyword));
      break;
    case TZ_NODE_HERE:
      g_string_append_c (text, '*');
      break;
    case TZ_NODE_SNA:
      append_sna (text, node, dialect);
      break;
    case TZ_NODE_UNARY:
      append_node (g_string_append (text, operators[node->operation]), node->child, dialect);
      break;
    case TZ_NODE_BINARY:
      append_node (text, node->child, dialect);
      g_string_append (text, node->operation == TZ_OPERATOR_MULTIPLY && dialect != TZ_DIALECT_WORLD
                                 ? "*"
                                 : operators[node->operation]);
      append_node (text, node->child->next, dialect);
      break;
    case TZ_NODE_CALL:
      append_list (g_string_append (text, node->text), node->child, "()", dialect);
      break;
    case TZ_NODE_ELEMENT:
      append_node (text, node->child, dialect);
      append_list (text, node->child->next, "[]", dialect);
      break;
    default:
      g_string_append (text, node->text != NULL ? node->text : "…");
    }
}

static void
append_node (GString *text, const TzNode *node, TzDialect dialect)
{
  if (node == NULL || text->len > LONGEST)
    return;

  g_string_append (text, node->in_parentheses ? "(" : "");
  append_bare (text, node, dialect);
  g_string_append (text, node->in_parentheses ? ")" : "");
}

char *
tz_word_operand (const TzNode *node, TzDialect dialect)
{
  GString *text = g_string_new (NULL);

  if (node != NULL)
    append_bare (text, node, dialect);

  return g_string_free (text, FALSE);
}

char *
tz_word_operands (const TzStatement *block, guint first, guint last, TzDialect dialect)
{
  GString *text = g_string_new (NULL);
  gsize length = 0;

  if (block->broken)
    return g_string_free (g_string_append (text, first == TZ_A ? "?" : ""), FALSE);

  for (guint i = first; i <= last; i++)
    {
      append_node (text, block->operands[i], dialect);
      if (i == TZ_A && block->range_end != 0)
        g_string_append_printf (text, "-%" G_GINT64_FORMAT, block->range_end);
      if (i == TZ_A && block->sign != 0)
        g_string_append_c (text, block->sign > 0 ? '+' : '-');
      if (block->operands[i] != NULL)
        length = text->len;
      g_string_append_c (text, ',');
    }

  return g_string_free (g_string_truncate (text, length), FALSE);
}

char *
tz_word_verb (const TzStatement *block)
{
  return g_strjoin (" ", block->verb != TZ_VERB_NONE ? tz_verbs[block->verb].name : "?",
                    block->condition != TZ_KEYWORD_NONE ? tz_keyword_get_name (block->condition) : NULL,
                    NULL);
}

char *
tz_word_relation (const TzStatement *test, TzDialect dialect)
{
  g_autofree char *left = tz_word_operand (test->operands[TZ_A], dialect);
  g_autofree char *right = tz_word_operand (test->operands[TZ_B], dialect);

  if (test->broken || relations[test->condition] == NULL)
    return g_strdup ("?");

  return g_strjoin (" ", left, relations[test->condition], right, NULL);
}

char *
tz_word_number (double number)
{
  return tz_number_localize_within (number, MOST_DECIMALS);
}

static char *
word_otherwise (TzVerb verb)
{
  switch (verb)
    {
    case TZ_VERB_LOOP:
      return g_strdup (C_ ("way in a diagram", "again"));
    case TZ_VERB_LINK:
      return g_strdup (C_ ("way in a diagram", "no wait"));
    case TZ_VERB_TEST:
    case TZ_VERB_GATE:
    case TZ_VERB_EXAMINE:
      return g_strdup (C_ ("way in a diagram", "no"));
    default:
      return g_strdup (C_ ("way in a diagram", "else"));
    }
}

/* The second edge of a statistical TRANSFER has the probability that operand A computes. */
static char *
word_chance (const TzFlowBlock *block, guint index, TzDialect dialect)
{
  const TzNode *share = block->statement->operands[TZ_A];

  if (share == NULL || share->kind == TZ_NODE_KEYWORD)
    return g_strdup (C_ ("way in a diagram", "by chance"));

  return index == 1 ? tz_word_operand (share, dialect) : word_otherwise (TZ_VERB_TRANSFER);
}

char *
tz_word_edge (const TzFlowBlock *block, guint index, TzDialect dialect)
{
  const TzEdge *edge = &block->edges[index];

  if (!isnan (edge->probability))
    return tz_word_number (round (edge->probability * 1e4) / 1e4);

  switch (edge->kind)
    {
    case TZ_EDGE_CHANCE:
      return word_chance (block, index, dialect);
    case TZ_EDGE_OTHERWISE:
      return word_otherwise (block->statement->verb);
    case TZ_EDGE_ALTERNATIVE:
      if (block->n_edges == 1 || tz_node_get_keyword (block->statement->operands[TZ_A]) == TZ_KEYWORD_SIM)
        return NULL;
      /* Translators: the order in which a transaction tries several ways. */
      return g_strdup_printf (C_ ("way in a diagram", "try %u"), index + 1);
    case TZ_EDGE_COPIES:
      return g_strdup (C_ ("way in a diagram", "copies"));
    case TZ_EDGE_UNLINKED:
      return g_strdup (C_ ("way in a diagram", "unlinked"));
    case TZ_EDGE_DISPLACED:
      return g_strdup (C_ ("way in a diagram", "displaced"));
    default:
      return NULL;
    }
}

char *
tz_word_value (const TzFlow *flow, const TzNode *node, TzDialect dialect)
{
  double value = tz_constants_evaluate (flow->constants, node, 0);

  return isnan (value) ? tz_word_operand (node, dialect) : tz_word_number (value);
}

/* The stream is of no interest, and nor is a shift of nothing. */
static char *
word_distribution (const TzFlow *flow, const TzNode *call, TzDialect dialect)
{
  gboolean is_plain_exponential = call->procedure == TZ_PROCEDURE_EXPONENTIAL
                                  && tz_node_count (call->child) == 3
                                  && tz_constants_evaluate (flow->constants, call->child->next, 0) == 0;
  GString *text = g_string_new (is_plain_exponential ? "exp" : tz_procedures[call->procedure].name);

  g_string_append_c (text, '(');
  for (const TzNode *node = is_plain_exponential ? call->child->next->next : call->child->next; node != NULL;
       node = node->next)
    {
      g_autofree char *value = tz_word_value (flow, node, dialect);

      g_string_append_printf (text, "%s%s", value, node->next != NULL ? "; " : "");
    }

  return g_string_free (g_string_append_c (text, ')'), FALSE);
}

char *
tz_word_time (const TzFlow *flow, const TzStatement *block, TzDialect dialect)
{
  const TzNode *mean = block->operands[TZ_A], *modifier = block->operands[TZ_B];
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (block->broken)
    return g_strdup ("?");

  if (mean != NULL && mean->kind == TZ_NODE_CALL && mean->procedure != TZ_PROCEDURE_NONE
      && mean->child != NULL && tz_procedures[mean->procedure].family == TZ_FAMILY_DISTRIBUTION)
    first = word_distribution (flow, mean, dialect);
  else
    first = tz_word_value (flow, mean, dialect);
  if (modifier == NULL || tz_constants_evaluate (flow->constants, modifier, 0) == 0)
    return g_steal_pointer (&first);

  second = tz_word_value (flow, modifier, dialect);
  return g_strconcat (first, tz_node_is_sna (modifier, TZ_SNA_FN) ? " × " : " ± ", second, NULL);
}
