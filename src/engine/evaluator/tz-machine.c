#include "engine/parts/tz-distributions.h"
#include "engine/tz-engine.h"

#include <math.h>

/* The registers. Every function that takes them is inlined, which keeps them out of memory. */
typedef struct
{
  TzSimulation *sim;
  TzTransaction *subject;
  gint64 *fuel;
  TzCode *code;
  const TzOp *next;
  TzValue *base;
  /* Above the last value. */
  TzValue *top;
  /* The code is flat, so only `next` and `top` are in use. */
  gboolean is_flat;
} Registers;

typedef enum
{
  FAILED,
  GOES_ON,
  PUT_ASIDE,
  FINISHED,
} Outcome;

#define INLINE G_ALWAYS_INLINE static inline

G_GNUC_NO_INLINE static gboolean
grow (TzSimulation *sim, gsize height)
{
  TzMachine *machine = &sim->machine;

  if (machine->n_frames > TZ_LIMIT_CALL_DEPTH || height > TZ_LIMIT_CELLS)
    return tz_stop (sim, CALLS_TOO_DEEP, G_STRINGIFY (TZ_LIMIT_CALL_DEPTH));

  machine->capacity = MAX (machine->capacity, 2 * height);
  machine->stack = g_renew (TzValue, machine->stack, machine->capacity);
  machine->frame_capacity = MIN (2 * machine->n_frames, TZ_LIMIT_CALL_DEPTH) + 2;
  machine->frames = g_renew (TzFrame, machine->frames, machine->frame_capacity);

  return TRUE;
}

INLINE void
push_frame (Registers *r)
{
  TzMachine *machine = &r->sim->machine;

  machine->frames[machine->n_frames++] = (TzFrame){ r->code, r->next, r->base - machine->stack };
}

INLINE void
pop_frame (Registers *r)
{
  TzMachine *machine = &r->sim->machine;
  const TzFrame *frame = &machine->frames[--machine->n_frames];

  r->code = frame->code;
  r->next = frame->next;
  r->base = machine->stack + frame->base;
}

/* The arguments are on the stack. A frame is always left free, for putting the evaluation aside. */
INLINE gboolean
enter (Registers *r, TzCode *code)
{
  TzMachine *machine = &r->sim->machine;
  gsize height = r->top - machine->stack;
  gsize base = r->base - machine->stack;
  gsize needed = height + code->n_locals + code->n_ops;

  if (TZ_UNLIKELY (needed > machine->capacity || machine->n_frames + 2 > machine->frame_capacity))
    {
      if (!grow (r->sim, needed))
        return FALSE;
      r->base = machine->stack + base;
      r->top = machine->stack + height;
    }

  push_frame (r);
  r->code = code;
  r->next = code->ops;
  r->base = r->top - code->n_arguments;
  for (guint i = code->n_arguments; i < code->n_locals; i++)
    *r->top++ = TZ_UNSPECIFIED;

  return TRUE;
}

INLINE Outcome
leave (Registers *r)
{
  if (r->is_flat)
    return FINISHED;

  tz_value_copy (r->base, r->top - 1);
  r->top = r->base + 1;
  pop_frame (r);

  return r->code != NULL ? GOES_ON : FINISHED;
}

/* Calls and jumps cost fuel, since no code can run long without them. */
INLINE Outcome
burn_fuel (Registers *r)
{
  if (TZ_LIKELY (--*r->fuel > 0))
    return GOES_ON;

  return r->fuel == &r->sim->fuel ? PUT_ASIDE
                                  : tz_stop (r->sim, OPERAND_TOO_SLOW, G_STRINGIFY (TZ_LIMIT_OPERAND_STEPS));
}

INLINE Outcome
push (Registers *r, TzValue value)
{
  tz_value_copy (r->top++, &value);
  return GOES_ON;
}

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
  gint64 fuel = r->sim->fuel - r->sim->steps_when_empty;

  r->top -= op->count;
  if (!tz_library_call (r->sim, op->procedure, r->top++, op->count))
    return FAILED;
  if (r->is_flat)
    return GOES_ON;

  if (tz_procedures[op->procedure].family == TZ_FAMILY_EXPERIMENT && r->fuel == &r->sim->fuel)
    return PUT_ASIDE;

  /* Work on long strings tries the patience too. */
  if (r->fuel != &r->sim->fuel)
    *r->fuel -= fuel - (r->sim->fuel - r->sim->steps_when_empty);

  return GOES_ON;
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
  return push (r, fabs (dividend) + fabs (divisor) <= TZ_LARGEST_INTEGER
                      ? TZ_INTEGER ((gint64) dividend % (gint64) divisor)
                      : TZ_INTEGER (fmod (dividend, divisor)));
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

