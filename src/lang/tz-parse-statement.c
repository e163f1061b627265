/* A text line by line: telling line number, label and verb apart, and going on after a mistake. */

#include "lang/tz-limits.h"
#include "lang/tz-parser-private.h"
#include "lang/tz-spelling.h"

#include <string.h>

enum
{
  SHORTEST_VERB = 4
};

static const char *const gpss_h_verbs[] = { "BLET",    "PUTPIC",   "BPUTPIC",   "FILEDEF",    "ENDDO",
                                            "GETLIST", "BGETLIST", "PUTSTRING", "BPUTSTRING", NULL };
/* These only concern the memory and the printer of the machines that classic GPSS ran on. */
static const char *const skipped_verbs[] = {
  "REALLOCATE", "GRAPH", "LIST", "UNLIST", "OPERCOL", "PRINT", NULL
};
static const char *const unsupported_verbs[] = { "HELP",     "CHANGE", "STARTMACRO", "MACRO",
                                                 "ENDMACRO", "LET",    "CAPACITY",   "ARRIVE",
                                                 "GOTO",     "WAITIF", "VALUEOF",    NULL };

static TzVerb
find_verb (const TzToken *token)
{
  return token->kind == TZ_TOKEN_WORD ? tz_verb_find (token->text) : TZ_VERB_NONE;
}

static gboolean
is_among (const TzToken *token, const char *const *words)
{
  return token->kind == TZ_TOKEN_WORD && g_strv_contains (words, token->text);
}

/* TESTE and GATESF, and where the dialect allows it GENE and TERM. */
static TzVerb
find_loose_verb (const TzParser *self, const TzToken *token, TzKeyword *condition)
{
  for (TzVerb verb = 1; verb < TZ_N_VERBS && token->kind == TZ_TOKEN_WORD; verb++)
    {
      const char *name = tz_verbs[verb].name;

      if (g_str_has_prefix (token->text, name)
          && (*condition = tz_keyword_find (token->text + strlen (name), tz_verbs[verb].conditions))
                 != TZ_KEYWORD_NONE)
        return verb;
      if (self->rules->short_verbs && strlen (token->text) >= SHORTEST_VERB
          && g_str_has_prefix (name, token->text))
        return verb;
    }

  return TZ_VERB_NONE;
}

/* Where both words are verbs: "Test SEIZE Cpu" and "End TERMINATE" have labels; "SEIZE Queue" has none. */
static gboolean
first_verb_is_label (const TzParser *self, TzVerb first, TzVerb second)
{
  TzToken third = tz_parser_peek (self, 2);
  gboolean operand_follows = !tz_token_ends_line (&third) && third.after_blank
                             && tz_verb_count_operands (second) > 0;

  if (tz_verbs[second].label_class == TZ_CLASS_NONE)
    return FALSE;
  if (second == TZ_VERB_TERMINATE
      || (second == TZ_VERB_TRANSFER && tz_token_is (&third, ',') && first != TZ_VERB_SEIZE))
    return TRUE;

  return operand_follows && (third.kind != TZ_TOKEN_WORD || g_str_is_ascii (third.text));
}

static void
take_label (TzParser *self, TzNode **label)
{
  *label = tz_parser_take_leaf (self);
  if ((*label)->kind == TZ_NODE_NAME)
    tz_parser_highlight (self, (*label)->span, TZ_HIGHLIGHT_LABEL);
  tz_parser_accept (self, ':');
}

static TzSpelling
spell_verb (const TzToken *token)
{
  TzSpelling spelling = { token->text };

  for (TzVerb verb = 1; verb < TZ_N_VERBS && token->kind == TZ_TOKEN_WORD; verb++)
    tz_spelling_offer (&spelling, tz_verbs[verb].name);

  return spelling;
}

/* START10 lacks a blank. */
static char *
part_verb_from_number (const char *word)
{
  gsize length = strcspn (word, "0123456789");
  g_autofree char *verb = g_strndup (word, length);

  return word[length] != '\0' && tz_verb_find (verb) != TZ_VERB_NONE
             ? g_strconcat (verb, " ", word + length, NULL)
             : NULL;
}

/* The statement is kept, broken, so that jumps to its label do not look like further mistakes. */
static void
report_unknown_verb (TzParser *self, const TzToken *second)
{
  TzSpelling first_guess = spell_verb (&self->token);
  TzSpelling second_guess = spell_verb (second);
  TzToken third = tz_parser_peek (self, 2);
  g_autofree char *parted = part_verb_from_number (self->token.text);
  TzNode *label = NULL;
  const char *meant = first_guess.nearest;
  TzStatement *statement;

  if (second->kind == TZ_TOKEN_WORD && parted == NULL
      && (second_guess.nearest != NULL ? meant == NULL || second_guess.distance < first_guess.distance
                                       : meant == NULL && third.after_blank && !tz_token_ends_line (&third)))
    {
      take_label (self, &label);
      meant = second_guess.nearest;
    }

  statement = tz_parser_add_statement (self, meant != NULL ? tz_verb_find (meant) : TZ_VERB_NONE,
                                       self->token.span);
  statement->label = label;
  statement->broken = TRUE;

  if (parted != NULL)
    meant = parted;
  if (meant == NULL)
    tz_parser_report (self, UNKNOWN_VERB, self->token.span, tz_parser_quote (self, &self->token));
  else
    tz_diagnostic_add_fix (
        tz_parser_report (self, MISSPELT_VERB, self->token.span, tz_parser_quote (self, &self->token), meant),
        self->token.span, meant);
}

