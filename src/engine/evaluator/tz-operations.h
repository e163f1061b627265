/* What the operations of the stack machine do. Only tz-machine.c includes this. */

#pragma once

#include "engine/evaluator/tz-registers.h"
#include "engine/parts/tz-distributions.h"

#include <math.h>

INLINE Outcome
push_if_specified (Registers *r, const TzOp *op, TzValue value, const char *name)
{
  if (TZ_UNLIKELY (value.kind == TZ_VALUE_UNSPECIFIED) && !op->is_lenient)
    return tz_stop (r->sim, NO_VALUE, name);

  return push (r, value);
}

INLINE TzEntity *
pick_by (TzSimulation *sim, const TzReference *reference, TzValue number)
{
  if (TZ_UNLIKELY (number.kind == TZ_VALUE_MATRIX) && reference->entity_class == TZ_CLASS_MATRIX)
    return tz_heap_get_matrix (&sim->heap, number);

  return tz_entity_pick (sim, reference, number.number);
}

INLINE TzEntity *
take_entity (Registers *r, TzReference *reference)
{
  if (TZ_LIKELY (reference->entity != NULL))
    return reference->entity;

  return tz_reference_is_computed (reference) ? pick_by (r->sim, reference, *--r->top)
                                              : tz_reference_bind (r->sim, reference);
}

/* As in GPSS World, a name with no value stands for the next free number. */
G_GNUC_NO_INLINE static gboolean
number_name (TzSimulation *sim, const TzOp *op)
{
  TzValue number;

  if (sim->is_observed)
    return tz_stop (sim, NO_VALUE, op->name->text);

  number = tz_name_ensure_value (sim, op->name);
  if (op->name->is_variable && op->span != NULL)
    tz_note (sim, op, TAKES_NUMBER, op->name->text, tz_spell (sim, number.number));

  return TRUE;
}

INLINE Outcome
read_name (Registers *r, const TzOp *op)
{
  if (TZ_UNLIKELY (op->name->value.kind == TZ_VALUE_UNSPECIFIED) && !number_name (r->sim, op))
    return FAILED;

  return push (r, op->name->value);
}

INLINE Outcome
set_name (Registers *r, const TzOp *op)
{
  if (!tz_may_change_model (r->sim))
    return FAILED;

  tz_name_assign (op->name, *--r->top);
  return GOES_ON;
}

INLINE Outcome
read_parameter (Registers *r, const TzOp *op)
{
  const TzEntity *parameter = take_entity (r, op->reference);
  const TzValue *value;

  if (TZ_UNLIKELY (parameter == NULL))
    return FAILED;
  if (TZ_UNLIKELY (r->subject == NULL))
    return tz_stop (r->sim, NO_ACTIVE_TRANSACTION, tz_snas[TZ_SNA_P].name);

  value = tz_transaction_read (r->sim, r->subject, parameter);
  return value != NULL ? push (r, *value) : FAILED;
}

INLINE Outcome
read_sna (Registers *r, const TzOp *op)
{
  TzEntity *entity = NULL;

  if (op->reference != NULL && (entity = take_entity (r, op->reference)) == NULL)
    return FAILED;
  if (!tz_sna_read (r->sim, op->sna, entity, r->subject, r->top))
    return FAILED;

  return push_if_specified (r, op, *r->top, entity != NULL ? entity->title : "");
}

INLINE Outcome
access_cell (Registers *r, const TzOp *op)
{
  TzEntity *matrix = take_entity (r, op->reference);
  TzValue *cell;

  r->top -= op->count;
  if (matrix == NULL || (cell = tz_matrix_get_cell (r->sim, (TzMatrix *) matrix, r->top, op->count)) == NULL)
    return FAILED;

  if (op->kind == TZ_OP_CELL)
    {
      /* A temporary may be gone before anyone could wait for it. */
      if (matrix->serial != 0)
        tz_entity_was_read (r->sim, matrix);
      return push_if_specified (r, op, *cell, matrix->title);
    }

  if (matrix->serial != 0 && !tz_may_change_model (r->sim))
    return FAILED;

  *cell = tz_entity_fit (matrix, *--r->top);
  tz_entity_changed (r->sim, matrix);
  return GOES_ON;
}

INLINE Outcome
call_formula (Registers *r, const TzOp *op)
{
  const TzFormula *formula = (TzFormula *) take_entity (r, op->reference);

  return formula != NULL && enter (r, formula->code) ? burn_fuel (r) : FAILED;
}

INLINE Outcome
call_procedure (Registers *r, const TzOp *op)
{
  TzCode *code = op->name->procedure;

  if (code == NULL)
    return tz_stop (r->sim, NOT_DEFINED_YET, op->name->text, tz_verbs[TZ_VERB_PROCEDURE].name);
  if (code->n_arguments != op->count)
    return tz_stop (r->sim, WRONG_ARGUMENT_COUNT, op->name->text, tz_spell (r->sim, code->n_arguments),
                    tz_spell (r->sim, op->count));

  return enter (r, code) ? burn_fuel (r) : FAILED;
}

INLINE Outcome
call_library (Registers *r, const TzOp *op)
{
  r->top -= op->count;
  if (!tz_library_call (r->sim, op->procedure, r->top++, op->count))
    return FAILED;

  if (r->is_flat || r->deadline != 0 || tz_procedures[op->procedure].family != TZ_FAMILY_EXPERIMENT)
    return GOES_ON;

  r->sim->fuel--;
  return PUT_ASIDE;
}

