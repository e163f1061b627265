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

/* A name may be compared with a parameter that holds an entity's number, but not with a number of our own. */
static void
check_comparison (TzChecker *self, const TzNode *left, const TzNode *right)
{
  const TzNode *sides[] = { left, right };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      const TzNode *other = sides[1 - i];
      gboolean is_measure = other->kind == TZ_NODE_SNA && !tz_sna_may_pick_entity (other->sna);

      if (sides[i]->kind == TZ_NODE_NAME && (is_measure || !isnan (tz_checker_evaluate (self, other))))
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

static void
check_statement (TzChecker *self, const TzStatement *statement)
{
  TzNode *const *operands = statement->operands;

  if (statement->verb == TZ_VERB_TEST)
    check_comparison (self, operands[TZ_A], operands[TZ_B]);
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
