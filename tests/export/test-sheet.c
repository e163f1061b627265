#include "base/tz-language.h"
#include "export/tz-export.h"
#include "export/tz-sheet.h"
#include "readback.h"

#include <math.h>

#define N TZ_CELL_OF_NUMBER
#define T TZ_CELL_OF_TEXT

static TzSheet *
new_sheet (const char *title)
{
  static const char *const names[] = { "=1+1", "+1", "-1", "@A1", "007", "a\tb\nc", "\"=2\"", AWKWARD };
  TzSheet *sheet = tz_sheet_new (title);

  tz_sheet_add_column (sheet, "=Name", NULL, 0);
  tz_sheet_add_column (sheet, "Wait", "AVE.TIME", 2);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    tz_sheet_add_row (sheet, (TzCell[]){ T (names[i]), i == 1 ? TZ_CELL_NONE : N (-1.0625) });

  return sheet;
}

static void
test_csv (void)
{
  g_autoptr (TzSheet) sheet = new_sheet ("Waits");
  g_autofree char *csv = tz_sheet_to_csv (sheet);

  assert_has (csv, "\"'=Name\",\"Wait (AVE.TIME)\"\n\"'=1+1\",-1.0625\n\"'+1\",\n\"'-1\",-1.0625\n\"'@A1\",");
  assert_has (csv, "\"\"\"=2\"\"\",");
}

static void
test_clipboard_text (void)
{
  g_autoptr (TzSheet) sheet = new_sheet ("Waits");
  g_autofree char *text = tz_sheet_to_text (sheet);

  g_assert_cmpstr (text, ==,
                   "'=Name\tWait (AVE.TIME)\n'=1+1\t-1,06\n'+1\t\n'-1\t-1,06\n'@A1\t-1,06\n007\t-1,06\n"
                   "a b c\t-1,06\n'\"=2\"\t-1,06\n" AWKWARD_SHOWN "\t-1,06\n");
}

static void
test_clipboard_html (void)
{
  g_autoptr (TzSheet) sheet = new_sheet ("Waits");
  g_autofree char *html = tz_sheet_to_html (sheet);
  g_autofree char *text = read_text (html);

  assert_has (text, AWKWARD_SHOWN "-1,06");
  assert_has (html, "&quot;&#39; ");
  assert_has (html, "sdnum=\"1033;0;@\">=1+1</td>");
  g_assert_cmpuint (count_matches (html, "x:num=\"-1.06\""), ==, 7);
  g_assert_cmpuint (count_matches (html, "<tr>"), ==, 9);
}

static void
test_xlsx (void)
{
  g_autoptr (TzSheet) sheet = new_sheet ("Waits");
  g_autoptr (GBytes) book = NULL;
  g_autofree char *cells = NULL;
  g_autofree char *strings = NULL;
  g_autofree char *text = NULL;

  tz_sheet_add_row (sheet, (TzCell[]){ T ("Endless"), N (INFINITY) });
  book = tz_sheets_to_xlsx (&sheet, 1, NULL);
  cells = unzip (book, "xl/worksheets/sheet1.xml");
  strings = unzip (book, "xl/sharedStrings.xml");
  text = read_text (strings);

  g_assert_cmpuint (count_matches (cells, "<v>-1.0625</v>"), ==, 7);
  g_assert_cmpuint (count_matches (cells, "t=\"s\""), ==, 2 + 9 + 1);
  g_assert_cmpuint (count_matches (cells, "<f>"), ==, 0);
  assert_has (text, "=1+1+1-1@A1007");
  assert_has (text, "<b>&amp;\"' _x005F_x0041_ ]]> ␛");
}

static void
test_worksheet_names (void)
{
  g_autoptr (TzSheet) first = new_sheet ("'Параметри транзактів у списку: поточні події'");
  g_autoptr (TzSheet) second = new_sheet ("'параметри транзактів у списку: майбутні події'");
  g_autoptr (TzSheet) third = new_sheet ("[?]");
  g_autoptr (GBytes) book = tz_sheets_to_xlsx ((TzSheet *[]){ first, second, third }, 3, NULL);
  g_autofree char *list = unzip (book, "xl/workbook.xml");

  assert_has (list, "name=\"Параметри транзактів у спи\"");
  assert_has (list, "name=\"параметри транзактів у спи 2\"");
  g_assert_cmpuint (count_matches (list, "<sheet "), ==, 3);
}

static void
test_text_too_long (void)
{
  g_autoptr (TzSheet) sheet = new_sheet ("Waits");
  g_autofree char *name = g_strnfill (40000, 'x');
  g_autoptr (GError) error = NULL;

  tz_sheet_add_row (sheet, (TzCell[]){ T (name), N (1) });
  g_assert_null (tz_sheets_to_xlsx (&sheet, 1, &error));
  assert_has (error->message, "CSV");
}

static void
test_several_reports (void)
{
  g_autoptr (TzReport) report = tz_report_new ();
  g_autoptr (GBytes) book = NULL;
  g_autofree char *cells = NULL;

  tz_report_add_row (report, TZ_SECTION_SAVEVALUES, (TzCell[]){ T ("COST"), N (0), N (2.5) });
  book = tz_export_xlsx (&(TzReportList){ "shop.gps", (TzReport *[]){ report, report }, 2, 7 }, NULL);
  cells = unzip (book, "xl/worksheets/sheet1.xml");

  g_assert_true (g_regex_match_simple ("r=\"A2\"[^>]*><v>7<.*r=\"A3\"[^>]*><v>8<", cells, 0, 0));
  g_assert_cmpuint (count_matches (cells, "<v>2.5</v>"), ==, 2);
}

int
main (int argc, char **argv)
{
  tz_language_init ("uk");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheet/csv", test_csv);
  g_test_add_func ("/sheet/clipboard-text", test_clipboard_text);
  g_test_add_func ("/sheet/clipboard-html", test_clipboard_html);
  g_test_add_func ("/sheet/xlsx", test_xlsx);
  g_test_add_func ("/sheet/worksheet-names", test_worksheet_names);
  g_test_add_func ("/sheet/text-too-long", test_text_too_long);
  g_test_add_func ("/sheet/several-reports", test_several_reports);

  return g_test_run ();
}
