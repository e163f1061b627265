/* What follows a verb: its condition, its operands, and perhaps a comment that nothing marks. */

#include "lang/tz-limits.h"
#include "lang/tz-parser-private.h"

#include <glib/gi18n.h>
#include <string.h>

enum
{
  /* Fixed-column GPSS looks no further to the right for operands. */
  LAST_OPERAND_COLUMN = 24,
  COLUMN_SLACK = 2,
  PLUS_MINUS = 0xb1,
  MOST_PARAMETER_DECLARATIONS = 4,
};

static const TzVerbInfo *
verb_of (const TzParser *self)
{
  return &tz_verbs[self->statement->verb];
}

/* Whether the next token is a word that is an operand all by itself. */
static gboolean
sees_lone_word (const TzParser *self)
{
  TzToken after = tz_parser_peek (self, 1);

  return self->token.kind == TZ_TOKEN_WORD
         && (after.after_blank || tz_token_ends_line (&after) || tz_token_is (&after, ','));
}

static gboolean
parse_condition (TzParser *self)
{
  const TzVerbInfo *verb = verb_of (self);
  gboolean needed = (verb->traits & TZ_TRAIT_NEEDS_CONDITION) != 0;
  TzToken after = tz_parser_peek (self, 1);

  if (self->token.kind == TZ_TOKEN_WORD && !tz_token_is (&after, '$')
      && (needed || !(tz_token_is (&after, ',') || tz_token_ends_line (&after))))
    self->statement->condition = tz_keyword_find (self->token.text, verb->conditions);

  if (self->statement->condition != TZ_KEYWORD_NONE)
    {
      tz_parser_take (self, TZ_HIGHLIGHT_KEYWORD);
      tz_parser_accept (self, ',');
    }
  else if (needed)
    {
      g_autofree char *choices = tz_keyword_set_to_string (verb->conditions);
      TzSpan span = tz_token_ends_line (&self->token) ? self->statement->verb_span : self->token.span;
      TzDiagnostic *mistake = tz_parser_report (self, MISSING_CONDITION, span, verb->name, choices);

      if (self->statement->verb == TZ_VERB_TEST)
        tz_parser_offer_condition (self, mistake);
      return FALSE;
    }

  return TRUE;
}

static TzNode *
parse_keyword (TzParser *self, const TzOperandInfo *info)
{
  TzKeywordSet among = info->keywords;
  TzKeyword keyword;
  TzNode *node;

  if (among == 0 || !sees_lone_word (self))
    return NULL;

  if (!self->rules->classic_forms)
    among &= ~(TZ_KEYWORD_BIT (TZ_KEYWORD_IA) | TZ_KEYWORD_BIT (TZ_KEYWORD_RT));
  keyword = tz_keyword_find (self->token.text, among);
  if (keyword == TZ_KEYWORD_NONE)
    return NULL;

  node = tz_parser_new_node (self, TZ_NODE_KEYWORD, tz_parser_take (self, TZ_HIGHLIGHT_KEYWORD).span);
  node->keyword = keyword;
  if (keyword == TZ_KEYWORD_Q)
    tz_parser_note_sign (self, TZ_SIGN_CLASSIC, node->span);

  return node;
}

static TzNode *
parse_sna_class (TzParser *self)
{
  TzNode *node = tz_parser_new_node (self, TZ_NODE_SNA, self->token.span);

  if (sees_lone_word (self))
    node->sna = tz_sna_find (self->token.text, &node->store);

  if (tz_snas[node->sna].entity_class == TZ_CLASS_NONE || node->sna == TZ_SNA_MX)
    {
      tz_parser_report (self, NOT_AN_SNA_CLASS, node->span, tz_parser_quote (self, &self->token));
      return NULL;
    }

  tz_parser_take (self, TZ_HIGHLIGHT_SNA);
  return node;
}

static TzNode *
parse_operand (TzParser *self, guint index)
{
  const TzOperandInfo *info = &verb_of (self)->operands[index];
  TzNode *node = parse_keyword (self, info);

  if (node != NULL)
    return node;

  if (info->role == TZ_ROLE_SNA_CLASS)
    return parse_sna_class (self);

  if (info->role == TZ_ROLE_KEYWORD)
    {
      g_autofree char *choices = tz_keyword_set_to_string (info->keywords);

      tz_parser_report (self, WRONG_KEYWORD, self->token.span, tz_operand_letter (index),
                        verb_of (self)->name, choices);
      return NULL;
    }

  if (tz_parser_report_operand_slip (self, index))
    return NULL;

  /* The point of the classic .P5 says thousandths, which is how a whole number is read anyway. */
  if (self->statement->verb == TZ_VERB_TRANSFER && index == TZ_A)
    tz_parser_accept (self, '.');

  if (tz_token_is (&self->token, '(') && tz_statement_is_block (self->statement))
    tz_parser_note_sign (self, TZ_SIGN_WORLD, self->token.span);

  node = tz_parse_expression (self);
  if (node != NULL && info->takes_sign
      && (tz_token_is (&self->token, '+') || tz_token_is (&self->token, '-')))
    {
      self->statement->sign = tz_token_is (&self->token, '+') ? 1 : -1;
      tz_parser_advance (self);
    }

  return node;
}

