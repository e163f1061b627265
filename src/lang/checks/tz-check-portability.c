/* What runs here but not in GPSS World, where a teacher may try the model. */

#include "lang/checks/tz-checker.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
is_taken (TzChecker *self, const char *name)
{
  tz_checker_spend (self, self->model->symbols->len);
  for (guint i = 0; i < self->model->symbols->len; i++)
    if (g_ascii_strcasecmp (((const TzSymbol *) self->model->symbols->pdata[i])->name, name) == 0)
      return TRUE;

  return FALSE;
}

/* The mistake is at the name, which is its first argument. */
static void
offer_rename (TzChecker *self, TzDiagnostic *mistake)
{
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (TzEdit));
  const char *name = tz_checker_print (self, "%s_", tz_checker_quote (self, mistake->span));

  /* The names in a broken statement or in a command's string are not known. */
  if (self->model->has_errors || self->model->runs_commands
      || !tz_checker_spend (self, self->model->nodes->len) || is_taken (self, name))
    return;

  for (guint i = 0; i < self->model->nodes->len; i++)
    {
      const TzNode *node = self->model->nodes->pdata[i];
      gboolean is_implied = node->kind == TZ_NODE_SNA && node->child != NULL && node->text != NULL
                            && node->child->text == node->text;
      const TzNode *use = is_implied ? node->child : node;
      TzEdit edit = { node->span, (char *) name };

      if (use->kind != TZ_NODE_NAME || use->symbol == NULL
          || g_ascii_strcasecmp (use->symbol->name, mistake->arguments[0]) != 0)
        continue;

      /* Beside a queue named Q1, the word Q1 has meant Q$Q1. */
      if (is_implied)
        edit.replacement = (char *) tz_checker_print (self, "%s$%s", tz_snas[node->sna].name, name);

      g_array_append_val (edits, edit);
    }

  if (edits->len > 0)
    tz_checker_offer_all (self, mistake, edits, tz_checker_print (self, _ ("Rename to %s everywhere"), name));
}

static void
check_statement (TzChecker *self, const TzStatement *statement)
{
  const TzNode *label = statement->label;

  if (label != NULL && label->symbol != NULL && label->symbol->definition == statement
      && tz_verb_find (label->text) != TZ_VERB_NONE && tz_verb_find (label->text) != TZ_VERB_END
      && tz_verb_find (label->text) != TZ_VERB_JOB && tz_verb_find (label->text) != TZ_VERB_SIMULATE)
    tz_checker_report (self, VERB_AS_LABEL, label->span, label->spelling);

  for (guint i = 0; i < TZ_MOST_OPERANDS && tz_statement_is_block (statement); i++)
    {
      const TzNode *operand = statement->operands[i];

      if (operand != NULL && operand->kind == TZ_NODE_CALL && !operand->in_parentheses)
        tz_checker_offer (tz_checker_report (self, BARE_CALL, operand->span), operand->span,
                          tz_checker_print (self, "(%s)", tz_checker_quote (self, operand->span)), NULL);
    }
}

static void
check_products (TzChecker *self)
{
  g_autoptr (GArray) edits = g_array_new (FALSE, FALSE, sizeof (TzEdit));

  for (guint i = 0; i < self->model->nodes->len && self->allowance > 0; i++)
    {
      const TzNode *node = self->model->nodes->pdata[i];
      TzSpan gap;
      const char *text;
      const char *star;

      if (node->kind != TZ_NODE_BINARY || node->operation != TZ_OPERATOR_MULTIPLY || node->child == NULL
          || node->child->next == NULL)
        continue;

      gap = (TzSpan){ node->span.file, node->child->span.end, node->child->next->span.start };
      text = tz_checker_quote (self, gap);
      star = text + strspn (text, " \t)");
      if (*star != '*')
        continue;

      gap.start.column += star - text;
      gap.end = (TzPosition){ gap.start.line, gap.start.column + 1 };
      g_array_append_vals (edits, &(TzEdit){ gap, (char *) "#" }, 1);
    }

  if (edits->len > 0)
    tz_checker_offer_all (self,
                          tz_checker_report (self, STAR_AS_PRODUCT, g_array_index (edits, TzEdit, 0).span),
                          edits, _ ("Multiply with # everywhere"));
}

void
tz_check_portability (TzChecker *self)
{
  if (self->model->dialect == TZ_DIALECT_WORLD)
    {
      for (guint i = 0; i < self->model->statements->len; i++)
        if (!((const TzStatement *) self->model->statements->pdata[i])->broken)
          check_statement (self, self->model->statements->pdata[i]);
      check_products (self);
    }

  for (guint i = 0; i < self->model->diagnostics->len; i++)
    {
      TzDiagnostic *mistake = self->model->diagnostics->pdata[i];

      if (mistake->message == TZ_MESSAGE_SNA_AS_NAME || mistake->message == TZ_MESSAGE_VERB_AS_LABEL)
        offer_rename (self, mistake);
    }
}
