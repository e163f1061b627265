/* The start of a line: telling line number, label and verb apart, and guessing what an unknown verb meant. */

#include "lang/tz-parser-private.h"
#include "lang/tz-spelling.h"

#include <string.h>

enum
{
  SHORTEST_VERB = 4,
  MOST_TOKENS_IN_BAD_LABEL = 3,
  WIDEST_GAP_AFTER_LABEL = 8,
};

static const char *const gpss_h_verbs[] = { "BLET",    "PUTPIC",   "BPUTPIC",   "FILEDEF",    "ENDDO",
                                            "GETLIST", "BGETLIST", "PUTSTRING", "BPUTSTRING", NULL };
/* These only concern the memory and the printer of the machines that classic GPSS ran on. */
static const char *const skipped_verbs[] = { "REALLOCATE", "GRAPH",   "ENDGRAPH", "LIST",  "UNLIST",
                                             "NOXREF",     "OPERCOL", "PRINT",    "EJECT", NULL };
static const char *const unsupported_verbs[] = { "HELP",     "CHANGE", "STARTMACRO", "MACRO",
                                                 "ENDMACRO", "LET",    "CAPACITY",   "ARRIVE",
                                                 "GOTO",     "WAITIF", "VALUEOF",    NULL };

static TzVerb
find_verb (const TzToken *token)
{
  return token->kind == TZ_TOKEN_WORD ? tz_verb_find (token->text) : TZ_VERB_NONE;
}

/* GENE and TERM. */
static TzVerb
find_short_verb (const TzToken *token)
{
  if (token->kind != TZ_TOKEN_WORD || strlen (token->text) < SHORTEST_VERB)
    return TZ_VERB_NONE;

  for (TzVerb verb = 1; verb < TZ_N_VERBS; verb++)
    if (g_str_has_prefix (tz_verbs[verb].name, token->text))
      return verb;

  return TZ_VERB_NONE;
}

/* TESTE and GATESF, and short verbs where the dialect has them. */
static TzVerb
find_loose_verb (const TzParser *self, const TzToken *token, TzKeyword *condition)
{
  for (TzVerb verb = 1; verb < TZ_N_VERBS && token->kind == TZ_TOKEN_WORD; verb++)
    {
      const TzVerbInfo *info = &tz_verbs[verb];

      if (info->conditions != 0 && g_str_has_prefix (token->text, info->name)
          && (*condition = tz_keyword_find (token->text + strlen (info->name), info->conditions))
                 != TZ_KEYWORD_NONE)
        return verb;
    }

  return self->rules->short_verbs ? find_short_verb (token) : TZ_VERB_NONE;
}

/* Where both words are verbs: "Test SEIZE Cpu" and "End TERMINATE" have labels; "SEIZE Queue" has none. */
static gboolean
first_verb_is_label (TzVerb first, TzVerb second, const TzToken *third)
{
  TzRole first_takes = tz_verbs[first].operands[TZ_A].role;
  const TzOperandInfo *second_takes = &tz_verbs[second].operands[TZ_A];

  if (tz_verbs[second].label_class == TZ_CLASS_NONE)
    return FALSE;
  if (first == TZ_VERB_PROCEDURE || first == TZ_VERB_EXPERIMENT || first == TZ_VERB_CONDUCT)
    return !tz_token_is (third, '(');
  if (second == TZ_VERB_TERMINATE || first == TZ_VERB_END || first == TZ_VERB_EXIT)
    return TRUE;
  if (second_takes->role == TZ_ROLE_NONE || tz_token_ends_line (third))
    return FALSE;
  if (tz_token_is (third, ','))
    return !second_takes->required && (third->after_blank || first_takes != TZ_ROLE_ENTITY);
  if (tz_token_is (third, '('))
    return third->after_blank || tz_procedure_find (tz_verbs[second].name) == TZ_PROCEDURE_NONE;

  return third->after_blank && (third->kind != TZ_TOKEN_WORD || g_str_is_ascii (third->text));
}

/* Unmarked comments often begin with a verb, as in "END  RETURN CONTROL" and "SEIZE Test  TEST THE SET".
 * They follow a verb, which is indented where a label seldom is. */