/* PH for a parameter; XH or H for a savevalue; MH or H for a matrix. */
static gboolean
read_store (const char *word, TzClass entity_class, TzStore *store)
{
  for (*store = TZ_STORE_FULLWORD; *store <= TZ_STORE_REAL; ++*store)
    {
      const char *prefix = tz_store_get_prefix (*store, entity_class);

      if (prefix != NULL
          && (g_str_equal (word, prefix)
              || (entity_class != TZ_CLASS_PARAMETER && g_str_equal (word, prefix + 1))))
        return TRUE;
    }

  *store = TZ_STORE_UNTYPED;
  return entity_class != TZ_CLASS_PARAMETER && (g_str_equal (word, "X") || g_str_equal (word, "MX"));
}

static gboolean
accept_store (TzParser *self, guint index)
{
  const TzVerbInfo *verb = verb_of (self);
  gboolean is_matrix_type = self->statement->verb == TZ_VERB_MATRIX && index == TZ_A
                            && self->rules->classic_forms;
  gboolean is_last_operand = (verb->traits & TZ_TRAIT_TYPED) && !verb->operands[MIN (index, TZ_H)].required;
  TzClass stored = is_matrix_type ? TZ_CLASS_MATRIX : verb->operands[TZ_A].entity_class;

  if (!(is_matrix_type || is_last_operand) || !sees_lone_word (self)
      || !read_store (self->token.text, stored, &self->statement->store))
    return FALSE;

  tz_parser_note_sign (self, TZ_SIGN_CLASSIC, tz_parser_take (self, TZ_HIGHLIGHT_KEYWORD).span);
  return TRUE;
}

/* Parameters need no declaring here, so the classic counts are read and dropped. */
static gboolean
accept_parameter_declaration (TzParser *self, guint surplus)
{
  TzToken after = tz_parser_peek (self, 1);
  gboolean is_typed = self->token.kind == TZ_TOKEN_NUMBER && after.kind == TZ_TOKEN_WORD
                      && !after.after_blank;

  return (verb_of (self)->traits & TZ_TRAIT_DECLARES_PARAMETERS) && surplus < MOST_PARAMETER_DECLARATIONS
         && (self->rules->classic_forms || is_typed) && tz_parse_expression (self) != NULL;
}

/* GPSS World stops reading a line after the last operand that its verb can take. */
static void
skip_surplus_operands (TzParser *self)
{
  TzVerb verb = self->statement->verb;

  /* The classes that follow a classic EQU are not needed: the name has its value in every class. */
  if (verb != TZ_VERB_EQU || self->token.kind != TZ_TOKEN_WORD)
    tz_parser_report (self, TOO_MANY_OPERANDS, self->token.span, verb_of (self)->name,
                      tz_operand_letter (tz_verb_count_operands (verb) - 1));
  tz_parser_skip_line (self, TRUE);
}

void
tz_parser_report_missing_comma (TzParser *self, guint index, TzPosition previous_end, TzSpan operand)
{
  tz_diagnostic_add_fix (tz_parser_report (self, MISSING_COMMA, operand, tz_operand_letter (index)),
                         (TzSpan){ operand.file, previous_end, operand.start }, ",");
}

static gboolean
ends_operand (const TzToken *token)
{
  return tz_token_ends_line (token) || tz_token_is (token, ',');
}

/* In GPSS World a blank parts operands as a comma does, so "ADVANCE 10 5" has no comment. */
static gboolean
sees_operand_after_blank (const TzParser *self, guint index)
{
  TzOperandInfo info = tz_statement_describe_operand (self->statement, index);
  const TzToken *token = &self->token;
  TzToken after = tz_parser_peek (self, 1);

  if (self->rules->blank_starts_comment && token->span.start.column > self->taken_end.column + COLUMN_SLACK)
    return FALSE;
  if (token->kind == TZ_TOKEN_WORD && tz_keyword_find (token->text, info.keywords) != TZ_KEYWORD_NONE)
    return ends_operand (&after);
  if (token->kind == TZ_TOKEN_NUMBER)
    return ends_operand (&after) || after.kind == TZ_TOKEN_NUMBER;
  if (info.role == TZ_ROLE_KEYWORD)
    return FALSE;
  if (token->kind != TZ_TOKEN_WORD)
    return info.required && (tz_token_is (token, '(') || token->kind == TZ_TOKEN_STRING);

  /* "TRANSFER .3 Pass,Fail" */
  if (self->statement->verb == TZ_VERB_TRANSFER && index == TZ_B && tz_token_is (&after, ','))
    return !tz_parser_peek (self, 2).after_blank;

  return tz_token_is (&after, '$') || (info.required && after.kind != TZ_TOKEN_WORD);
}