#define OPERATOR(name) (TZ_OP_OPERATOR + TZ_OPERATOR_##name)
#define LEFT (r->top[-2].number)
#define RIGHT (r->top[-1].number)

/* Flat code has none of these. */
INLINE Outcome
control (Registers *r, const TzOp *op, TzOpKind kind)
{
  if (r->is_flat)
    __builtin_unreachable ();

  switch (kind)
    {
    case TZ_OP_FORMULA:
      return call_formula (r, op);
    case TZ_OP_CALL:
      return call_procedure (r, op);
    default:
      r->next = op + op->distance;
      return burn_fuel (r);
    }
}

INLINE Outcome
perform (Registers *r, const TzOp *op)
{
  switch (op->kind)
    {
    case TZ_OP_CONSTANT:
      return push (r, op->value);
    case TZ_OP_STRING:
      return tz_heap_add_text (r->sim, g_strdup (op->text), r->top++);
    case TZ_OP_NAME:
      return read_name (r, op);
    case TZ_OP_RAW_NAME:
      return push (r, op->name->value);
    case TZ_OP_NUMBER_OF:
      return push (r, TZ_INTEGER (tz_reference_get_number (r->sim, op->reference)));
    case TZ_OP_LOCAL:
      return push_if_specified (r, op, r->base[op->index], op->text);
    case TZ_OP_SURVEYED:
      return push (r, TZ_INTEGER (r->sim->machine.surveyed));
    case TZ_OP_PARAMETER:
      return read_parameter (r, op);
    case TZ_OP_SNA:
      return read_sna (r, op);
    case TZ_OP_CELL:
    case TZ_OP_SET_CELL:
      return access_cell (r, op);
    case TZ_OP_FORMULA:
      return control (r, op, TZ_OP_FORMULA);
    case TZ_OP_LOOK_UP:
      return look_up (r, op);
    case TZ_OP_SAMPLE:
      return sample (r, op);
    case TZ_OP_DRAW:
      return draw (r, op);
    case TZ_OP_LIBRARY:
      return call_library (r, op);
    case TZ_OP_CALL:
      return control (r, op, TZ_OP_CALL);
    case TZ_OP_RETURN:
      return leave (r);
    case TZ_OP_SET_NAME:
      return set_name (r, op);
    case TZ_OP_SET_LOCAL:
      tz_value_copy (&r->base[op->index], --r->top);
      return GOES_ON;
    case TZ_OP_NEW_MATRIX:
      r->top -= op->count;
      r->top++;
      return tz_heap_add_matrix (r->sim, op->text, r->top - 1, op->count, r->top - 1);
    case TZ_OP_POP:
      r->top--;
      return GOES_ON;
    case TZ_OP_JUMP:
      return control (r, op, TZ_OP_JUMP);
    case TZ_OP_JUMP_UNLESS:
      if ((--r->top)->number == 0)
        r->next = op + op->distance;
      return GOES_ON;
    case TZ_OP_TRUNCATE:
      r->top[-1] = TZ_INTEGER (trunc (RIGHT));
      return GOES_ON;
    case OPERATOR (NEGATE):
      r->top[-1] = tz_value_combine (r->top[-1], r->top[-1], 0 - RIGHT);
      return GOES_ON;
    case OPERATOR (NOT):
      return decide (r, 1, RIGHT == 0);
    case OPERATOR (POWER):
      r->top -= 2;
      return push_real (r, pow (r->top[0].number, r->top[1].number));
    case OPERATOR (MULTIPLY):
      return combine (r, LEFT * RIGHT);
    case OPERATOR (DIVIDE):
      return divide (r, op, TZ_OPERATOR_DIVIDE);
    case OPERATOR (QUOTIENT):
      return divide (r, op, TZ_OPERATOR_QUOTIENT);
    case OPERATOR (REMAINDER):
      return divide (r, op, TZ_OPERATOR_REMAINDER);
    case OPERATOR (ADD):
      return combine (r, LEFT + RIGHT);
    case OPERATOR (SUBTRACT):
      return combine (r, LEFT - RIGHT);
    case OPERATOR (LESS):
      return decide (r, 2, LEFT < RIGHT);
    case OPERATOR (LESS_OR_EQUAL):
      return decide (r, 2, LEFT <= RIGHT);
    case OPERATOR (GREATER):
      return decide (r, 2, LEFT > RIGHT);
    case OPERATOR (GREATER_OR_EQUAL):
      return decide (r, 2, LEFT >= RIGHT);
    case OPERATOR (EQUAL):
      return decide (r, 2, LEFT == RIGHT);
    case OPERATOR (NOT_EQUAL):
      return decide (r, 2, LEFT != RIGHT);
    case OPERATOR (AND):
      return decide (r, 2, LEFT != 0 && RIGHT != 0);
    case OPERATOR (OR):
      return decide (r, 2, LEFT != 0 || RIGHT != 0);
    default:
      __builtin_unreachable ();
    }
}

