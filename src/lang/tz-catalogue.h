/* Everything that GPSS has a word for, described once. The rows are in the .def files beside this one. */

#pragma once

#include <glib.h>

/* What a name or number can stand for. */
typedef enum
{
  TZ_CLASS_NONE,
  TZ_CLASS_FACILITY,
  TZ_CLASS_STORAGE,
  TZ_CLASS_QUEUE,
  TZ_CLASS_TABLE,
  TZ_CLASS_USER_CHAIN,
  TZ_CLASS_TRANSACTION_GROUP,
  TZ_CLASS_NUMERIC_GROUP,
  TZ_CLASS_LOGIC_SWITCH,
  TZ_CLASS_SAVEVALUE,
  TZ_CLASS_MATRIX,
  TZ_CLASS_FUNCTION,
  TZ_CLASS_VARIABLE,
  TZ_CLASS_BOOLEAN_VARIABLE,
  TZ_CLASS_STREAM,
  TZ_CLASS_PARAMETER,
  TZ_CLASS_BLOCK,
  TZ_CLASS_USER_VARIABLE,
  TZ_CLASS_PROCEDURE,
  TZ_N_CLASSES
} TzClass;

/* Classic GPSS numbers parameters, savevalues and matrices apart for each type of value. */
typedef enum
{
  TZ_STORE_UNTYPED,
  TZ_STORE_FULLWORD,
  TZ_STORE_HALFWORD,
  TZ_STORE_BYTE,
  TZ_STORE_REAL,
} TzStore;

typedef enum
{
  TZ_KEYWORD_NONE,
#define KEYWORD(word, entity_class) TZ_KEYWORD_##word,
#include "lang/tz-keywords.def"
#undef KEYWORD
  TZ_N_KEYWORDS
} TzKeyword;

typedef guint64 TzKeywordSet;
#define TZ_KEYWORD_BIT(keyword) ((TzKeywordSet) 1 << (keyword))

typedef enum
{
  TZ_VERB_NONE,
#define VERB(verb, ...) TZ_VERB_##verb,
#include "lang/tz-verbs.def"
#undef VERB
  TZ_N_VERBS
} TzVerb;

typedef enum
{
  TZ_SNA_NONE,
#define SNA(name, ...) TZ_SNA_##name,
#define CLASSIC_SNA SNA
#include "lang/tz-snas.def"
#undef CLASSIC_SNA
#undef SNA
  TZ_N_SNAS
} TzSna;

typedef enum
{
  TZ_PROCEDURE_NONE,
#define PROCEDURE(id, ...) TZ_PROCEDURE_##id,
#include "lang/tz-procedures.def"
#undef PROCEDURE
  TZ_N_PROCEDURES
} TzProcedure;

/* Operands are known by letter. */
enum
{
  TZ_A,
  TZ_B,
  TZ_C,
  TZ_D,
  TZ_E,
  TZ_F,
  TZ_G,
  TZ_H,
  TZ_MOST_OPERANDS
};

typedef enum
{
  /* The verb has no such operand. */
  TZ_ROLE_NONE,
  TZ_ROLE_NUMBER,
  /* A number that is truncated. */
  TZ_ROLE_INTEGER,
  /* A number or a string. */
  TZ_ROLE_VALUE,
  /* It picks one of `entity_class`. */
  TZ_ROLE_ENTITY,
  TZ_ROLE_KEYWORD,
  TZ_ROLE_SNA_CLASS,
  /* It is read for its form and never evaluated. */
  TZ_ROLE_FORM,
} TzRole;

typedef struct
{
  TzRole role;
  TzClass entity_class;
  const char *help;
  /* Words that it may be instead. */
  TzKeywordSet keywords;
  guint required : 1;
  /* A + or - may follow it. */
  guint takes_sign : 1;
  /* Classic GPSS allows a range such as 2-6. */
  guint takes_range : 1;
  /* It is evaluated only when the verb asks, not on every entry. */
  guint lazy : 1;
  /* What counts is the value of the function or parameter that it picks. */
  guint applied : 1;
} TzOperandInfo;

