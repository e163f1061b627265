#include "export/tz-export.h"
#include "readback.h"

#include <json-glib/json-glib.h>
#include <locale.h>
#include <math.h>
#include <string.h>

#define N TZ_CELL_OF_NUMBER
#define T TZ_CELL_OF_TEXT
#define ADD(section, ...) tz_report_add_row (report, TZ_SECTION_##section, (TzCell[]){ __VA_ARGS__ })

static TzReport *
new_report (void)
{
  TzReport *report = tz_report_new ();

  report->dialect = TZ_DIALECT_WORLD;
  report->clock = TZ_CLOCK_REAL;
  ADD (SUMMARY, N (0), N (480.5), N (2), N (1), N (0));

  return report;
}

static void
assert_text_has (const TzReport *report, const char *part)
{
  g_autofree char *text = tz_export_text (report, "shop.gps", 2);

  assert_has (text, part);
}

static void
test_bare_report (void)
{
  g_autoptr (TzReport) report = new_report ();
  g_autofree char *text = tz_export_text (report, "shop.gps", 2);

  g_assert_cmpstr (text, ==,
                   "\n"
                   "              Tranzakt Simulation Report - shop.gps, report 2\n"
                   "              Dialect: GPSS World. Clock: real.\n"
                   "\n"
                   "           START TIME           END TIME  BLOCKS  FACILITIES  STORAGES\n"
                   "                0.000            480.500     2        1          0\n"
                   "\n");
}

static void
test_heading (void)
{
  g_autoptr (TzReport) report = new_report ();

  report->dialect = TZ_DIALECT_CLASSIC;
  report->clock = TZ_CLOCK_INTEGER;
  g_array_append_vals (report->moved_streams, (gint64[]){ 2, 7 }, 2);

  assert_text_has (report, "Dialect: classic GPSS. Clock: integer.\n");
  assert_text_has (report, "to avoid bias: 2, 7.\n");
  assert_text_has (report, "* tranzakt: random=world\n");
}

static void
test_columns (void)
{
  g_autoptr (TzReport) report = new_report ();

  ADD (NAMES, T ("JOE"), N (10000));
  ADD (NAMES, T ("SPARE"), TZ_CELL_NONE);
  ADD (BLOCKS, TZ_CELL_NONE, N (1), T ("GENERATE"), N (27), N (0), N (0));
  ADD (BLOCKS, T ("OUT"), N (2), T ("TERMINATE"), N (26), N (1), N (0));
  ADD (FACILITIES, T ("JOE"), N (26), N (0.8604), N (15.9), N (1), N (27), N (0), N (0), N (0), N (3));
  ADD (QUEUES, T ("ЧЕРГА"), N (2), N (1), N (27), N (12), N (0.0625), N (2.5), N (4.5), N (0));
  ADD (STORAGES, T ("A_NAME_OF_TWENTY_ONE_"), N (3), N (1), N (0), N (3), N (50), N (1), N (1.5), N (0.5),
       N (0), N (0));
  ADD (USER_CHAINS, T ("HALL"), N (4), N (0), N (1.25), N (30), N (6), N (20));
  ADD (SAVEVALUES, T ("LOST"), N (0), N (0));
  ADD (SAVEVALUES, T ("PAID"), N (0), N (7));

  assert_text_has (report, "          JOE                         10000.000\n"
                           "          SPARE                       UNSPECIFIED\n\n\n LABEL");
  assert_text_has (report, "\n                    1    GENERATE            27             0       0\n"
                           "OUT                 2    TERMINATE           26             1       0\n");
  assert_text_has (report,
                   "\n JOE                 26    0.860      15.900  1       27    0    0     0      3\n");
  assert_text_has (report,
                   "\n ЧЕРГА               2    1     27     12     0.063      2.500      4.500   0\n");
  assert_text_has (report,
                   "\n A_NAME_OF_TWENTY_ONE_    3    1   0     3       50   1    1.500  0.500    0    0\n");
  assert_text_has (report, "\n HALL                 4    0      1.250       30     6       20.000\n");
  assert_text_has (report, "\n LOST                     0              0\n"
                           " PAID                     0          7.000\n");
}

static void
test_tables (void)
{
  g_autoptr (TzReport) report = new_report ();

  ADD (TABLES, T ("UNUSED"), N (0), N (0), N (0));
  ADD (TABLES, T ("WAIT"), N (6.5), N (2.25), N (0));
  ADD (TABLE_CLASSES, T ("WAIT"), TZ_CELL_NONE, N (5), N (13), N (40.625));
  ADD (TABLE_CLASSES, T ("WAIT"), N (5), N (10), N (18), N (96.875));
  ADD (TABLE_CLASSES, T ("WAIT"), N (10), TZ_CELL_NONE, N (1), N (100));

  assert_text_has (report,
                   " UNUSED            0.000    0.000                           0\n"
                   " WAIT              6.500    2.250                           0\n"
                   "                                       _  -        5.000            13    40.63\n"
                   "                                   5.000  -       10.000            18    96.88\n"
                   "                                  10.000  -  _                       1   100.00\n\n");
}

