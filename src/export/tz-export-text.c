/* GPSS World's standard report, column for column: teachers compare the two side by side. */

#include "export/tz-export.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>
#include <string.h>

#define TITLE_INDENT "              "
#define PARAMETER_INDENT "                                                "
#define EVENT_ROW "{6} {4} {15}   {4} {6} {6}"
#define GROUP_ROW " {-16} {9} {10}"

/* Appends a row of a section that belongs to another. The line before is still open. */
typedef void (*DetailWriter) (GString *text, TzSectionKind kind, const TzCell *cells, gboolean is_first);

typedef struct
{
  const char *heading;
  /* Each {N} is the next cell in N characters, set to the right, or to the left if N is negative. */
  const char *row;
  /* Set if the rows of the next section go under these. */
  DetailWriter write_detail;
} Layout;

/* A value that is too wide pushes the rest of the line to the right. */
static void
append_padded (GString *text, const char *value, gsize n_bytes, gsize n_characters, int width)
{
  gsize blanks = MAX (0, ABS (width) - (gssize) n_characters);
  gsize start = text->len;
  char *field = g_string_set_size (text, start + n_bytes + blanks)->str + start;

  memset (field, ' ', n_bytes + blanks);
  memcpy (field + (width > 0 ? blanks : 0), value, n_bytes);
}

static void
append_text (GString *text, const char *value, int width)
{
  append_padded (text, value, strlen (value), g_utf8_strlen (value, -1), width);
}

static void
append_number (GString *text, double number, int decimals, int width)
{
  char buffer[TZ_NUMBER_SIZE];
  gsize length;
  const char *value = tz_number_spell_fixed (number, decimals, buffer, &length);

  append_padded (text, value, length, length, width);
}

static void
append_cell (GString *text, TzSectionKind kind, guint index, const TzCell *cell, int width)
{
  const TzColumn *column = &tz_section_get (kind)->columns[index];
  gboolean is_name_value = kind == TZ_SECTION_NAMES && index > 0;
  g_autofree char *quoted = NULL;

  switch (cell->kind)
    {
    case TZ_CELL_EMPTY:
      if (kind == TZ_SECTION_TABLE_CLASSES)
        append_text (text, g_str_equal (column->key, "low") ? "_" : " _          ", width);
      else
        append_text (text, is_name_value ? "   UNSPECIFIED" : "", width);
      break;

    case TZ_CELL_NUMBER:
      append_number (text, cell->number,
                     kind == TZ_SECTION_SAVEVALUES && cell->number == 0 ? 0 : column->decimals, width);
      break;

    case TZ_CELL_TEXT:
      quoted = is_name_value ? g_strdup_printf ("\"%s\"", cell->text) : NULL;
      append_text (text, is_name_value ? quoted : cell->text, width);
      break;
    }
}

/* Reads from an opening brace to the closing one. strtol() would take longer than printing the cell. */
static int
read_width (const char **pattern)
{
  int sign = (*pattern)[1] == '-' ? -1 : 1;
  int width = 0;

  for (*pattern += sign < 0 ? 2 : 1; **pattern != '}'; ++*pattern)
    width = 10 * width + (**pattern - '0');

  return sign * width;
}

static void
append_cells (GString *text, const char *pattern, TzSectionKind kind, const TzCell *cells, guint column)
{
  for (; *pattern != '\0'; pattern++)
    if (*pattern == '{')
      {
        append_cell (text, kind, column, &cells[column], read_width (&pattern));
        column++;
      }
    else
      g_string_append_c (text, *pattern);
}

static void
write_class (GString *text, TzSectionKind kind, const TzCell *cells, gboolean is_first)
{
  append_cells (text, "\n{40}  - {12}       {7} {8}", kind, cells, 1);
}

static void
write_matrix_cell (GString *text, TzSectionKind kind, const TzCell *cells, gboolean is_first)
{
  append_cells (text, "\n                              {-12} {14}", kind, cells, 1);
}

static void
write_parameter (GString *text, TzSectionKind kind, const TzCell *cells, gboolean is_first)
{
  gboolean is_named = cells[1].kind == TZ_CELL_TEXT;

  if (is_named || !is_first)
    g_string_append (text, "\n" PARAMETER_INDENT);
  append_cells (text, is_named ? "    {-9} {9}" : "    {4}    {11}", kind, cells, 1);
}