/* Drops the frames of an evaluation that has failed, and places the stop at the innermost that has a place.
 */
INLINE void
unwind (Registers *r)
{
  for (; r->code != NULL; pop_frame (r))
    {
      if (!r->sim->stop_has_place && r->next > r->code->ops)
        tz_journal_place_stop (r->sim, r->next[-1].span);
      r->top = r->base;
    }
}

/* With no code, goes on with what was put aside. */
G_GNUC_NO_INLINE TZ_WITH_JUMP_TABLES static gboolean
execute (TzSimulation *sim, TzCode *code, TzTransaction *subject, gint64 *fuel, TzValue *result)
{
  TzMachine *machine = &sim->machine;
  Registers r = { sim, subject, fuel, .base = machine->stack, .top = machine->stack + machine->height };
  Outcome outcome;

  if (code == NULL)
    pop_frame (&r);
  else if (!enter (&r, code))
    return FALSE;

  do
    outcome = perform (&r, r.next++);
  while (outcome == GOES_ON);

  if (outcome == FINISHED)
    tz_value_copy (result, --r.top);
  else if (outcome == PUT_ASIDE)
    push_frame (&r);
  else
    unwind (&r);

  machine->height = r.top - machine->stack;
  return outcome == FINISHED;
}

G_GNUC_NO_INLINE __attribute__ ((flatten)) static gboolean
execute_flat (TzSimulation *sim, const TzOp *ops, TzTransaction *subject, TzValue *result)
{
  TzValue *stack = sim->machine.flat_stack;
  Registers r = { sim, subject, .next = ops, .base = stack, .top = stack, .is_flat = TRUE };
  Outcome outcome;

  do
    outcome = perform (&r, r.next++);
  while (outcome == GOES_ON);

  if (TZ_LIKELY (outcome == FINISHED))
    tz_value_copy (result, stack);
  else if (!sim->stop_has_place)
    tz_journal_place_stop (sim, r.next[-1].span);

  return outcome == FINISHED;
}

/* Code is flattened at its second run, since the first binds its parts and most commands have no other.
 * Looking at an expression does not count, or a replay might be put aside where its original was not. */
static inline gboolean
start (TzSimulation *sim, TzCode *code, TzTransaction *subject, gint64 *fuel, TzValue *result)
{
  if (TZ_UNLIKELY (code->flat.edition != sim->machine.edition))
    {
      if (!sim->is_observed && code->last_edition == sim->machine.edition)
        tz_code_flatten (sim, code);
      else if (!sim->is_observed)
        code->last_edition = sim->machine.edition;

      return execute (sim, code, subject, fuel, result);
    }
  if (TZ_UNLIKELY (code->flat.ops == NULL))
    return execute (sim, code, subject, fuel, result);

  *fuel -= code->flat.n_formulas;
  return execute_flat (sim, code->flat.ops, subject, result);
}

gboolean
tz_machine_run (TzSimulation *sim, TzCode *code, TzValue *result)
{
  return start (sim, code, sim->active, &sim->fuel, result);
}

gboolean
tz_machine_resume (TzSimulation *sim, TzValue *result)
{
  return execute (sim, NULL, sim->active, &sim->fuel, result);
}

gboolean
tz_machine_run_now (TzSimulation *sim, TzCode *code, TzTransaction *subject, gint64 *patience,
                    TzValue *result)
{
  gint64 before = *patience;
  gboolean finished = start (sim, code, subject, patience, result);

  sim->fuel -= before - *patience;
  return finished;
}
