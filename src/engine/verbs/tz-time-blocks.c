/* GENERATE, ADVANCE and TERMINATE. */

#include "engine/tz-engine.h"

#include <math.h>

/* Far enough below the largest double that areas and sums of squares stay finite. */
#define LATEST_TIME 1e100

G_GNUC_NO_INLINE static double
reject_interval (TzSimulation *sim, double interval)
{
  if (interval < 0)
    tz_stop (sim, NEGATIVE_TIME, tz_spell (sim, interval));
  else
    tz_stop (sim, OVERFLOW);

  return -1;
}

/* Every whole number from `least` to `least + scale` is equally likely. */
static inline double
draw_whole (const TzInterval *self)
{
  double n_choices = self->scale + 1;

  return self->least
         + (n_choices <= G_MAXUINT32 ? tz_stream_below (self->stream, (guint32) n_choices)
                                     : floor (n_choices * tz_stream_uniform (self->stream)));
}

static inline double
draw (const TzInterval *self)
{
  if (self->kind == TZ_INTERVAL_EXPONENTIAL)
    return self->least + self->scale * tz_stream_exponential (self->stream);
  if (self->kind == TZ_INTERVAL_UNIFORM)
    return self->least + self->scale * tz_stream_uniform (self->stream);

  return self->kind == TZ_INTERVAL_FIXED ? self->least : draw_whole (self);
}

/* By the present values of operands A and B. */
static inline TzInterval
describe_interval (const TzSimulation *sim, const TzInstruction *self)
{
  const TzOperand *modifier = &self->operands[TZ_B];
  double mean = self->operands[TZ_A].value.number;
  double spread = modifier->value.number;

  if (!modifier->is_given || modifier->is_function)
    return (TzInterval){ TZ_INTERVAL_FIXED, modifier->is_given ? mean * spread : mean };
  if (sim->has_whole_clock)
    return (TzInterval){ TZ_INTERVAL_WHOLE, trunc (mean) - trunc (fabs (spread)), 2 * trunc (fabs (spread)),
                         sim->first_stream };

  return (TzInterval){ TZ_INTERVAL_UNIFORM, mean - spread, 2 * spread, sim->first_stream };
}

/* Negative after a stop. */
static inline double
draw_interval (TzSimulation *sim, const TzInstruction *self)
{
  TzInterval described = describe_interval (sim, self);
  double mean = self->operands[TZ_A].value.number;
  double spread = self->operands[TZ_B].value.number;
  double interval;

  if (TZ_UNLIKELY (described.kind != TZ_INTERVAL_FIXED && fabs (spread) > mean))
    return mean < 0 ? reject_interval (sim, mean)
                    : tz_stop (sim, SPREAD_ABOVE_MEAN, tz_spell (sim, spread), tz_spell (sim, mean)) - 1;

  interval = draw (&described);
  if (TZ_UNLIKELY (!(interval >= 0 && interval <= LATEST_TIME)))
    return reject_interval (sim, interval);

  return TZ_UNLIKELY (sim->has_whole_clock) ? trunc (interval) : interval;
}

static gboolean
is_constant (const TzOperand *operand)
{
  return !operand->is_given || operand->is_bound;
}

gboolean
tz_interval_settle (TzSimulation *sim, TzInstruction *block)
{
  const TzOperand *operands = block->operands;
  const TzDraw *call = &operands[TZ_A].draw;
  TzInterval *self = &block->interval;

  if (operands[TZ_A].is_exponential && !operands[TZ_B].is_given && !sim->has_whole_clock)
    *self = (TzInterval){ TZ_INTERVAL_EXPONENTIAL, call->arguments[0], call->arguments[1], call->stream };
  else if (is_constant (&operands[TZ_A]) && is_constant (&operands[TZ_B]))
    *self = describe_interval (sim, block);
  else
    return FALSE;

  if (sim->has_whole_clock)
    self->least = trunc (self->least);

  /* Bound operands have passed the checks once, so only the range is left to check. */
  return self->least >= 0 && self->scale >= 0 && self->least + self->scale < TZ_LARGEST_INTEGER
         && (block->verb != TZ_VERB_GENERATE || is_constant (&operands[TZ_E]));
}

