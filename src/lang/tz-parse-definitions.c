/* The commands whose operands are lists: a function's points, and entities in the classic manner. */

#include "lang/tz-limits.h"
#include "lang/tz-parser-private.h"

#include <string.h>

/* Gives the number of points that operand B, such as D3, promises; or 0. */
static double
read_function_type (TzParser *self)
{
  const TzNode *type = self->statement->operands[TZ_B];
  guint64 count;

  if (type->kind != TZ_NODE_NAME || strchr ("CDELM", type->text[0]) == NULL
      || !g_ascii_string_to_unsigned (type->text + 1, 10, 1, G_MAXINT32, &count, NULL))
    {
      tz_parser_report (self, FUNCTION_TYPE, type->span);
      return 0;
    }

  tz_parser_highlight (self, type->span, TZ_HIGHLIGHT_KEYWORD);
  self->statement->function_type = type->text[0];
  return (double) count;
}

static gboolean
sees_point (const TzParser *self)
{
  guint signs = tz_token_is (&self->token, '/');
  TzToken x = tz_parser_peek (self, signs);
  TzToken after;

  if (tz_token_is (&x, '-') || tz_token_is (&x, '+'))
    x = tz_parser_peek (self, ++signs);
  after = tz_parser_peek (self, signs + 1);

  /* A line number is followed by a word or a comment; any other line that starts with a number is data. */
  if (x.kind == TZ_TOKEN_NUMBER && after.kind == TZ_TOKEN_NUMBER)
    return tz_parser_peek (self, signs + 2).kind != TZ_TOKEN_WORD;
  if (x.kind == TZ_TOKEN_NUMBER)
    return after.kind != TZ_TOKEN_WORD && !tz_token_is (&after, '*')
           && (!tz_token_ends_line (&after) || !x.is_integer);

  return x.kind == TZ_TOKEN_WORD && tz_verb_find (x.text) == TZ_VERB_NONE && tz_token_is (&after, ',');
}

/* Goes on to the next point, over line ends and comment lines. If there is none, stays on this line. */
static gboolean
find_point (TzParser *self)
{
  TzScanner scanner = self->scanner;
  TzToken token = self->token;
  guint n_highlights = self->model->highlights->len;

  if (!tz_token_ends_line (&token))
    return sees_point (self);

  while (self->token.kind == TZ_TOKEN_LINE_END)
    {
      tz_parser_advance (self);
      if (tz_token_is (&self->token, '*'))
        tz_parser_skip_line (self, TRUE);
    }
  if (sees_point (self))
    return TRUE;

  self->scanner = scanner;
  self->token = token;
  g_array_set_size (self->model->highlights, n_highlights);
  return FALSE;
}

static TzNode *
parse_point (TzParser *self)
{
  TzNode *x;

  tz_parser_accept (self, '/');
  x = tz_parse_unary (self);
  if (x == NULL || !tz_parser_expect (self, ',') || (x->next = tz_parse_unary (self)) == NULL)
    return NULL;

  if (tz_token_is (&self->token, ',') && tz_parser_peek (self, 1).kind == TZ_TOKEN_NUMBER && x->is_integer)
    {
      tz_parser_report (self, COMMA_IN_POINT, tz_span_join (x->span, x->next->span));
      return NULL;
    }

  return tz_parser_adopt (self, tz_parser_new_node (self, TZ_NODE_POINT, x->span), x);
}

static gboolean
parse_points (TzParser *self)
{
  const TzNode *last_x = NULL;

  for (TzNode **tail = &self->statement->list; find_point (self); tail = &(*tail)->next)
    {
      if ((*tail = parse_point (self)) == NULL)
        return FALSE;

      if ((*tail)->child->kind == TZ_NODE_NUMBER)
        {
          const TzNode *x = (*tail)->child;

          if (last_x != NULL && x->number < last_x->number)
            {
              tz_parser_report (self, POINTS_OUT_OF_ORDER, x->span, tz_parser_spell_number (self, x->number),
                                tz_parser_spell_number (self, last_x->number));
              return FALSE;
            }
          last_x = x;
        }

      tz_parser_accept (self, '/');
      if (!sees_point (self) && !tz_parse_line_end (self))
        return FALSE;
    }

  return TRUE;
}