INLINE Outcome
draw (Registers *r, const TzOp *op)
{
  TzDraw *last = &r->sim->machine.last_draw;
  const TzValue *arguments = r->top -= op->count;
  const TzRandomStream *stream = (TzRandomStream *) take_entity (r, op->reference);
  double number;

  if (stream == NULL || !tz_may_change_model (r->sim))
    return FAILED;

  last->stream = stream->stream;
  for (guint i = 0; i < op->count; i++)
    last->arguments[i] = arguments[i].number;
  if (!tz_distribution_accepts (op->procedure, last->arguments))
    return tz_library_reject (r->sim, op->procedure, arguments, op->count);

  number = tz_distribution_get_sampler (op->procedure) (last->stream, last->arguments);
  if (!isfinite (number))
    return tz_stop (r->sim, OVERFLOW);
  if (TZ_UNLIKELY (tz_distribution_get_estimator (op->procedure) != NULL))
    tz_toil (r->sim, tz_distribution_get_estimator (op->procedure) (last->arguments));

  return push (r, tz_distribution_is_discrete (op->procedure) ? TZ_INTEGER (number) : TZ_REAL (number));
}

INLINE Outcome
go_to_point (Registers *r, const TzFunction *function, guint index)
{
  const TzOp *point = function->entries[index];

  if (r->is_flat || function->has_plain_points)
    return point->kind == TZ_OP_CONSTANT ? push (r, point->value) : read_name (r, point);

  r->next = point;
  return GOES_ON;
}

INLINE Outcome
push_real (Registers *r, double number)
{
  return TZ_LIKELY (isfinite (number)) ? push (r, TZ_REAL (number)) : tz_stop (r->sim, OVERFLOW);
}

INLINE Outcome
sample (Registers *r, const TzOp *op)
{
  const TzFunction *function = op->function;
  const TzRandomStream *stream = (TzRandomStream *) take_entity (r, op->reference);

  if (stream == NULL || !tz_may_change_model (r->sim))
    return FAILED;

  return function->type == 'C' ? push_real (r, tz_alias_interpolate (function->alias, stream->stream))
                               : go_to_point (r, function, tz_alias_pick (function->alias, stream->stream));
}

/* The first point whose x is not below the argument, or else the last. */
static guint
find_point (const TzFunction *function, double argument)
{
  guint low = 0;

  for (guint high = function->n_points - 1; low < high;)
    {
      guint middle = (low + high) / 2;

      if (function->x[middle] < argument)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

INLINE Outcome
look_up (Registers *r, const TzOp *op)
{
  const TzFunction *function = op->function;
  double argument = (--r->top)->number;
  const double *x = function->x;
  const double *y = function->y;
  guint i;

  if (function->type == 'L' || function->type == 'M')
    return argument >= 1 && argument < function->n_points + 1
               ? go_to_point (r, function, (guint) argument - 1)
               : tz_stop (r->sim, BAD_LIST_INDEX, tz_spell (r->sim, argument),
                          tz_spell (r->sim, function->n_points));

  i = find_point (function, argument);
  if (function->type != 'C')
    return go_to_point (r, function, i);

  return push_real (r, i == 0 || argument >= x[i]
                           ? y[i]
                           : y[i - 1] + (y[i] - y[i - 1]) * (argument - x[i - 1]) / (x[i] - x[i - 1]));
}

G_GNUC_NO_INLINE static double
find_huge_remainder (TzSimulation *sim, double dividend, double divisor)
{
  tz_toil (sim, TZ_COST_OF_LONG_DIVISION);
  return fmod (dividend, divisor);
}

INLINE Outcome
divide (Registers *r, const TzOp *op, TzOperator operation)
{
  double divisor = (--r->top)->number;
  double dividend = (--r->top)->number;

  if (operation != TZ_OPERATOR_DIVIDE)
    {
      dividend = trunc (dividend);
      divisor = trunc (divisor);
    }
  if (TZ_UNLIKELY (divisor == 0))
    return op->is_lenient ? push (r, TZ_INTEGER (0)) : tz_stop (r->sim, DIVISION_BY_ZERO);

  if (operation == TZ_OPERATOR_DIVIDE)
    return push_real (r, dividend / divisor);
  if (operation == TZ_OPERATOR_QUOTIENT)
    return push (r, TZ_INTEGER (trunc (dividend / divisor)));

  /* Dividing integers is many times quicker than fmod(). */
  return push (r, TZ_LIKELY (fabs (dividend) + fabs (divisor) <= TZ_LARGEST_INTEGER)
                      ? TZ_INTEGER ((gint64) dividend % (gint64) divisor)
                      : TZ_INTEGER (find_huge_remainder (r->sim, dividend, divisor)));
}

INLINE Outcome
combine (Registers *r, double number)
{
  r->top -= 2;
  return TZ_LIKELY (isfinite (number)) ? push (r, tz_value_combine (r->top[0], r->top[1], number))
                                       : tz_stop (r->sim, OVERFLOW);
}

INLINE Outcome
decide (Registers *r, guint n_operands, gboolean truth)
{
  r->top -= n_operands;
  return push (r, TZ_INTEGER (truth));
}
