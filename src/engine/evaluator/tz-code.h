/* Expressions and procedures, compiled for a stack machine. */

#pragma once

#include "engine/parts/tz-alias.h"
#include "engine/state/tz-entity.h"

/* An operation with a reference that has neither name nor number first pops the entity's number. */
typedef enum
{
  TZ_OP_CONSTANT,  /* value */
  TZ_OP_STRING,    /* text */
  TZ_OP_NAME,      /* name */
  TZ_OP_RAW_NAME,  /* name, whose value may be missing */
  TZ_OP_NUMBER_OF, /* reference: the number that a name has in a class */
  TZ_OP_LOCAL,     /* index, text */
  TZ_OP_SURVEYED,  /* the number of the entity that COUNT or SELECT has come to */
  TZ_OP_PARAMETER, /* reference */
  TZ_OP_SNA,       /* sna, reference or NULL */
  TZ_OP_CELL,      /* reference, count of subscripts */
  TZ_OP_FORMULA,   /* reference to a function or variable */
  TZ_OP_LOOK_UP,   /* function, by the argument on the stack */
  TZ_OP_SAMPLE,    /* function, reference to the stream that samples it */
  TZ_OP_DRAW,      /* procedure, reference to a stream, count of further arguments */
  TZ_OP_LIBRARY,   /* procedure, count */
  TZ_OP_CALL,      /* name, count */
  TZ_OP_RETURN,
  TZ_OP_SET_NAME,   /* name */
  TZ_OP_SET_LOCAL,  /* index */
  TZ_OP_SET_CELL,   /* reference, count of subscripts; the value is below them */
  TZ_OP_NEW_MATRIX, /* text, count of sizes */
  TZ_OP_POP,
  TZ_OP_JUMP,        /* distance */
  TZ_OP_JUMP_UNLESS, /* distance */
  TZ_OP_TRUNCATE,
  /* From here on, this plus a TzOperator. */
  TZ_OP_OPERATOR,
} TzOpKind;

typedef struct _TzFunction TzFunction;

typedef struct
{
  guint8 kind;
  /* A value that is missing, or a divisor of 0, is no mistake here. */
  bool is_lenient;
  union
  {
    guint16 sna;
    guint16 procedure;
  };
  union
  {
    guint32 count;
    guint32 index;
    gint32 distance;
  };
  union
  {
    TzValue value;
    const char *text;
    TzName *name;
    struct
    {
      TzReference *reference;
      const TzFunction *function;
    };
  };
  /* NULL in what is not the model's own text. */
  const TzSpan *span;
} TzOp;

struct _TzFunction
{
  char type;
  /* Each y is a number or a name, which is read without going to its code. */
  bool has_plain_points;
  guint n_points;
  double *x;
  /* Only for type C. */
  double *y;
  /* For the other types, where the code of each y begins. */
  const TzOp **entries;
  /* Only if the argument is a random number. */
  TzAlias *alias;
};

/* The most operations in flat code, which is also as much stack as it can need. */
#define TZ_LONGEST_FLAT_CODE 256

/* An expression with the variables and functions that it uses written into it. It has no calls or jumps, so
 * it runs with no frames and is never put aside. */
typedef struct
{
  /* NULL if there can be none. */
  TzOp *ops;
  /* The fuel that its calls and jumps would have cost. */
  guint n_steps;
  /* It is good while this is the machine's `edition`. */
  guint64 edition;
} TzFlatCode;

struct _TzCode
{
  TzOp *ops;
  guint n_ops;
  guint n_arguments;
  guint n_locals;
  TzFlatCode flat;
  /* The machine's `edition` when it last began to run. */
  guint64 last_edition;
  TzFunction function;
  /* The texts and references that the operations point at. */
  GPtrArray *belongings;
};

TzCode *tz_code_ref (TzCode *self);
void tz_code_unref (TzCode *self);

/* `node` is the statement's operand `index`, or stands in for it. */
TzCode *tz_compile_operand (TzSimulation *sim, const TzStatement *statement, guint index, const TzNode *node);
TzCode *tz_compile_procedure (TzSimulation *sim, const TzStatement *statement);
/* The caller fills in the function's x, y and alias. */
TzCode *tz_compile_function (TzSimulation *sim, const TzStatement *statement);
gboolean tz_function_is_random (const TzStatement *statement);

/* Makes its `flat` afresh. The formulas that it uses should be bound by now. */
void tz_code_flatten (TzSimulation *sim, TzCode *self);

/* The reference by which `node` picks an entity: a name's own, or else `spare`, filled in. */
TzReference *tz_refer (TzSimulation *sim, const TzNode *node, TzClass entity_class, TzStore store,
                       TzReference *spare);

static inline gboolean
tz_reference_is_computed (const TzReference *self)
{
  return self->name == NULL && self->number == 0;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzCode, tz_code_unref)
