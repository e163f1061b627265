/* SNAs that are written as one word, such as Q1, and so look like names. */

#include "lang/tz-parser-private.h"

#include <string.h>

#define DIGITS "0123456789"

enum
{
  LONGEST_PREFIX = 3
};

/* Parts "QA12" into "QA" and 12. */
static gboolean
split_word (const char *word, char prefix[LONGEST_PREFIX + 1], double *number)
{
  gsize length = strcspn (word, DIGITS);
  const char *digits = word + length;

  if (length > LONGEST_PREFIX || *digits == '\0' || digits[strspn (digits, DIGITS)] != '\0')
    return FALSE;

  g_strlcpy (prefix, word, length + 1);
  *number = g_ascii_strtod (digits, NULL);
  return TRUE;
}

TzSna
tz_sna_read_word (const char *word, TzStore *store, double *number)
{
  char prefix[LONGEST_PREFIX + 1];
  TzSna sna = tz_sna_find (word, store);

  *number = 0;
  if (sna != TZ_SNA_NONE)
    return tz_snas[sna].entity_class == TZ_CLASS_NONE ? sna : TZ_SNA_NONE;

  if (!split_word (word, prefix, number) || *number == 0)
    return TZ_SNA_NONE;

  sna = tz_sna_find (prefix, store);
  return tz_snas[sna].entity_class != TZ_CLASS_NONE ? sna : TZ_SNA_NONE;
}

static gboolean
convert_constant (TzParser *self, TzNode *node)
{
  char prefix[LONGEST_PREFIX + 1];
  double number;

  if (node->kind != TZ_NODE_NAME || !split_word (node->text, prefix, &number) || !g_str_equal (prefix, "K"))
    return FALSE;

  tz_parser_note_sign (self, TZ_SIGN_CLASSIC, node->span);
  tz_parser_highlight (self, node->span, TZ_HIGHLIGHT_NUMBER);
  node->kind = TZ_NODE_NUMBER;
  node->number = number;
  node->is_integer = TRUE;
  return TRUE;
}

gboolean
tz_parser_convert_to_sna (TzParser *self, TzNode *node)
{
  TzSpan word_span = node->span;
  TzStore store;
  double number;
  TzSna sna = tz_sna_read_word (node->text, &store, &number);

  if (node->kind == TZ_NODE_CALL && sna == TZ_SNA_NONE)
    {
      /* GPSS/H writes Q(Dock) and MH(Grid,1,2). */
      sna = tz_sna_find (node->text, &store);
      if (sna == TZ_SNA_NONE || node->child == NULL || (sna != TZ_SNA_MX && node->child->next != NULL))
        return FALSE;
      tz_parser_note_sign (self, TZ_SIGN_GPSS_H, node->span);
    }
  else if (node->kind == TZ_NODE_CALL && sna == TZ_SNA_MB)
    {
      sna = TZ_SNA_MX;
      store = TZ_STORE_BYTE;
    }
  else if (node->kind == TZ_NODE_CALL && sna != TZ_SNA_MX)
    return FALSE;

  if (sna == TZ_SNA_NONE)
    return convert_constant (self, node);
  if (tz_snas[sna].classic_only && !self->rules->classic_forms)
    return FALSE;
  if (store != TZ_STORE_UNTYPED)
    tz_parser_note_sign (self, TZ_SIGN_CLASSIC, node->span);

  word_span.end = (TzPosition){ word_span.start.line, word_span.start.column + strlen (node->text) };
  tz_parser_highlight (self, word_span, TZ_HIGHLIGHT_SNA);
  if (number != 0)
    {
      TzNode *entity = tz_parser_new_number (self, number, word_span);

      entity->next = node->child;
      node->child = entity;
    }
  node->kind = TZ_NODE_SNA;
  node->sna = sna;
  node->store = store;

  return TRUE;
}
