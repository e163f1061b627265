/* Numbers that do not say what was meant: decimal commas, ranges, and commas or signs out of place. */

#include "lang/checks/tz-checker.h"

#include <glib/gi18n.h>
#include <string.h>

static const char *
write_fraction (TzChecker *self, TzSpan whole, TzSpan digits)
{
  return tz_checker_print (self, "%s.%s", tz_checker_quote (self, whole), tz_checker_quote (self, digits));
}

static const char *
write_range (TzChecker *self, double low, double high)
{
  return tz_checker_spell_pair (self, (low + high) / 2, (high - low) / 2);
}

static void
offer_range (TzChecker *self, TzDiagnostic *mistake, double low, double high)
{
  const char *range = write_range (self, low, high);

  tz_checker_offer (mistake, mistake->span, range,
                    tz_checker_print (self, _ ("From %s to %s: write %s"), tz_checker_spell (self, low),
                                      tz_checker_spell (self, high), range));
}

/* Intervals */

static void
check_spread (TzChecker *self, const TzNode *a, const TzNode *b)
{
  double mean = tz_checker_evaluate (self, a);
  double spread = tz_checker_evaluate (self, b);
  const char *reading;
  TzDiagnostic *mistake;
  TzSpan span;

  if (!(mean >= 0 && spread > mean))
    return;

  span = tz_span_join (a->span, b->span);
  reading = tz_checker_print (self, "%s ± %s", tz_checker_spell (self, mean),
                              tz_checker_spell (self, spread));
  if (tz_nodes_may_be_fraction (a, b) && span.file == NULL)
    {
      const char *fraction = write_fraction (self, a->span, b->span);

      mistake = tz_checker_report (self, FRACTION_OR_RANGE, span, reading, fraction,
                                   write_range (self, mean, spread));
      tz_checker_offer (mistake, span, fraction,
                        tz_checker_print (self, _ ("A fraction: write %s"), fraction));
    }
  else
    mistake = tz_checker_report (self, RANGE_AS_SPREAD, span, reading, write_range (self, mean, spread));

  if (tz_node_is_literal (a) && tz_node_is_literal (b))
    offer_range (self, mistake, mean, spread);
}

static void
check_sign (TzChecker *self, const TzNode *a, const TzNode *b)
{
  double mean = tz_checker_evaluate (self, a);
  TzDiagnostic *mistake;

  if (!(mean < 0) || tz_node_is_sna (b, TZ_SNA_FN))
    return;

  mistake = tz_checker_report (self, NEGATIVE_INTERVAL, a->span, tz_checker_spell (self, mean));
  if (b == NULL && a->kind == TZ_NODE_BINARY && a->operation == TZ_OPERATOR_SUBTRACT && !a->in_parentheses
      && tz_node_is_literal (a->child) && tz_node_is_literal (a->child->next))
    offer_range (self, mistake, a->child->number, a->child->next->number);
}

/* "ADVANCE,5" */
static void
check_leading_comma (TzChecker *self, const TzStatement *block)
{
  const TzNode *b = block->operands[TZ_B];
  TzDiagnostic *mistake;

  if (block->operands[TZ_A] != NULL || !tz_node_is_literal (b) || !(b->number > 0))
    return;

  mistake = tz_checker_report (self, MEAN_LEFT_OUT, b->span, tz_checker_quote_node (self, b));
  if (block->verb == TZ_VERB_ADVANCE)
    tz_checker_offer (mistake, (TzSpan){ b->span.file, block->verb_span.end, b->span.start }, " ",
                      _ ("Remove the comma"));
}

/* "SAVEVALUE Sum,+1". The tree keeps no plus sign, so it is sought in the text. */
static void
check_late_plus (TzChecker *self, const TzStatement *block)
{
  const TzNode *a = block->operands[TZ_A];
  const TzNode *b = block->operands[TZ_B];
  TzSpan gap = { a->span.file, a->span.end, b->span.start };
  const char *text = tz_checker_quote (self, gap);

  if (g_str_equal (text, ",+") || g_str_equal (text, ", +"))
    tz_checker_offer (tz_checker_report (self, PLUS_AFTER_COMMA, gap, tz_checker_quote (self, a->span)), gap,
                      "+,", NULL);
}

/* TRANSFER */