static void
add_doubt (TzParser *self, guint index, TzPosition previous_end, TzNode *words)
{
  g_array_append_vals (self->doubts, &(TzDoubt){ self->statement, index, previous_end, words }, 1);
}

/* The words of "TRANSFER .2 Pass Fail" would fit as operands from `index` on, but so would a short comment.
 */
static void
take_doubtful_words (TzParser *self, guint index)
{
  guint room = tz_verb_count_operands (self->statement->verb) - index;
  TzPosition previous_end = self->taken_end;
  TzToken token = self->token;
  TzNode *words = NULL;

  for (guint i = 1; i <= room && token.kind == TZ_TOKEN_WORD && token.mended == NULL; i++)
    token = tz_parser_peek (self, i);
  if (self->rules->blank_starts_comment || !tz_token_ends_line (&token))
    return;

  for (TzNode **tail = &words; self->token.kind == TZ_TOKEN_WORD; tail = &(*tail)->next)
    *tail = tz_parser_take_leaf (self);
  add_doubt (self, index, previous_end, words);
}

/* Takes what comes before operand `index`, and says whether that operand follows. */
static gboolean
accept_separator (TzParser *self, guint index)
{
  gboolean has_room = index < tz_verb_count_operands (self->statement->verb);

  /* After a comma that nothing could follow, a blank starts the comment. */
  if (tz_parser_accept (self, ','))
    return has_room || !self->token.after_blank || self->token.kind != TZ_TOKEN_WORD
           || (verb_of (self)->traits & TZ_TRAIT_TYPED);

  if (!has_room || !self->token.after_blank || tz_token_ends_line (&self->token))
    return FALSE;

  /* "V$Mean ± 2" is a mistake to be reported, not an operand and a comment. */
  if (index == TZ_B && tz_token_is (&self->token, PLUS_MINUS))
    return TRUE;

  if (!sees_operand_after_blank (self, index))
    {
      take_doubtful_words (self, index);
      return FALSE;
    }

  if (verb_of (self)->operands[index].role != TZ_ROLE_KEYWORD || self->token.kind == TZ_TOKEN_WORD)
    tz_parser_report_missing_comma (self, index, self->taken_end, self->token.span);
  return TRUE;
}

static gboolean
parse_operand_list (TzParser *self)
{
  guint n_operands = tz_verb_count_operands (self->statement->verb);
  guint n_errors = self->model->n_errors;

  for (guint index = 0; !tz_token_ends_line (&self->token); index++)
    {
      gboolean has_operand = !tz_token_is (&self->token, ',') && !accept_store (self, index);

      if (has_operand && index < n_operands)
        self->statement->operands[index] = parse_operand (self, index);
      else if (has_operand && !accept_parameter_declaration (self, index - n_operands)
               && self->model->n_errors == n_errors)
        skip_surplus_operands (self);

      if (self->model->n_errors > n_errors)
        return FALSE;
      if (!accept_separator (self, index + 1))
        break;
    }

  return TRUE;
}

/* For a verb that can do without operands, only its place and form tell an operand from a comment. */
static gboolean
sees_comment_for_operands (const TzParser *self)
{
  const TzOperandInfo *first = &verb_of (self)->operands[TZ_A];
  const TzToken *token = &self->token;
  TzToken after = tz_parser_peek (self, 1);
  guint column = token->span.start.column;

  if (first->role == TZ_ROLE_NONE)
    return TRUE;
  if (first->required || tz_token_is (token, ','))
    return FALSE;
  if (first->role == TZ_ROLE_KEYWORD)
    return token->kind != TZ_TOKEN_WORD || tz_keyword_find (token->text, first->keywords) == TZ_KEYWORD_NONE;
  if (token->kind == TZ_TOKEN_OPERATOR && (after.after_blank || after.kind == TZ_TOKEN_OPERATOR))
    return TRUE;
  /* Several Ukrainian and Russian prepositions look like Latin letters. */
  if (token->mended != NULL && after.kind == TZ_TOKEN_WORD && !g_str_is_ascii (after.text))
    return TRUE;

  return self->rules->blank_starts_comment && !ends_operand (&after)
         && (after.after_blank || tz_token_is (&after, '\''))
         && column > MAX (LAST_OPERAND_COLUMN,
                          MAX (self->taken_end.column, self->operand_column) + COLUMN_SLACK);
}

