#include "export/tz-sheet.h"

#include "export/tz-escape.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <math.h>
#include <xlsxwriter.h>

/* In characters. */
enum
{
  NARROWEST_COLUMN = 10,
  WIDEST_COLUMN = 60,
  COLUMN_PADDING = 3,
  /* Leaves room for the number that tells equal names apart. */
  LONGEST_NAME = LXW_SHEETNAME_MAX - 4,
};

enum
{
  LINE_POINTS = 15,
  HEADER_COLOR = 0xEEF1F5,
};

typedef struct
{
  lxw_workbook *workbook;
  lxw_format *header;
  /* Stays text when the cell is edited. */
  lxw_format *text;
  /* Excel reads _x0041_ as the letter A. */
  GRegex *escape_lookalike;
  /* Of the worksheets, case-folded. */
  GHashTable *names;
  /* The first. */
  lxw_error error;
} Book;

static void
check (Book *self, lxw_error error)
{
  if (self->error == LXW_NO_ERROR)
    self->error = error;
}

static char *
choose_name (Book *self, const char *title)
{
  g_autofree char *printable = tz_escape_controls (title);
  g_autofree char *stem = g_utf8_substring (printable, 0, MIN (g_utf8_strlen (printable, -1), LONGEST_NAME));

  g_strstrip (g_strdelimit (stem, "[]:*?/\\'\t\n", ' '));
  for (guint copy = *stem != '\0' ? 1 : 2;; copy++)
    {
      char *name = copy == 1 ? g_strdup (stem) : g_strdup_printf ("%s %u", stem, copy);

      if (g_hash_table_add (self->names, g_utf8_casefold (name, -1)))
        return name;
      g_free (name);
    }
}

static void
write_text (Book *self, lxw_worksheet *page, guint row, guint column, const char *text)
{
  g_autofree char *printable = tz_escape_controls (text);
  g_autofree char *escaped = g_regex_replace_literal (self->escape_lookalike, printable, -1, 0, "_x005F_", 0,
                                                      NULL);

  check (self, worksheet_write_string (page, row, column, escaped, row == 0 ? self->header : self->text));
}

static lxw_format *
add_number_format (Book *self, int decimals)
{
  lxw_format *format = workbook_add_format (self->workbook);
  g_autofree char *pattern = g_strdup_printf ("0.%0*d", MAX (decimals, 0), 0);

  if (decimals > 0)
    format_set_num_format (format, pattern);

  return format;
}

/* Gives the length of the longest cell. */
static glong
write_cells (Book *self, lxw_worksheet *page, const TzSheet *sheet, guint column)
{
  lxw_format *format = add_number_format (self, tz_sheet_get_column (sheet, column)->decimals);
  glong longest = 0;

  for (guint row = 0; row < tz_sheet_count_rows (sheet) && self->error == LXW_NO_ERROR; row++)
    {
      const TzCell *cell = &tz_sheet_get_row (sheet, row)[column];
      g_autofree char *shown = tz_sheet_describe_cell (sheet, row, column);

      if (cell->kind == TZ_CELL_NUMBER && isfinite (cell->number))
        check (self, worksheet_write_number (page, row + 1, column, cell->number, format));
      else if (cell->kind != TZ_CELL_EMPTY)
        write_text (self, page, row + 1, column, shown);
      longest = MAX (longest, g_utf8_strlen (shown, -1));
    }

  return longest;
}

static guint
count_lines (GStrv words, glong width)
{
  guint n_lines = 1;
  glong used = -1;

  for (; *words != NULL; words++)
    {
      used += 1 + g_utf8_strlen (*words, -1);
      if (used > width)
        {
          n_lines++;
          used = g_utf8_strlen (*words, -1);
        }
    }

  return n_lines;
}

