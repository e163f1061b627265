/* Forms that people bring from mathematics, prose or another language. They are errors, and are recognised
 * only so that the message can say how GPSS writes the same. */

#include "lang/tz-parser-private.h"

enum
{
  PLUS_MINUS = 0xb1,
  /* Each look ahead reads the line again. */
  FARTHEST_LOOK = 20,
};

static gboolean
sees (const TzParser *self, guint distance, gunichar character)
{
  return tz_parser_peek (self, distance).character == character;
}

/* The next tokens, up to the one that far ahead, as a single one. */
static TzToken
join_tokens (const TzParser *self, guint distance)
{
  TzToken joined = self->token;
  TzToken last = tz_parser_peek (self, distance);

  joined.span.end = last.span.end;
  joined.length = last.start + last.length - joined.start;

  return joined;
}

/* "ADVANCE 10 ± 2", also typed with +- or +/-. */
static gboolean
report_spread (TzParser *self)
{
  guint n_marks = sees (self, 1, PLUS_MINUS)                   ? 1
                  : !sees (self, 1, '+')                       ? 0
                  : sees (self, 2, '-')                        ? 2
                  : sees (self, 2, '/') && sees (self, 3, '-') ? 3
                                                               : 0;
  TzToken spread = tz_parser_peek (self, n_marks + 1);
  g_autofree char *meant = NULL;
  TzSpan span;

  if (n_marks == 0 || (spread.kind != TZ_TOKEN_NUMBER && spread.kind != TZ_TOKEN_WORD))
    return FALSE;

  span = tz_span_join (self->token.span, spread.span);
  meant = g_strconcat (tz_parser_quote (self, &self->token), ",", tz_parser_quote (self, &spread), NULL);
  tz_diagnostic_add_fix (tz_parser_report (self, SPREAD_WITH_SIGN, span, meant), span, meant);
  return TRUE;
}

/* "TRANSFER 30%,Pass,Fail" */
static gboolean
report_percentage (TzParser *self)
{
  const char *meant;
  TzSpan span;

  if (self->token.kind != TZ_TOKEN_NUMBER || !sees (self, 1, '%'))
    return FALSE;

  span = join_tokens (self, 1).span;
  meant = tz_parser_spell_number (self, self->token.number / 100);
  tz_diagnostic_add_fix (tz_parser_report (self, PERCENTAGE, span, meant), span, meant);
  return TRUE;
}

static gboolean
goes_on_with_name (const TzToken *token)
{
  return !token->after_blank
         && (token->kind == TZ_TOKEN_WORD || token->kind == TZ_TOKEN_NUMBER
             || (token->kind == TZ_TOKEN_MARK && g_utf8_strchr ("'’`.№", -1, token->character) != NULL));
}

/* "SEIZE 1st", and the apostrophe of many a Ukrainian word. 3PH is a classic parameter. */
static gboolean
report_bad_name (TzParser *self)
{
  TzToken name = tz_parser_peek (self, 1);
  TzStore store;
  guint last = 0;

  if ((self->token.kind != TZ_TOKEN_WORD && self->token.kind != TZ_TOKEN_NUMBER) || !goes_on_with_name (&name)
      || (name.kind == TZ_TOKEN_WORD && tz_sna_find (name.text, &store) == TZ_SNA_P))
    return FALSE;

  for (; last < FARTHEST_LOOK && goes_on_with_name (&name); last++)
    name = tz_parser_peek (self, last + 2);

  name = join_tokens (self, last);
  tz_parser_report (self, BAD_NAME, name.span, tz_parser_quote (self, &name));
  return TRUE;
}

gboolean
tz_parser_report_operand_slip (TzParser *self, guint index)
{
  TzVerb verb = self->statement->verb;

  if (tz_verbs[verb].operands[index].role == TZ_ROLE_ENTITY)
    return report_bad_name (self);
  if (index == TZ_A && (verb == TZ_VERB_GENERATE || verb == TZ_VERB_ADVANCE))
    return report_spread (self);

  return index == TZ_A && verb == TZ_VERB_TRANSFER && report_percentage (self);
}

static const char *
name_relation (const TzToken *token)
{
  static const char *const relations[TZ_OPERATOR_OR + 1] = {
    [TZ_OPERATOR_LESS] = "L",  [TZ_OPERATOR_LESS_OR_EQUAL] = "LE",    [TZ_OPERATOR_GREATER] = "G",
    [TZ_OPERATOR_EQUAL] = "E", [TZ_OPERATOR_GREATER_OR_EQUAL] = "GE", [TZ_OPERATOR_NOT_EQUAL] = "NE",
  };

  if (tz_token_is_word (token, "LT") || tz_token_is_word (token, "GT"))
    return *token->text == 'L' ? "L" : "G";

  return tz_token_is_word (token, "EQ") ? "E" : relations[token->operation];
}

void
tz_parser_offer_condition (TzParser *self, TzDiagnostic *mistake)
{
  for (guint i = 0; i < FARTHEST_LOOK && !sees (self, i, ',') && !sees (self, i, '('); i++)
    {
      TzToken sign = tz_parser_peek (self, i);
      TzToken right = tz_parser_peek (self, i + 1 + sees (self, i + 1, '='));
      TzToken left = join_tokens (self, MAX (i, 1) - 1);
      g_autofree char *meant = NULL;

      if (name_relation (&sign) == NULL || tz_token_ends_line (&right))
        continue;

      meant = g_strdup_printf ("%s %.*s%s", name_relation (&sign), i > 0 ? (int) left.length : 0, left.start,
                               i > 0 ? "," : "");
      tz_diagnostic_add_fix (mistake, (TzSpan){ left.span.file, left.span.start, right.span.start }, meant);
      return;
    }
}

void
tz_parser_take_late_name (TzParser *self, TzDiagnostic *mistake)
{
  TzStatement *statement = self->statement;
  TzToken value = tz_parser_peek (self, 1 + (sees (self, 1, ',') || sees (self, 1, '=')));
  g_autofree char *meant = NULL;

  if (self->token.kind != TZ_TOKEN_WORD || value.kind != TZ_TOKEN_NUMBER
      || (statement->verb != TZ_VERB_STORAGE && statement->verb != TZ_VERB_EQU))
    return;

  statement->label = tz_parser_take_leaf (self);
  meant = g_strdup_printf ("%s %s ", statement->label->spelling, tz_verbs[statement->verb].name);
  tz_diagnostic_add_fix (mistake, (TzSpan){ value.span.file, statement->verb_span.start, value.span.start },
                         meant);
}
