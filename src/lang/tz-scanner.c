#include "lang/tz-scanner.h"

#include <string.h>

/* Two-character operators come before their first halves. */
static const struct
{
  const char *spelling;
  TzOperator operation;
} operators[] = {
  { "<=", TZ_OPERATOR_LESS_OR_EQUAL },
  { ">=", TZ_OPERATOR_GREATER_OR_EQUAL },
  { "!=", TZ_OPERATOR_NOT_EQUAL },
  { "/=", TZ_OPERATOR_NOT_EQUAL },
  { "<>", TZ_OPERATOR_NOT_EQUAL },
  { "<", TZ_OPERATOR_LESS },
  { ">", TZ_OPERATOR_GREATER },
  { "=", TZ_OPERATOR_EQUAL },
  { "+", TZ_OPERATOR_ADD },
  { "-", TZ_OPERATOR_SUBTRACT },
  { "#", TZ_OPERATOR_MULTIPLY },
  { "*", TZ_OPERATOR_MULTIPLY },
  { "/", TZ_OPERATOR_DIVIDE },
  { "\\", TZ_OPERATOR_QUOTIENT },
  { "@", TZ_OPERATOR_REMAINDER },
  { "^", TZ_OPERATOR_POWER },
  { "~", TZ_OPERATOR_NOT },
  { "&", TZ_OPERATOR_AND },
  { "|", TZ_OPERATOR_OR },
  { "'L'", TZ_OPERATOR_LESS },
  { "'LE'", TZ_OPERATOR_LESS_OR_EQUAL },
  { "'G'", TZ_OPERATOR_GREATER },
  { "'GE'", TZ_OPERATOR_GREATER_OR_EQUAL },
  { "'E'", TZ_OPERATOR_EQUAL },
  { "'NE'", TZ_OPERATOR_NOT_EQUAL },
  { "'NOT'", TZ_OPERATOR_NOT },
  { "'AND'", TZ_OPERATOR_AND },
  { "'OR'", TZ_OPERATOR_OR },
};

/* What another keyboard layout or a word processor puts in place of the character below it. */
static const char look_alikes[] = "АВСЕНІКМОРТХУавсенікмортху−–—‐‑‘’′“”„«»×∗";
static const char intended[] = "ABCEHIKMOPTXYabcehikmoptxy-----'''\"\"\"\"\"#*";

static gunichar
straighten (gunichar character)
{
  const char *found = character < 0x80 ? NULL : g_utf8_strchr (look_alikes, -1, character);

  return found != NULL ? (gunichar) intended[g_utf8_pointer_to_offset (look_alikes, found)] : character;
}

char *
tz_word_straighten (const char *word)
{
  GString *latin = g_string_new (NULL);

  for (; *word != '\0'; word = g_utf8_next_char (word))
    g_string_append_unichar (latin, straighten (g_utf8_get_char (word)));

  return g_string_free (latin, FALSE);
}

static inline gunichar
peek (const TzScanner *self)
{
  return (guchar) *self->cursor < 0x80 ? (gunichar) *self->cursor : g_utf8_get_char (self->cursor);
}

static inline void
step_once (TzScanner *self)
{
  if (*self->cursor == '\n')
    self->position = (TzPosition){ self->position.line + 1, 0 };
  else
    self->position.column++;
  self->cursor = g_utf8_next_char (self->cursor);
}

/* The text is read as it looks, so the cursor never rests on an invisible character. */
static inline void
step (TzScanner *self)
{
  do
    step_once (self);
  while (tz_is_invisible (peek (self)));
}

/* The first byte of a character further on, which must not be past the end of the text. */
static char
look_ahead (const TzScanner *self, guint distance)
{
  TzScanner ahead = *self;

  while (distance-- > 0)
    step (&ahead);

  return *ahead.cursor;
}

static gboolean
is_blank (const TzScanner *self, gunichar character)
{
  if (character < 0x80)
    return character == '\n' ? self->in_plus : character != 0 && character <= ' ';

  return g_unichar_isspace (character) || tz_is_invisible (character);
}