typedef enum
{
  TZ_TRAIT_WORLD_ONLY = 1 << 0,
  /* Its operand is a whole expression, with blanks and no outer parentheses. */
  TZ_TRAIT_FORMULA = 1 << 1,
  /* In classic GPSS a last operand may give the type of what is stored. */
  TZ_TRAIT_TYPED = 1 << 2,
  /* In classic GPSS further operands say how many parameters a transaction has. */
  TZ_TRAIT_DECLARES_PARAMETERS = 1 << 3,
  /* In classic GPSS a list of entities that it leaves alone may follow. */
  TZ_TRAIT_SPARES_A_LIST = 1 << 4,
  TZ_TRAIT_NEEDS_CONDITION = 1 << 5,
} TzTraits;

typedef struct
{
  const char *name;
  /* BLOCK for a block, the class that a definition defines, or NONE for a command that takes no label. */
  TzClass label_class;
  TzTraits traits;
  /* Words that may stand between the verb and its operands. */
  TzKeywordSet conditions;
  const char *help;
  TzOperandInfo operands[TZ_MOST_OPERANDS];
} TzVerbInfo;

typedef struct
{
  const char *name;
  TzClass entity_class;
  const char *help;
  gboolean classic_only;
} TzSnaInfo;

typedef enum
{
  TZ_FAMILY_MATH,
  TZ_FAMILY_DISTRIBUTION,
  TZ_FAMILY_TEXT,
  TZ_FAMILY_QUERY,
  TZ_FAMILY_DATA_STREAM,
  TZ_FAMILY_EXPERIMENT,
} TzProcedureFamily;

typedef struct
{
  const char *name;
  TzProcedureFamily family;
  /* Parted by ", "; a last "..." stands for any number more. */
  const char *parameters;
  const char *help;
} TzProcedureInfo;

/* Every `help` is to be passed through gettext. */
extern const TzVerbInfo tz_verbs[TZ_N_VERBS];
extern const TzSnaInfo tz_snas[TZ_N_SNAS];
extern const TzProcedureInfo tz_procedures[TZ_N_PROCEDURES];

/* These take a word in capitals, and give the NONE value for one that they do not know. */
TzVerb tz_verb_find (const char *word);
TzKeyword tz_keyword_find (const char *word, TzKeywordSet among);
TzProcedure tz_procedure_find (const char *word);
/* Also knows the typed forms, such as PH and XL. */
TzSna tz_sna_find (const char *word, TzStore *store);

gboolean tz_verb_is_definition (TzVerb verb);
guint tz_verb_count_operands (TzVerb verb);
/* The command that must come before an entity of the class is used; NONE if using it creates it. */
TzVerb tz_class_get_definer (TzClass entity_class);
/* Whether a model can mean this SNA to pick an entity. QUEUE Q1 can only be naming one. */
gboolean tz_sna_may_pick_entity (TzSna sna);
gboolean tz_procedure_takes (TzProcedure procedure, guint n_arguments);

const char *tz_operand_letter (guint index);

const char *tz_keyword_get_name (TzKeyword keyword);
TzClass tz_keyword_get_class (TzKeyword keyword);
/* "E, NE, G" */
char *tz_keyword_set_to_string (TzKeywordSet keywords);

/* The SNA prefix for typed storage of a class, such as "XH"; NULL if there is none. */
const char *tz_store_get_prefix (TzStore store, TzClass entity_class);

/* MIN and MAX ask whether `left` is the better of the two. */
static inline gboolean
tz_compare (TzKeyword relation, double left, double right)
{
  switch (relation)
    {
    case TZ_KEYWORD_NE:
      return left != right;
    case TZ_KEYWORD_G:
    case TZ_KEYWORD_MAX:
      return left > right;
    case TZ_KEYWORD_GE:
      return left >= right;
    case TZ_KEYWORD_L:
    case TZ_KEYWORD_MIN:
      return left < right;
    case TZ_KEYWORD_LE:
      return left <= right;
    default:
      return left == right;
    }
}

static inline gboolean
tz_verb_takes_server (TzVerb verb)
{
  return verb == TZ_VERB_SEIZE || verb == TZ_VERB_PREEMPT || verb == TZ_VERB_ENTER;
}
