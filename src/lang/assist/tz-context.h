/* What may stand at the cursor. It is read from the line as typed so far, so it never waits for a parse. */

#pragma once

#include "lang/assist/tz-source.h"

typedef enum
{
  /* A comment, a string, or the points of a function. */
  TZ_FIELD_NONE,
  TZ_FIELD_VERB,
  TZ_FIELD_CONDITION,
  TZ_FIELD_OPERAND,
  TZ_FIELD_PLUS,
} TzField;

typedef struct
{
  TzField field;
  /* The part of a word that is before the cursor, within the caller's text. */
  const char *word;
  /* Nothing but blanks is before the word. */
  gboolean starts_line;
  /* What was taken for the verb may as well be a label, as in "Start GEN". */
  gboolean verb_may_be_label;

  TzVerb verb;
  TzKeyword condition;
  guint operand;
  TzOperandInfo info;
  gboolean starts_operand;
  gboolean in_parentheses;

  /* The SNA whose $ is straight before the word. */
  TzSna sna;
  /* The innermost call of the library that is still open. */
  TzProcedure procedure;
  guint argument;
} TzContext;

/* `typed` is line number `line` up to the cursor. `source` may be some edits behind. */
TzContext tz_context_read (const TzSource *source, guint line, const char *typed);