static void
test_parameters (void)
{
  g_autoptr (TzReport) report = new_report ();

  ADD (FEC, N (7), N (0), N (490), N (7), N (0), N (1));
  ADD (FEC, N (5), N (1), N (495.5), N (5), N (2), N (3));
  ADD (FEC, N (6), N (0), N (499), N (6), N (2), N (3));
  ADD (FEC_PARAMETERS, N (5), N (1), N (2));
  ADD (FEC_PARAMETERS, N (5), N (2), N (0));
  ADD (FEC_PARAMETERS, N (6), T ("KIND"), N (3));

  assert_text_has (report, "     7    0         490.000      7      0      1\n"
                           "     5    1         495.500      5      2      3       1          2.000\n"
                           "                                                       2          0.000\n"
                           "     6    0         499.000      6      2      3\n"
                           "                                                    KIND          3.000\n");
}

static void
test_matrices (void)
{
  g_autoptr (TzReport) report = new_report ();

  ADD (MATRICES, T ("COST"), N (0));
  ADD (MATRIX_CELLS, T ("COST"), T ("1 2"), N (4));

  assert_text_has (report, "MATRIX                  RETRY INDICES               VALUE\n"
                           " COST                     0\n"
                           "                              1 2                   4.000\n");
}

static void
test_json (void)
{
  g_autoptr (TzReport) report = new_report ();
  g_autofree char *json = NULL;
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (JsonNode) found = NULL;
  g_autofree char *values = NULL;

  ADD (SAVEVALUES, T ("1"), N (0), N (0.0009765625));
  ADD (SAVEVALUES, T ("2"), N (0), T ("«\"так\"»\\"));
  ADD (SAVEVALUES, T ("3"), N (0), N (HUGE_VAL));
  ADD (SAVEVALUES, T ("4"), N (0), N (12));
  json = tz_export (&(TzReportList){ "shop.gps", (TzReport *[]){ report, report }, 2, 4 }, TZ_EXPORT_JSON);

  root = json_from_string (json, NULL);
  found = json_path_query ("$.reports[1].savevalues[*].value", root, NULL);
  values = json_to_string (found, FALSE);

  g_assert_cmpstr (values, ==, "[0.0009765625,\"«\\\"так\\\"»\\\\\",null,12]");
  assert_has (json, "\"number\" : 5");
  assert_has (json, "\"dialect\" : \"world\"");
}

static void
test_csv (void)
{
  g_autoptr (TzReport) report = new_report ();
  g_autofree char *csv = NULL;

  ADD (NAMES, T ("DEBT"), N (-0.12345));
  ADD (NAMES, T ("NOTE"), T ("a, \"b\""));
  ADD (NAMES, T ("SUM"), T (" =1+2"));
  ADD (NAMES, T ("SPARE"), TZ_CELL_NONE);
  csv = tz_export (&(TzReportList){ "shop.gps", &report, 1, 3 }, TZ_EXPORT_CSV);

  g_assert_cmpstr (csv, ==,
                   "report,section,row,name,column,value\n"
                   "3,summary,1,,start_time,0\n"
                   "3,summary,1,,end_time,480.5\n"
                   "3,summary,1,,blocks,2\n"
                   "3,summary,1,,facilities,1\n"
                   "3,summary,1,,storages,0\n"
                   "3,names,1,\"DEBT\",value,-0.12345\n"
                   "3,names,2,\"NOTE\",value,\"a, \"\"b\"\"\"\n"
                   "3,names,3,\"SUM\",value,\"' =1+2\"\n"
                   "3,names,4,\"SPARE\",value,\n");
}

/* A column added to a section must also get its place in the text. */
static void
test_every_cell_is_printed (void)
{
  g_autoptr (TzReport) report = tz_report_new ();
  int next = 1000;

  for (TzSectionKind kind = 0; kind < TZ_N_SECTIONS; kind++)
    {
      TzCell cells[16] = { T ("OWNER") };

      g_assert_cmpuint (tz_section_get (kind)->n_columns, <=, G_N_ELEMENTS (cells));
      for (guint column = 1; column < tz_section_get (kind)->n_columns; column++)
        cells[column] = N (next++);
      tz_report_add_row (report, kind, cells);
    }

  while (--next >= 1000)
    {
      g_autofree char *number = g_strdup_printf (" %d", next);

      assert_text_has (report, number);
    }
}

int
main (int argc, char **argv)
{
  /* The results must not change under a locale with a decimal comma. */
  (void) setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/export/text/bare-report", test_bare_report);
  g_test_add_func ("/export/text/heading", test_heading);
  g_test_add_func ("/export/text/columns", test_columns);
  g_test_add_func ("/export/text/tables", test_tables);
  g_test_add_func ("/export/text/parameters", test_parameters);
  g_test_add_func ("/export/text/matrices", test_matrices);
  g_test_add_func ("/export/text/every-cell-is-printed", test_every_cell_is_printed);
  g_test_add_func ("/export/json", test_json);
  g_test_add_func ("/export/csv", test_csv);

  return g_test_run ();
}