static gboolean
sees_verb_before_comment (const TzParser *self, TzVerb first, TzVerb second)
{
  const TzToken *word = &self->token;
  gboolean is_indented = word->after_blank && (word->span.start.column > 1 || word->start[-1] == '\t');
  TzToken third = tz_parser_peek (self, 2);
  TzToken fourth = tz_parser_peek (self, 3);

  if (second == TZ_VERB_TERMINATE || second == TZ_VERB_GENERATE)
    return FALSE;
  if (first == TZ_VERB_TERMINATE)
    return TRUE;
  if (!is_indented || third.kind != TZ_TOKEN_WORD
      || tz_keyword_find (third.text, tz_verbs[second].conditions) != TZ_KEYWORD_NONE)
    return FALSE;

  return fourth.kind == TZ_TOKEN_WORD
         || (!tz_verbs[first].operands[TZ_A].required
             && tz_parser_peek (self, 1).span.start.column > word->span.end.column + WIDEST_GAP_AFTER_LABEL);
}

static TzNode *
take_label (TzParser *self)
{
  TzNode *label = tz_parser_take_leaf (self);

  if (label->kind == TZ_NODE_NAME)
    tz_parser_highlight (self, label->span, TZ_HIGHLIGHT_LABEL);
  tz_parser_accept (self, ':');

  return label;
}

static TzSpelling
spell_verb (const TzToken *token)
{
  TzSpelling spelling = { token->text };
  TzVerb shortened = find_short_verb (token);

  for (TzVerb verb = 1; verb < TZ_N_VERBS && token->kind == TZ_TOKEN_WORD; verb++)
    tz_spelling_offer (&spelling, tz_verbs[verb].name);

  if (shortened != TZ_VERB_NONE && spelling.distance != 1)
    spelling = (TzSpelling){ token->text, tz_verbs[shortened].name, 2 };

  return spelling;
}

/* "End TERMINFTE" is not the command END with a comment, nor "Start GENRATE" a START. */
static gboolean
command_labels_misspelt_block (TzVerb first, const TzToken *second)
{
  gboolean can_be_label = first == TZ_VERB_START || first == TZ_VERB_END || first == TZ_VERB_EXIT
                          || first == TZ_VERB_STOP;
  const char *meant = can_be_label ? spell_verb (second).nearest : NULL;

  return g_strcmp0 (meant, "GENERATE") == 0 || g_strcmp0 (meant, "TERMINATE") == 0;
}

/* START10 lacks a blank, and so does a SEIZEDesk that nothing follows. */
static char *
part_verb_from_operand (TzParser *self, gboolean is_alone)
{
  const char *word = self->token.text;

  for (TzVerb verb = 1; verb < TZ_N_VERBS; verb++)
    {
      const TzVerbInfo *info = &tz_verbs[verb];
      const char *typed;
      gsize length = strlen (info->name);

      if (!g_str_has_prefix (word, info->name))
        continue;

      typed = tz_parser_quote (self, &self->token);
      if (g_ascii_strncasecmp (typed, word, length) == 0
          && (g_ascii_isdigit (word[length])
              || (is_alone && info->operands[TZ_A].role == TZ_ROLE_ENTITY && info->operands[TZ_A].required)))
        return g_strconcat (info->name, " ", typed + length, NULL);
    }

  return NULL;
}

/* "Timer 1 GENERATE 600" and "1st SEIZE Desk" have a verb after something that is no name. */
static gboolean
report_bad_label (TzParser *self)
{
  TzToken label = self->token;

  for (guint i = 1; i <= MOST_TOKENS_IN_BAD_LABEL; i++)
    {
      TzToken next = tz_parser_peek (self, i);

      if (i > 1 && next.after_blank && tz_verbs[find_verb (&next)].label_class != TZ_CLASS_NONE)
        {
          tz_parser_report (self, BAD_LABEL, label.span, tz_parser_quote (self, &label));
          return TRUE;
        }
      label.span.end = next.span.end;
      label.length = next.start + next.length - label.start;
    }

  return FALSE;
}

static void
report_unmarked_comment (TzParser *self)
{
  TzSpan span = self->token.span;

  tz_diagnostic_add_fix (tz_parser_report (self, NOT_A_STATEMENT, span, tz_parser_quote (self, &self->token)),
                         (TzSpan){ span.file, span.start, span.start }, "; ");
}

/* The statement is kept, broken, so that jumps to its label do not look like further mistakes. */
static TzStatement *
add_unknown_statement (TzParser *self, TzNode *label, const char *meant)
{
  TzStatement *statement = tz_parser_add_statement (self, meant != NULL ? tz_verb_find (meant) : TZ_VERB_NONE,
                                                    self->token.span);

  statement->label = label;
  statement->broken = TRUE;

  return statement;
}

static TzStatement *
report_misspelt_verb (TzParser *self, TzNode *label, const char *meant)
{
  tz_diagnostic_add_fix (
      tz_parser_report (self, MISSPELT_VERB, self->token.span, tz_parser_quote (self, &self->token), meant),
      self->token.span, meant);

  return add_unknown_statement (self, label, meant);
}