/* Gives TRUE if the word is a verb of some GPSS that Tranzakt does not carry out. */
static gboolean
report_foreign_verb (TzParser *self, const TzToken *word, const TzToken *after)
{
  if (word->kind != TZ_TOKEN_WORD)
    return FALSE;

  if (is_among (word, gpss_h_verbs) || (tz_token_is (after, '&') && after->after_blank))
    tz_parser_note_sign (self, TZ_SIGN_GPSS_H, word->span);
  else if (is_among (word, skipped_verbs))
    {
      tz_parser_report (self, SKIPPED_VERB, word->span, word->text);
      return TRUE;
    }
  else if (!is_among (word, unsupported_verbs))
    return FALSE;

  tz_parser_report (self, UNSUPPORTED_VERB, word->span, word->text);
  return TRUE;
}

static gboolean
takes_label (TzVerb verb)
{
  return tz_verbs[verb].label_class != TZ_CLASS_NONE;
}

static gboolean
is_definition (TzVerb verb)
{
  return takes_label (verb) && tz_verbs[verb].label_class != TZ_CLASS_BLOCK;
}

/* A number is a label straight before a definition, and a line number anywhere else. */
static TzNode *
parse_leading_numbers (TzParser *self)
{
  TzNode *label = NULL;

  for (guint i = 0; i < 2 && self->token.kind == TZ_TOKEN_NUMBER; i++)
    {
      TzToken next = tz_parser_peek (self, 1);
      TzToken after = tz_parser_peek (self, 2);
      TzVerb verb = find_verb (&next);

      if (!next.after_blank && !tz_token_ends_line (&next))
        break;

      if (is_definition (verb) && tz_verbs[verb].label_class != TZ_CLASS_USER_VARIABLE
          && find_verb (&after) == TZ_VERB_NONE && (verb != TZ_VERB_STORAGE || after.kind != TZ_TOKEN_WORD))
        take_label (self, &label);
      else
        tz_parser_take (self, TZ_HIGHLIGHT_COMMENT);
    }

  return label;
}

/* Takes the label and the verb, and starts the statement. */
static TzStatement *
parse_head (TzParser *self, TzNode *label)
{
  gboolean has_colon = tz_parser_peek (self, 1).character == ':';
  TzToken second = tz_parser_peek (self, 1 + has_colon);
  TzVerb verb = has_colon ? TZ_VERB_NONE : find_verb (&self->token);
  TzVerb second_verb = find_verb (&second);
  TzKeyword condition = TZ_KEYWORD_NONE;
  TzStatement *statement;

  if (verb == TZ_VERB_NONE && second_verb == TZ_VERB_NONE)
    {
      TzToken third = tz_parser_peek (self, 2 + has_colon);

      if (report_foreign_verb (self, &self->token, &second) || report_foreign_verb (self, &second, &third))
        return NULL;
      if ((verb = find_loose_verb (self, &self->token, &condition)) == TZ_VERB_NONE)
        second_verb = find_loose_verb (self, &second, &condition);
    }

  if (second_verb != TZ_VERB_NONE && (verb == TZ_VERB_NONE || first_verb_is_label (self, verb, second_verb)))
    {
      take_label (self, &label);
      verb = second_verb;
    }

  if (verb == TZ_VERB_NONE)
    {
      report_unknown_verb (self, &second);
      return NULL;
    }

  if (condition != TZ_KEYWORD_NONE)
    {
      g_autofree char *parted = g_strconcat (tz_verbs[verb].name, " ", tz_keyword_get_name (condition), NULL);

      tz_diagnostic_add_fix (tz_parser_report (self, JOINED_CONDITION, self->token.span, parted),
                             self->token.span, parted);
    }

  statement = tz_parser_add_statement (self, verb, self->token.span);
  statement->condition = condition;
  statement->label = label;
  if (label != NULL)
    statement->span.start = label->span.start;
  tz_parser_take (self, tz_statement_is_block (statement) ? TZ_HIGHLIGHT_BLOCK : TZ_HIGHLIGHT_COMMAND);

  return statement;
}

