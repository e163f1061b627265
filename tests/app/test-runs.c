#include "driver.h"

#include "app/charts/tz-chart-view.h"
#include "app/results/tz-report-selector.h"
#include "app/results/tz-report-view.h"

#define WORLD "* tranzakt: dialect=world\n"

/* Joe works 4 of every 10 time units, from time 10 on. */
#define CUSTOMERS "GENERATE 10\nQUEUE Line\nSEIZE Joe\nDEPART Line\nADVANCE 4\nRELEASE Joe\n"

/* The run ends at 105, when Joe has worked 40: a utilization of 0.381. */
#define DAY CUSTOMERS "TERMINATE\nGENERATE 105\nTERMINATE 1\nSTART 1\n"

static const TzRunStatus *
get_status (void)
{
  TzRun *run = tz_runner_get_run (tz_page_get_runner (tz_window_get_page (driver_get_window ())));

  return run != NULL ? tz_run_get_status (run) : NULL;
}

/* The model time that the chart on the screen reaches; 0 until one is painted. */
static double
get_charted_time (void)
{
  TzChartView *view = driver_find (TZ_TYPE_CHART_VIEW);
  const TzFigure *figure = view != NULL ? tz_chart_view_get_figure (view) : NULL;

  return figure != NULL ? figure->report->end_time : 0;
}

static void
test_first_session (void)
{
  g_autoptr (GFile) file = scratch_file ("chart.png");
  g_autoptr (GdkTexture) saved = NULL;
  double clock;

  driver_open_text ("shop.gpss", WORLD CUSTOMERS "TERMINFTE\nGENERATE 105\nTERMINATE 1\nSTART 1\n");
  WAIT_UNTIL (driver_is_marked (8, TZ_SEVERITY_ERROR));
  g_assert_true (driver_is_styled ("TERMINFTE", "gpss:error"));
  g_assert_true (driver_is_styled ("SEIZE", "gpss:block"));
  WAIT_UNTIL (driver_find_words ("TERMINATE"));

  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("cannot run") && driver_find_words ("Ln 8, Col 1"));
  g_assert_null (get_status ());

  driver_replace ("TERMINFTE", "TERMINATE");
  WAIT_UNTIL (!driver_is_marked (8, TZ_SEVERITY_ERROR) && driver_find_words ("No problems found"));

  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished") && driver_find_words ("0.381") && get_charted_time () == 105);

  /* With no timer to end it, the run goes on and its charts grow. */
  driver_replace ("GENERATE 105", "GENERATE 1e15");
  WAIT_UNTIL (driver_find_words ("has changed"));
  driver_click ("Run Again");
  WAIT_UNTIL (driver_find_words ("Running") && get_status ()->progress.clock > 105);
  g_assert_null (driver_find_words ("has changed"));
  clock = get_status ()->progress.clock;
  WAIT_UNTIL (get_charted_time () > clock);

  driver_press ("F4");
  driver_click ("Continue");
  WAIT_UNTIL (driver_find_words ("Running"));
  driver_press ("<Shift>F5");
  WAIT_UNTIL (driver_find_words ("Stopped") && driver_find_words ("0.400"));

  driver_press ("<Control>e");
  driver_save_to (file);
  WAIT_UNTIL (g_file_query_exists (file, NULL));
  saved = gdk_texture_new_from_file (file, NULL);
  g_assert_cmpint (gdk_texture_get_width (saved), >, 1500);
}

static void
test_loop_in_no_time (void)
{
  driver_open_text ("loop.gpss", WORLD "GENERATE 1\nAgain TRANSFER ,Again\nTERMINATE 1\nSTART 1\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Running") && get_status ()->progress.steps > 0);
  driver_press ("<Shift>F5");
  WAIT_UNTIL (get_status ()->phase == TZ_PHASE_STOPPED_BY_USER);
  g_assert_cmpfloat (get_status ()->progress.clock, ==, 1);
}