/* "Gap = 5" */
static TzStatement *
report_assignment (TzParser *self, const TzToken *sign)
{
  TzNode *label = take_label (self);
  TzSpan gap = { sign->span.file, label->span.end, tz_parser_peek (self, 1).span.start };

  tz_diagnostic_add_fix (tz_parser_report (self, SIGN_FOR_EQU, sign->span), gap, " EQU ");

  return add_unknown_statement (self, label, "EQU");
}

static TzStatement *
report_unknown_verb (TzParser *self, gboolean has_colon)
{
  TzToken second = tz_parser_peek (self, 1 + has_colon);
  TzToken third = tz_parser_peek (self, 2 + has_colon);
  TzSpelling first_guess = has_colon ? (TzSpelling){ 0 } : spell_verb (&self->token);
  TzSpelling second_guess = spell_verb (&second);
  g_autofree char *parted = has_colon ? NULL : part_verb_from_operand (self, tz_token_ends_line (&second));
  TzNode *label = NULL;

  if (tz_token_is (&second, '='))
    return report_assignment (self, &second);
  if (parted != NULL && second_guess.nearest == NULL)
    return report_misspelt_verb (self, NULL, parted);
  if (second_guess.nearest != NULL
      && (first_guess.nearest == NULL || second_guess.distance < first_guess.distance))
    return report_misspelt_verb (self, take_label (self), second_guess.nearest);
  if (first_guess.nearest != NULL)
    return report_misspelt_verb (self, NULL, first_guess.nearest);

  if (report_bad_label (self))
    return NULL;
  if (!g_str_is_ascii (self->token.text))
    {
      report_unmarked_comment (self);
      return NULL;
    }

  if (tz_token_ends_line (&second))
    {
      tz_parser_report (self, LONE_WORD, self->token.span, tz_parser_quote (self, &self->token));
      return add_unknown_statement (self, take_label (self), NULL);
    }

  if (second.kind == TZ_TOKEN_WORD && (has_colon || (third.after_blank && !tz_token_ends_line (&third))))
    label = take_label (self);
  tz_parser_report (self, UNKNOWN_VERB, self->token.span, tz_parser_quote (self, &self->token));

  return add_unknown_statement (self, label, NULL);
}

/* Gives TRUE if the word that far ahead is a verb of some GPSS that Tranzakt does not carry out. */
static gboolean
report_foreign_verb (TzParser *self, guint distance)
{
  TzToken word = tz_parser_peek (self, distance);
  TzToken after = tz_parser_peek (self, distance + 1);

  if (word.kind != TZ_TOKEN_WORD)
    return FALSE;

  if (g_strv_contains (gpss_h_verbs, word.text)
      || (tz_token_is (&after, '&') && g_ascii_isalpha (after.start[1])))
    tz_parser_note_sign (self, TZ_SIGN_GPSS_H, word.span);
  else if (g_strv_contains (skipped_verbs, word.text))
    {
      tz_parser_report (self, SKIPPED_VERB, word.span, word.text);
      return TRUE;
    }
  else if (!g_strv_contains (unsupported_verbs, word.text))
    return FALSE;

  tz_parser_report (self, UNSUPPORTED_VERB, word.span, word.text);
  return TRUE;
}

/* Tells "3 STORAGE 10" from "30 STORAGE S1,5" and "30 Table TABLE M1,0,1,5". */
static gboolean
sees_numeric_label (const TzParser *self)
{
  TzToken second = tz_parser_peek (self, 1);
  TzVerb verb = find_verb (&second);
  TzToken third, fourth;

  if (verb == TZ_VERB_NONE && self->rules->short_verbs)
    verb = find_short_verb (&second);
  if (!tz_verb_is_definition (verb) || tz_verbs[verb].label_class == TZ_CLASS_USER_VARIABLE)
    return FALSE;

  third = tz_parser_peek (self, 2);
  fourth = tz_parser_peek (self, 3);
  if (tz_token_is (&third, ':')
      || (find_verb (&third) != TZ_VERB_NONE
          && (find_verb (&second) == TZ_VERB_NONE
              || first_verb_is_label (verb, find_verb (&third), &fourth))))
    return FALSE;

  return verb != TZ_VERB_STORAGE || third.kind != TZ_TOKEN_WORD || fourth.after_blank
         || tz_token_ends_line (&fourth);
}