gboolean
tz_parse_function_points (TzParser *self)
{
  double promised = read_function_type (self);
  guint given;

  if ((!sees_point (self) && !tz_parse_line_end (self)) || !parse_points (self))
    return FALSE;

  given = tz_node_count (self->statement->list);
  if (promised > 0 && given != promised)
    {
      TzSpan span = self->statement->operands[TZ_B]->span;
      g_autofree char *right = g_strdup_printf ("%c%u", self->statement->function_type, given);
      TzDiagnostic *mistake = tz_parser_report (self, POINT_COUNT, span,
                                                tz_parser_spell_number (self, promised),
                                                tz_parser_spell_number (self, given));

      if (given > 0)
        tz_diagnostic_add_fix (mistake, span, right);
    }

  return promised > 0 && given == promised;
}

void
tz_parser_skip_function_points (TzParser *self)
{
  do
    tz_parser_skip_line (self, FALSE);
  while (find_point (self));
}

/* Whether the word that far ahead begins something like X$Total, X2 or S(Bay). */
static gboolean
sees_entity (const TzParser *self, guint distance)
{
  TzToken word = tz_parser_peek (self, distance);
  TzToken after = tz_parser_peek (self, distance + 1);
  TzStore store;
  double number;

  return word.kind == TZ_TOKEN_WORD
         && (tz_token_is (&after, '$') || (tz_token_is (&after, '(') && !after.after_blank)
             || (tz_sna_read_word (word.text, &store, &number) != TZ_SNA_NONE && number > 0));
}

gboolean
tz_parser_sees_entity_list (const TzParser *self)
{
  TzVerb verb = self->statement->verb;

  if (verb == TZ_VERB_INITIAL)
    return TRUE;

  return (verb == TZ_VERB_STORAGE ? self->statement->label == NULL
                                  : tz_verbs[verb].traits & TZ_TRAIT_SPARES_A_LIST)
         && sees_entity (self, 0);
}

static gboolean
may_be_listed (TzVerb verb, const TzNode *entity)
{
  TzClass listed = entity->kind == TZ_NODE_SNA ? tz_snas[entity->sna].entity_class : TZ_CLASS_NONE;

  if (verb == TZ_VERB_STORAGE)
    return listed == TZ_CLASS_STORAGE
           && (entity->child->kind == TZ_NODE_NAME || entity->child->kind == TZ_NODE_NUMBER);
  if (verb == TZ_VERB_INITIAL)
    return entity->kind == TZ_NODE_NAME || listed == TZ_CLASS_SAVEVALUE || listed == TZ_CLASS_MATRIX
           || listed == TZ_CLASS_LOGIC_SWITCH;

  return listed != TZ_CLASS_NONE && listed < TZ_CLASS_FUNCTION;
}

static TzNode *
parse_entity (TzParser *self)
{
  TzNode *entity = tz_parse_unary (self);

  if (entity == NULL)
    return NULL;

  if (entity->kind == TZ_NODE_CALL || (entity->kind == TZ_NODE_NAME && entity->text[0] != 'K'))
    tz_parser_convert_to_sna (self, entity);
  if (may_be_listed (self->statement->verb, entity))
    return entity;

  tz_parser_report (self, NOT_AN_ENTITY, entity->span, tz_verbs[self->statement->verb].name,
                    self->statement->verb == TZ_VERB_STORAGE ? "S$Name" : "X$Name, LS$Name, MX$Name(1,1)");
  return NULL;
}

static gboolean
is_numbered (const TzNode *entity)
{
  return entity->kind == TZ_NODE_SNA && entity->child->kind == TZ_NODE_NUMBER && entity->child->next == NULL;
}

