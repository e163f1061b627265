/* The registers of the stack machine, its stack and its frames. Only tz-machine.c includes this. */

#pragma once

#include "engine/tz-engine.h"

/* Every function that takes them is inlined, which keeps them out of memory. */
typedef struct
{
  TzSimulation *sim;
  TzTransaction *subject;
  /* The step by which it must be done, or 0 if it is to be put aside when the fuel runs out. */
  gint64 deadline;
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

G_GNUC_NO_INLINE static gboolean
lose_patience (TzSimulation *sim)
{
  return tz_stop (sim, OPERAND_TOO_SLOW,
                  tz_spell (sim, sim->is_observed ? TZ_LIMIT_WATCH_STEPS : TZ_LIMIT_OPERAND_STEPS));
}

/* Calls and jumps cost fuel, since no code can run long without them: the compiler puts jumps into a long
 * stretch that has none. */
INLINE Outcome
burn_fuel (Registers *r)
{
  r->sim->fuel--;
  if (TZ_LIKELY (r->deadline == 0))
    return TZ_LIKELY (r->sim->fuel > 0) ? GOES_ON : PUT_ASIDE;

  return tz_count_steps (r->sim) < r->deadline ? GOES_ON : lose_patience (r->sim);
}

INLINE Outcome
push (Registers *r, TzValue value)
{
  tz_value_copy (r->top++, &value);
  return GOES_ON;
}
