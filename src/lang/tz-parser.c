/* Taking tokens, making nodes and reporting mistakes. */

#include "base/tz-number.h"
#include "lang/tz-limits.h"
#include "lang/tz-parser-private.h"

#include <string.h>

enum
{
  LONGEST_QUOTE = 40
};

void
tz_parser_highlight (TzParser *self, TzSpan span, TzHighlightKind kind)
{
  if (span.file != NULL || span.start.line != span.end.line || span.start.column >= span.end.column)
    return;

  g_array_append_vals (self->model->highlights,
                       &(TzHighlight){ span.start, span.end.column - span.start.column, kind }, 1);
}

static void
highlight_comment (TzParser *self, const TzToken *comment)
{
  TzScanner lines = self->scanner;
  TzToken line = *comment;

  while (line.span.start.line < comment->span.end.line)
    {
      tz_parser_highlight (self, tz_scanner_skip_line (&lines, &line).span, TZ_HIGHLIGHT_COMMENT);
      line.start = lines.cursor;
      line.span.start = lines.position;
    }
  tz_parser_highlight (self, line.span, TZ_HIGHLIGHT_COMMENT);
}

void
tz_parser_advance (TzParser *self)
{
  const TzToken *token = &self->token;

  if (token->mended != NULL)
    tz_diagnostic_add_fix (
        tz_parser_report_message (
            self, token->kind == TZ_TOKEN_WORD ? TZ_MESSAGE_CYRILLIC_LETTER : TZ_MESSAGE_TYPOGRAPHIC,
            token->span, TZ_ARGUMENTS (tz_parser_quote (self, token), token->mended)),
        token->span, token->mended);

  if (token->kind == TZ_TOKEN_LINE_END && token->length > 0 && *token->start == '!')
    tz_parser_note_sign (self, TZ_SIGN_CLASSIC, token->span);

  if (token->kind == TZ_TOKEN_LINE_END)
    highlight_comment (self, token);
  else
    self->taken_end = token->span.end;

  while ((self->token = tz_scanner_next (&self->scanner)).kind == TZ_TOKEN_COMMENT)
    highlight_comment (self, token);
}

TzToken
tz_parser_take (TzParser *self, TzHighlightKind highlight)
{
  TzToken token = self->token;

  tz_parser_highlight (self, token.span, highlight);
  tz_parser_advance (self);

  return token;
}

gboolean
tz_parser_accept (TzParser *self, gunichar character)
{
  if (!tz_token_is (&self->token, character))
    return FALSE;

  tz_parser_advance (self);
  return TRUE;
}

gboolean
tz_parser_expect (TzParser *self, char character)
{
  const char spelling[] = { character, '\0' };
  TzSpan gap = { self->token.span.file, self->taken_end, self->taken_end };
  TzDiagnostic *mistake;

  if (tz_parser_accept (self, character))
    return TRUE;

  /* A character that GPSS has no use for is the mistake, whatever else is missing. */
  if (self->token.kind == TZ_TOKEN_OPEN_STRING
      || (self->token.kind == TZ_TOKEN_MARK && g_utf8_strchr (",;()[]", -1, self->token.character) == NULL))
    {
      tz_parser_report_unexpected (self);
      return FALSE;
    }

  mistake = tz_parser_report (self, EXPECTED, gap, spelling);
  if (strchr (")];", character) != NULL
      && (tz_token_ends_line (&self->token) || self->token.span.start.line > gap.end.line))
    tz_diagnostic_add_fix (mistake, gap, spelling);

  return FALSE;
}

TzToken
tz_parser_peek (const TzParser *self, guint distance)
{
  TzScanner ahead = self->scanner;
  TzToken token = self->token;

  ahead.comments_end_with_line |= !ahead.in_plus;
  while (distance > 0 && !tz_token_ends_line (&token))
    {
      token = tz_scanner_next (&ahead);
      distance -= token.kind != TZ_TOKEN_COMMENT;
    }

  return token;
}

void
tz_parser_skip_line (TzParser *self, gboolean as_comment)
{
  if (tz_token_ends_line (&self->token))
    return;

  self->token = tz_scanner_skip_line (&self->scanner, &self->token);
  if (!as_comment)
    self->token.span.start = self->token.span.end;
}

