#include "export/tz-escape.h"

#include "base/tz-number.h"

#include <string.h>

enum
{
  SYMBOL_FOR_NULL = 0x2400,
  REPLACEMENT_CHARACTER = 0xFFFD,
};

static gunichar
make_printable (gunichar c)
{
  if (c == '\t' || c == '\n')
    return c;
  if (c < ' ')
    return SYMBOL_FOR_NULL + c;

  return g_unichar_iscntrl (c) || c == 0xFFFE || c == 0xFFFF ? REPLACEMENT_CHARACTER : c;
}

char *
tz_escape_controls (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_sized_new (strlen (valid));

  for (const char *c = valid; *c != '\0'; c = g_utf8_next_char (c))
    g_string_append_unichar (printable, make_printable (g_utf8_get_char (c)));

  return g_string_free (printable, FALSE);
}

void
tz_append_markup (GString *markup, const char *text)
{
  g_autofree char *printable = tz_escape_controls (text);
  g_autofree char *escaped = g_markup_escape_text (printable, -1);
  g_auto (GStrv) stretches = g_strsplit (escaped, "&apos;", -1);
  /* Office programs read HTML 4, which has no &apos;, and Ukrainian has many apostrophes. */
  g_autofree char *portable = g_strjoinv ("&#39;", stretches);

  g_string_append (markup, portable);
}

gboolean
tz_looks_like_formula (const char *text)
{
  const char *first = text + strspn (text, " \t\r\n");

  return *first != '\0' && strchr ("=+-@", *first) != NULL;
}

static void
append_csv_text (GString *csv, const char *text)
{
  /* Quotes alone do not keep a spreadsheet from running a formula. */
  g_string_append (csv, tz_looks_like_formula (text) ? "\"'" : "\"");

  for (; *text != '\0'; text++)
    {
      if (*text == '"')
        g_string_append_c (csv, '"');
      g_string_append_c (csv, *text);
    }
  g_string_append_c (csv, '"');
}

void
tz_append_csv_cell (GString *csv, const TzCell *cell)
{
  if (cell->kind == TZ_CELL_TEXT)
    append_csv_text (csv, cell->text);
  else if (cell->kind == TZ_CELL_NUMBER)
    {
      g_autofree char *text = tz_number_to_text (cell->number);

      g_string_append (csv, text);
    }
}
