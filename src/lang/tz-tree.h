/* The syntax tree. The model owns all of it. */

#pragma once

#include "lang/tz-catalogue.h"
#include "lang/tz-span.h"

typedef struct _TzNode TzNode;
typedef struct _TzStatement TzStatement;

typedef guint32 TzClassSet;
#define TZ_CLASS_BIT(entity_class) ((TzClassSet) 1 << (entity_class))

/* A name, which GPSS shares among all classes. */
typedef struct
{
  /* In capitals. */
  const char *name;
  TzClassSet defined_as;
  /* With the bit of NONE if it is read as a value. */
  TzClassSet used_as;
  /* A PLUS procedure assigns to it, or INTEGRATE does, so it changes while transactions move. */
  gboolean varies;
  /* The first statement that it labels, and the block that it labels. */
  const TzStatement *definition;
  const TzStatement *block;
} TzSymbol;

typedef enum
{
  TZ_OPERATOR_NONE,
  TZ_OPERATOR_NEGATE,
  TZ_OPERATOR_NOT,
  TZ_OPERATOR_POWER,
  TZ_OPERATOR_MULTIPLY,
  TZ_OPERATOR_DIVIDE,
  TZ_OPERATOR_QUOTIENT,
  TZ_OPERATOR_REMAINDER,
  TZ_OPERATOR_ADD,
  TZ_OPERATOR_SUBTRACT,
  TZ_OPERATOR_LESS,
  TZ_OPERATOR_LESS_OR_EQUAL,
  TZ_OPERATOR_GREATER,
  TZ_OPERATOR_GREATER_OR_EQUAL,
  TZ_OPERATOR_EQUAL,
  TZ_OPERATOR_NOT_EQUAL,
  TZ_OPERATOR_AND,
  TZ_OPERATOR_OR,
} TzOperator;

/* The comments give each kind's fields and children. */
typedef enum
{
  TZ_NODE_NUMBER,  /* number, is_integer */
  TZ_NODE_STRING,  /* text */
  TZ_NODE_NAME,    /* text, symbol, entity_class */
  TZ_NODE_LOCAL,   /* text, slot: an argument or temporary of a procedure */
  TZ_NODE_KEYWORD, /* keyword */
  TZ_NODE_HERE,    /* the * that stands for this block's number */
  TZ_NODE_SNA,     /* sna, store; the entity unless it has none or is a bare class, then any subscripts */
  TZ_NODE_UNARY,   /* operation; the operand */
  TZ_NODE_BINARY,  /* operation; both operands */
  TZ_NODE_CALL,    /* text, procedure or else symbol; the arguments */
  TZ_NODE_ELEMENT, /* the matrix, then the subscripts */
  TZ_NODE_POINT,   /* x and y of a function */

  TZ_NODE_COMPOUND,   /* the statements */
  TZ_NODE_TEMPORARY,  /* a local for each value, and an element that gives the sizes for each matrix */
  TZ_NODE_ASSIGNMENT, /* the target and the value */
  TZ_NODE_IF,         /* the condition, then one or two statements */
  TZ_NODE_WHILE,      /* the condition and the statement */
  TZ_NODE_LABEL,      /* text; the statement */
  TZ_NODE_GOTO,       /* text */
  TZ_NODE_RETURN,     /* the value, if any */
} TzNodeKind;

struct _TzNode
{
  TzNodeKind kind;
  TzSpan span;
  TzNode *child;
  TzNode *next;

  double number;
  const char *text;
  /* Of a name or call: `text` in the letter case that was typed. */
  const char *spelling;
  TzSymbol *symbol;
  union
  {
    TzOperator operation;
    TzKeyword keyword;
    TzSna sna;
    TzProcedure procedure;
    TzClass entity_class;
    guint slot;
  };
  /* Also set on a parameter's number or name that has a suffix, as in 3PH. */
  TzStore store;
  guint16 height;
  guint is_integer : 1;
  guint in_parentheses : 1;
  /* An SNA such as Q*P1 or Q(P1), in which the word that picks the entity may be an SNA too. */
  guint indirect : 1;
};

struct _TzStatement
{
  TzVerb verb;
  TzSpan span;
  TzSpan verb_span;
  /* A name, or a number on a definition; for a procedure, its name. */
  TzNode *label;
  TzKeyword condition;
  TzNode *operands[TZ_MOST_OPERANDS];

  /* 1 or -1 if operand A is followed by that sign. */
  int sign;
  /* The end of a range in operand A, or 0. */
  gint64 range_end;
  /* The type of what a block stores or a matrix holds. */
  TzStore store;
  /* A table whose class count is written W12. */
  gboolean weighted;
  /* The letter of a function's type. */
  char function_type;

  /* A function's points, the entities that RESET or CLEAR spares, or a procedure's arguments. */
  TzNode *list;
  TzNode *body;
  guint n_locals;

  /* From 1. A block that replaces an earlier one has its number. */
  guint block_number;
  /* It has a syntax error, so only its verb and label can be relied on. */
  gboolean broken;
};

guint tz_node_count (const TzNode *first);
gboolean tz_node_is_sna (const TzNode *self, TzSna sna);
/* A number without parentheses, which a node's span leaves out. Only such a one can be replaced together with
 * its neighbour. */
gboolean tz_node_is_literal (const TzNode *self);
/* Whether the node, which may be NULL, is the name or number by which a report knows an entity. */
gboolean tz_node_spells (const TzNode *self, const char *name);
/* Whether it is a whole number that a comma, and nothing else, parts from `digits`. */
gboolean tz_node_may_have_decimals (const TzNode *self, TzSpan digits);
gboolean tz_nodes_may_be_fraction (const TzNode *whole, const TzNode *digits);
/* Whether it picks the same entity all through a run. */
gboolean tz_node_is_fixed_entity (const TzNode *self);
/* NONE if the node is NULL or no keyword. */
TzKeyword tz_node_get_keyword (const TzNode *self);

gboolean tz_statement_is_block (const TzStatement *self);
gboolean tz_statement_is_procedure (const TzStatement *self);
/* An ADVANCE that has a time. */
gboolean tz_statement_is_delay (const TzStatement *self);
/* SEIZE Till,Q or ENTER Hall,Q, which measures the wait in a queue of the same name. */
gboolean tz_statement_has_own_queue (const TzStatement *self);

/* The catalogue's description of an operand, adjusted to this statement's mode:
 * operand A of GATE SNF is a storage, and operand B of TRANSFER FN a function. */
TzOperandInfo tz_statement_describe_operand (const TzStatement *self, guint index);
