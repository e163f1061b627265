#include "lang/tz-tree.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>

guint
tz_node_count (const TzNode *first)
{
  guint count = 0;

  for (; first != NULL; first = first->next)
    count++;

  return count;
}

gboolean
tz_node_is_sna (const TzNode *self, TzSna sna)
{
  return self != NULL && self->kind == TZ_NODE_SNA && self->sna == sna && !self->in_parentheses;
}

gboolean
tz_node_spells (const TzNode *self, const char *name)
{
  g_autofree char *number = self != NULL && self->kind == TZ_NODE_NUMBER ? tz_number_to_text (self->number)
                                                                         : NULL;

  return self != NULL && g_strcmp0 (self->kind == TZ_NODE_NAME ? self->text : number, name) == 0;
}

gboolean
tz_node_is_literal (const TzNode *self)
{
  return self != NULL && self->kind == TZ_NODE_NUMBER && !self->in_parentheses;
}

gboolean
tz_node_may_have_decimals (const TzNode *self, TzSpan digits)
{
  return tz_node_is_literal (self) && self->is_integer && digits.start.line == self->span.end.line
         && digits.start.column == self->span.end.column + 1;
}

gboolean
tz_nodes_may_be_fraction (const TzNode *whole, const TzNode *digits)
{
  return tz_node_is_literal (digits) && digits->is_integer && tz_node_may_have_decimals (whole, digits->span);
}

gboolean
tz_node_is_fixed_entity (const TzNode *self)
{
  return self != NULL
         && (self->kind == TZ_NODE_NUMBER
             || (self->kind == TZ_NODE_NAME && self->symbol != NULL && !self->symbol->varies));
}

TzKeyword
tz_node_get_keyword (const TzNode *self)
{
  return self != NULL && self->kind == TZ_NODE_KEYWORD ? self->keyword : TZ_KEYWORD_NONE;
}

gboolean
tz_statement_is_block (const TzStatement *self)
{
  return tz_verbs[self->verb].label_class == TZ_CLASS_BLOCK;
}

gboolean
tz_statement_is_procedure (const TzStatement *self)
{
  return self->verb == TZ_VERB_PROCEDURE || self->verb == TZ_VERB_EXPERIMENT;
}

gboolean
tz_statement_is_delay (const TzStatement *self)
{
  return self->verb == TZ_VERB_ADVANCE && self->operands[TZ_A] != NULL;
}

gboolean
tz_statement_has_own_queue (const TzStatement *self)
{
  return tz_node_get_keyword (self->operands[TZ_B]) == TZ_KEYWORD_Q;
}

static void
adjust_for_transfer (TzOperandInfo *info, TzKeyword mode, guint index)
{
  gboolean computed = mode == TZ_KEYWORD_FN || mode == TZ_KEYWORD_P;

  if (index != TZ_B && index != TZ_C)
    return;

  /* Only a choice between two blocks leaves one of them unevaluated. */
  info->lazy = mode == TZ_KEYWORD_NONE || mode == TZ_KEYWORD_SIM;

  if (computed && index == TZ_B)
    {
      info->entity_class = mode == TZ_KEYWORD_FN ? TZ_CLASS_FUNCTION : TZ_CLASS_PARAMETER;
      info->help = mode == TZ_KEYWORD_FN ? N_ ("Function that gives the destination") : N_ ("Parameter");
      info->applied = info->required = TRUE;
    }
  else if (computed)
    {
      info->role = TZ_ROLE_INTEGER;
      info->entity_class = TZ_CLASS_NONE;
      info->help = N_ ("Number to add");
    }
  else if (mode == TZ_KEYWORD_SBR)
    {
      info->entity_class = index == TZ_C ? TZ_CLASS_PARAMETER : TZ_CLASS_BLOCK;
      info->help = index == TZ_C ? N_ ("Parameter") : info->help;
      info->required = TRUE;
    }
}

/* The entities that COUNT and SELECT go through are of the class that the condition asks about. */
static void
adjust_for_survey (TzOperandInfo *info, const TzStatement *self, guint index)
{
  const TzNode *attribute = self->operands[TZ_E];
  TzClass asked = tz_keyword_get_class (self->condition);
  gboolean extreme = self->condition == TZ_KEYWORD_MIN || self->condition == TZ_KEYWORD_MAX;

  if (index == TZ_B || index == TZ_C)
    info->entity_class = asked == TZ_CLASS_NONE && attribute != NULL && attribute->kind == TZ_NODE_SNA
                             ? tz_snas[attribute->sna].entity_class
                             : asked;
  else if (index == TZ_D)
    info->required = asked == TZ_CLASS_NONE && !extreme;
  else if (index == TZ_E)
    info->required = asked == TZ_CLASS_NONE;
}

static gboolean
has_mode (const TzStatement *self, guint index, TzKeyword mode)
{
  return tz_node_get_keyword (self->operands[index]) == mode;
}

TzOperandInfo
tz_statement_describe_operand (const TzStatement *self, guint index)
{
  TzOperandInfo info = tz_verbs[self->verb].operands[index];
  TzNode *const *operands = self->operands;

  switch (self->verb)
    {
    case TZ_VERB_TRANSFER:
      adjust_for_transfer (&info, tz_node_get_keyword (operands[TZ_A]), index);
      break;

    case TZ_VERB_COUNT:
    case TZ_VERB_SELECT:
      adjust_for_survey (&info, self, index);
      break;

    case TZ_VERB_GATE:
      if (index == TZ_A)
        info.entity_class = tz_keyword_get_class (self->condition);
      break;

    case TZ_VERB_JOIN:
    case TZ_VERB_EXAMINE:
    case TZ_VERB_REMOVE:
      if (index == TZ_A && operands[self->verb == TZ_VERB_REMOVE ? TZ_C : TZ_B] != NULL)
        info.entity_class = TZ_CLASS_NUMERIC_GROUP;
      break;

    case TZ_VERB_LINK:
      if (index == TZ_B && operands[TZ_B] != NULL && operands[TZ_B]->kind == TZ_NODE_NUMBER)
        info = (TzOperandInfo){ TZ_ROLE_ENTITY, TZ_CLASS_PARAMETER, info.help, .applied = TRUE };
      break;

    case TZ_VERB_UNLINK:
      if (index == TZ_D && tz_node_is_sna (operands[TZ_D], TZ_SNA_BV))
        info = (TzOperandInfo){ TZ_ROLE_NUMBER, TZ_CLASS_NONE, info.help, .lazy = TRUE };
      break;

    case TZ_VERB_PREEMPT:
      info.required |= index == TZ_C && has_mode (self, TZ_E, TZ_KEYWORD_RE);
      break;

    case TZ_VERB_FUNAVAIL:
      info.required |= (index == TZ_C && has_mode (self, TZ_B, TZ_KEYWORD_RE))
                       || (index == TZ_H && has_mode (self, TZ_G, TZ_KEYWORD_RE));
      break;

    case TZ_VERB_GENERATE:
      info.required = index == TZ_A && operands[TZ_D] == NULL;
      break;

    case TZ_VERB_TABLE:
      info.required |= index == TZ_E && has_mode (self, TZ_A, TZ_KEYWORD_RT);
      break;

    case TZ_VERB_INTEGRATE:
      info.required |= (index == TZ_C || index == TZ_E) && operands[index - 1] != NULL;
      break;

    default:
      break;
    }

  return info;
}