/* "TERMINATE served" has a comment, unless the model gives Served a value. */
static gboolean
first_operand_may_be_comment (const TzParser *self, gboolean words_follow)
{
  const TzStatement *statement = self->statement;
  const TzNode *first = statement->operands[TZ_A];
  TzOperandInfo info = tz_statement_describe_operand (statement, TZ_A);

  if (first == NULL || first->kind != TZ_NODE_NAME || first->in_parentheses || info.required
      || info.role == TZ_ROLE_ENTITY || statement->verb == TZ_VERB_TRANSFER
      || statement->verb == TZ_VERB_GENERATE)
    return FALSE;

  /* A delay that is dropped by mistake would go unnoticed. */
  if (statement->verb == TZ_VERB_ADVANCE)
    return words_follow && self->rules->blank_starts_comment && statement->operands[TZ_B] == NULL;

  return statement->operands[TZ_B] == NULL
         && (words_follow || self->rules->blank_starts_comment || !g_str_is_ascii (first->text));
}

static gboolean
check_required_operands (TzParser *self)
{
  const TzStatement *statement = self->statement;

  for (guint i = 0; i < TZ_MOST_OPERANDS; i++)
    if (statement->operands[i] == NULL && tz_statement_describe_operand (statement, i).required)
      {
        tz_parser_report (self, MISSING_OPERAND, statement->verb_span, verb_of (self)->name,
                          tz_operand_letter (i), _ (tz_statement_describe_operand (statement, i).help));
        return FALSE;
      }

  return TRUE;
}

/* A range has been read as a difference, and the W12 of a weighted table as a name. */
static gboolean
reread_classic_forms (TzParser *self)
{
  TzStatement *statement = self->statement;
  TzNode *first = statement->operands[TZ_A];
  TzNode *classes = statement->operands[TZ_D];
  TzStore store;
  double count;

  if (statement->verb == TZ_VERB_TABLE && classes->kind == TZ_NODE_NAME
      && tz_sna_read_word (classes->text, &store, &count) == TZ_SNA_W)
    {
      statement->operands[TZ_D] = tz_parser_new_number (self, count, classes->span);
      statement->weighted = TRUE;
    }

  if (verb_of (self)->operands[TZ_A].takes_range && first->kind == TZ_NODE_BINARY && !first->in_parentheses
      && first->operation == TZ_OPERATOR_SUBTRACT && first->child->kind == TZ_NODE_NUMBER
      && first->child->next->kind == TZ_NODE_NUMBER)
    {
      double length = first->child->next->number - first->child->number;

      if (length < 0 || length >= TZ_LIMIT_RANGE || first->child->number > G_MAXINT32)
        {
          tz_parser_report (self, BAD_RANGE, first->span, G_STRINGIFY (TZ_LIMIT_RANGE));
          return FALSE;
        }
      statement->range_end = (gint64) first->child->next->number;
      statement->operands[TZ_A] = first->child;
      first->child->next = NULL;
    }

  return TRUE;
}

gboolean
tz_parse_operands (TzParser *self)
{
  TzStatement *statement = self->statement;

  if (verb_of (self)->conditions != 0 && statement->condition == TZ_KEYWORD_NONE && !parse_condition (self))
    return FALSE;

  if (sees_comment_for_operands (self))
    tz_parser_skip_line (self, TRUE);
  else if (!tz_token_ends_line (&self->token))
    self->operand_column = self->token.span.start.column;

  if (!parse_operand_list (self))
    return FALSE;

  if (first_operand_may_be_comment (self, !tz_token_ends_line (&self->token)))
    add_doubt (self, TZ_A, self->taken_end, g_steal_pointer (&statement->operands[TZ_A]));

  /* Text in the way explains a missing operand better than its absence does. */
  if (statement->verb != TZ_VERB_FUNCTION && !tz_parse_line_end (self))
    return FALSE;

  return check_required_operands (self) && (!self->rules->classic_forms || reread_classic_forms (self));
}

gboolean
tz_parse_line_end (TzParser *self)
{
  if (tz_token_ends_line (&self->token))
    return TRUE;

  if (!self->token.after_blank || tz_token_is (&self->token, ')'))
    {
      tz_parser_report_unexpected (self);
      return FALSE;
    }

  tz_parser_skip_line (self, TRUE);
  return TRUE;
}
