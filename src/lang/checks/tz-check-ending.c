/* How a run ends: START and the blocks that lower the termination count. */

#include "lang/checks/tz-checker.h"

#include <glib/gi18n.h>

typedef struct
{
  /* The first START, and the last statement before any END. */
  const TzStatement *start;
  const TzStatement *last;
  /* The last TERMINATE that is reached, and the last that ends a timer segment. */
  const TzStatement *terminate;
  const TzStatement *timer;
  gboolean any_lowers;
} TzEnding;

/* Only then is its span all of its text. */
static gboolean
is_bare (const TzNode *operand)
{
  return operand->child == NULL && !operand->in_parentheses;
}

static double
find_decrement (const TzChecker *self, const TzStatement *terminate)
{
  return terminate->operands[TZ_A] != NULL ? trunc (tz_checker_evaluate (self, terminate->operands[TZ_A]))
                                           : 0;
}

/* The nearest block from this one up that delays, branches, ends a service or is entered from elsewhere. */
static const TzStatement *
find_cause (const TzChecker *self, const TzStatement *block)
{
  while (tz_checker_only_follows (self, block->block_number) && block->verb != TZ_VERB_RELEASE
         && block->verb != TZ_VERB_LEAVE
         && (block->verb == TZ_VERB_TERMINATE || tz_checker_passes_at_once (self, block->block_number)))
    block = tz_checker_get_block (self, block->block_number - 1);

  return block;
}

static gboolean
ends_timer (const TzChecker *self, const TzStatement *terminate)
{
  const TzStatement *cause = find_cause (self, terminate);
  const TzNode *interval = cause->operands[cause->operands[TZ_A] != NULL ? TZ_A : TZ_C];

  return cause->verb == TZ_VERB_GENERATE && cause->operands[TZ_B] == NULL
         && tz_checker_evaluate (self, interval) > 0;
}

/* Whether a TERMINATE is the usual way out, and not one that stops the run on some rare event. */
static gboolean
ends_service (const TzChecker *self, const TzStatement *terminate)
{
  const TzStatement *cause = find_cause (self, terminate);

  /* Those who are turned away often jump in among the last blocks of those who were served. */
  if (cause->block_number > 1
      && tz_checker_get_block (self, cause->block_number - 1)->verb != TZ_VERB_TERMINATE
      && cause->verb != TZ_VERB_RELEASE && cause->verb != TZ_VERB_LEAVE
      && (cause == terminate || tz_checker_passes_at_once (self, cause->block_number)))
    cause = find_cause (self, tz_checker_get_block (self, cause->block_number - 1));

  return cause->verb == TZ_VERB_RELEASE || cause->verb == TZ_VERB_LEAVE || cause->verb == TZ_VERB_ADVANCE;
}

static TzEnding
survey (const TzChecker *self)
{
  TzEnding ending = { 0 };

  for (guint i = 0; i < self->model->statements->len; i++)
    {
      const TzStatement *statement = self->model->statements->pdata[i];

      if (statement->verb == TZ_VERB_START && ending.start == NULL)
        ending.start = statement;
      if (statement->verb != TZ_VERB_END && statement->span.file == NULL)
        ending.last = statement;

      if (statement->verb != TZ_VERB_TERMINATE
          || !(self->flow->blocks[statement->block_number].reached || self->flow->has_unknown_target))
        continue;

      ending.terminate = statement;
      ending.any_lowers |= find_decrement (self, statement) != 0;
      if (ends_timer (self, statement) && (ending.timer == NULL || find_decrement (self, ending.timer) == 0))
        ending.timer = statement;
    }

  return ending;
}

static void
report_no_start (TzChecker *self, const TzEnding *ending)
{
  const TzStatement *last = ending->last;
  gboolean is_timed = ending->timer != NULL && find_decrement (self, ending->timer) > 0;
  guint line = last->span.end.line;

  for (const TzNode *point = last->list; point != NULL; point = point->next)
    line = MAX (line, point->span.end.line);

  tz_checker_offer_below (self, tz_checker_report (self, NO_START, last->verb_span), line, last,
                          is_timed ? "START 1" : "START 100");
}

