/* Expressions, by precedence climbing. A plain word stays a name here: tz-resolve.c decides if Q1 is an SNA.
 */

#include "lang/tz-parser-private.h"

enum
{
  LOOSEST = 1,
  NOT_LEVEL = 8,
  NEGATE_LEVEL = 10,
};

static const int levels[] = {
  [TZ_OPERATOR_OR] = LOOSEST,  [TZ_OPERATOR_AND] = 2,
  [TZ_OPERATOR_EQUAL] = 3,     [TZ_OPERATOR_NOT_EQUAL] = 3,
  [TZ_OPERATOR_LESS] = 4,      [TZ_OPERATOR_LESS_OR_EQUAL] = 4,
  [TZ_OPERATOR_GREATER] = 4,   [TZ_OPERATOR_GREATER_OR_EQUAL] = 4,
  [TZ_OPERATOR_ADD] = 5,       [TZ_OPERATOR_SUBTRACT] = 5,
  [TZ_OPERATOR_REMAINDER] = 6, [TZ_OPERATOR_MULTIPLY] = 7,
  [TZ_OPERATOR_DIVIDE] = 7,    [TZ_OPERATOR_QUOTIENT] = 7,
  [TZ_OPERATOR_POWER] = 9,
};

static TzNode *parse_binary (TzParser *self, int level);

static gboolean
touches (const TzParser *self, gunichar character)
{
  return tz_token_is (&self->token, character) && !self->token.after_blank;
}

static gboolean
is_leaf (const TzToken *token)
{
  return token->kind == TZ_TOKEN_WORD || token->kind == TZ_TOKEN_NUMBER;
}

static gboolean
blanks_are_free (const TzParser *self)
{
  gboolean in_formula = (tz_verbs[self->statement->verb].traits & TZ_TRAIT_FORMULA) != 0;

  return self->parentheses > 0 || self->scanner.in_plus || (in_formula && !self->rules->blank_starts_comment);
}

/* The opening bracket is the next token. Children are appended after `first`, if there is one. */
static TzNode *
parse_bracketed_list (TzParser *self, TzNode *parent, TzNode *first, char closer)
{
  TzNode **tail = first != NULL ? &first->next : &first;

  tz_parser_advance (self);
  self->parentheses++;
  for (gboolean more = closer == ']' || !tz_token_is (&self->token, closer); more;
       more = tz_parser_accept (self, ','))
    {
      if ((*tail = tz_parse_expression (self)) == NULL)
        return NULL;
      tail = &(*tail)->next;
    }
  self->parentheses--;

  return tz_parser_expect (self, closer) ? tz_parser_adopt (self, parent, first) : NULL;
}

static TzNode *
parse_entity (TzParser *self)
{
  if (is_leaf (&self->token) && !self->token.after_blank)
    return tz_parser_take_leaf (self);

  tz_parser_report_unexpected (self);
  return NULL;
}

/* *2, *Lane, *$Lane, and the classic *PH2 and *P2. The star is the next token. */
static TzNode *
parse_indirection (TzParser *self)
{
  TzNode *node = tz_parser_new_node (self, TZ_NODE_SNA, self->token.span);
  TzNode *parameter;
  TzStore store;
  double number;

  tz_parser_advance (self);
  if (self->token.kind == TZ_TOKEN_WORD
      && (tz_sna_read_word (self->token.text, &store, &number) == TZ_SNA_P
          || tz_parser_peek (self, 1).character == '$'))
    return tz_parse_unary (self);

  tz_parser_accept (self, '$');
  node->sna = TZ_SNA_P;
  parameter = parse_entity (self);

  return parameter != NULL ? tz_parser_adopt (self, node, parameter) : NULL;
}

static TzNode *
parse_sna (TzParser *self, TzNode *node, TzSna sna, TzStore store)
{
  gboolean indirect = !tz_parser_accept (self, '$');
  TzNode *entity = indirect ? parse_indirection (self) : parse_entity (self);

  if (entity == NULL)
    return NULL;

  if (sna == TZ_SNA_MB && touches (self, '('))
    {
      sna = TZ_SNA_MX;
      store = TZ_STORE_BYTE;
    }
  if (store != TZ_STORE_UNTYPED)
    tz_parser_note_sign (self, TZ_SIGN_CLASSIC, node->span);

  tz_parser_highlight (self, node->span, TZ_HIGHLIGHT_SNA);
  *node = (TzNode){ TZ_NODE_SNA, node->span, .sna = sna, .store = store, .indirect = indirect };

  if (sna == TZ_SNA_MX && tz_token_is (&self->token, '('))
    return parse_bracketed_list (self, node, entity, ')');

  return tz_parser_adopt (self, node, entity);
}

