#include "lang/assist/tz-context.h"

#include "lang/tz-scanner.h"

#include <string.h>

typedef struct
{
  TzProcedure procedure;
  guint n_commas;
} Bracket;

static const char *
find_last_word (const char *text)
{
  const char *start = text + strlen (text);

  while (start > text && (g_unichar_isalnum (g_utf8_get_char (g_utf8_prev_char (start))) || start[-1] == '_'))
    start = g_utf8_prev_char (start);

  return start;
}

static gboolean
ends_value (const TzToken *token)
{
  return token->kind == TZ_TOKEN_WORD || token->kind == TZ_TOKEN_NUMBER || token->kind == TZ_TOKEN_STRING
         || tz_token_is (token, ')');
}

/* Follows commas and brackets. Gives FALSE if the cursor is in a comment or a string. */
static gboolean
follow_operands (TzContext *self, TzScanner scanner)
{
  g_autoptr (GArray) brackets = g_array_new (FALSE, TRUE, sizeof (Bracket));
  gboolean blanks_are_free = scanner.in_plus || (tz_verbs[self->verb].traits & TZ_TRAIT_FORMULA);
  TzToken previous = { TZ_TOKEN_MARK, .character = ',' };

  g_array_set_size (brackets, 1);
  for (;;)
    {
      TzToken token = tz_scanner_next (&scanner);
      Bracket *inner = &g_array_index (brackets, Bracket, brackets->len - 1);
      const char *word = previous.kind == TZ_TOKEN_WORD ? previous.text : "";
      TzStore store;

      if (token.kind == TZ_TOKEN_LINE_END || token.kind == TZ_TOKEN_OPEN_STRING
          || (token.kind == TZ_TOKEN_COMMENT && !g_str_has_suffix (token.start, "*/") && *scanner.cursor == 0)
          || (token.after_blank && ends_value (&previous) && brackets->len == 1 && !blanks_are_free
              && !tz_token_is (&token, ',')))
        return FALSE;
      if (token.kind == TZ_TOKEN_TEXT_END)
        break;

      self->sna = tz_token_is (&token, '$') ? tz_sna_find (word, &store) : TZ_SNA_NONE;
      if (tz_token_is (&token, ','))
        inner->n_commas++;
      else if (tz_token_is (&token, '(') || tz_token_is (&token, '['))
        g_array_append_vals (brackets, &(Bracket){ tz_procedure_find (word) }, 1);
      else if ((tz_token_is (&token, ')') || tz_token_is (&token, ']')) && brackets->len > 1)
        g_array_set_size (brackets, brackets->len - 1);
      previous = token;
    }

  self->operand = g_array_index (brackets, Bracket, 0).n_commas;
  self->in_parentheses = brackets->len > 1 || blanks_are_free;
  self->starts_operand = brackets->len == 1 && tz_token_is (&previous, ',');
  for (guint i = 1; i < brackets->len; i++)
    if (g_array_index (brackets, Bracket, i).procedure != TZ_PROCEDURE_NONE)
      {
        self->procedure = g_array_index (brackets, Bracket, i).procedure;
        self->argument = g_array_index (brackets, Bracket, i).n_commas;
      }

  return TRUE;
}

/* Whether the text is at most a line number and a label. */
static gboolean
awaits_verb (TzScanner scanner)
{
  TzToken token = tz_scanner_next (&scanner);

  if (token.kind == TZ_TOKEN_NUMBER)
    token = tz_scanner_next (&scanner);
  if (token.kind == TZ_TOKEN_WORD)
    token = tz_scanner_next (&scanner);
  if (tz_token_is (&token, ':'))
    token = tz_scanner_next (&scanner);

  return token.kind == TZ_TOKEN_TEXT_END;
}

/* The parser also makes statements of its guesses at misspelt verbs, but does not highlight those. */
static const TzStatement *
find_real_statement (const TzModel *model)
{
  for (guint i = 0; i < model->highlights->len && model->statements->len > 0; i++)
    {
      TzHighlightKind kind = g_array_index (model->highlights, TzHighlight, i).kind;

      if (kind == TZ_HIGHLIGHT_BLOCK || kind == TZ_HIGHLIGHT_COMMAND)
        return model->statements->pdata[0];
    }

  return NULL;
}

static TzField
read_statement (TzContext *self, const TzStatement *statement, TzScanner scanner)
{
  const TzVerbInfo *verb = &tz_verbs[statement->verb];
  TzScanner after_condition;
  TzToken next;

  self->verb = statement->verb;
  self->condition = statement->condition;
  scanner.cursor = g_utf8_offset_to_pointer (scanner.cursor, statement->verb_span.end.column);

  after_condition = scanner;
  next = tz_scanner_next (&after_condition);
  self->verb_may_be_label = statement->verb_span.start.column == 0 && next.kind == TZ_TOKEN_TEXT_END;
  if (next.kind == TZ_TOKEN_WORD && tz_keyword_find (next.text, verb->conditions) != TZ_KEYWORD_NONE
      && g_ascii_isspace (*after_condition.cursor))
    {
      self->condition = tz_keyword_find (next.text, verb->conditions);
      scanner = after_condition;
    }

  if (!follow_operands (self, scanner) || self->operand >= tz_verb_count_operands (self->verb))
    return TZ_FIELD_NONE;

  self->info = tz_statement_describe_operand (statement, self->operand);
  return next.kind == TZ_TOKEN_TEXT_END && self->condition == TZ_KEYWORD_NONE
                 && (verb->traits & TZ_TRAIT_NEEDS_CONDITION)
             ? TZ_FIELD_CONDITION
             : TZ_FIELD_OPERAND;
}

TzContext
tz_context_read (const TzSource *source, guint line, const char *typed)
{
  TzContext self = { .word = find_last_word (typed) };
  g_autofree char *before = g_strndup (typed, self.word - typed);
  g_autoptr (GStringChunk) texts = g_string_chunk_new (256);
  g_autoptr (TzModel) model = NULL;
  const TzStatement *statement = tz_source_find_statement (source, line);
  TzScanner scanner = { before, .texts = texts };

  if (statement != NULL && tz_statement_is_procedure (statement))
    {
      scanner.in_plus = TRUE;
      self.field = follow_operands (&self, scanner) ? TZ_FIELD_PLUS : TZ_FIELD_NONE;
      return self;
    }

  model = tz_model_parse (before,
                          &(TzModelOptions){ .dialect = source->model->dialect, .skip_checks = TRUE });
  statement = find_real_statement (model);
  self.starts_line = before[strspn (before, " \t")] == '\0';
  if (statement != NULL)
    self.field = read_statement (&self, statement, scanner);
  else if (awaits_verb (scanner))
    self.field = TZ_FIELD_VERB;

  /* "End TERM" has no operand to go in, but a verb may follow. */
  if (self.field == TZ_FIELD_NONE && self.verb_may_be_label)
    self.field = TZ_FIELD_VERB;

  return self;
}