/* clang-format off */
static const Layout layouts[TZ_N_SECTIONS] = {
  [TZ_SECTION_SUMMARY] = {
    "           START TIME           END TIME  BLOCKS  FACILITIES  STORAGES",
    "{21} {18} {5} {8} {10}" },
  [TZ_SECTION_NAMES] = {
    "              NAME                       VALUE",
    "          {-24} {12}" },
  [TZ_SECTION_BLOCKS] = {
    " LABEL              LOC  BLOCK TYPE     ENTRY COUNT CURRENT COUNT RETRY",
    "{-16} {4}    {-12} {9} {13} {7}" },
  [TZ_SECTION_FACILITIES] = {
    "FACILITY         ENTRIES  UTIL.   AVE. TIME AVAIL. OWNER PEND INTER RETRY DELAY",
    " {-16} {5} {8} {11} {2} {8} {4} {4} {5} {6}" },
  [TZ_SECTION_QUEUES] = {
    "QUEUE              MAX CONT. ENTRY ENTRY(0) AVE.CONT. AVE.TIME   AVE.(-0) RETRY",
    " {-16} {4} {4} {6} {6} {9} {10} {10} {3}" },
  [TZ_SECTION_STORAGES] = {
    "STORAGE            CAP. REM. MIN. MAX.  ENTRIES AVL.  AVE.C. UTIL. RETRY DELAY",
    " {-16} {4} {4} {3} {5} {8} {3} {8} {6} {4} {4}" },
  [TZ_SECTION_TABLES] = {
    "TABLE              MEAN    STD.DEV.       RANGE           RETRY FREQUENCY CUM.%",
    " {-14} {8} {8} {27}", write_class },
  [TZ_SECTION_USER_CHAINS] = {
    "USER CHAIN         SIZE RETRY  AVE.CONT   ENTRIES  MAX     AVE.TIME",
    " {-16} {5} {4} {10} {8} {5} {12}" },
  [TZ_SECTION_TRANSACTION_GROUPS] = {
    "XACT GROUP          GROUP SIZE    RETRY",
    GROUP_ROW },
  [TZ_SECTION_NUMERIC_GROUPS] = {
    "NUMERIC GROUP       GROUP SIZE    RETRY",
    GROUP_ROW },
  [TZ_SECTION_LOGIC_SWITCHES] = {
    "LOGICSWITCH             VALUE     RETRY",
    GROUP_ROW },
  [TZ_SECTION_SAVEVALUES] = {
    "SAVEVALUE               RETRY       VALUE",
    " {-16} {9} {14}" },
  [TZ_SECTION_MATRICES] = {
    "MATRIX                  RETRY INDICES               VALUE",
    " {-16} {9}", write_matrix_cell },
  [TZ_SECTION_CEC] = {
    "CEC XN   PRI          M1      ASSEM  CURRENT  NEXT  PARAMETER    VALUE",
    EVENT_ROW, write_parameter },
  [TZ_SECTION_FEC] = {
    "FEC XN   PRI         BDT      ASSEM  CURRENT  NEXT  PARAMETER    VALUE",
    EVENT_ROW, write_parameter },
};
/* clang-format on */

static gboolean
cells_are_equal (const TzCell *a, const TzCell *b)
{
  return a->kind == TZ_CELL_TEXT ? g_str_equal (a->text, b->text) : a->number == b->number;
}

/* Gives the first row of `kind` that does not belong to `owner`. */
static guint
append_details (GString *text, const TzReport *report, TzSectionKind kind, guint first, const TzCell *owner)
{
  guint row = first;

  for (; row < tz_report_count_rows (report, kind); row++)
    {
      const TzCell *cells = tz_report_get_row (report, kind, row);

      if (!cells_are_equal (cells, owner))
        break;
      layouts[kind - 1].write_detail (text, kind, cells, row == first);
    }

  return row;
}

static void
append_section (GString *text, const TzReport *report, TzSectionKind kind)
{
  guint next_detail = 0;

  g_string_append_printf (text, "\n%s\n", layouts[kind].heading);

  for (guint row = 0; row < tz_report_count_rows (report, kind); row++)
    {
      const TzCell *cells = tz_report_get_row (report, kind, row);

      append_cells (text, layouts[kind].row, kind, cells, 0);
      if (layouts[kind].write_detail != NULL)
        next_detail = append_details (text, report, kind + 1, next_detail, cells);
      g_string_append_c (text, '\n');
    }

  g_string_append_c (text, '\n');
}

static void
append_moved_streams (GString *text, const GArray *streams)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  for (guint i = 0; i < streams->len; i++)
    g_string_append_printf (numbers, "%s%" G_GINT64_FORMAT, i > 0 ? ", " : "",
                            g_array_index (streams, gint64, i));

  g_string_append (text, TITLE_INDENT);
  g_string_append_printf (text, _ ("Random streams made independent, to avoid bias: %s."), numbers->str);
  g_string_append_printf (text, "\n" TITLE_INDENT "%s\n",
                          _ ("For GPSS World’s own figures, add the line: * tranzakt: random=world"));
}

/* There is no date, so that the same run always gives the same text. */
static void
append_title (GString *text, const TzReport *report, const char *model_name, guint number)
{
  g_string_append (text, "\n" TITLE_INDENT);
  g_string_append_printf (text, _ ("Tranzakt Simulation Report - %s, report %u"), model_name, number);
  g_string_append_printf (text, "\n" TITLE_INDENT "%s %s\n",
                          report->dialect == TZ_DIALECT_CLASSIC ? _ ("Dialect: classic GPSS.")
                                                                : _ ("Dialect: GPSS World."),
                          report->clock == TZ_CLOCK_INTEGER ? _ ("Clock: integer.") : _ ("Clock: real."));

  if (report->moved_streams->len > 0)
    append_moved_streams (text, report->moved_streams);
}

char *
tz_export_text (const TzReport *report, const char *model_name, guint number)
{
  GString *text = g_string_new (NULL);

  append_title (text, report, model_name, number);
  for (TzSectionKind kind = 0; kind < TZ_N_SECTIONS; kind++)
    if (layouts[kind].heading != NULL && tz_report_count_rows (report, kind) > 0)
      append_section (text, report, kind);

  return g_string_free (text, FALSE);
}