static void
report_endless_run (TzChecker *self, const TzEnding *ending)
{
  const TzStatement *terminate = ending->timer != NULL ? ending->timer : ending->terminate;
  TzDiagnostic *mistake = tz_checker_report (self, ENDLESS_RUN,
                                             (terminate != NULL ? terminate : ending->start)->verb_span);
  TzSpan span = mistake->span;

  if (terminate == NULL || (terminate->operands[TZ_A] != NULL && !is_bare (terminate->operands[TZ_A])))
    return;

  if (terminate->operands[TZ_A] != NULL)
    span = tz_span_join (span, terminate->operands[TZ_A]->span);
  tz_checker_offer (mistake, span, "TERMINATE 1", NULL);
}

/* With a larger step for the timer, the model means "so many customers or so long, whichever comes first". */
static gboolean
rivals (const TzChecker *self, guint number, double step)
{
  const TzStatement *block = tz_checker_get_block (self, number);

  return block->verb == TZ_VERB_TERMINATE && self->flow->blocks[number].reached
         && find_decrement (self, block) >= step && !ends_timer (self, block);
}

static void
check_rivals (TzChecker *self, const TzStatement *timer, double count)
{
  double step = MIN (count, find_decrement (self, timer));
  gboolean counts_customers = FALSE;

  for (guint number = 1; number <= self->flow->n_blocks; number++)
    counts_customers |= rivals (self, number, step)
                        && ends_service (self, tz_checker_get_block (self, number));

  for (guint number = 1; number <= self->flow->n_blocks && counts_customers; number++)
    if (rivals (self, number, step))
      {
        const TzStatement *block = tz_checker_get_block (self, number);
        TzSpan operand = block->operands[TZ_A]->span;
        TzDiagnostic *mistake = tz_checker_report (self, RIVALS_TIMER, operand,
                                                   tz_checker_spell_line (self, timer));

        tz_diagnostic_relate (mistake, timer->verb_span);
        if (is_bare (block->operands[TZ_A]))
          tz_checker_offer (mistake, (TzSpan){ operand.file, block->verb_span.end, operand.end }, "",
                            _ ("Leave the count to the timer"));
      }
}

/* The most that the transactions of limited GENERATE blocks can take off; unknown if any has no limit. */
static double
find_most_taken (const TzChecker *self)
{
  double n_transactions = 0;
  double largest = 0;

  if (self->has_verb[TZ_VERB_SPLIT] || self->has_verb[TZ_VERB_INTEGRATE])
    return TZ_UNKNOWN;

  for (guint number = 1; number <= self->flow->n_blocks; number++)
    {
      const TzStatement *block = tz_checker_get_block (self, number);
      double value = 0;

      if (block->verb == TZ_VERB_GENERATE)
        value = tz_checker_evaluate (self, block->operands[TZ_D]);
      else if (block->verb == TZ_VERB_TERMINATE)
        value = find_decrement (self, block);

      if (isnan (value) || (block->verb == TZ_VERB_GENERATE && value < 1))
        return TZ_UNKNOWN;
      if (block->verb == TZ_VERB_GENERATE)
        n_transactions += value;
      else
        largest = MAX (largest, value);
    }

  return n_transactions * largest;
}

/* STOP and the procedure Exit end a run whatever the count. */
static gboolean
can_be_halted (const TzChecker *self)
{
  for (guint i = 0; i < self->model->nodes->len; i++)
    {
      const TzNode *node = self->model->nodes->pdata[i];

      if (node->kind == TZ_NODE_CALL && node->procedure == TZ_PROCEDURE_EXIT)
        return TRUE;
    }

  return self->has_verb[TZ_VERB_STOP];
}

void
tz_check_ending (TzChecker *self)
{
  TzEnding ending = survey (self);
  double count = ending.start != NULL ? tz_checker_evaluate (self, ending.start->operands[TZ_A]) : TZ_UNKNOWN;
  double most_taken = find_most_taken (self);

  if (!self->model->has_start && !self->model->runs_commands && ending.any_lowers && ending.last != NULL)
    report_no_start (self, &ending);
  if (ending.start == NULL || count < 1 || can_be_halted (self))
    return;

  if (!ending.any_lowers)
    report_endless_run (self, &ending);
  else if (most_taken < trunc (count))
    tz_checker_report (self, COUNT_OUT_OF_REACH, ending.start->operands[TZ_A]->span,
                       tz_checker_spell (self, most_taken));
  else if (ending.timer != NULL && find_decrement (self, ending.timer) > 0 && !isnan (count))
    check_rivals (self, ending.timer, count);
}