static inline TzStep
advance (TzSimulation *sim, TzTransaction *mover, double delay)
{
  if (TZ_UNLIKELY (delay <= 0))
    return delay == 0 ? TZ_STEP_ON : TZ_STEP_BREAK;
  if (TZ_UNLIKELY (mover->is_preempted))
    return tz_refuse (sim, TZ_PLACE_INTERRUPTED, NULL);

  mover->was_refused = FALSE;
  tz_schedule (sim, mover, sim->clock + delay);
  return TZ_STEP_REST;
}

TzStep
tz_do_advance (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return advance (sim, mover, draw_interval (sim, self));
}

TzStep
tz_do_advance_steadily (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return advance (sim, mover, draw (&self->interval));
}

static inline gboolean
send_arrival (TzSimulation *sim, TzInstruction *self, double interval)
{
  double time = sim->clock + interval;
  TzTransaction *arrival = tz_transaction_new (sim, self);

  if (TZ_UNLIKELY (arrival == NULL))
    return FALSE;

  self->source.arrival = arrival;
  self->source.n_left--;
  arrival->priority = self->source.priority;
  arrival->mark_time = time;

  if (TZ_LIKELY (interval > 0))
    tz_schedule (sim, arrival, time);
  else
    tz_make_ready (sim, arrival);

  return TRUE;
}

static gboolean
send_arrival_by_operands (TzSimulation *sim, TzInstruction *self, double interval)
{
  self->source.priority = (gint32) CLAMP (self->operands[TZ_E].integer, G_MININT32, G_MAXINT32);
  return send_arrival (sim, self, interval);
}

static inline gboolean
send_next_arrival (TzSimulation *sim, TzInstruction *self, gboolean steadily)
{
  double interval;

  if (TZ_UNLIKELY (self->source.n_left <= 0))
    {
      self->source.arrival = NULL;
      return TRUE;
    }
  if (steadily)
    return send_arrival (sim, self, draw (&self->interval));

  return tz_instruction_request_operands (sim, self) && (interval = draw_interval (sim, self)) >= 0
         && send_arrival_by_operands (sim, self, interval);
}

G_GNUC_NO_INLINE static gboolean
may_refuse (const TzInstruction *block)
{
  switch (block->verb)
    {
    case TZ_VERB_SEIZE:
    case TZ_VERB_ENTER:
      return block->operands[TZ_B].keyword != TZ_KEYWORD_Q;
    case TZ_VERB_TEST:
    case TZ_VERB_GATE:
      return !block->operands[block->n_operands - 1].is_given;
    default:
      return block->verb == TZ_VERB_PREEMPT || block->verb == TZ_VERB_EXECUTE;
    }
}

static inline TzStep
generate (TzSimulation *sim, TzInstruction *self, TzTransaction *mover, gboolean steadily)
{
  if (TZ_UNLIKELY (mover != self->source.arrival))
    return tz_stop (sim, ENTERS_GENERATE);

  if (TZ_LIKELY (!sim->scheduler.scans) || !may_refuse (self + 1))
    return send_next_arrival (sim, self, steadily) ? TZ_STEP_ON : TZ_STEP_BREAK;

  self->source.arrival = NULL;
  mover->care |= TZ_CARE_STALLS_SOURCE;
  tz_interrupt (sim);
  return TZ_STEP_ON;
}

TzStep
tz_do_generate (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return generate (sim, self, mover, FALSE);
}

TzStep
tz_do_generate_steadily (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return generate (sim, self, mover, TRUE);
}

