/* An entity's bare name where its value was meant, and fixes for names that nothing defines. */

#include "lang/checks/tz-checker.h"

#include <glib/gi18n.h>

/* In the order of likelihood, for a name that several classes share. */
static const TzSna readings[] = { TZ_SNA_V, TZ_SNA_BV, TZ_SNA_FN, TZ_SNA_X,  TZ_SNA_P,
                                  TZ_SNA_Q, TZ_SNA_S,  TZ_SNA_CH, TZ_SNA_LS, TZ_SNA_F };

/* `node` stands where an entity's number makes no sense. */
static void
check_quantity (TzChecker *self, const TzNode *node)
{
  const TzSymbol *symbol = node != NULL && node->kind == TZ_NODE_NAME ? node->symbol : NULL;
  TzDiagnostic *mistake = NULL;

  if (symbol == NULL || (symbol->defined_as & TZ_CLASS_BIT (TZ_CLASS_USER_VARIABLE)) || symbol->block != NULL
      || self->model->runs_commands || self->allowance <= 0)
    return;

  for (guint i = 0; i < G_N_ELEMENTS (readings); i++)
    if ((symbol->defined_as | symbol->used_as) & TZ_CLASS_BIT (tz_snas[readings[i]].entity_class))
      {
        const char *name = tz_checker_quote_node (self, node);
        const char *meant = tz_checker_print (self, "%s$%s", tz_snas[readings[i]].name, name);

        if (mistake == NULL)
          mistake = tz_checker_report (self, NAME_AS_VALUE, node->span, name, meant);
        tz_checker_offer (mistake, node->span, meant, NULL);
      }
}

static gboolean
is_measure (const TzNode *node)
{
  return node->kind == TZ_NODE_SNA && !tz_sna_may_pick_entity (node->sna) && node->sna != TZ_SNA_MX;
}

/* A name may be compared with a parameter that holds an entity's number, but not with a number of our own. */
static void
check_comparison (TzChecker *self, const TzNode *left, const TzNode *right)
{
  const TzNode *sides[] = { left, right };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      const TzNode *other = sides[1 - i];

      if (sides[i]->kind == TZ_NODE_NAME
          && (is_measure (other) || !isnan (tz_checker_evaluate (self, other))))
        check_quantity (self, sides[i]);
    }
}

static void
check_expression (TzChecker *self, const TzNode *node)
{
  if (node->kind == TZ_NODE_CALL && tz_procedures[node->procedure].family == TZ_FAMILY_DISTRIBUTION
      && node->child != NULL)
    for (const TzNode *argument = node->child->next; argument != NULL; argument = argument->next)
      check_quantity (self, argument);

  if (node->kind != TZ_NODE_BINARY || node->child == NULL || node->child->next == NULL)
    return;

  if (node->operation == TZ_OPERATOR_MULTIPLY || node->operation == TZ_OPERATOR_DIVIDE)
    {
      check_quantity (self, node->child);
      check_quantity (self, node->child->next);
    }
  else if (node->operation >= TZ_OPERATOR_LESS && node->operation <= TZ_OPERATOR_NOT_EQUAL)
    check_comparison (self, node->child, node->child->next);
}

/* "TEST L Q$Line,Out" lacks a side. Only what can hold a block's number is worth comparing with a label. */
static void
check_destination (TzChecker *self, const TzStatement *test)
{
  const TzNode *left = test->operands[TZ_A];
  const TzNode *right = test->operands[TZ_B];
  gboolean is_comparison = left->kind == TZ_NODE_BINARY && left->operation >= TZ_OPERATOR_LESS;

  if (test->operands[TZ_C] == NULL && right->kind == TZ_NODE_NAME && right->symbol->block != NULL
      && right->symbol->defined_as == TZ_CLASS_BIT (TZ_CLASS_BLOCK) && (is_comparison || is_measure (left)))
    {
      tz_checker_report (self, LABEL_AS_SIDE, right->span, right->spelling);
      self->is_misread = TRUE;
    }
}

/* "SAVEVALUE Sum,Sum+1" */
static void
check_update (TzChecker *self, const TzNode *target, const TzNode *value)
{
  for (const TzNode *term = value->child; term != NULL && value->kind == TZ_NODE_BINARY; term = term->next)
    if (target->kind == TZ_NODE_NAME && term->symbol == target->symbol
        && (value->operation == TZ_OPERATOR_ADD || value->operation == TZ_OPERATOR_SUBTRACT))
      check_quantity (self, term);
}

static void
check_statement (TzChecker *self, const TzStatement *statement)
{
  TzNode *const *operands = statement->operands;

  if (statement->verb == TZ_VERB_TEST)
    {
      check_comparison (self, operands[TZ_A], operands[TZ_B]);
      check_destination (self, statement);
    }
  if (statement->verb == TZ_VERB_SAVEVALUE || statement->verb == TZ_VERB_ASSIGN)
    check_update (self, operands[TZ_A], operands[TZ_B]);
  if (statement->verb == TZ_VERB_GENERATE || statement->verb == TZ_VERB_ADVANCE)
    check_quantity (self, operands[TZ_B]);
  if (statement->verb == TZ_VERB_GENERATE || statement->verb == TZ_VERB_ADVANCE
      || statement->verb == TZ_VERB_TRANSFER || statement->verb == TZ_VERB_TABLE
      || statement->verb == TZ_VERB_FUNCTION)
    check_quantity (self, operands[TZ_A]);
}

static void
offer_storage (TzChecker *self, TzDiagnostic *mistake)
{
  const TzStatement *first = self->model->statements->pdata[0];
  const char *definition = tz_checker_print (self, "%s STORAGE 1", tz_checker_quote (self, mistake->span));
  TzPosition top = { first->span.start.line, 0 };

  if (mistake->span.file == NULL)
    tz_checker_offer (mistake, (TzSpan){ first->span.file, top, top },
                      tz_checker_print (self, "%s\n", definition),
                      tz_checker_print (self, _ ("Add %s"), definition));
}

void
tz_check_names (TzChecker *self)
{
  for (guint i = 0; i < self->model->diagnostics->len && self->allowance > 0; i++)
    {
      TzDiagnostic *mistake = self->model->diagnostics->pdata[i];

      if (mistake->message == TZ_MESSAGE_UNDEFINED_ENTITY && g_str_equal (mistake->arguments[1], "STORAGE"))
        offer_storage (self, mistake);
    }

  for (guint i = 0; i < self->model->statements->len; i++)
    if (!((const TzStatement *) self->model->statements->pdata[i])->broken)
      check_statement (self, self->model->statements->pdata[i]);

  for (guint i = 0; i < self->model->nodes->len; i++)
    check_expression (self, self->model->nodes->pdata[i]);
}
