/* What the parts of the parser share. A function that gives NULL or FALSE has reported why. */

#pragma once

#include "lang/tz-model.h"
#include "lang/tz-scanner.h"

/* What a text can show about its dialect, strongest first. */
typedef enum
{
  TZ_SIGN_GPSS_H,
  TZ_SIGN_WORLD,
  TZ_SIGN_CLASSIC,
  TZ_N_SIGNS
} TzSign;

/* Words that are operands if the model defines them, and otherwise a comment that nothing marks. */
typedef struct
{
  TzStatement *statement;
  /* The operand that the first word would be, and the end of the one before it. */
  guint index;
  TzPosition previous_end;
  TzNode *words;
} TzDoubt;

typedef struct
{
  TzModel *model;
  const TzDialectRules *rules;

  TzScanner scanner;
  /* The next token to be taken, and the end of the one before. */
  TzToken token;
  TzPosition taken_end;

  /* The statement being read. */
  TzStatement *statement;
  guint nesting;
  guint parentheses;
  guint include_depth;
  gsize included_bytes;
  guint n_ranged_entities;
  /* Where the last statement's operands began, which helps to tell an operand from a comment. */
  guint operand_column;
  gboolean saw_start;
  /* Of TzDoubt. */
  GArray *doubts;

  /* The first place where each sign was seen. */
  gboolean has_sign[TZ_N_SIGNS];
  TzSpan signs[TZ_N_SIGNS];

  /* What the "* tranzakt:" line asks for. */
  TzModelOptions directive;
} TzParser;

/* tz-parser.c */

void tz_parser_advance (TzParser *self);
/* Takes the token and highlights it. */
TzToken tz_parser_take (TzParser *self, TzHighlightKind highlight);
gboolean tz_parser_accept (TzParser *self, gunichar character);
gboolean tz_parser_expect (TzParser *self, char character);
TzToken tz_parser_peek (const TzParser *self, guint distance);
/* Leaves the end of the line as the next token. */
void tz_parser_skip_line (TzParser *self, gboolean as_comment);

TzStatement *tz_parser_add_statement (TzParser *self, TzVerb verb, TzSpan verb_span);
TzNode *tz_parser_new_node (TzParser *self, TzNodeKind kind, TzSpan span);
TzNode *tz_parser_new_number (TzParser *self, double number, TzSpan span);
/* Takes a word or a number. */
TzNode *tz_parser_take_leaf (TzParser *self);
/* Makes the list from `first` on the node's children, and stretches its span to the last token taken. */
TzNode *tz_parser_adopt (TzParser *self, TzNode *parent, TzNode *first);
gboolean tz_parser_descend (TzParser *self);

void tz_parser_highlight (TzParser *self, TzSpan span, TzHighlightKind kind);
void tz_parser_note_sign (TzParser *self, TzSign sign, TzSpan span);

TzDiagnostic *tz_parser_report_message (TzParser *self, TzMessage message, TzSpan span,
                                        const char *const *arguments);
#define tz_parser_report(self, message, span, ...)                                                           \
  tz_parser_report_message (self, TZ_MESSAGE_##message, span, TZ_ARGUMENTS (__VA_ARGS__))
void tz_parser_report_unexpected (TzParser *self);
gboolean tz_parser_has_given_up (const TzParser *self);

/* The token as it was typed, and a number as text. The model keeps both. */
const char *tz_parser_quote (TzParser *self, const TzToken *token);
const char *tz_parser_spell_number (TzParser *self, double number);

/* tz-parse-statement.c */

/* `file` is as in TzSpan, and `first_line` the number to give the text's first line. */
void tz_parse_text (TzParser *self, const char *text, const char *file, guint first_line);

/* tz-parse-head.c */

/* A number is a label straight before a definition, and a line number anywhere else. Gives the label. */
TzNode *tz_parse_leading_numbers (TzParser *self);
/* Takes the label and the verb. Gives a broken statement if the verb is unknown, and NULL if there is none.
 */
TzStatement *tz_parse_head (TzParser *self, TzNode *label);

/* tz-parse-operands.c */

gboolean tz_parse_operands (TzParser *self);
gboolean tz_parse_line_end (TzParser *self);
void tz_parser_report_missing_comma (TzParser *self, guint index, TzPosition previous_end, TzSpan operand);

/* tz-parse-slips.c */

/* Gives TRUE if the operand that begins at the next token is such a slip. */
gboolean tz_parser_report_operand_slip (TzParser *self, guint index);
/* Mends "TEST Q1<5" and "TEST LT Q1,5". */
void tz_parser_offer_condition (TzParser *self, TzDiagnostic *mistake);
/* Mends "STORAGE Bay,2", and takes the name as the label so that its uses do not look like further mistakes.
 */
void tz_parser_take_late_name (TzParser *self, TzDiagnostic *mistake);

/* tz-parse-definitions.c */

gboolean tz_parse_function_points (TzParser *self);
void tz_parser_skip_function_points (TzParser *self);
gboolean tz_parser_sees_entity_list (const TzParser *self);
gboolean tz_parse_entity_list (TzParser *self);

/* tz-parse-expression.c */

TzNode *tz_parse_expression (TzParser *self);
/* An expression with no operator between operands, unless inside parentheses. */
TzNode *tz_parse_unary (TzParser *self);

/* tz-parse-plus.c */

gboolean tz_parse_procedure (TzParser *self);

/* tz-directive.c */

/* Looks at a comment line, which may be the "* tranzakt:" line. */
void tz_parse_directive (TzParser *self, const TzToken *comment);

/* tz-sna-words.c */

/* The SNA that a plain word spells, such as Q1 or AC1; `number` is 0 for those that pick no entity. */
TzSna tz_sna_read_word (const char *word, TzStore *store, double *number);
/* Turns a name or call that spells an SNA or a K constant into one, if the dialect has that form. */
gboolean tz_parser_convert_to_sna (TzParser *self, TzNode *node);

/* tz-resolve.c */

/* Numbers the blocks, and finds what every name stands for. */
void tz_resolve (TzParser *parser);

/* tz-undefined-names.c */

/* These take a resolved name. The first looks at the class that it is used in; the second is for a number. */
gboolean tz_name_lacks_definition (const TzNode *use, const TzDialectRules *rules);
gboolean tz_name_lacks_value (const TzNode *use);
/* `is_initial` is for a bare name after INITIAL. */
void tz_parser_report_undefined (TzParser *self, const TzNode *use, gboolean is_initial);