/* Gives the number of lines in its header. */
static guint
write_column (Book *self, lxw_worksheet *page, const TzSheet *sheet, guint column)
{
  const TzSheetColumn *it = tz_sheet_get_column (sheet, column);
  g_autofree char *header = g_strjoin ("\n", it->title, it->heading, NULL);
  g_auto (GStrv) words = g_strsplit (it->title, " ", -1);
  glong width = write_cells (self, page, sheet, column);

  for (GStrv word = words; *word != NULL; word++)
    width = MAX (width, g_utf8_strlen (*word, -1));
  if (it->heading != NULL)
    width = MAX (width, g_utf8_strlen (it->heading, -1));
  width = CLAMP (width, NARROWEST_COLUMN, WIDEST_COLUMN);

  write_text (self, page, 0, column, header);
  check (self, worksheet_set_column (page, column, column, (double) (width + COLUMN_PADDING), NULL));

  return count_lines (words, width) + (it->heading != NULL);
}

static void
write_sheet (Book *self, const TzSheet *sheet)
{
  g_autofree char *name = choose_name (self, sheet->title);
  lxw_worksheet *page = workbook_add_worksheet (self->workbook, name);
  guint n_lines = 1;

  check (self, page != NULL ? LXW_NO_ERROR : LXW_ERROR_PARAMETER_VALIDATION);
  for (guint column = 0; column < sheet->columns->len && self->error == LXW_NO_ERROR; column++)
    {
      guint n_header_lines = write_column (self, page, sheet, column);

      n_lines = MAX (n_lines, n_header_lines);
    }
  if (self->error != LXW_NO_ERROR)
    return;

  check (self, worksheet_set_row (page, 0, (n_lines + 0.3) * LINE_POINTS, NULL));
  worksheet_freeze_panes (page, 1, 1);
  worksheet_set_landscape (page);
  worksheet_fit_to_pages (page, 1, 0);
}

static void
add_formats (Book *self)
{
  self->header = workbook_add_format (self->workbook);
  format_set_bold (self->header);
  format_set_text_wrap (self->header);
  format_set_align (self->header, LXW_ALIGN_CENTER);
  format_set_align (self->header, LXW_ALIGN_VERTICAL_CENTER);
  format_set_bg_color (self->header, HEADER_COLOR);
  format_set_border (self->header, LXW_BORDER_THIN);
  format_set_border_color (self->header, LXW_COLOR_SILVER);
  format_set_num_format (self->header, "@");

  self->text = workbook_add_format (self->workbook);
  format_set_num_format (self->text, "@");
}

static lxw_error
write_book (const char *path, TzSheet *const *sheets, guint n_sheets)
{
  g_autoptr (GRegex) lookalike = g_regex_new ("_(?=x[[:xdigit:]]{4}_)", 0, 0, NULL);
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  Book book = { workbook_new (path), .escape_lookalike = lookalike, .names = names };
  /* The library writes numbers with printf(), and a decimal comma would spoil the file. */
  locale_t neutral = newlocale (LC_ALL_MASK, "C", NULL);
  locale_t users;

  add_formats (&book);
  for (guint i = 0; i < n_sheets; i++)
    write_sheet (&book, sheets[i]);

  users = uselocale (neutral);
  check (&book, workbook_close (book.workbook));
  uselocale (users);
  freelocale (neutral);

  return book.error;
}

static const char *
describe_error (lxw_error error)
{
  if (error == LXW_ERROR_WORKSHEET_INDEX_OUT_OF_RANGE || error == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED)
    return _ ("A table or a text is too large for a spreadsheet. Save it as CSV instead.");

  return lxw_strerror (error);
}

/* The library writes only to a named file, and not safely. */
GBytes *
tz_sheets_to_xlsx (TzSheet *const *sheets, guint n_sheets, GError **error)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) scratch = g_file_new_tmp ("tranzakt-XXXXXX.xlsx", &stream, error);
  GBytes *bytes = NULL;
  lxw_error failure;

  if (scratch == NULL)
    return NULL;

  g_clear_object (&stream);
  failure = write_book (g_file_peek_path (scratch), sheets, n_sheets);
  if (failure == LXW_NO_ERROR)
    bytes = g_file_load_bytes (scratch, NULL, NULL, error);
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, describe_error (failure));

  g_file_delete (scratch, NULL, NULL);
  return bytes;
}
