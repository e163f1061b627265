/* The figures of real runs and replays, against their reports or what can be worked out on paper. */

#include "samples.h"

#include "engine/tz-replay.h"
#include "figure/tz-figure-data.h"
#include "figure/tz-layout.h"
#include "results/tz-row.h"

#include <glib/gstdio.h>

#define SERVICE "QUEUE Line\nSEIZE Joe\nDEPART Line\nADVANCE 3\nRELEASE Joe\nTABULATE Stay\nTERMINATE 1\n"
/* They come at 2, 4 and 6, and leave at 5, 8 and 11. */
#define SHOP "Stay TABLE M1,3,1,3\nGENERATE 2,,,3\n" SERVICE

static void
assert_table (const char *text, const TzFigureSpec *spec, guint report_number, const char *expected)
{
  g_autoptr (TzModel) model = samples_parse (text);
  g_autoptr (TzReport) report = samples_replay (model, spec, report_number);
  g_autoptr (TzFigure) figure = tz_figure_new_for_spec (spec, report);
  g_autoptr (TzFigureData) data = tz_figure_data_new (figure);
  g_autoptr (GString) table = g_string_new (NULL);

  for (guint row = 0; row < data->n_rows; row++)
    for (guint column = 0; column < data->n_columns; column++)
      {
        g_autofree char *cell = tz_figure_data_format (&tz_figure_data_get_row (data, row)[column]);

        g_string_append_printf (table, "%s%c", cell, column + 1 < data->n_columns ? ' ' : ';');
      }
  g_assert_cmpstr (table->str, ==, expected);
}

static double
get_last_value (const TzPanel *panel)
{
  const GArray *line = ((const TzTrace *) panel->traces->pdata[0])->line;

  return g_array_index (line, TzTracePoint, line->len - 1).value;
}

static void
test_agrees_with_report (gconstpointer length)
{
  g_autofree char *text = g_strdup_printf ("Stay TABLE M1,3,1,3\nGENERATE (Exponential(1,0,3.5))\n" SERVICE
                                           "START 3,NP\nRESET\nSTART %s\n",
                                           (const char *) length);
  g_autoptr (TzModel) model = samples_parse (text);
  g_autoptr (TzReport) report = samples_run (model);
  g_autoptr (TzFigure) figure = samples_new_named (
      report, (const char *[]){ "queue:Line", "mean:Line", "utilization:Joe", NULL }, NULL);
  g_autoptr (TzLayout) layout = tz_layout_new (figure, tz_style_get_light (), 600, 600);

  g_assert_cmpfloat (((TzTrace *) layout->panels[0].traces->pdata[0])->high, ==,
                     tz_row_get_number ((TzRow){ report, TZ_SECTION_QUEUES }, "maximum"));
  g_assert_cmpfloat_with_epsilon (get_last_value (&layout->panels[1]),
                                  tz_row_get_number ((TzRow){ report, TZ_SECTION_QUEUES }, "mean_content"),
                                  1e-6);
  g_assert_cmpfloat_with_epsilon (get_last_value (&layout->panels[2]),
                                  tz_row_get_number ((TzRow){ report, TZ_SECTION_FACILITIES }, "utilization"),
                                  1e-6);
}

static void
test_moving_window (void)
{
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_MOVING_UTILIZATION);

  spec->window = 4;
  assert_table ("GENERATE 5\nSEIZE Joe\nADVANCE 1\nRELEASE Joe\nTERMINATE 1\nSTART 2\n", spec, 1,
                "0 0;5 0;6 0.25;10 0;11 0.25;");
}

static void
test_histogram_and_bars (void)
{
  g_autoptr (TzFigureSpec) histogram = tz_figure_spec_new_histogram ("STAY");
  g_autoptr (TzFigureSpec) bars = tz_figure_spec_new (TZ_FIGURE_UTILIZATION_BARS, TZ_TOPIC_QUEUES);

  assert_table (SHOP "START 3\n", histogram, 1, " 3 1 33.33333;3 4 1 66.66667;4  1 100;");
  assert_table (SHOP "START 3\n", bars, 1, "JOE 0.8181818;");
}

static void
test_expected_frequencies (void)
{
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new_histogram ("FLAT");
  g_autoptr (TzModel) model = samples_parse (
      "Flat TABLE (Uniform(1,3,8)),0,2,9\nGENERATE 1\nTABULATE Flat\nTERMINATE 1\nSTART 200\n");
  g_autoptr (TzReport) report = samples_run (model);
  g_autoptr (TzFigure) figure = NULL;
  g_autoptr (TzFigureData) data = NULL;

  figure = tz_figure_new_for_spec (spec, report);
  data = tz_figure_data_new (figure);

  /* The classes from 2 to 8. */
  g_assert_cmpuint (data->n_rows, ==, 3);
  g_assert_cmpstr (data->headings->pdata[4], ==, "Expected frequency");
  for (guint row = 0; row < data->n_rows; row++)
    g_assert_cmpfloat_with_epsilon (tz_figure_data_get_row (data, row)[4].number, row == 0 ? 40 : 80, 1e-9);
}