static gboolean
parse_tail (TzParser *self)
{
  TzStatement *statement = self->statement;
  const char *name = tz_verbs[statement->verb].name;

  if (statement->label != NULL && !takes_label (statement->verb))
    {
      tz_parser_report (self, NEEDLESS_LABEL, statement->label->span, name, statement->label->text);
      statement->label = NULL;
    }

  if (tz_statement_is_procedure (statement))
    return tz_parse_procedure (self);
  if (tz_parser_sees_entity_list (self))
    return tz_parse_entity_list (self);

  if (statement->label == NULL && is_definition (statement->verb))
    {
      tz_parser_report (self, MISSING_LABEL, statement->verb_span, name);
      return FALSE;
    }

  return tz_parse_operands (self) && (statement->verb != TZ_VERB_FUNCTION || tz_parse_function_points (self));
}

static void
include_file (TzParser *self, const TzNode *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  if (name->kind != TZ_NODE_STRING)
    tz_parser_report (self, EXPECTED, name->span, "\"");
  else if (self->include_depth >= TZ_LIMIT_INCLUDE_DEPTH)
    tz_parser_report (self, INCLUDE_TOO_DEEP, name->span, G_STRINGIFY (TZ_LIMIT_INCLUDE_DEPTH));
  else if ((text = tz_folder_read_text (self->model->folder, name->text, &error)) == NULL)
    tz_parser_report (self, FILE_ERROR, name->span, error->message);
  else if ((self->included_bytes += strlen (text)) > (gsize) TZ_LIMIT_INCLUDED_MEGABYTES << 20)
    tz_parser_report (self, INCLUDE_TOO_LARGE, name->span, G_STRINGIFY (TZ_LIMIT_INCLUDED_MEGABYTES));
  else
    {
      self->include_depth++;
      tz_parse_text (self, text, g_intern_string (name->text), 0);
      self->include_depth--;
    }
}

/* Does what a statement means for the reading of the text. Gives FALSE if the text ends here. */
static gboolean
heed_statement (TzParser *self, const TzStatement *statement)
{
  TzVerb verb = statement->verb;

  if (tz_verbs[verb].traits & TZ_TRAIT_WORLD_ONLY)
    tz_parser_note_sign (self, TZ_SIGN_WORLD, statement->verb_span);
  if (verb == TZ_VERB_END || verb == TZ_VERB_JOB
      || (verb == TZ_VERB_SIMULATE && statement->operands[TZ_A] != NULL
          && statement->operands[TZ_A]->kind == TZ_NODE_NUMBER))
    tz_parser_note_sign (self, TZ_SIGN_CLASSIC, statement->verb_span);

  if (verb == TZ_VERB_JOB && self->saw_start)
    tz_parser_report (self, SECOND_JOB, statement->verb_span);
  if (verb == TZ_VERB_INCLUDE && !statement->broken)
    include_file (self, statement->operands[TZ_A]);

  self->saw_start |= verb == TZ_VERB_START;

  /* An END that comes before any START would hide it, which no author wants. */
  return verb != TZ_VERB_END || !self->saw_start;
}

static gboolean
parse_line (TzParser *self)
{
  TzNode *label = parse_leading_numbers (self);
  TzStatement *statement;

  if (tz_token_is (&self->token, '*'))
    tz_parser_skip_line (self, TRUE);

  if (tz_token_ends_line (&self->token))
    tz_parse_directive (self, &self->token);
  else if (tz_token_is (&self->token, 0x2026) || g_str_has_prefix (self->token.start, ".."))
    tz_parser_report (self, ELLIPSIS, tz_scanner_skip_line (&(TzScanner){ 0 }, &self->token).span);
  else if (self->token.kind != TZ_TOKEN_WORD)
    tz_parser_report (self, NOT_A_STATEMENT, self->token.span, tz_parser_quote (self, &self->token));
  else if ((statement = parse_head (self, label)) != NULL)
    {
      self->nesting = self->parentheses = 0;
      statement->broken = !parse_tail (self);
      statement->span.end = self->taken_end;
      return heed_statement (self, statement);
    }

  return TRUE;
}

void
tz_parse_text (TzParser *self, const char *text, const char *file, guint first_line)
{
  TzScanner outer_scanner = self->scanner;
  TzToken outer_token = self->token;
  gboolean reading = TRUE;

  self->scanner = (TzScanner){ text, file, { first_line, 0 }, .texts = self->model->texts };
  self->token = (TzToken){ TZ_TOKEN_LINE_END };

  for (tz_parser_advance (self); self->token.kind != TZ_TOKEN_TEXT_END; tz_parser_advance (self))
    {
      if (tz_parser_has_given_up (self))
        {
          tz_parser_report (self, TOO_MANY_ERRORS, self->token.span);
          break;
        }

      if (reading)
        {
          reading = parse_line (self);
          tz_parser_skip_line (self, FALSE);
        }
      else
        tz_parser_skip_line (self, TRUE);
    }

  self->scanner = outer_scanner;
  self->token = outer_token;
}