/* The PH of 3PH or of Name$PH. */
static gboolean
accept_parameter_type (TzParser *self, TzNode *node, guint distance)
{
  TzToken suffix = tz_parser_peek (self, distance);
  TzStore store;

  if (suffix.kind != TZ_TOKEN_WORD || suffix.after_blank || tz_sna_find (suffix.text, &store) != TZ_SNA_P
      || store == TZ_STORE_UNTYPED)
    return FALSE;

  tz_parser_accept (self, '$');
  tz_parser_note_sign (self, TZ_SIGN_CLASSIC, tz_parser_take (self, TZ_HIGHLIGHT_KEYWORD).span);
  node->store = store;
  return TRUE;
}

static TzNode *
parse_word (TzParser *self)
{
  TzNode *node = tz_parser_take_leaf (self);
  gboolean joined = !self->token.after_blank || blanks_are_free (self);

  if (touches (self, '$') || touches (self, '*'))
    {
      TzStore store;
      TzSna sna = tz_sna_find (node->text, &store);

      if (tz_snas[sna].entity_class != TZ_CLASS_NONE)
        return parse_sna (self, node, sna, store);

      if (touches (self, '$') && !accept_parameter_type (self, node, 1))
        {
          tz_parser_report (self, UNKNOWN_SNA, node->span, node->spelling);
          return NULL;
        }
    }
  else if (tz_token_is (&self->token, '(') && (joined || tz_procedure_find (node->text) != TZ_PROCEDURE_NONE))
    {
      node->kind = TZ_NODE_CALL;
      return parse_bracketed_list (self, node, NULL, ')');
    }
  else if (tz_token_is (&self->token, '[') && joined)
    return parse_bracketed_list (self, tz_parser_new_node (self, TZ_NODE_ELEMENT, node->span), node, ']');

  return node;
}

static TzNode *
parse_parentheses (TzParser *self)
{
  TzNode *node;

  tz_parser_advance (self);
  self->parentheses++;
  node = tz_parse_expression (self);
  self->parentheses--;
  if (node != NULL && tz_token_is (&self->token, ','))
    {
      tz_parser_report (self, COMMA_IN_PARENTHESES, self->token.span);
      return NULL;
    }
  if (node == NULL || !tz_parser_expect (self, ')'))
    return NULL;

  node->in_parentheses = TRUE;
  return node;
}

static TzNode *
parse_star (TzParser *self)
{
  TzToken after = tz_parser_peek (self, 1);

  if ((is_leaf (&after) || tz_token_is (&after, '$')) && !after.after_blank)
    return parse_indirection (self);

  if (!tz_statement_is_block (self->statement))
    {
      tz_parser_report_unexpected (self);
      return NULL;
    }

  return tz_parser_new_node (self, TZ_NODE_HERE, tz_parser_take (self, TZ_HIGHLIGHT_SNA).span);
}

static TzNode *
parse_prefixed (TzParser *self, TzOperator operation, int level)
{
  TzNode *node = tz_parser_new_node (self, TZ_NODE_UNARY, self->token.span);
  TzNode *operand;

  tz_parser_advance (self);
  operand = parse_binary (self, level);
  if (operand == NULL || operation == TZ_OPERATOR_NONE)
    return operand;

  if (operation == TZ_OPERATOR_NEGATE && operand->kind == TZ_NODE_NUMBER)
    {
      operand->number = -operand->number;
      operand->span.start = node->span.start;
      return operand;
    }

  node->operation = operation;
  return tz_parser_adopt (self, node, operand);
}

static TzNode *
parse_primary (TzParser *self)
{
  const TzToken *token = &self->token;
  TzNode *node;

  if (token->operation == TZ_OPERATOR_NOT || (tz_token_is_word (token, "NOT") && blanks_are_free (self)))
    return parse_prefixed (self, TZ_OPERATOR_NOT, NOT_LEVEL);
  if (tz_token_is (token, '-') || tz_token_is (token, '+'))
    return parse_prefixed (self, tz_token_is (token, '-') ? TZ_OPERATOR_NEGATE : TZ_OPERATOR_NONE,
                           NEGATE_LEVEL);
  if (tz_token_is (token, '('))
    return parse_parentheses (self);
  if (tz_token_is (token, '*'))
    return parse_star (self);
  if (token->kind == TZ_TOKEN_WORD)
    return parse_word (self);

  if (token->kind == TZ_TOKEN_NUMBER)
    {
      node = tz_parser_take_leaf (self);
      accept_parameter_type (self, node, 0);
      return node;
    }

  if (token->kind == TZ_TOKEN_STRING)
    {
      tz_parser_note_sign (self, TZ_SIGN_WORLD, token->span);
      node = tz_parser_new_node (self, TZ_NODE_STRING, token->span);
      node->text = tz_parser_take (self, TZ_HIGHLIGHT_STRING).text;
      return node;
    }

  if (tz_token_is (token, '&') && tz_parser_peek (self, 1).kind == TZ_TOKEN_WORD)
    tz_parser_note_sign (self, TZ_SIGN_GPSS_H, token->span);
  tz_parser_report_unexpected (self);
  return NULL;
}