static void
finish (const TzScanner *self, TzToken *token, TzTokenKind kind)
{
  token->kind = kind;
  token->span.end = self->position;
  token->length = self->cursor - token->start;
}

static void
scan_to_line_end (TzScanner *self, TzToken *token, TzTokenKind kind)
{
  while (*self->cursor != '\0' && *self->cursor != '\n')
    step_once (self);
  finish (self, token, kind);
  if (*self->cursor == '\n')
    step (self);
}

static void
scan_block_comment (TzScanner *self, TzToken *token)
{
  const char *content = self->cursor + 2;
  const char *close = content;

  while (*close != '\0' && !(close[0] == '*' && close[1] == '/')
         && !(*close == '\n' && self->comments_end_with_line))
    close++;

  if (*close != '*')
    {
      self->comments_end_with_line = TRUE;
      scan_to_line_end (self, token, self->in_plus ? TZ_TOKEN_COMMENT : TZ_TOKEN_LINE_END);
      return;
    }

  while (self->cursor < close + 2)
    step (self);
  finish (self, token, TZ_TOKEN_COMMENT);
}

/* MATCH, BOTH, MAX and AC1 can be typed without a single Latin letter. */
static gboolean
is_word_of_gpss (const char *word)
{
  g_autofree char *capitals = g_ascii_strup (word, -1);

  return g_strv_contains ((const char *const[]){ "MATCH", "BOTH", "MAX", "AC1", NULL }, capitals);
}

/* A word is taken for Latin if it only looks otherwise. A real Cyrillic word, even КАСА, stays as it is. */
static void
read_foreign_word (TzScanner *self, TzToken *token)
{
  g_autoptr (GString) typed = g_string_new (NULL);
  g_autofree char *latin = NULL;
  g_autofree char *capitals = NULL;
  guint n_latin = 0, n_foreign = 0;

  for (const char *cursor = token->start; cursor < self->cursor; cursor = g_utf8_next_char (cursor))
    {
      gunichar character = g_utf8_get_char (cursor);

      if (tz_is_invisible (character))
        continue;
      g_string_append_unichar (typed, character);
      if (g_unichar_isalpha (character))
        *(character < 0x80 ? &n_latin : &n_foreign) += 1;
    }

  latin = tz_word_straighten (typed->str);
  if (n_foreign > 0 && g_str_is_ascii (latin) && (n_latin > 0 || n_foreign == 1 || is_word_of_gpss (latin)))
    token->mended = g_string_chunk_insert_const (self->texts, latin);

  capitals = g_utf8_strup (token->mended != NULL ? token->mended : typed->str, -1);
  token->text = g_string_chunk_insert_const (self->texts, capitals);
}

static gboolean
is_ascii (const TzToken *token)
{
  return token->length == token->span.end.column - token->span.start.column;
}

static void
scan_word (TzScanner *self, TzToken *token)
{
  char *capitals;

  for (gunichar c = peek (self); g_unichar_isalnum (c) || c == '_'; c = peek (self))
    step (self);
  finish (self, token, TZ_TOKEN_WORD);

  if (!is_ascii (token))
    {
      read_foreign_word (self, token);
      return;
    }

  token->text = capitals = g_string_chunk_insert_len (self->texts, token->start, (gssize) token->length);
  for (; *capitals != '\0'; capitals++)
    *capitals = g_ascii_toupper (*capitals);
}

static void
skip_digits (TzScanner *self)
{
  while (g_ascii_isdigit (*self->cursor))
    step (self);
}

static void
scan_number (TzScanner *self, TzToken *token)
{
  g_autofree char *digits = NULL;
  const char *whole_end;
  gsize n_digits = 0;

  skip_digits (self);
  whole_end = self->cursor;
  if (*self->cursor == '.')
    {
      step (self);
      skip_digits (self);
    }

  if (g_ascii_toupper (*self->cursor) == 'E'
      && g_ascii_isdigit (
          look_ahead (self, look_ahead (self, 1) == '+' || look_ahead (self, 1) == '-' ? 2 : 1)))
    {
      step (self);
      step (self);
      skip_digits (self);
    }
  finish (self, token, TZ_TOKEN_NUMBER);

  digits = g_malloc0 (token->length + 1);
  for (const char *at = token->start; at < self->cursor; at++)
    if (g_ascii_isgraph (*at))
      digits[n_digits++] = *at;
  token->number = g_ascii_strtod (digits, NULL);
  token->is_integer = self->cursor == whole_end;
}

