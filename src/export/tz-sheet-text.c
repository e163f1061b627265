/* A sheet as CSV, and in the two forms that the clipboard offers. */

#include "export/tz-sheet.h"

#include "base/tz-number.h"
#include "export/tz-escape.h"

#include <math.h>

static char
get_separator (const TzSheet *self, guint column, char between_cells)
{
  return (char) (column + 1 < self->columns->len ? between_cells : '\n');
}

char *
tz_sheet_to_csv (const TzSheet *self)
{
  GString *csv = g_string_new (NULL);

  for (guint column = 0; column < self->columns->len; column++)
    {
      g_autofree char *title = tz_sheet_describe_column (self, column);

      tz_append_csv_cell (csv, &TZ_CELL_OF_TEXT (title));
      g_string_append_c (csv, get_separator (self, column, ','));
    }

  for (guint row = 0; row < tz_sheet_count_rows (self); row++)
    for (guint column = 0; column < self->columns->len; column++)
      {
        tz_append_csv_cell (csv, &tz_sheet_get_row (self, row)[column]);
        g_string_append_c (csv, get_separator (self, column, ','));
      }

  return g_string_free (csv, FALSE);
}

static void
append_words (GString *text, const char *words)
{
  g_autofree char *line = g_strdelimit (tz_escape_controls (words), "\t\n", ' ');

  /* A spreadsheet would take away opening quotes, and run what they enclose. */
  if (tz_looks_like_formula (line) || *line == '"')
    g_string_append_c (text, '\'');
  g_string_append (text, line);
}

char *
tz_sheet_to_text (const TzSheet *self)
{
  GString *text = g_string_new (NULL);

  for (guint column = 0; column < self->columns->len; column++)
    {
      g_autofree char *title = tz_sheet_describe_column (self, column);

      append_words (text, title);
      g_string_append_c (text, get_separator (self, column, '\t'));
    }

  for (guint row = 0; row < tz_sheet_count_rows (self); row++)
    for (guint column = 0; column < self->columns->len; column++)
      {
        g_autofree char *shown = tz_sheet_describe_cell (self, row, column);

        if (tz_sheet_get_row (self, row)[column].kind == TZ_CELL_TEXT)
          append_words (text, shown);
        else
          g_string_append (text, shown);
        g_string_append_c (text, get_separator (self, column, '\t'));
      }

  return g_string_free (text, FALSE);
}

/* Spreadsheets guess what a pasted cell is, unless they are told: Excel by `mso-number-format` and `x:num`,
 * and LibreOffice by `sdnum` and `sdval`. */
static void
append_html_text (GString *html, const char *tag, const char *text)
{
  g_string_append_printf (html, "<%s style=\"mso-number-format:'\\@'\" sdnum=\"1033;0;@\">", tag);
  tz_append_markup (html, text);
  g_string_append_printf (html, "</%s>", tag);
}

static void
append_html_cell (GString *html, const TzSheet *self, guint row, guint column)
{
  const TzCell *cell = &tz_sheet_get_row (self, row)[column];
  g_autofree char *shown = tz_sheet_describe_cell (self, row, column);

  if (cell->kind == TZ_CELL_NUMBER && isfinite (cell->number))
    {
      g_autofree char *value = tz_number_to_fixed (cell->number,
                                                   tz_sheet_count_decimals (self, column, cell->number));

      g_string_append_printf (html, "<td align=\"right\" x:num=\"%s\" sdval=\"%s\" sdnum=\"1033;\">%s</td>",
                              value, value, shown);
    }
  else
    append_html_text (html, "td", shown);
}

char *
tz_sheet_to_html (const TzSheet *self)
{
  GString *html = g_string_new ("<html xmlns:x=\"urn:schemas-microsoft-com:office:excel\"><head>"
                                "<meta http-equiv=\"Content-Type\" content=\"text/html; charset=utf-8\"/>"
                                "</head><body>\n"
                                "<table border=\"1\" cellspacing=\"0\" cellpadding=\"4\""
                                " style=\"border-collapse:collapse\">\n<tr>");

  for (guint column = 0; column < self->columns->len; column++)
    {
      g_autofree char *title = tz_sheet_describe_column (self, column);

      append_html_text (html, "th", title);
    }

  for (guint row = 0; row < tz_sheet_count_rows (self); row++)
    {
      g_string_append (html, "</tr>\n<tr>");
      for (guint column = 0; column < self->columns->len; column++)
        append_html_cell (html, self, row, column);
    }

  g_string_append (html, "</tr>\n</table>\n</body></html>\n");
  return g_string_free (html, FALSE);
}
