/* Kept runs: the lines that differ, the figures side by side, and both on one chart. */

#include "export/tz-comparison.h"
#include "export/tz-line-diff.h"
#include "figure/tz-figure-data.h"
#include "figure/tz-pair-figure.h"

#include <string.h>

/* The diff */

static char *
spell_diff (const char *before, const char *after)
{
  g_autoptr (GArray) changes = tz_diff_lines (before, after);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    {
      const TzChangedLine *change = &g_array_index (changes, TzChangedLine, i);

      g_string_append_printf (text, "%c%u%s ", change->is_added ? '+' : '-', change->line, change->text);
    }

  return g_string_free (text, FALSE);
}

static void
test_diff (void)
{
  static const char *const cases[][3] = {
    { "a\nb\nc", "a\nb\nc", "" },
    { "a\nb\nc", "a\nx\nc", "-1b +1x " },
    { "a\nb\nc\nd", "x\na\nc\nd\ny", "+0x -1b +4y " },
    { "", "a", "+0a " },
    { "a\na", "a", "-1a " },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *diff = spell_diff (cases[i][0], cases[i][1]);

      g_assert_cmpstr (diff, ==, cases[i][2]);
    }
}

/* Each line is one letter. */
static char *
make_text (GRand *random, int n_lines)
{
  char *text = g_strnfill (2 * n_lines - 1, '\n');

  for (char *letter = text; letter < text + 2L * n_lines; letter += 2)
    *letter = (char) g_rand_int_range (random, 'a', 'd');

  return text;
}

static char *
strike_out (const char *text, const GArray *changes, gboolean added)
{
  g_autofree char *marked = g_strdup (text);
  GString *rest = g_string_new (NULL);

  for (guint i = 0; i < changes->len; i++)
    if (g_array_index (changes, TzChangedLine, i).is_added == added)
      marked[2L * g_array_index (changes, TzChangedLine, i).line] = '\n';
  for (const char *each = marked; *each != '\0'; each++)
    if (*each != '\n')
      g_string_append_c (rest, *each);

  return g_string_free (rest, FALSE);
}

/* The last pair differs in too many lines for the shortest list to be sought. */
static void
test_diff_leaves_equal_lines (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (int i = 0; i <= 500; i++)
    {
      g_autofree char *before = make_text (random, i < 500 ? g_rand_int_range (random, 1, 15) : 20000);
      g_autofree char *after = make_text (random, i < 500 ? g_rand_int_range (random, 1, 15) : 20000);
      g_autoptr (GArray) changes = tz_diff_lines (before, after);
      g_autofree char *rest_before = strike_out (before, changes, FALSE);
      g_autofree char *rest_after = strike_out (after, changes, TRUE);

      g_assert_cmpstr (rest_before, ==, rest_after);
    }
}

/* Runs */

/* A savevalue that holds the value throughout. */
static TzReport *
make_report (const char *name, double value, double end_time)
{
  TzReport *report = tz_report_new ();
  TzSegment segment = { 0, value, value, value };
  TzSeries series = {
    TZ_SERIES_SAVEVALUE, g_strdup (name), 1, g_memdup2 (&segment, sizeof segment), 1, end_time, TRUE
  };

  report->end_time = end_time;
  g_ptr_array_add (report->series, g_memdup2 (&series, sizeof series));
  tz_report_add_row (report, TZ_SECTION_SAVEVALUES,
                     (TzCell[]){ TZ_CELL_OF_TEXT (name), TZ_CELL_OF_NUMBER (0), TZ_CELL_OF_NUMBER (value) });
  return report;
}

static void
keep (GPtrArray *runs, const char *text, const char *name, double value)
{
  g_autoptr (TzReport) report = make_report (name, value, 10);

  tz_kept_runs_add (runs, text, "dialect=world", report, 1, FALSE);
}

static guint
get_number (const GPtrArray *runs, guint index)
{
  return ((const TzKeptRun *) runs->pdata[index])->number;
}

static void
test_keeping (void)
{
  g_autoptr (GPtrArray) runs = tz_kept_runs_new ();
  g_autoptr (TzReport) later = make_report ("SUM", 9, 20);

  keep (runs, "one", "SUM", 1);
  keep (runs, "two", "SUM", 1);
  keep (runs, "one", "SUM", 1);
  g_assert_cmpuint (runs->len, ==, 2);
  g_assert_cmpuint (get_number (runs, 1), ==, 1);

  tz_kept_runs_add (runs, "one", "dialect=world", later, 1, TRUE);
  g_assert_cmpuint (runs->len, ==, 2);
  tz_kept_runs_add (runs, "one", "dialect=classic", later, 1, FALSE);
  g_assert_cmpuint (get_number (runs, 2), ==, 3);

  for (int i = 0; i < 20; i++)
    keep (runs, "reads a file", "SUM", i);
  g_assert_cmpuint (runs->len, ==, TZ_MOST_KEPT_RUNS);
  g_assert_cmpuint (get_number (runs, 0), ==, 14);
}

static void
test_memory_is_bounded (void)
{
  g_autoptr (GPtrArray) runs = tz_kept_runs_new ();

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (TzReport) report = make_report ("SUM", i, 10);

      /* Only its length is looked at. */
      ((TzSeries *) report->series->pdata[0])->n_segments = TZ_MOST_KEPT_BYTES / sizeof (TzSegment);
      tz_kept_runs_add (runs, "", "", report, 1, FALSE);
    }
  g_assert_cmpuint (runs->len, ==, 2);
}