static void
test_histogram_axis (void)
{
  static const char *const cases[][3] = {
    { "Stay TABLE M1,3,1,3\n", "STAY", "Time in the system" },
    { "Stay TABLE M1,3,1,3\nWait QTABLE Line,0,1,3\n", "WAIT", "Wait in queue LINE" },
    { "Stay TABLE M1,3,1,3\nGENERATE 99\nMARK\nTERMINATE\n", "STAY", "Transit time M1" },
    { "Stay TABLE (Q$Line+1),3,1,3\n", "STAY", "Q$LINE+1" },
    { "Stay TABLE M1,3,1,3\nStay TABLE AC1,3,1,3\n", "STAY", "Value" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (cases[i][0], "GENERATE 2\n" SERVICE "START 3\n", NULL);
      g_autoptr (TzModel) model = samples_parse (text);
      g_autoptr (TzReport) report = samples_run (model);
      g_autoptr (TzFigureSpec) spec = tz_figure_spec_new_histogram (cases[i][1]);
      g_autoptr (TzFigure) figure = NULL;

      figure = tz_figure_new_for_spec (spec, report);
      g_assert_cmpstr (figure->x_title, ==, cases[i][2]);
    }
}

static void
test_expression (void)
{
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_EXPRESSIONS);
  g_autoptr (TzModel) model = samples_parse (SHOP "START 3\n");
  g_autoptr (TzDiagnostic) mistake = NULL;

  tz_chart_spec_add_expression (spec->charts->pdata[0], "Q$Line+F$Joe");
  assert_table (SHOP "START 1\nSTART 2\n", spec, 1, "0 0;2 1;4 2;5 2;");

  g_assert_null (
      tz_replay_new (model, &(TzReplayOptions){ .expressions = (const char *[]){ "1+", NULL } }, &mistake));
  g_assert_nonnull (mistake);
}

static void
test_timing (void)
{
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_TIMING, TZ_TOPIC_QUEUES);

  assert_table (SHOP "START 3\n", spec, 1, "1 JOE 2 5;2 Waiting 4 5;2 JOE 5 8;3 Waiting 6 8;3 JOE 8 11;");

  spec->n_transactions = 2;
  assert_table ("GENERATE ,,1,1\nSEIZE Cpu\nADVANCE 5\nRELEASE Cpu\nTERMINATE 1\n"
                "GENERATE ,,2,1,1\nPREEMPT Cpu\nADVANCE 2\nRETURN Cpu\nADVANCE 1\nTERMINATE 1\nSTART 2\n",
                spec, 1, "1 CPU 1 2;1 Waiting 2 4;1 CPU 4 8;2 CPU 2 4;2 No server 4 5;");
  /* A timer does not stretch it. */
  assert_table (
      "GENERATE ,,,1\nADVANCE 1000\nTERMINATE 1\nGENERATE 2\nSEIZE Joe\nADVANCE 1\nRELEASE Joe\nTERMINATE\nSTART 1\n",
      spec, 1, "1 No server 0 3;2 JOE 2 3;");

  spec->n_transactions = 1;
  assert_table (
      "Work EQU 1\nGENERATE 5\nSEIZE Joe\nADVANCE Work\nRELEASE Joe\nTERMINATE 1\nSTART 3\nCLEAR\nWork EQU 2\nSTART 3\n",
      spec, 2, "1 JOE 5 7;");
}

static void
test_replay_writes_nothing (void)
{
  g_autofree char *path = g_dir_make_tmp (NULL, NULL);
  g_autofree char *written = g_build_filename (path, "out.txt", NULL);
  g_autoptr (GFile) directory = g_file_new_for_path (path);
  g_autoptr (TzFolder) folder = tz_folder_new (directory);
  g_autoptr (TzModel) model = tz_model_parse (
      "GENERATE 1\nOPEN (\"out.txt\")\nWRITE AC1\nCLOSE\nTERMINATE 1\nSTART 2\n",
      &(TzModelOptions){ .dialect = TZ_DIALECT_WORLD, .folder = folder });
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_TIMING, TZ_TOPIC_QUEUES);

  tz_report_unref (samples_replay (model, spec, 1));
  g_assert_false (g_file_test (written, G_FILE_TEST_EXISTS));
  tz_report_unref (samples_run (model));
  g_assert_cmpint (g_remove (written), ==, 0);
  g_assert_cmpint (g_rmdir (path), ==, 0);
}

int
main (int argc, char **argv)
{
  samples_init_test (&argc, &argv);
  g_test_add_data_func ("/runs/agrees-with-report/short", "100", test_agrees_with_report);
  g_test_add_data_func ("/runs/agrees-with-report/long", "100000", test_agrees_with_report);
  g_test_add_func ("/runs/moving-window", test_moving_window);
  g_test_add_func ("/runs/histogram-and-bars", test_histogram_and_bars);
  g_test_add_func ("/runs/expected-frequencies", test_expected_frequencies);
  g_test_add_func ("/runs/histogram-axis", test_histogram_axis);
  g_test_add_func ("/runs/expression", test_expression);
  g_test_add_func ("/runs/timing", test_timing);
  g_test_add_func ("/runs/replay-writes-nothing", test_replay_writes_nothing);

  return g_test_run ();
}
