#include "engine/evaluator/tz-operations.h"

/* The engine is built without jump tables, but a long switch in a loop of its own is quicker with one. */
#if __has_attribute(optimize) && defined(__OPTIMIZE__)
#define WITH_JUMP_TABLES __attribute__ ((optimize ("jump-tables", "fp-contract=off")))
#else
#define WITH_JUMP_TABLES
#endif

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
G_GNUC_NO_INLINE WITH_JUMP_TABLES static gboolean
execute (TzSimulation *sim, TzCode *code, TzTransaction *subject, gint64 deadline, TzValue *result)
{
  TzMachine *machine = &sim->machine;
  Registers r = { sim, subject, deadline, .base = machine->stack, .top = machine->stack + machine->height };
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
start (TzSimulation *sim, TzCode *code, TzTransaction *subject, gint64 deadline, TzValue *result)
{
  if (TZ_UNLIKELY (code->flat.edition != sim->machine.edition))
    {
      if (!sim->is_observed && code->last_edition == sim->machine.edition)
        tz_code_flatten (sim, code);
      else if (!sim->is_observed)
        code->last_edition = sim->machine.edition;

      return execute (sim, code, subject, deadline, result);
    }
  if (TZ_UNLIKELY (code->flat.ops == NULL))
    return execute (sim, code, subject, deadline, result);

  sim->fuel -= code->flat.n_steps;
  return execute_flat (sim, code->flat.ops, subject, result);
}

gboolean
tz_machine_run (TzSimulation *sim, TzCode *code, TzValue *result)
{
  return start (sim, code, sim->active, 0, result);
}

gboolean
tz_machine_resume (TzSimulation *sim, TzValue *result)
{
  return execute (sim, NULL, sim->active, 0, result);
}

gboolean
tz_machine_run_now (TzSimulation *sim, TzCode *code, TzTransaction *subject, gint64 *patience,
                    TzValue *result)
{
  gint64 deadline = tz_count_steps (sim) + *patience;
  gboolean finished = start (sim, code, subject, deadline, result);

  *patience = deadline - tz_count_steps (sim);
  return finished && (TZ_LIKELY (*patience > 0) || lose_patience (sim));
}
