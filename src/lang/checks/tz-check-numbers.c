/* Numbers that do not say what was meant: decimal commas, ranges, and arguments in the wrong order. */

#include "lang/checks/tz-checker.h"
#include "lang/checks/tz-checks.h"

#include <glib/gi18n.h>
#include <string.h>

/* Nearer to 0 than this, a normal delay is negative more than once in a thousand draws. */
#define SAFE_DEVIATIONS 3.0

/* A node's span leaves out its parentheses, so only one without any can be replaced with its neighbour. */
static gboolean
is_literal (const TzNode *node)
{
  return node != NULL && node->kind == TZ_NODE_NUMBER && !node->in_parentheses;
}

static gboolean
is_whole_literal (const TzNode *node)
{
  return node != NULL && node->is_integer && is_literal (node);
}

/* Whether a comma and nothing else parts a whole number from what follows it. */
static gboolean
touches (const TzNode *whole, TzSpan following)
{
  return is_whole_literal (whole) && following.start.line == whole->span.end.line
         && following.start.column == whole->span.end.column + 1;
}

static gboolean
may_be_fraction (const TzNode *whole, const TzNode *digits)
{
  return is_whole_literal (digits) && touches (whole, digits->span);
}

static const char *
write_fraction (TzChecker *self, TzSpan whole, TzSpan digits)
{
  return tz_checker_print (self, "%s.%s", tz_checker_quote (self, whole), tz_checker_quote (self, digits));
}

static const char *
write_pair (TzChecker *self, double first, double second)
{
  return tz_checker_print (self, "%s,%s", tz_checker_spell (self, first), tz_checker_spell (self, second));
}

static const char *
write_range (TzChecker *self, double low, double high)
{
  return write_pair (self, (low + high) / 2, (high - low) / 2);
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
  if (may_be_fraction (a, b) && span.file == NULL)
    {
      const char *fraction = write_fraction (self, a->span, b->span);

      mistake = tz_checker_report (self, FRACTION_OR_RANGE, span, reading, fraction,
                                   write_range (self, mean, spread));
      tz_checker_offer (mistake, span, fraction,
                        tz_checker_print (self, _ ("A fraction: write %s"), fraction));
    }
  else
    mistake = tz_checker_report (self, RANGE_AS_SPREAD, span, reading, write_range (self, mean, spread));

  if (is_literal (a) && is_literal (b))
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
      && is_literal (a->child) && is_literal (a->child->next))
    offer_range (self, mistake, a->child->number, a->child->next->number);
}

static gboolean
calls (const TzNode *node, TzProcedure procedure)
{
  return node != NULL && node->kind == TZ_NODE_CALL && node->procedure == procedure
         && tz_procedure_takes (procedure, tz_node_count (node->child));
}

static void
check_normal (TzChecker *self, const TzNode *call)
{
  double mean = tz_checker_evaluate (self, call->child->next);
  double deviation = tz_checker_evaluate (self, call->child->next->next);
  const char *text;

  if (!(mean >= 0 && deviation > 0 && mean <= SAFE_DEVIATIONS * deviation))
    return;

  text = tz_checker_quote (self, call->span);
  tz_checker_offer (
      tz_checker_report (self, NORMAL_BELOW_ZERO, call->span,
                         tz_checker_spell (self, round (2 / erfc (mean / deviation / G_SQRT2)))),
      call->span, tz_checker_print (self, "Abs(%s)", text), NULL);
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
      self->is_misrouted = TRUE;
    }
  else if (may_be_fraction (a, b) && a->number == 0 && has_more && a->span.file == NULL)
    {
      const char *fraction = write_fraction (self, a->span, b->span);
      TzSpan span = tz_span_join (a->span, b->span);

      tz_checker_offer (tz_checker_report (self, COMMA_IN_CHANCE, span, fraction), span, fraction, NULL);
      self->is_misrouted = TRUE;
    }
  else if (block->operands[TZ_D] != NULL && tz_node_get_keyword (a) != TZ_KEYWORD_ALL)
    tz_checker_report (self, TOO_MANY_OPERANDS, block->operands[TZ_D]->span, "TRANSFER", "C");
}

/* Distributions */

