/* PLUS, the language of procedures. */

#include "lang/tz-parser-private.h"

static TzNode *parse_statement (TzParser *self);

static gboolean
accept_word (TzParser *self, const char *word)
{
  if (!tz_token_is_word (&self->token, word))
    return FALSE;

  tz_parser_take (self, TZ_HIGHLIGHT_COMMAND);
  return TRUE;
}

static gboolean
expect_word (TzParser *self, const char *word)
{
  if (accept_word (self, word))
    return TRUE;

  tz_parser_report (self, EXPECTED, self->token.span, word);
  return FALSE;
}

static TzNode *
expect_name (TzParser *self)
{
  if (self->token.kind == TZ_TOKEN_WORD)
    return tz_parser_take_leaf (self);

  tz_parser_report_unexpected (self);
  return NULL;
}

/* Out of habit, people go on after a statement's semicolon with a comment in their own language. */
static gboolean
sees_foreign_prose (const TzParser *self)
{
  TzToken after;

  if (self->token.kind != TZ_TOKEN_WORD || g_str_is_ascii (self->token.text)
      || self->token.span.start.line != self->taken_end.line)
    return FALSE;

  after = tz_parser_peek (self, 1);
  return after.kind == TZ_TOKEN_WORD || tz_token_is (&after, ',') || tz_token_is (&after, '.');
}

/* Where a statement should begin, a semicolon or a star starts a comment, as it does outside PLUS. */
static void
skip_comments (TzParser *self)
{
  while (tz_token_is (&self->token, ';') || tz_token_is (&self->token, '*') || sees_foreign_prose (self))
    {
      tz_parser_skip_line (self, TRUE);
      tz_parser_advance (self);
    }
}

/* The last token of a procedure ends PLUS, so that the rest of its line is read as GPSS again. */
static gboolean
end_statement (TzParser *self, gboolean optional)
{
  if (self->nesting == 1 && tz_token_is (&self->token, ';'))
    self->scanner.in_plus = FALSE;

  return optional ? (tz_parser_accept (self, ';'), TRUE) : tz_parser_expect (self, ';');
}

/* A block or a command, such as GENERATE 10, shows that the procedure's END was forgotten. */
static gboolean
sees_gpss_again (const TzParser *self)
{
  TzVerb verb = self->token.kind == TZ_TOKEN_WORD ? tz_verb_find (self->token.text) : TZ_VERB_NONE;
  TzToken after;

  if (verb == TZ_VERB_NONE || verb == TZ_VERB_RETURN)
    return self->token.kind == TZ_TOKEN_TEXT_END;

  after = tz_parser_peek (self, 1);
  return after.kind == TZ_TOKEN_WORD || after.kind == TZ_TOKEN_NUMBER || tz_token_is (&after, ',')
         || (verb == TZ_VERB_GENERATE && tz_token_is (&after, '('));
}

static TzNode *
parse_compound (TzParser *self, TzNode *node)
{
  TzNode *first = NULL;

  for (TzNode **tail = &first;; tail = &(*tail)->next)
    {
      skip_comments (self);
      if (tz_token_is_word (&self->token, "END"))
        break;
      if (sees_gpss_again (self))
        {
          tz_parser_report (self, OPEN_BEGIN, node->span);
          return NULL;
        }
      if ((*tail = parse_statement (self)) == NULL)
        return NULL;
    }

  self->scanner.in_plus = self->nesting > 1;
  accept_word (self, "END");
  end_statement (self, TRUE);

  return tz_parser_adopt (self, node, first);
}

static TzNode *
parse_temporaries (TzParser *self, TzNode *node)
{
  TzNodeKind wanted = accept_word (self, "MATRIX") ? TZ_NODE_ELEMENT : TZ_NODE_NAME;
  TzNode *first = NULL;
  TzNode **tail = &first;

  do
    {
      if ((*tail = wanted == TZ_NODE_NAME ? expect_name (self) : tz_parse_unary (self)) == NULL)
        return NULL;
      if ((*tail)->kind != wanted)
        {
          tz_parser_report (self, EXPECTED, self->token.span, "[");
          return NULL;
        }
      tail = &(*tail)->next;
    }
  while (tz_parser_accept (self, ','));

  return end_statement (self, FALSE) ? tz_parser_adopt (self, node, first) : NULL;
}

static TzNode *
parse_conditional (TzParser *self, TzNode *node, const char *joining_word)
{
  TzNode *condition = tz_parse_expression (self);

  if (condition == NULL || !expect_word (self, joining_word)
      || (condition->next = parse_statement (self)) == NULL)
    return NULL;

  skip_comments (self);
  if (node->kind == TZ_NODE_IF && accept_word (self, "ELSE")
      && (condition->next->next = parse_statement (self)) == NULL)
    return NULL;

  return tz_parser_adopt (self, node, condition);
}

static TzNode *
parse_goto (TzParser *self, TzNode *node)
{
  const TzNode *label = expect_name (self);

  if (label == NULL || !end_statement (self, FALSE))
    return NULL;

  node->text = label->text;
  node->spelling = label->spelling;
  node->span = label->span;
  return node;
}

