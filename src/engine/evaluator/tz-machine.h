/* The stack machine that runs compiled code. It keeps its own stack, not C's, so that an evaluation can be
 * put aside when the fuel runs out, or while DoCommand runs a whole simulation, and taken up again. */

#pragma once

#include "engine/evaluator/tz-code.h"

/* The most that a distribution takes after its stream. */
#define TZ_MOST_DRAW_ARGUMENTS 4

typedef struct
{
  TzStream *stream;
  double arguments[TZ_MOST_DRAW_ARGUMENTS];
} TzDraw;

/* Where to go on. The bottom frame of an evaluation has no code. */
typedef struct
{
  TzCode *code;
  const TzOp *next;
  guint base;
} TzFrame;

typedef struct
{
  TzValue *stack;
  guint height;
  guint capacity;
  TzFrame *frames;
  guint n_frames;
  guint frame_capacity;

  /* It grows whenever a formula, or the name of one, may have come to mean something else. */
  guint64 edition;

  gint64 surveyed;
  TzDraw last_draw;
  /* Flat code calls no other code, so one stack serves it all. */
  TzValue flat_stack[TZ_LONGEST_FLAT_CODE];
} TzMachine;

/* FALSE after a stop, and also when put aside: the caller then sets `sim->suspended`, and resumes later. */
gboolean tz_machine_run (TzSimulation *sim, TzCode *code, TzValue *result);
gboolean tz_machine_resume (TzSimulation *sim, TzValue *result);

/* For the middle of an action, which cannot be put aside. The evaluations of one action share `patience`,
 * which starts at TZ_LIMIT_OPERAND_STEPS. */
gboolean tz_machine_run_now (TzSimulation *sim, TzCode *code, TzTransaction *subject, gint64 *patience,
                             TzValue *result);

/* `entity` is NULL for an SNA that has none, and `subject` where no transaction is moving. */
gboolean tz_sna_read (TzSimulation *sim, TzSna sna, TzEntity *entity, TzTransaction *subject,
                      TzValue *result);
/* For the SNAs that need nothing but their entity, averages aside. */
gint64 tz_sna_count (TzSimulation *sim, TzSna sna, TzEntity *entity);
double tz_sna_average (const TzSimulation *sim, TzSna sna, const TzEntity *entity);
gboolean tz_sna_is_average (TzSna sna);

/* Leaves the result in `arguments[0]`. */
gboolean tz_library_call (TzSimulation *sim, TzProcedure procedure, TzValue *arguments, guint n);
gboolean tz_library_reject (TzSimulation *sim, TzProcedure procedure, const TzValue *arguments, guint n);
