/* The blocks that set a transaction's attributes, savevalues, matrices and logic switches. */

#include "engine/tz-engine.h"

#include <math.h>

G_GNUC_NO_INLINE TzStep
tz_reject_count (TzSimulation *sim, const TzInstruction *self, guint index, gint64 least)
{
  return tz_stop (sim, BAD_COUNT, tz_operand_letter (index), tz_verbs[self->verb].name,
                  tz_spell (sim, (double) self->operands[index].integer), tz_spell (sim, (double) least));
}

TzStep
tz_do_pass (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  return TZ_STEP_ON;
}

static gboolean
overflows_its_type (const TzEntity *entity, double number)
{
  static const double largest[] = { [TZ_STORE_FULLWORD] = G_MAXINT32, G_MAXINT16, G_MAXINT8, G_MAXDOUBLE };

  return entity->store != TZ_STORE_UNTYPED
         && (number > largest[entity->store] || number < -largest[entity->store] - 1);
}

/* Makes `value` what the entity is to hold, given what it holds now and the sign after operand A. */
static inline gboolean
apply_sign (TzSimulation *sim, TzInstruction *self, const TzEntity *entity, TzValue old, TzValue *value)
{
  int sign = self->statement->sign;

  if (sign != 0)
    {
      if (TZ_UNLIKELY (old.kind == TZ_VALUE_UNSPECIFIED))
        return tz_stop (sim, NO_VALUE, entity->title);

      *value = tz_value_combine (old, *value, old.number + sign * value->number);
    }
  if (TZ_UNLIKELY (!isfinite (value->number)))
    return tz_stop (sim, OVERFLOW);

  *value = tz_entity_fit (entity, *value);
  if (TZ_UNLIKELY (overflows_its_type (entity, value->number)))
    tz_warn (sim, self, TYPE_OVERFLOW, tz_spell (sim, value->number), entity->title);

  return TRUE;
}

TzStep
tz_do_assign (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  const TzOperand *operands = self->operands;
  const TzEntity *parameter = operands[TZ_A].entity;
  TzValue given;

  tz_value_copy (&given, &operands[TZ_B].value);
  if (operands[TZ_C].is_given)
    {
      given = tz_value_combine (given, operands[TZ_C].value, given.number * operands[TZ_C].value.number);
      if (sim->has_whole_clock && parameter->store != TZ_STORE_REAL)
        given = TZ_INTEGER (trunc (given.number));
    }

  for (gint64 number = operands[TZ_A].reference->number; parameter != NULL; sim->fuel--)
    {
      TzValue *place = tz_transaction_open (sim, mover, parameter);
      TzValue value = given;

      if (place == NULL || !apply_sign (sim, self, parameter, *place, &value))
        break;

      *place = value;
      if (TZ_LIKELY (++number > self->statement->range_end))
        return TZ_STEP_ON;
      parameter = tz_entity_pick (sim, operands[TZ_A].reference, (double) number);
    }

  return TZ_STEP_BREAK;
}

TzStep
tz_do_mark (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  if (self->operands[TZ_A].is_given)
    return tz_transaction_write (sim, mover, self->operands[TZ_A].entity, TZ_REAL (sim->clock))
               ? TZ_STEP_ON
               : TZ_STEP_BREAK;

  mover->mark_time = sim->clock;
  return TZ_STEP_ON;
}

TzStep
tz_do_index (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  static const TzReference any_parameter = { .entity_class = TZ_CLASS_PARAMETER };
  const TzEntity *first = tz_entity_pick (sim, &any_parameter, 1);
  TzValue base = self->operands[TZ_A].value;
  TzValue offset = self->operands[TZ_B].value;
  TzValue sum = tz_value_combine (base, offset, base.number + offset.number);

  return first != NULL && apply_sign (sim, self, first, sum, &sum)
                 && tz_transaction_write (sim, mover, first, sum)
             ? TZ_STEP_ON
             : TZ_STEP_BREAK;
}

/* In classic GPSS the transaction keeps its turn, and the scan begins again. */
TzStep
tz_do_buffer (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  sim->scheduler.must_rescan = TRUE;
  tz_wake (sim, mover);
  return TZ_STEP_REST;
}

TzStep
tz_do_priority (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  tz_set_priority (sim, mover, self->operands[TZ_A].integer);

  return self->operands[TZ_B].keyword != TZ_KEYWORD_NONE ? tz_do_buffer (sim, self, mover) : TZ_STEP_ON;
}

TzStep
tz_do_trace (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  if (self->verb == TZ_VERB_TRACE)
    mover->care |= TZ_CARE_TRACED;
  else
    mover->care &= ~TZ_CARE_TRACED;

  tz_interrupt (sim);
  return TZ_STEP_ON;
}

void
tz_savevalue_set (TzSimulation *sim, TzSavevalue *self, TzValue value)
{
  self->value = value;
  if (self->entity.series != NULL)
    tz_recorder_note (self->entity.series, sim->clock, value.number);
  tz_entity_changed (sim, &self->entity);
}

TzStep
tz_do_savevalue (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzSavevalue *savevalue = (TzSavevalue *) self->operands[TZ_A].entity;
  TzValue value;

  tz_value_copy (&value, &self->operands[TZ_B].value);
  if (!apply_sign (sim, self, &savevalue->entity, savevalue->value, &value))
    return TZ_STEP_BREAK;

  tz_savevalue_set (sim, savevalue, value);
  return TZ_STEP_ON;
}

TzStep
tz_do_msavevalue (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzEntity *matrix = self->operands[TZ_A].entity;
  const TzValue subscripts[] = { self->operands[TZ_B].value, self->operands[TZ_C].value };
  TzValue *cell = tz_matrix_get_cell (sim, (TzMatrix *) matrix, subscripts, G_N_ELEMENTS (subscripts));
  TzValue value = self->operands[TZ_D].value;

  if (cell == NULL || !apply_sign (sim, self, matrix, *cell, &value))
    return TZ_STEP_BREAK;

  *cell = value;
  tz_entity_changed (sim, matrix);
  return TZ_STEP_ON;
}

TzStep
tz_do_logic (TzSimulation *sim, TzInstruction *self, TzTransaction *mover)
{
  TzEntity *logic_switch = self->operands[TZ_A].entity;

  logic_switch->content = self->condition == TZ_KEYWORD_I ? !logic_switch->content
                                                          : self->condition == TZ_KEYWORD_S;
  tz_entity_changed_state (sim, logic_switch);
  return TZ_STEP_ON;
}