/* A string that opens with a straight quote may hold typographic ones. */
static void
scan_string (TzScanner *self, TzToken *token)
{
  g_autoptr (GString) content = g_string_new (NULL);
  gboolean typographic = peek (self) != '"';
  gboolean closed = FALSE;

  step (self);
  while (!closed && *self->cursor != '\0' && *self->cursor != '\n')
    {
      gunichar character = peek (self);

      step (self);
      if (character == '"' && *self->cursor == '"')
        step (self);
      else
        closed = (typographic ? straighten (character) : character) == '"';
      if (!closed)
        g_string_append_unichar (content, character);
    }
  finish (self, token, closed ? TZ_TOKEN_STRING : TZ_TOKEN_OPEN_STRING);

  token->text = g_string_chunk_insert (self->texts, content->str);
  if (typographic && closed)
    {
      g_string_append_c (g_string_prepend_c (content, '"'), '"');
      token->mended = g_string_chunk_insert (self->texts, content->str);
    }
}

static gboolean
scan_spelling (TzScanner *self, const char *spelling)
{
  TzScanner ahead = *self;

  for (; *spelling != '\0'; spelling++, step (&ahead))
    if (g_unichar_toupper (straighten (peek (&ahead))) != (gunichar) *spelling)
      return FALSE;

  *self = ahead;
  return TRUE;
}

static void
scan_operator_or_mark (TzScanner *self, TzToken *token)
{
  gunichar first = straighten (peek (self));

  for (guint i = 0; i < G_N_ELEMENTS (operators); i++)
    {
      const char *spelling = operators[i].spelling;

      if ((gunichar) spelling[0] == first && scan_spelling (self, spelling))
        {
          finish (self, token, TZ_TOKEN_OPERATOR);
          token->operation = operators[i].operation;
          token->character = spelling[1] == '\0' ? first : 0;
          token->mended = token->length != strlen (spelling) ? spelling : NULL;
          return;
        }
    }

  token->character = peek (self);
  step (self);
  finish (self, token, TZ_TOKEN_MARK);
}

TzToken
tz_scanner_next (TzScanner *self)
{
  TzToken token = { 0 };
  gunichar first;

  for (; is_blank (self, first = peek (self)); step (self))
    token.after_blank = TRUE;

  token.start = self->cursor;
  token.span = (TzSpan){ self->file, self->position, self->position };
  if (first == 0)
    {
      token.kind = TZ_TOKEN_TEXT_END;
      return token;
    }

  /* The classic P1 / *2, written without blanks, divides by a parameter. */
  if (first == '/' && self->cursor[1] == '*' && (self->in_plus || !g_ascii_isdigit (self->cursor[2])))
    scan_block_comment (self, &token);
  else if (self->in_plus && first == '*' && self->position.column == 0)
    scan_to_line_end (self, &token, TZ_TOKEN_COMMENT);
  else if (!self->in_plus && (first == '\n' || first == ';' || (first == '!' && look_ahead (self, 1) != '=')))
    scan_to_line_end (self, &token, TZ_TOKEN_LINE_END);
  else if (g_unichar_isalpha (first) || first == '_')
    scan_word (self, &token);
  else if (g_ascii_isdigit (*self->cursor) || (first == '.' && g_ascii_isdigit (look_ahead (self, 1))))
    scan_number (self, &token);
  else if (straighten (first) == '"')
    scan_string (self, &token);
  else
    scan_operator_or_mark (self, &token);

  return token;
}

TzToken
tz_scanner_skip_line (TzScanner *self, const TzToken *token)
{
  TzToken rest = { .span = token->span, .start = token->start };

  self->cursor = token->start;
  self->position = token->span.start;
  scan_to_line_end (self, &rest, TZ_TOKEN_LINE_END);

  return rest;
}
