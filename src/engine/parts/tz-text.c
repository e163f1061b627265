#include "engine/parts/tz-text.h"

#include "lang/tz-limits.h"

#include <string.h>

/* Stops at the end of the text. */
static const char *
skip_characters (const char *text, gint64 n)
{
  for (; n > 0 && *text != '\0'; n--)
    text = g_utf8_next_char (text);
  return text;
}

/* Skips a run of blanks, or a run of other characters. */
static const char *
skip_run (const char *text, gboolean of_blanks)
{
  while (*text != '\0' && g_unichar_isspace (g_utf8_get_char (text)) == of_blanks)
    text = g_utf8_next_char (text);
  return text;
}

static char *
copy_between (const char *start, const char *end)
{
  return end - start <= TZ_LIMIT_STRING_LENGTH ? g_strndup (start, end - start) : NULL;
}

char *
tz_text_place (const char *insert, const char *text, gint64 position)
{
  gint64 n_before = CLAMP (position, 1, TZ_LIMIT_STRING_LENGTH + 2) - 1;
  const char *covered = skip_characters (text, n_before);
  GString *result = g_string_new_len (text, covered - text);

  for (gint64 n = g_utf8_strlen (result->str, -1); n < n_before; n++)
    g_string_append_c (result, ' ');
  g_string_append (result, insert);
  g_string_append (result, skip_characters (covered, g_utf8_strlen (insert, -1)));

  return g_string_free (result, result->len > TZ_LIMIT_STRING_LENGTH);
}

char *
tz_text_align (const char *insert, const char *text, gint64 position)
{
  return tz_text_place (insert, text, CLAMP (position, 0, G_MAXINT32) - g_utf8_strlen (insert, -1) + 1);
}

char *
tz_text_copies (const char *text, gint64 n)
{
  gint64 size = strlen (text);
  GString *result;

  if (size > 0 && n > TZ_LIMIT_STRING_LENGTH / size)
    return NULL;

  result = g_string_new (NULL);
  for (; n > 0 && size > 0; n--)
    g_string_append_len (result, text, size);
  return g_string_free (result, FALSE);
}

char *
tz_text_substring (const char *text, gint64 position, gint64 n)
{
  const char *start = skip_characters (text, MAX (position, 1) - 1);

  return copy_between (start, skip_characters (start, n));
}

char *
tz_text_right (const char *text, gint64 n)
{
  return copy_between (skip_characters (text, g_utf8_strlen (text, -1) - MAX (n, 0)), text + strlen (text));
}

char *
tz_text_word (const char *text, gint64 n)
{
  const char *start = text;
  const char *end = text;

  for (; n > 0 && *start != '\0'; n--)
    {
      start = skip_run (end, TRUE);
      end = skip_run (start, FALSE);
    }

  return copy_between (start, end);
}

gint64
tz_text_find (const char *part, const char *text)
{
  const char *found = *part != '\0' ? strstr (text, part) : NULL;

  return found != NULL ? g_utf8_pointer_to_offset (text, found) + 1 : 0;
}

double
tz_text_to_number (const char *text)
{
  const char *start = skip_run (text, TRUE);
  /* Cut short, so that strtod() sees no hexadecimal number, infinity or NaN. */
  g_autofree char *decimal = g_strndup (start, strspn (start, "0123456789+-.eE"));
  double number = g_ascii_strtod (decimal, NULL);

  return CLAMP (number, -G_MAXDOUBLE, G_MAXDOUBLE);
}