TzNode *
tz_parse_leading_numbers (TzParser *self)
{
  for (guint i = 0; i < 2 && self->token.kind == TZ_TOKEN_NUMBER; i++)
    {
      TzToken next = tz_parser_peek (self, 1);

      if (!next.after_blank && !tz_token_ends_line (&next))
        break;
      if (sees_numeric_label (self))
        return take_label (self);
      tz_parser_take (self, TZ_HIGHLIGHT_COMMENT);
    }

  return NULL;
}

static TzStatement *
take_verb (TzParser *self, TzNode *label, TzVerb verb, TzKeyword condition)
{
  TzStatement *statement = tz_parser_add_statement (self, verb, self->token.span);

  if (condition != TZ_KEYWORD_NONE)
    {
      g_autofree char *parted = g_strconcat (tz_verbs[verb].name, " ", tz_keyword_get_name (condition), NULL);

      tz_diagnostic_add_fix (tz_parser_report (self, JOINED_CONDITION, self->token.span, parted),
                             self->token.span, parted);
    }

  statement->condition = condition;
  statement->label = label;
  if (label != NULL)
    statement->span.start = label->span.start;

  /* Taking a token scans the next one, which in a procedure is already PLUS. */
  self->scanner.in_plus = tz_statement_is_procedure (statement);
  tz_parser_take (self, tz_statement_is_block (statement) ? TZ_HIGHLIGHT_BLOCK : TZ_HIGHLIGHT_COMMAND);

  return statement;
}

/* "Back:" alone on its line labels the block below, if that has no label of its own. */
static gboolean
sees_label_above_block (const TzParser *self, const TzToken *after_colon)
{
  TzScanner ahead = self->scanner;
  TzToken verb = self->token;
  TzToken after;

  if (!tz_token_ends_line (after_colon))
    return FALSE;

  while (!tz_token_is (&verb, ':'))
    verb = tz_scanner_next (&ahead);
  do
    verb = tz_scanner_next (&ahead);
  while (verb.kind == TZ_TOKEN_LINE_END || verb.kind == TZ_TOKEN_COMMENT);
  after = tz_scanner_next (&ahead);

  return tz_verbs[find_verb (&verb)].label_class == TZ_CLASS_BLOCK && find_verb (&after) == TZ_VERB_NONE
         && !tz_token_is (&after, ':');
}

static TzStatement *
take_label_and_block (TzParser *self)
{
  TzNode *label = take_label (self);

  while (self->token.kind == TZ_TOKEN_LINE_END)
    tz_parser_advance (self);

  return take_verb (self, label, find_verb (&self->token), TZ_KEYWORD_NONE);
}

TzStatement *
tz_parse_head (TzParser *self, TzNode *label)
{
  TzToken second = tz_parser_peek (self, 1);
  gboolean has_colon = tz_token_is (&second, ':');
  TzVerb verb = has_colon ? TZ_VERB_NONE : find_verb (&self->token);
  TzKeyword condition = TZ_KEYWORD_NONE;
  TzVerb second_verb;

  if (self->token.kind != TZ_TOKEN_WORD)
    {
      if (self->token.kind != TZ_TOKEN_NUMBER || !report_bad_label (self))
        report_unmarked_comment (self);
      return NULL;
    }

  if (has_colon)
    second = tz_parser_peek (self, 2);
  if (has_colon && sees_label_above_block (self, &second))
    return take_label_and_block (self);
  second_verb = find_verb (&second);

  if (verb != TZ_VERB_NONE && second_verb != TZ_VERB_NONE)
    {
      TzToken third = tz_parser_peek (self, 2);

      if (!first_verb_is_label (verb, second_verb, &third)
          || sees_verb_before_comment (self, verb, second_verb))
        second_verb = TZ_VERB_NONE;
    }
  else if (command_labels_misspelt_block (verb, &second))
    {
      label = take_label (self);
      verb = find_loose_verb (self, &self->token, &condition);
      if (verb == TZ_VERB_NONE)
        return report_misspelt_verb (self, label, spell_verb (&second).nearest);
    }
  else if (verb == TZ_VERB_NONE && second_verb == TZ_VERB_NONE)
    {
      if ((!has_colon && report_foreign_verb (self, 0)) || report_foreign_verb (self, 1 + has_colon))
        return NULL;
      if (has_colon || (verb = find_loose_verb (self, &self->token, &condition)) == TZ_VERB_NONE)
        second_verb = find_loose_verb (self, &second, &condition);
    }

  if (second_verb != TZ_VERB_NONE)
    return take_verb (self, take_label (self), second_verb, condition);

  return verb != TZ_VERB_NONE ? take_verb (self, label, verb, condition)
                              : report_unknown_verb (self, has_colon);
}