static gboolean
send_first_arrival (TzSimulation *sim, TzInstruction *self)
{
  TzOperand *operands = self->operands;
  gint64 patience = TZ_LIMIT_OPERAND_STEPS;
  double interval;

  if (sim->suspended == NULL
      && (!tz_operand_evaluate (sim, &operands[TZ_C], NULL, &patience)
          || !tz_operand_evaluate (sim, &operands[TZ_D], NULL, &patience)))
    return FALSE;

  interval = sim->has_whole_clock ? trunc (operands[TZ_C].value.number) : operands[TZ_C].value.number;
  self->source.n_left = tz_operand_get_integer (&operands[TZ_D], G_MAXINT64);
  /* A 0 written in place only fills the column, as it did on punched cards. */
  if (self->source.n_left == 0 && operands[TZ_D].node->kind == TZ_NODE_NUMBER && operands[TZ_A].is_given)
    self->source.n_left = G_MAXINT64;
  if (self->source.n_left <= 0)
    return self->source.n_left == 0 || tz_reject_count (sim, self, TZ_D, 0);

  if (interval < 0 || interval > LATEST_TIME)
    return reject_interval (sim, interval) >= 0;
  if (interval > 0
          ? !tz_operand_evaluate (sim, &operands[TZ_E], NULL, &patience)
          : !tz_instruction_request_operands (sim, self) || (interval = draw_interval (sim, self)) < 0)
    return FALSE;

  /* Classic GPSS has no time 0. */
  if (sim->scheduler.scans && sim->has_whole_clock && sim->clock + interval == 0)
    interval = 1;

  return send_arrival_by_operands (sim, self, interval);
}

void
tz_source_owe_arrival (TzSimulation *sim, TzInstruction *source)
{
  g_queue_push_tail (&sim->scheduler.idle_sources, source);
  tz_interrupt (sim);
}

void
tz_sources_prime (TzSimulation *sim)
{
  TzScheduler *scheduler = &sim->scheduler;

  /* After CLEAR, GPSS World goes through them twice, and keeps only the second draws. */
  for (int pass = sim->was_cleared && !scheduler->scans ? 0 : 1; pass < 2; pass++)
    for (TzInstruction *block = &sim->blocks[1]; block <= &sim->blocks[sim->n_blocks]; block++)
      if (block->verb == TZ_VERB_GENERATE && !block->source.is_primed)
        {
          tz_source_owe_arrival (sim, block);
          scheduler->n_discards += pass == 0;
        }

  sim->was_cleared = FALSE;
}

static gboolean
settle_debt (TzSimulation *sim, TzInstruction *source)
{
  if (sim->scheduler.n_discards > 0)
    {
      if (!tz_instruction_request_operands (sim, source) || draw_interval (sim, source) < 0)
        return FALSE;
      sim->scheduler.n_discards--;
      return TRUE;
    }

  if (source->source.is_primed)
    return source->source.arrival != NULL || send_next_arrival (sim, source, FALSE);

  return source->source.is_primed = send_first_arrival (sim, source);
}

gboolean
tz_sources_settle_debts (TzSimulation *sim)
{
  GQueue *sources = &sim->scheduler.idle_sources;

  while (sources->head != NULL)
    {
      TzInstruction *source = sources->head->data;

      if (!settle_debt (sim, source))
        {
          tz_journal_place_stop (sim, source->span);
          return FALSE;
        }
      g_queue_pop_head (sources);
    }

  return TRUE;
}

void
tz_source_cancel (TzSimulation *sim, TzInstruction *source)
{
  TzTransaction *arrival = source->source.arrival;

  if (arrival != NULL)
    {
      tz_unchain (sim, arrival);
      if (arrival == sim->active)
        sim->active = NULL;
      tz_transaction_destroy (sim, arrival);
    }

  g_queue_remove_all (&sim->scheduler.idle_sources, source);
  source->source = (TzSource){ 0 };
}

TzStep
tz_do_terminate (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  gint64 count = self->operands[TZ_A].integer;

  if (TZ_UNLIKELY (count < 0))
    return tz_reject_count (sim, self, TZ_A, 0);
  if (TZ_UNLIKELY (mover->n_claims > 0) && !tz_facilities_forget (sim, self, mover))
    return TZ_STEP_BREAK;

  sim->termination_count -= count;
  if (TZ_UNLIKELY (sim->termination_count <= sim->run.alarm))
    tz_interrupt (sim);

  return TZ_STEP_GONE;
}