TzNode *
tz_parse_unary (TzParser *self)
{
  TzNode *node = tz_parser_descend (self) ? parse_primary (self) : NULL;

  self->nesting--;
  return node;
}

/* Tells "ADVANCE 60 / 4" from "ADVANCE 4 * serve the client". */
static gboolean
operand_follows_operator (const TzParser *self)
{
  TzToken next = tz_parser_peek (self, 1);
  TzToken after = tz_parser_peek (self, 2);
  gboolean words_follow = after.kind == TZ_TOKEN_WORD && after.after_blank;
  TzStore store;
  double number;

  if (next.kind != TZ_TOKEN_WORD)
    return tz_token_is (&next, '(') || (next.kind == TZ_TOKEN_NUMBER && !words_follow);

  if (!after.after_blank && (tz_token_is (&after, '$') || tz_token_is (&after, '(')))
    return TRUE;
  if (words_follow)
    return FALSE;

  /* A star or a dash before a lone word is how people mark comments. */
  return tz_sna_read_word (next.text, &store, &number) != TZ_SNA_NONE
         || (!tz_token_is (&self->token, '*') && !tz_token_is (&self->token, '-'));
}

/* Tells "Gap EQU 4 * Scale" from "Gap EQU 4 * mean interval", and from a comment after two slashes. */
static gboolean
comment_follows_formula (const TzParser *self)
{
  TzToken next, after;

  if (self->parentheses > 0 || self->scanner.in_plus || !self->token.after_blank
      || self->token.kind != TZ_TOKEN_OPERATOR)
    return FALSE;

  next = tz_parser_peek (self, 1);
  after = tz_parser_peek (self, 2);
  if (tz_token_is (&self->token, '/'))
    return tz_token_is (&next, '/');

  return (tz_token_is (&self->token, '*') || tz_token_is (&self->token, '-')) && next.kind == TZ_TOKEN_WORD
         && after.kind == TZ_TOKEN_WORD && !tz_token_is_word (&after, "AND")
         && !tz_token_is_word (&after, "OR");
}

static TzOperator
see_binary_operator (const TzParser *self)
{
  const TzToken *token = &self->token;
  TzOperator operation = token->operation;

  if (blanks_are_free (self))
    {
      if (tz_token_is_word (token, "AND") || tz_token_is_word (token, "OR"))
        return token->text[0] == 'A' ? TZ_OPERATOR_AND : TZ_OPERATOR_OR;
      if (comment_follows_formula (self))
        return TZ_OPERATOR_NONE;
    }
  else if (operation != TZ_OPERATOR_NONE)
    {
      TzToken next = tz_parser_peek (self, 1);

      /* The sign of "Total+,1" belongs to the statement. */
      if (tz_token_is (&next, ',') || (token->after_blank && !operand_follows_operator (self)))
        return TZ_OPERATOR_NONE;
    }

  if (self->statement->verb == TZ_VERB_BVARIABLE && self->rules->logical_sum_and_product)
    {
      if (tz_token_is (token, '+'))
        return TZ_OPERATOR_OR;
      if (tz_token_is (token, '*'))
        return TZ_OPERATOR_AND;
    }

  return operation;
}

static TzNode *
parse_binary (TzParser *self, int level)
{
  TzNode *left = tz_parse_unary (self);
  TzOperator operation;

  while (left != NULL && levels[operation = see_binary_operator (self)] >= level)
    {
      TzNode *node = tz_parser_new_node (self, TZ_NODE_BINARY, left->span);

      node->operation = operation;
      tz_parser_advance (self);
      if (tz_parser_descend (self))
        left->next = parse_binary (self, levels[operation] + (operation != TZ_OPERATOR_POWER));
      self->nesting--;
      left = left->next != NULL ? tz_parser_adopt (self, node, left) : NULL;
    }

  return left;
}

TzNode *
tz_parse_expression (TzParser *self)
{
  return parse_binary (self, LOOSEST);
}
