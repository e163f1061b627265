/* Blocks and commands, compiled. Operands are evaluated into the instruction before its action runs, and one
 * that cannot change is evaluated only once, so the usual action just reads them. */

#pragma once

#include "engine/evaluator/tz-machine.h"
#include "engine/parts/tz-distributions.h"
#include "engine/state/tz-parties.h"

/* What became of the transaction that tried a block. A command gives ON or BREAK. */
typedef enum
{
  /* The run has stopped, or an operand has been put aside. It is FALSE, so it passes on as any failure. */
  TZ_STEP_BREAK,
  /* See tz_refuse(). */
  TZ_STEP_REFUSED,
  /* It has entered, and waits inside as if refused. */
  TZ_STEP_HELD,
  /* It has entered, and is to be destroyed. */
  TZ_STEP_GONE,
  /* It has entered, and the action has put it where it waits. */
  TZ_STEP_REST,
  /* See tz_jump(). */
  TZ_STEP_JUMP,
  TZ_STEP_ON,
} TzStep;

/* `mover` is NULL for a command. */
typedef TzStep (*TzAction) (TzSimulation *sim, TzInstruction *self, TzTransaction *mover);

struct _TzOperand
{
  /* The result: always the value, and by the operand's role one of the others. */
  TzValue value;
  union
  {
    gint64 integer;
    TzEntity *entity;
    TzInstruction *block;
  };
  TzKeyword keyword;
  /* It is there, and is no keyword. */
  bool is_given;
  /* The result is good until a command changes a name. */
  bool is_bound;
  /* It is written as a bare FN, and so multiplies a mean instead of spreading it. */
  bool is_function;
  /* It is Exponential() of constants, which are in `draw`. */
  bool is_exponential;

  /* The way to evaluate it, which gets more direct once the first evaluation has bound its parts. */
  gboolean (*fetch) (TzSimulation *sim, TzOperand *self);
  TzOperand *next_eager;
  const TzEntity *parameter;
  TzSampler sampler;
  TzDraw draw;

  TzRole role;
  bool is_lazy;
  bool is_applied;
  const TzNode *node;
  TzCode *code;
  TzReference *reference;
  TzReference own_reference;
};

/* How the inner loop performs a block. A shortcut is the block's own action, given as constants what its
 * operands are known to be until a command changes a name. */
typedef enum
{
  /* Its operands have not all been evaluated yet. */
  TZ_SHORTCUT_UNDECIDED,
  TZ_SHORTCUT_NONE,
  /* A parameter picks the entity of operand A, and then it has a shortcut: see TzPicking. */
  TZ_SHORTCUT_PICKING,
#define SHORTCUT(verb, action, next) TZ_SHORTCUT_##verb,
#include "engine/evaluator/tz-shortcuts.def"
#undef SHORTCUT
} TzShortcut;

typedef struct
{
  gint64 parameter_key;
  /* The `dense` array of the entity's class. */
  const GPtrArray *entities;
  TzShortcut then;
} TzPicking;

typedef enum
{
  TZ_INTERVAL_EXPONENTIAL,
  TZ_INTERVAL_UNIFORM,
  TZ_INTERVAL_FIXED,
  TZ_INTERVAL_WHOLE,
} TzIntervalKind;

/* Operands A and B of GENERATE or ADVANCE: `least`, plus `scale` times a random number. */
typedef struct
{
  TzIntervalKind kind;
  double least;
  double scale;
  TzStream *stream;
} TzInterval;

/* The state of a GENERATE. */
typedef struct
{
  gboolean is_primed;
  gint32 priority;
  gint64 n_left;
  /* The transaction on its way, or NULL. */
  TzTransaction *arrival;
} TzSource;

typedef struct
{
  guint32 favourable;
  guint32 out_of;
} TzChance;

struct _TzInstruction
{
  /* A block's entries, content and retry chain. */
  TzEntity entity;
  TzOperand *operands;
  /* The operands that are still to be evaluated on each entry: before the action, or when it says. */
  TzOperand *first_eager;
  TzOperand *first_requested;
  /* Evaluates those operands and runs the action. NULL while it has no verb. */
  TzAction perform;
  TzShortcut shortcut;
  TzVerb verb;
  TzKeyword condition;
  guint n_operands;
  /* Whether it admits a transaction depends on entities alone, so all who wait for it fare alike. */
  bool is_impartial;
  bool has_warned;

  const TzStatement *statement;
  const TzSpan *span;
  TzSource source;
  /* For the shortcuts of GENERATE and ADVANCE. */
  TzInterval interval;
  TzPicking picking;
  /* Of a TRANSFER, once its probability is bound; zero until then. */
  TzChance chance;
  /* For ASSEMBLE, GATHER and MATCH, once anyone has waited there. */
  TzParties *parties;
  /* Those that were in it at the last RESET. */
  gint64 n_carried;
};

/* A block keeps its entity, so compiling it again keeps its counts. */
void tz_instruction_compile (TzSimulation *sim, TzInstruction *self, const TzStatement *statement);
void tz_instruction_clear (TzInstruction *self);
/* Makes every operand be evaluated afresh. */
void tz_instruction_unbind (TzSimulation *sim, TzInstruction *self);

/* Evaluates the operands that are not lazy, and runs the action. */
TzStep tz_instruction_perform (TzSimulation *sim, TzInstruction *self, TzTransaction *mover);
/* The same for a block whose shortcut is undecided, which decides it. */
TzStep tz_block_perform_first (TzSimulation *sim, TzInstruction *self, TzTransaction *mover);
/* For the shortcut PICKING. FALSE if operand A has to be evaluated after all. */
gboolean tz_block_pick_entity (TzSimulation *sim, TzInstruction *self, TzTransaction *mover);

/* GENERATE and TEST have theirs evaluated by this. */
gboolean tz_instruction_request_operands (TzSimulation *sim, TzInstruction *self);
/* Evaluates a lazy operand; see tz_machine_run_now(). */
gboolean tz_operand_evaluate (TzSimulation *sim, TzOperand *self, TzTransaction *subject, gint64 *patience);

static inline gint64
tz_operand_get_integer (const TzOperand *self, gint64 fallback)
{
  return self->is_given ? self->integer : fallback;
}