static void
test_closing_stops_run (void)
{
  TzRun *run;

  driver_open_text ("endless.gpss", WORLD CUSTOMERS "TERMINATE\nGENERATE 1e15\nTERMINATE 1\nSTART 1\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Running"));

  run = tz_runner_get_run (tz_page_get_runner (tz_window_get_page (driver_get_window ())));
  g_object_ref (run);
  driver_press ("<Control>w");
  driver_wait_for_end (run);
}

static void
test_questions (void)
{
  driver_open_text ("bare.gpss", CUSTOMERS "TERMINATE 1\n");
  driver_press ("F5");
  driver_click ("whole times only");
  WAIT_UNTIL (driver_find_words ("Has No START"));
  gtk_editable_set_text (driver_find (GTK_TYPE_SPIN_BUTTON), "7");
  driver_click ("Run");
  WAIT_UNTIL (driver_find_words ("Model time 74") && driver_find_words ("Integer clock"));

  /* The dialect is not asked for again. */
  driver_open_text ("second.gpss", CUSTOMERS "TERMINATE 1\nSTART 3\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Model time 34"));
  g_assert_cmpint (get_status ()->source->model->dialect, ==, TZ_DIALECT_CLASSIC);
}

static void
test_stop_marks_line (void)
{
  driver_open_text ("idle.gpss",
                    WORLD "GENERATE 10\nSEIZE Joe\nRELEASE Joe\nRELEASE Joe\nTERMINATE 1\nSTART 1\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Stopped by an error") && driver_is_marked (5, TZ_SEVERITY_ERROR));
  WAIT_UNTIL (driver_find_words ("Ln 5,") && driver_find_words ("Journal (1)"));

  driver_replace ("RELEASE Joe", "ADVANCE 1");
  WAIT_UNTIL (!driver_is_marked (5, TZ_SEVERITY_ERROR));
}

static gboolean
report_has (const char *words)
{
  TzReportView *view = driver_find (TZ_TYPE_REPORT_VIEW);
  const char *text = view != NULL ? tz_report_view_get_text (view) : NULL;

  return text != NULL && strstr (text, words) != NULL;
}

static void
test_several_reports (void)
{
  driver_open_text ("twice.gpss", WORLD DAY "RESET\nSTART 1\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Report 2"));
  driver_press ("<Control>3");
  WAIT_UNTIL (report_has ("report 2") && report_has ("210.000"));

  gtk_drop_down_set_selected (driver_find (GTK_TYPE_DROP_DOWN), 0);
  WAIT_UNTIL (report_has ("report 1") && report_has ("0.381"));
  driver_press ("<Control>2");
  WAIT_UNTIL (driver_find (GTK_TYPE_COLUMN_VIEW) && driver_find_words ("0.381"));
}

static void
test_undo_makes_results_good (void)
{
  driver_open_text ("day.gpss", WORLD DAY);
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
  driver_replace ("ADVANCE 4", "ADVANCE 5");
  WAIT_UNTIL (driver_find_words ("has changed"));
  gtk_text_buffer_undo (GTK_TEXT_BUFFER (driver_get_document ()));
  WAIT_UNTIL (!driver_find_words ("has changed"));
}

static void
test_exactly_as_world (void)
{
  driver_open_text ("streams.gpss", WORLD
                    "GENERATE (Exponential(1,0,10))\nADVANCE (Exponential(2,0,8))\nTERMINATE 1\nSTART 100\n");
  driver_press ("F5");
  driver_click ("Exactly as GPSS World");
  WAIT_UNTIL (get_status ()->source->model->world_random && get_status ()->phase == TZ_PHASE_FINISHED);
  g_assert_null (driver_find_words ("Exactly as GPSS World"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/window/first-session", test_first_session);
  driver_add_test ("/window/loop-in-no-time", test_loop_in_no_time);
  driver_add_test ("/window/closing-stops-run", test_closing_stops_run);
  driver_add_test ("/window/questions", test_questions);
  driver_add_test ("/window/stop-marks-line", test_stop_marks_line);
  driver_add_test ("/window/several-reports", test_several_reports);
  driver_add_test ("/window/undo-makes-results-good", test_undo_makes_results_good);
  driver_add_test ("/window/exactly-as-world", test_exactly_as_world);

  return scratch_run_tests ();
}