static void
test_telling_apart (void)
{
  g_autoptr (GPtrArray) runs = tz_kept_runs_new ();
  g_auto (GStrv) labels = NULL;

  keep (runs, "* first\n GENERATE 10\n ADVANCE   5 ; quick", "SUM", 1);
  keep (runs, " GENERATE  10 ; same\n ADVANCE 8\nPool STORAGE 2", "SUM", 2);
  labels = tz_kept_runs_tell_apart (runs);
  g_assert_true (g_pattern_match_simple ("Run 1 · ??:?? · ADVANCE 5", labels[0]));
  g_assert_true (g_pattern_match_simple ("Run 2 · ??:?? · ADVANCE 8; Pool STORAGE 2", labels[1]));
}

static void
check_rows (const GPtrArray *runs, guint first, guint second, gboolean only_changed, const char *rows)
{
  g_autoptr (TzSheet) sheet = tz_comparison_sheet_new (runs->pdata[first], runs->pdata[second], only_changed);
  g_autofree char *text = tz_sheet_to_text (sheet);

  g_assert_cmpstr (strchr (text, '\n') + 1, ==, rows);
}

static void
test_sheet (void)
{
  g_autoptr (GPtrArray) runs = tz_kept_runs_new ();

  keep (runs, "", "SUM", -8);
  keep (runs, "", "SUM", -5.6);
  keep (runs, "", "SUM", 0);
  keep (runs, "", "LOST", 3);
  keep (runs, "rounded", "LOST", 3 + 1e-15);
  check_rows (runs, 3, 4, TRUE, "");
  check_rows (runs, 0, 1, TRUE, "Savevalue SUM\tValue (VALUE)\t-8\t-5.600\t2.400\t30.0\n");
  check_rows (runs, 2, 0, TRUE, "Savevalue SUM\tValue (VALUE)\t0\t-8\t-8\t\n");
  check_rows (runs, 0, 0, FALSE, "Savevalue SUM\tValue (VALUE)\t-8\t-8\t0\t0.0\n");
  check_rows (runs, 0, 0, TRUE, "");
  check_rows (runs, 2, 3, TRUE,
              "Savevalue SUM\tValue (VALUE)\t0\t\t\t\nSavevalue LOST\tValue (VALUE)\t\t3\t\t\n");
}

/* The chart */

static TzFigure *
make_figure (const TzReport *first, const TzReport *second, const char *id)
{
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_SAVEVALUES);

  tz_chart_spec_add_series (spec->charts->pdata[0], id);
  return tz_figure_new_for_pair (spec, &(TzReportPair){ { first, second }, { "Old", "New" } });
}

static void
test_runs_of_unequal_length (void)
{
  g_autoptr (TzReport) first = make_report ("SUM", 1, 10);
  g_autoptr (TzReport) second = make_report ("SUM", 2, 30);
  g_autoptr (TzFigure) figure = make_figure (first, second, "savevalue:SUM");
  g_autoptr (TzFigureData) numbers = tz_figure_data_new (figure);
  const TzCell *last = tz_figure_data_get_row (numbers, numbers->n_rows - 1);

  g_assert_cmpstr (((TzChart *) figure->charts->pdata[0])->title, ==, "Savevalue SUM — Savevalues");
  g_assert_cmpfloat (tz_figure_data_get_row (numbers, 0)[1].number, ==, 1);
  g_assert_cmpfloat (last[0].number, ==, 30);
  g_assert_cmpint (last[1].kind, ==, TZ_CELL_EMPTY);
  g_assert_cmpfloat (last[2].number, ==, 2);
}

static void
test_series_of_one_run (void)
{
  g_autoptr (TzReport) first = make_report ("SUM", 1, 10);
  g_autoptr (TzReport) second = make_report ("LOST", 2, 10);
  g_auto (GStrv) ids = tz_report_pair_list_series (&(TzReportPair){ { first, second } }, TZ_TOPIC_SAVEVALUES);
  g_autoptr (TzFigure) figure = make_figure (first, second, ids[1]);
  const GArray *curves = ((TzChart *) figure->charts->pdata[0])->curves;

  g_assert_cmpstrv (ids, ((const char *[]){ "savevalue:SUM", "savevalue:LOST", NULL }));
  g_assert_cmpuint (curves->len, ==, 1);
  g_assert_cmpstr (g_array_index (curves, TzCurve, 0).label, ==, "New");
  g_assert_cmpuint (g_array_index (curves, TzCurve, 0).pen, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/comparison/diff", test_diff);
  g_test_add_func ("/comparison/diff-leaves-equal-lines", test_diff_leaves_equal_lines);
  g_test_add_func ("/comparison/keeping", test_keeping);
  g_test_add_func ("/comparison/memory-is-bounded", test_memory_is_bounded);
  g_test_add_func ("/comparison/telling-apart", test_telling_apart);
  g_test_add_func ("/comparison/sheet", test_sheet);
  g_test_add_func ("/comparison/runs-of-unequal-length", test_runs_of_unequal_length);
  g_test_add_func ("/comparison/series-of-one-run", test_series_of_one_run);

  return g_test_run ();
}