static void
check_transfer (TzChecker *self, const TzStatement *block)
{
  const TzNode *a = block->operands[TZ_A];
  const TzNode *b = block->operands[TZ_B];
  gboolean has_more = block->operands[TZ_C] != NULL || block->operands[TZ_D] != NULL;

  if (a != NULL && a->kind == TZ_NODE_NAME && a->symbol->block != NULL)
    {
      const char *label = tz_checker_quote_node (self, a);
      TzDiagnostic *mistake = tz_checker_report (self, LABEL_AS_CHANCE, a->span, label, label);

      if (b == NULL && !has_more && !a->in_parentheses)
        tz_checker_offer (mistake, a->span, tz_checker_print (self, ",%s", label), NULL);
      self->is_misread = TRUE;
    }
  else if (a != NULL && a->number == 0 && tz_nodes_may_be_fraction (a, b) && has_more && a->span.file == NULL)
    {
      const char *fraction = write_fraction (self, a->span, b->span);
      TzSpan span = tz_span_join (a->span, b->span);

      tz_checker_offer (tz_checker_report (self, COMMA_IN_CHANCE, span, fraction), span, fraction, NULL);
      self->is_misread = TRUE;
    }
  else if (tz_node_is_literal (a) && tz_node_is_literal (b) && b->number > 0 && b->number < 1)
    {
      tz_checker_report (self, TWO_CHANCES, b->span);
      self->is_misread = TRUE;
    }
  else if (a == NULL && b != NULL && block->operands[TZ_C] != NULL)
    tz_checker_report (self, NO_CHANCE, block->operands[TZ_C]->span);
  else if (block->operands[TZ_D] != NULL && tz_node_get_keyword (a) != TZ_KEYWORD_ALL)
    tz_checker_report (self, TOO_MANY_OPERANDS, block->operands[TZ_D]->span, "TRANSFER", "C");
}

/* The parser has found one operand too many in "ADVANCE 5,1,5" or "Rate EQU 1,5". */
static void
mend_surplus_operands (TzChecker *self)
{
  g_autoptr (GHashTable) surplus_by_line = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->model->diagnostics->len; i++)
    {
      TzDiagnostic *mistake = self->model->diagnostics->pdata[i];

      if (mistake->message == TZ_MESSAGE_TOO_MANY_OPERANDS && mistake->span.file == NULL)
        g_hash_table_insert (surplus_by_line, GUINT_TO_POINTER (mistake->span.start.line), mistake);
    }

  for (guint i = 0; i < self->model->statements->len; i++)
    {
      const TzStatement *statement = self->model->statements->pdata[i];
      TzDiagnostic *mistake = g_hash_table_lookup (surplus_by_line,
                                                   GUINT_TO_POINTER (statement->span.start.line));
      guint n_operands = tz_verb_count_operands (statement->verb);
      const TzNode *last = n_operands > 0 ? statement->operands[n_operands - 1] : NULL;
      const char *digits = mistake != NULL ? tz_checker_quote (self, mistake->span) : "";

      if (*digits != '\0' && digits[strspn (digits, "0123456789")] == '\0' && last != NULL
          && tz_node_may_have_decimals (last, mistake->span)
          && tz_verbs[statement->verb].operands[n_operands - 1].role != TZ_ROLE_INTEGER)
        tz_checker_offer (mistake, tz_span_join (last->span, mistake->span),
                          write_fraction (self, last->span, mistake->span), NULL);
    }
}

void
tz_check_numbers (TzChecker *self)
{
  mend_surplus_operands (self);

  for (guint i = 0; i < self->model->statements->len; i++)
    {
      const TzStatement *statement = self->model->statements->pdata[i];
      TzNode *const *operands = statement->operands;

      if (statement->broken)
        continue;

      if (statement->verb == TZ_VERB_TRANSFER)
        check_transfer (self, statement);
      else if (statement->verb == TZ_VERB_SAVEVALUE || statement->verb == TZ_VERB_ASSIGN)
        check_late_plus (self, statement);
      else if (statement->verb == TZ_VERB_GENERATE || statement->verb == TZ_VERB_ADVANCE)
        {
          check_spread (self, operands[TZ_A], operands[TZ_B]);
          check_sign (self, operands[TZ_A], operands[TZ_B]);
          check_leading_comma (self, statement);
        }
    }
}