/* One entity, or a list of all those in a range such as X2-X5. */
static TzNode *
parse_entities (TzParser *self)
{
  TzNode *first = parse_entity (self);
  TzNode *tail = first;
  const TzNode *last;
  double length;

  if (first == NULL || self->token.after_blank || !tz_parser_accept (self, '-'))
    return first;
  if ((last = parse_entity (self)) == NULL)
    return NULL;

  length = is_numbered (first) && is_numbered (last) ? last->child->number - first->child->number : -1;
  if (!(length >= 0 && length < TZ_LIMIT_RANGE) || first->sna != last->sna || first->store != last->store)
    {
      tz_parser_report (self, BAD_RANGE, tz_span_join (first->span, last->span),
                        G_STRINGIFY (TZ_LIMIT_RANGE));
      return NULL;
    }

  if ((self->n_ranged_entities += (guint) length) > TZ_LIMIT_ENTITIES)
    {
      tz_parser_report (self, RANGES_TOO_LARGE, tz_span_join (first->span, last->span),
                        G_STRINGIFY (TZ_LIMIT_ENTITIES));
      return NULL;
    }

  tz_parser_note_sign (self, TZ_SIGN_CLASSIC, last->span);
  for (guint i = 1; i <= length; i++)
    {
      TzNode *entity = tz_parser_new_node (self, TZ_NODE_SNA, last->span);

      *entity = *last;
      entity->child = tz_parser_new_number (self, first->child->number + i, last->span);
      tail = tail->next = entity;
    }

  return first;
}

static gboolean
parse_spared_entities (TzParser *self)
{
  TzNode **tail = &self->statement->list;

  do
    {
      if ((*tail = parse_entities (self)) == NULL)
        return FALSE;
      while (*tail != NULL)
        tail = &(*tail)->next;
    }
  while (tz_parser_accept (self, ','));

  return TRUE;
}

/* A slash parts the items of a list if an entity follows it, and otherwise divides. */
static TzNode *
parse_listed_value (TzParser *self)
{
  TzNode *value;

  if (tz_token_is_word (&self->token, "UNSPECIFIED"))
    {
      value = tz_parser_new_node (self, TZ_NODE_KEYWORD, tz_parser_take (self, TZ_HIGHLIGHT_KEYWORD).span);
      value->keyword = TZ_KEYWORD_UNSPECIFIED;
      return value;
    }

  for (guint i = 1; i <= 2; i++)
    if (tz_parser_peek (self, i).character == '/' && sees_entity (self, i + 1))
      return tz_parse_unary (self);

  return tz_parse_expression (self);
}

static gboolean
sees_value_after_blank (const TzParser *self)
{
  TzToken after = tz_parser_peek (self, 1);

  return self->token.kind == TZ_TOKEN_NUMBER && self->token.after_blank && tz_token_ends_line (&after);
}

/* Each entity of a STORAGE or INITIAL list becomes a statement of its own. */
static void
add_list_item (TzParser *self, TzNode *entity, TzNode *value)
{
  TzStatement *statement = self->statement;

  if (statement->operands[TZ_A] != NULL)
    statement = tz_parser_add_statement (self, statement->verb, statement->verb_span);
  statement->span.end = self->taken_end;

  if (statement->verb == TZ_VERB_STORAGE)
    {
      statement->label = entity->child;
      statement->operands[TZ_A] = value;
    }
  else
    {
      statement->operands[TZ_A] = entity;
      statement->operands[TZ_B] = value;
    }
}

gboolean
tz_parse_entity_list (TzParser *self)
{
  gboolean is_storage = self->statement->verb == TZ_VERB_STORAGE;

  if (tz_verbs[self->statement->verb].traits & TZ_TRAIT_SPARES_A_LIST)
    return parse_spared_entities (self) && tz_parse_line_end (self);

  for (;;)
    {
      TzNode *entities = parse_entities (self);
      TzNode *value = NULL;

      if (entities == NULL)
        return FALSE;
      if (sees_value_after_blank (self))
        {
          tz_parser_report_missing_comma (self, TZ_B, self->taken_end, self->token.span);
          value = tz_parser_take_leaf (self);
        }
      else if ((is_storage || tz_token_is (&self->token, ','))
               && (!tz_parser_expect (self, ',') || (value = parse_listed_value (self)) == NULL))
        return FALSE;

      /* The items share the value's node, and each would be compiled with all of its parts. */
      if (entities->next != NULL && value != NULL && value->child != NULL)
        {
          tz_parser_report (self, RANGE_VALUE, value->span);
          return FALSE;
        }

      while (entities != NULL)
        {
          TzNode *entity = entities;

          entities = g_steal_pointer (&entity->next);
          add_list_item (self, entity, value);
        }

      if (is_storage || tz_token_is (&self->token, '/'))
        tz_parser_note_sign (self, TZ_SIGN_CLASSIC, self->statement->verb_span);
      if (!tz_parser_accept (self, '/'))
        return tz_parse_line_end (self);
    }
}
