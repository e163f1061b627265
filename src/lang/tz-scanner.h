/* Characters to tokens. A scanner is a small value: copy it to look ahead. */

#pragma once

#include "lang/tz-tree.h"

typedef enum
{
  /* The end of a line, with any comment before it. */
  TZ_TOKEN_LINE_END,
  TZ_TOKEN_TEXT_END,
  /* One between slash-star and star-slash, or within PLUS a line that starts with a star. */
  TZ_TOKEN_COMMENT,
  TZ_TOKEN_WORD,
  TZ_TOKEN_NUMBER,
  TZ_TOKEN_STRING,
  TZ_TOKEN_OPEN_STRING,
  TZ_TOKEN_OPERATOR,
  /* Any other character. */
  TZ_TOKEN_MARK,
} TzTokenKind;

typedef struct
{
  TzTokenKind kind;
  TzSpan span;
  /* Its bytes in the text. */
  const char *start;
  gsize length;
  gboolean after_blank;

  /* A word in capitals, or the content of a string. */
  const char *text;
  double number;
  gboolean is_integer;
  TzOperator operation;
  /* The character of a mark or of a one-character operator; else 0. */
  gunichar character;
  /* If it has characters that only look like GPSS's, the same token as it should be typed. */
  const char *mended;
} TzToken;

typedef struct
{
  const char *cursor;
  const char *file;
  TzPosition position;
  /* Line ends are blanks and a semicolon is a mark. */
  gboolean in_plus;
  /* A comment is not sought beyond its line, because no close is left or the scanner only looks ahead. */
  gboolean comments_end_with_line;
  /* Keeps the tokens' texts. */
  GStringChunk *texts;
} TzScanner;

TzToken tz_scanner_next (TzScanner *self);

/* Goes back to the start of `token`, and gives all from there to the end of its line as one LINE_END. */
TzToken tz_scanner_skip_line (TzScanner *self, const TzToken *token);

/* The word with Latin letters in place of the Cyrillic ones that look like them. */
char *tz_word_straighten (const char *word);

static inline gboolean
tz_token_is (const TzToken *self, gunichar character)
{
  return self->character == character;
}

static inline gboolean
tz_token_is_word (const TzToken *self, const char *word)
{
  return self->kind == TZ_TOKEN_WORD && g_str_equal (self->text, word);
}

static inline gboolean
tz_token_ends_line (const TzToken *self)
{
  return self->kind == TZ_TOKEN_LINE_END || self->kind == TZ_TOKEN_TEXT_END;
}

/* Soft hyphens, zero-width spaces and the like, which come with text pasted from web pages. */
static inline gboolean
tz_is_invisible (gunichar character)
{
  return character >= 0x80 && g_unichar_type (character) == G_UNICODE_FORMAT;
}
