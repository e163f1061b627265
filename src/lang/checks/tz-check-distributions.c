/* Random values that do not follow the law that was meant. */

#include "lang/checks/tz-checker.h"
#include "lang/checks/tz-checks.h"

#include <glib/gi18n.h>

/* Nearer to 0 than this, a normal delay is negative more than once in a thousand draws. */
#define SAFE_DEVIATIONS 3.0
/* Tables of the exponential law end a little short of 1. */
#define NEARLY_CERTAIN 0.95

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
  if (!tz_node_is_literal (first) || !tz_node_is_literal (second))
    return;

  tz_checker_offer (mistake, span, tz_checker_spell_pair (self, low - high, low + high),
                    tz_checker_print (self, _ ("%s ± %s: write %s"), tz_checker_spell (self, low),
                                      tz_checker_spell (self, high),
                                      tz_checker_spell_pair (self, low - high, low + high)));
  tz_checker_offer (mistake, span, tz_checker_spell_pair (self, high, low),
                    tz_checker_print (self, _ ("From %s to %s: write %s"), tz_checker_spell (self, high),
                                      tz_checker_spell (self, low), tz_checker_spell_pair (self, high, low)));
}

static void
check_triangular (TzChecker *self, const TzNode *high, const TzNode *mode)
{
  TzSpan span = tz_span_join (high->span, mode->span);
  TzDiagnostic *mistake;

  if (!(tz_checker_evaluate (self, mode) > tz_checker_evaluate (self, high)))
    return;

  mistake = tz_checker_report (self, MODE_ABOVE_MAXIMUM, span);
  if (tz_node_is_literal (high) && tz_node_is_literal (mode))
    tz_checker_offer (mistake, span, tz_checker_spell_pair (self, mode->number, high->number), NULL);
}

static void
offer_argument (TzDiagnostic *mistake, const TzNode *before, const char *arguments, const char *title)
{
  if (!before->in_parentheses && (before->kind != TZ_NODE_BINARY || tz_node_is_literal (before->child)))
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
      if (tz_nodes_may_be_fraction (whole, whole->next))
        {
          TzSpan digits = whole->next->span;
          g_autofree char *fraction = g_strdup_printf ("%.0f.%0*.0f", whole->number,
                                                       (int) (digits.end.column - digits.start.column),
                                                       whole->next->number);

          tz_checker_offer (mistake, tz_span_join (whole->span, digits), fraction, NULL);
        }
}

static void
check_exponential (TzChecker *self, const TzNode *shift, const TzNode *scale)
{
  TzSpan span = tz_span_join (shift->span, scale->span);

  if (tz_node_is_literal (shift) && tz_node_is_literal (scale) && shift->number > 0 && scale->number == 0)
    tz_checker_offer (tz_checker_report (self, SCALE_OF_ZERO, span, tz_checker_quote_node (self, shift)),
                      span, tz_checker_spell_pair (self, 0, shift->number), NULL);
}

static void
check_interval (TzChecker *self, const TzNode *interval)
{
  if (calls (interval, TZ_PROCEDURE_NORMAL))
    check_normal (self, interval);
  else if (calls (interval, TZ_PROCEDURE_EXP) && tz_node_is_literal (interval->child))
    {
      const char *meant = tz_checker_print (self, "Exponential(1,0,%s)",
                                            tz_checker_quote_node (self, interval->child));

      tz_checker_offer (tz_checker_report (self, EXP_AS_LAW, interval->span, meant), interval->span, meant,
                        NULL);
    }
}

/* Each value's own probability was written where the sum so far belongs. */
static void
check_points (TzChecker *self, const TzStatement *function)
{
  const TzNode *last = function->list;

  while (last->next != NULL)
    last = last->next;

  if (tz_node_is_sna (function->operands[TZ_A], TZ_SNA_RN) && tz_node_is_literal (last->child)
      && last->child->number < NEARLY_CERTAIN)
    tz_checker_report (self, POINTS_END_EARLY, last->child->span, tz_checker_quote_node (self, last->child));
}

void
tz_check_distributions (TzChecker *self)
{
  for (guint i = 0; i < self->model->statements->len; i++)
    {
      const TzStatement *statement = self->model->statements->pdata[i];

      if (statement->broken)
        continue;

      if (statement->verb == TZ_VERB_GENERATE || statement->verb == TZ_VERB_ADVANCE)
        check_interval (self, statement->operands[TZ_A]);
      else if (statement->verb == TZ_VERB_FUNCTION)
        check_points (self, statement);
    }

  for (guint i = 0; i < self->model->nodes->len && self->allowance > 0; i++)
    {
      const TzNode *node = self->model->nodes->pdata[i];

      if (calls (node, TZ_PROCEDURE_UNIFORM) || calls (node, TZ_PROCEDURE_DUNIFORM))
        check_uniform (self, node->child->next, node->child->next->next);
      else if (calls (node, TZ_PROCEDURE_TRIANGULAR))
        check_triangular (self, node->child->next->next, node->child->next->next->next);
      else if (calls (node, TZ_PROCEDURE_EXPONENTIAL))
        check_exponential (self, node->child->next, node->child->next->next);
    }
}