TzStatement *
tz_parser_add_statement (TzParser *self, TzVerb verb, TzSpan verb_span)
{
  self->statement = g_new0 (TzStatement, 1);
  self->statement->verb = verb;
  self->statement->span = self->statement->verb_span = verb_span;
  g_ptr_array_add (self->model->statements, self->statement);

  return self->statement;
}

TzNode *
tz_parser_new_node (TzParser *self, TzNodeKind kind, TzSpan span)
{
  TzNode *node = g_new0 (TzNode, 1);

  node->kind = kind;
  node->span = span;
  g_ptr_array_add (self->model->nodes, node);

  return node;
}

TzNode *
tz_parser_new_number (TzParser *self, double number, TzSpan span)
{
  TzNode *node = tz_parser_new_node (self, TZ_NODE_NUMBER, span);

  node->number = number;
  node->is_integer = TRUE;

  return node;
}

TzNode *
tz_parser_take_leaf (TzParser *self)
{
  TzNode *node;

  if (self->token.kind == TZ_TOKEN_NUMBER)
    {
      if (self->token.number > G_MAXDOUBLE)
        tz_parser_report (self, NUMBER_TOO_LARGE, self->token.span);
      node = tz_parser_new_number (self, self->token.number, self->token.span);
      node->is_integer = tz_parser_take (self, TZ_HIGHLIGHT_NUMBER).is_integer;
      return node;
    }

  node = tz_parser_new_node (self, TZ_NODE_NAME, self->token.span);
  node->text = self->token.text;
  node->spelling = self->token.mended != NULL
                       ? self->token.mended
                       : g_string_chunk_insert_len (self->model->texts, self->token.start,
                                                    (gssize) self->token.length);
  tz_parser_advance (self);

  return node;
}

TzNode *
tz_parser_adopt (TzParser *self, TzNode *parent, TzNode *first)
{
  parent->child = first;
  parent->span.end = self->taken_end;
  for (const TzNode *child = first; child != NULL; child = child->next)
    parent->height = MAX (parent->height, child->height + 1);

  if (parent->height <= TZ_LIMIT_TREE_HEIGHT)
    return parent;

  tz_parser_report (self, TOO_LONG, parent->span, G_STRINGIFY (TZ_LIMIT_TREE_HEIGHT));
  return NULL;
}

gboolean
tz_parser_descend (TzParser *self)
{
  if (++self->nesting <= TZ_LIMIT_NESTING)
    return TRUE;

  tz_parser_report (self, TOO_DEEP, self->token.span, G_STRINGIFY (TZ_LIMIT_NESTING));
  return FALSE;
}

void
tz_parser_note_sign (TzParser *self, TzSign sign, TzSpan span)
{
  if (self->has_sign[sign])
    return;

  self->has_sign[sign] = TRUE;
  self->signs[sign] = span;
}

TzDiagnostic *
tz_parser_report_message (TzParser *self, TzMessage message, TzSpan span, const char *const *arguments)
{
  TzDiagnostic *diagnostic = tz_diagnostic_new (message, span, arguments);

  g_ptr_array_add (self->model->diagnostics, diagnostic);
  self->model->n_errors += diagnostic->severity == TZ_SEVERITY_ERROR;

  return diagnostic;
}

void
tz_parser_report_unexpected (TzParser *self)
{
  const TzToken *token = &self->token;

  if (tz_token_ends_line (token))
    tz_parser_report (self, UNFINISHED, ((TzSpan){ token->span.file, self->taken_end, self->taken_end }));
  else if (token->kind == TZ_TOKEN_OPEN_STRING)
    tz_parser_report (self, OPEN_STRING, token->span);
  else
    tz_parser_report (self, UNEXPECTED, token->span, tz_parser_quote (self, token));
}

gboolean
tz_parser_has_given_up (const TzParser *self)
{
  return self->model->n_errors >= TZ_LIMIT_ERRORS;
}

const char *
tz_parser_quote (TzParser *self, const TzToken *token)
{
  glong n_characters = MIN (g_utf8_strlen (token->start, (gssize) token->length), LONGEST_QUOTE);

  return g_string_chunk_insert_len (self->model->texts, token->start,
                                    g_utf8_offset_to_pointer (token->start, n_characters) - token->start);
}

const char *
tz_parser_spell_number (TzParser *self, double number)
{
  g_autofree char *text = tz_number_to_text (number);

  return g_string_chunk_insert (self->model->texts, text);
}