static TzNode *
parse_return (TzParser *self, TzNode *node)
{
  TzNode *value = NULL;

  if (!tz_token_is (&self->token, ';') && (value = tz_parse_expression (self)) == NULL)
    return NULL;

  return end_statement (self, FALSE) ? tz_parser_adopt (self, node, value) : NULL;
}

/* A call, an assignment, or a label and its statement. */
static TzNode *
parse_named_statement (TzParser *self)
{
  TzNode *target;

  if (self->token.kind != TZ_TOKEN_WORD)
    return expect_name (self);
  if ((target = tz_parse_unary (self)) == NULL)
    return NULL;

  if (target->kind == TZ_NODE_CALL)
    return end_statement (self, FALSE) ? target : NULL;

  if (target->kind == TZ_NODE_NAME && tz_parser_accept (self, ':'))
    {
      tz_parser_highlight (self, target->span, TZ_HIGHLIGHT_LABEL);
      target->kind = TZ_NODE_LABEL;
      if (tz_token_is_word (&self->token, "END"))
        return target;
      return (target->child = parse_statement (self)) != NULL ? target : NULL;
    }

  if (target->kind != TZ_NODE_NAME && target->kind != TZ_NODE_ELEMENT)
    {
      tz_parser_report (self, CANNOT_ASSIGN, target->span);
      return NULL;
    }

  if (!tz_parser_expect (self, '=') || (target->next = tz_parse_expression (self)) == NULL
      || !end_statement (self, FALSE))
    return NULL;

  return tz_parser_adopt (self, tz_parser_new_node (self, TZ_NODE_ASSIGNMENT, target->span), target);
}

static TzNode *
parse_statement_by_word (TzParser *self)
{
  TzSpan span = self->token.span;

  if (accept_word (self, "BEGIN"))
    return parse_compound (self, tz_parser_new_node (self, TZ_NODE_COMPOUND, span));
  if (accept_word (self, "TEMPORARY"))
    return parse_temporaries (self, tz_parser_new_node (self, TZ_NODE_TEMPORARY, span));
  if (accept_word (self, "IF"))
    return parse_conditional (self, tz_parser_new_node (self, TZ_NODE_IF, span), "THEN");
  if (accept_word (self, "WHILE"))
    return parse_conditional (self, tz_parser_new_node (self, TZ_NODE_WHILE, span), "DO");
  if (accept_word (self, "GOTO"))
    return parse_goto (self, tz_parser_new_node (self, TZ_NODE_GOTO, span));
  if (accept_word (self, "RETURN"))
    return parse_return (self, tz_parser_new_node (self, TZ_NODE_RETURN, span));

  return parse_named_statement (self);
}

static TzNode *
parse_statement (TzParser *self)
{
  TzNode *node;

  skip_comments (self);
  node = tz_parser_descend (self) ? parse_statement_by_word (self) : NULL;
  self->nesting--;

  return node;
}

static gboolean
parse_heading (TzParser *self)
{
  TzStatement *statement = self->statement;
  TzNode **tail = &statement->list;

  if ((statement->label = expect_name (self)) == NULL)
    return FALSE;
  tz_parser_highlight (self, statement->label->span, TZ_HIGHLIGHT_PROCEDURE);

  if (!tz_parser_expect (self, '('))
    return FALSE;
  for (gboolean more = !tz_token_is (&self->token, ')'); more; more = tz_parser_accept (self, ','))
    {
      if ((*tail = expect_name (self)) == NULL)
        return FALSE;
      tail = &(*tail)->next;
    }

  return tz_parser_expect (self, ')');
}

/* Makes the next token, which PLUS has only looked at, the start of a line of GPSS. */
static void
give_back_token (TzParser *self)
{
  self->scanner.cursor = self->token.start;
  self->scanner.position = self->token.span.start;
  self->token = (TzToken){ TZ_TOKEN_LINE_END };
}

/* After a mistake, goes on from the END that closes the procedure, or else from the next GENERATE or
 * procedure: the rest of its body would only give more errors. */
static void
recover (TzParser *self, TzScanner ahead)
{
  TzToken token;
  int depth = 0;

  while ((token = tz_scanner_next (&ahead)).kind != TZ_TOKEN_TEXT_END)
    {
      gboolean is_past_mistake = token.start >= self->token.start;

      depth += tz_token_is_word (&token, "BEGIN") - tz_token_is_word (&token, "END");
      if (tz_token_is_word (&token, "END") && depth <= 0 && is_past_mistake)
        {
          self->token = token;
          return;
        }
      if (is_past_mistake
          && (tz_token_is_word (&token, "PROCEDURE") || tz_token_is_word (&token, "EXPERIMENT")
              || tz_token_is_word (&token, "GENERATE")))
        break;
    }

  self->scanner.comments_end_with_line = ahead.comments_end_with_line;
  self->token = token;
  give_back_token (self);
}

gboolean
tz_parse_procedure (TzParser *self)
{
  TzScanner start = self->scanner;
  gboolean parsed = parse_heading (self) && (self->statement->body = parse_statement (self)) != NULL;

  self->scanner.in_plus = FALSE;
  if (!parsed)
    recover (self, start);
  else if (self->token.span.start.line == self->taken_end.line)
    tz_parser_skip_line (self, TRUE);
  else if (!tz_token_ends_line (&self->token))
    give_back_token (self);

  return parsed;
}