static void
check_uniform (TzChecker *self, const TzNode *first, const TzNode *second)
{
  double low = tz_checker_evaluate (self, first);
  double high = tz_checker_evaluate (self, second);
  TzSpan span = tz_span_join (first->span, second->span);
  TzDiagnostic *mistake;

  if (!(low > high))
    return;

  mistake = tz_checker_report (self, BOUNDS_REVERSED, span, tz_checker_spell (self, low),
                               tz_checker_spell (self, high));
  if (!is_literal (first) || !is_literal (second))
    return;

  tz_checker_offer (mistake, span, write_pair (self, low - high, low + high),
                    tz_checker_print (self, _ ("%s ± %s: write %s"), tz_checker_spell (self, low),
                                      tz_checker_spell (self, high),
                                      write_pair (self, low - high, low + high)));
  tz_checker_offer (mistake, span, write_pair (self, high, low),
                    tz_checker_print (self, _ ("From %s to %s: write %s"), tz_checker_spell (self, high),
                                      tz_checker_spell (self, low), write_pair (self, high, low)));
}

static void
check_triangular (TzChecker *self, const TzNode *high, const TzNode *mode)
{
  TzSpan span = tz_span_join (high->span, mode->span);
  TzDiagnostic *mistake;

  if (!(tz_checker_evaluate (self, mode) > tz_checker_evaluate (self, high)))
    return;

  mistake = tz_checker_report (self, MODE_ABOVE_MAXIMUM, span);
  if (is_literal (high) && is_literal (mode))
    tz_checker_offer (mistake, span, write_pair (self, mode->number, high->number), NULL);
}

static void
offer_argument (TzDiagnostic *mistake, const TzNode *before, const char *arguments, const char *title)
{
  if (!before->in_parentheses && (before->kind != TZ_NODE_BINARY || is_literal (before->child)))
    tz_checker_offer (mistake, (TzSpan){ before->span.file, before->span.start, before->span.start },
                      arguments, title);
}

void
tz_offer_arguments (TzDiagnostic *mistake, const TzNode *call)
{
  const TzProcedureInfo *info = &tz_procedures[call->procedure];
  gboolean has_shift = g_str_has_prefix (info->parameters, "stream, shift");
  const TzNode *first = call->child;
  guint n_given = tz_node_count (first);

  if (info->family != TZ_FAMILY_DISTRIBUTION || first == NULL)
    return;

  if (tz_procedure_takes (call->procedure, n_given + 2) && has_shift)
    offer_argument (mistake, first, "1,0,", _ ("Add stream 1 and a shift of 0"));
  else if (tz_procedure_takes (call->procedure, n_given + 1) && has_shift && first->number != 0)
    offer_argument (mistake, first->next, "0,", _ ("Add a shift of 0"));
  else if (tz_procedure_takes (call->procedure, n_given + 1))
    offer_argument (mistake, first, "1,", _ ("Add stream 1"));
  else if (tz_procedure_takes (call->procedure, n_given - 1))
    for (const TzNode *whole = first->next; whole != NULL; whole = whole->next)
      if (may_be_fraction (whole, whole->next))
        {
          TzSpan digits = whole->next->span;
          g_autofree char *fraction = g_strdup_printf ("%.0f.%0*.0f", whole->number,
                                                       (int) (digits.end.column - digits.start.column),
                                                       whole->next->number);

          tz_checker_offer (mistake, tz_span_join (whole->span, digits), fraction, NULL);
        }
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
          && touches (last, mistake->span)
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
      else if (statement->verb == TZ_VERB_GENERATE || statement->verb == TZ_VERB_ADVANCE)
        {
          check_spread (self, operands[TZ_A], operands[TZ_B]);
          check_sign (self, operands[TZ_A], operands[TZ_B]);
          if (calls (operands[TZ_A], TZ_PROCEDURE_NORMAL))
            check_normal (self, operands[TZ_A]);
        }
    }

  for (guint i = 0; i < self->model->nodes->len && self->allowance > 0; i++)
    {
      const TzNode *node = self->model->nodes->pdata[i];

      if (calls (node, TZ_PROCEDURE_UNIFORM) || calls (node, TZ_PROCEDURE_DUNIFORM))
        check_uniform (self, node->child->next, node->child->next->next);
      else if (calls (node, TZ_PROCEDURE_TRIANGULAR))
        check_triangular (self, node->child->next->next, node->child->next->next->next);
    }
}
