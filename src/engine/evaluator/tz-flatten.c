/* Making flat code: see TzFlatCode. */

#include "engine/tz-engine.h"

typedef struct
{
  TzOp ops[TZ_LONGEST_FLAT_CODE];
  guint n_ops;
  guint n_steps;
} Flattener;

static gboolean append_code (Flattener *self, const TzCode *code, const TzSpan *span);

/* Flat code keeps its stack where the heap cannot see it, so it must make no texts. */
static gboolean
can_be_flat (const TzOp *op)
{
  switch (op->kind)
    {
    case TZ_OP_STRING:
    case TZ_OP_CALL:
      return FALSE;
    case TZ_OP_LIBRARY:
      return tz_procedures[op->procedure].family == TZ_FAMILY_MATH;
    case TZ_OP_LOOK_UP:
    case TZ_OP_SAMPLE:
      return op->function->has_plain_points;
    default:
      return TRUE;
    }
}

/* Counting the formulas also ends a definition that uses itself. */
static gboolean
append_formula (Flattener *self, const TzReference *reference, const TzSpan *span)
{
  return reference->entity != NULL && (reference->name == NULL || !reference->name->varies)
         && ++self->n_steps < TZ_LONGEST_FLAT_CODE
         && append_code (self, ((const TzFormula *) reference->entity)->code, span);
}

/* `span` stands in for the place of an operation that has none. */
static gboolean
append_code (Flattener *self, const TzCode *code, const TzSpan *span)
{
  for (const TzOp *next = code->ops; next->kind != TZ_OP_RETURN; next++)
    {
      TzOp op = *next;

      if (op.span == NULL)
        op.span = span;

      if (op.kind == TZ_OP_FORMULA)
        {
          if (!append_formula (self, op.reference, op.span))
            return FALSE;
        }
      /* In an expression it only leads to the next operation. */
      else if (op.kind == TZ_OP_JUMP)
        self->n_steps++;
      else if (can_be_flat (&op) && self->n_ops + 1 < TZ_LONGEST_FLAT_CODE)
        self->ops[self->n_ops++] = op;
      else
        return FALSE;
    }

  return TRUE;
}

G_GNUC_NO_INLINE void
tz_code_flatten (TzSimulation *sim, TzCode *self)
{
  Flattener flattener;

  g_free (self->flat.ops);
  self->flat = (TzFlatCode){ .edition = sim->machine.edition };

  flattener.n_ops = flattener.n_steps = 0;
  if (!append_code (&flattener, self, NULL))
    return;

  flattener.ops[flattener.n_ops++] = (TzOp){ TZ_OP_RETURN };
  self->flat.ops = g_memdup2 (flattener.ops, flattener.n_ops * sizeof (TzOp));
  self->flat.n_steps = flattener.n_steps;
}
