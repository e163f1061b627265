#include "driver.h"

#include "app/debug/tz-run-gutter.h"
#include "app/debug/tz-step-bar.h"
#include "app/results/tz-report-view.h"

#define WORLD "* tranzakt: dialect=world\n"

/* Lines 2 to 8. Customers come every 10 and take 25, so the second, at 20, has to wait until 35. */
#define CUSTOMERS "GENERATE 10\nQUEUE Line\nSEIZE Joe\nDEPART Line\nADVANCE 25\nRELEASE Joe\nTERMINATE 1\n"
#define SHOP WORLD CUSTOMERS "START 4\n"
#define ENDLESS WORLD "GENERATE 10\nADVANCE 4\nTERMINATE 1\nSTART 2000000000\n"

static TzRun *
get_run (void)
{
  return tz_runner_get_run (tz_page_get_runner (tz_window_get_page (driver_get_window ())));
}

static const TzRunStatus *
get_status (void)
{
  return tz_run_get_status (get_run ());
}

static void
open_model (const char *text)
{
  driver_open_text ("shop.gpss", text);
  WAIT_UNTIL (driver_find (GTK_SOURCE_TYPE_VIEW) != NULL && driver_is_styled ("GENERATE", "gpss:block"));
}

static void
press_on_line (const char *shortcut, guint line)
{
  tz_page_go_to (tz_window_get_page (driver_get_window ()), (TzPosition){ line - 1 });
  driver_press (shortcut);
}

static void
press_until (const char *shortcut, const char *words)
{
  driver_press (shortcut);
  WAIT_UNTIL (driver_find_words (words));
}

static void
click_gutter (guint line, int x, int button)
{
  GtkTextView *view = driver_find (GTK_SOURCE_TYPE_VIEW);
  GtkTextIter place = tz_document_locate (driver_get_document (), (TzPosition){ line - 1 });
  GdkRectangle area = { 0 };

  WAIT_UNTIL ((gtk_text_view_get_iter_location (view, &place, &area), area.y > 0)
              && gtk_widget_get_height (GTK_WIDGET (view)) > 0);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_WIDGET, 0, area.y, NULL, &area.y);
  driver_click_at (GTK_WIDGET (view), x, area.y + area.height / 2, button);
}

static GtkEditable *
get_focused_entry (void)
{
  GtkWidget *focus;

  WAIT_UNTIL (GTK_IS_TEXT (focus = gtk_root_get_focus (GTK_ROOT (driver_get_window ()))));
  return GTK_EDITABLE (focus);
}

static void
enter (const char *text)
{
  GtkEditable *entry = get_focused_entry ();

  gtk_editable_set_text (entry, text);
  g_signal_emit_by_name (entry, "activate");
}

static gboolean
is_slow (void)
{
  GtkWidget *button = gtk_widget_get_parent (driver_find_words ("Slow"));

  return gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button));
}

static void
assert_counts (guint line, guint entries, guint current)
{
  TzBlockCounts counts;

  g_assert_true (tz_run_gutter_get_counts (driver_find (TZ_TYPE_RUN_GUTTER), line - 1, &counts));
  g_assert_cmpuint (counts.entries, ==, entries);
  g_assert_cmpuint (counts.current, ==, current);
}

static void
test_breakpoint (void)
{
  open_model (SHOP);
  click_gutter (4, 8, GDK_BUTTON_PRIMARY);
  click_gutter (9, 30, GDK_BUTTON_PRIMARY);
  WAIT_UNTIL (driver_find_words ("needs a line with a block"));

  press_until ("F5", "breakpoint. Next, transaction 1 tries to enter SEIZE on line 4.");
  WAIT_UNTIL (driver_is_styled ("SEIZE", "gpss:active"));
  press_until ("F5", "transaction 2 tries");
  assert_counts (3, 2, 1);
  assert_counts (6, 1, 1);

  press_until ("F11", "Transaction 2 was refused by SEIZE on line 4. "
                      "Nothing else can move, so the clock will jump from 20 to 30.");
  g_assert_false (driver_is_styled ("SEIZE", "gpss:active"));
  press_until ("F11", "The clock has jumped from 20 to 30. Next, transaction 3 arrives through GENERATE");
  press_until ("<Control>F9", "transaction 2 tries to enter SEIZE");

  press_on_line ("F9", 4);
  press_until ("F5", "The run is over");
  assert_counts (8, 4, 0);
}

static void
test_breakpoint_follows_edits (void)
{
  open_model (SHOP);
  press_on_line ("F9", 3);
  press_on_line ("F9", 6);
  driver_replace ("QUEUE Line\n", "");
  driver_replace ("DEPART Line", "; One\n; Two\n; Three");
  press_until ("F5", "transaction 1 tries to enter ADVANCE on line 7.");

  driver_replace ("ADVANCE", "\nADVANCE");
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "editor.format", NULL));
  g_assert_false (driver_has_text ("\nADVANCE"));
  press_until ("F5", "transaction 1 tries to enter ADVANCE on line 8.");
}

static void
test_breakpoint_outlives_reading (void)
{
  /* A line is added, QUEUE and DEPART go, and ADVANCE is rewritten. */
  static const char changed[] = WORLD
      "; New\n; Lines\nGENERATE 10\nSEIZE Joe\nADVANCE 5\nRELEASE Joe\nTERMINATE 1\nSTART 1\n";

  open_model (
      WORLD
      "GENERATE 10\nQUEUE Line\nSEIZE Joe\nADVANCE 25\nRELEASE Joe\nDEPART Line\nTERMINATE 1\nSTART 1\n");
  press_on_line ("F9", 3);
  press_on_line ("F9", 5);
  press_on_line ("F9", 8);
  g_object_unref (scratch_write ("shop.gpss", changed, strlen (changed)));
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "file.reload", NULL);
  WAIT_UNTIL (driver_has_text ("; New"));

  press_until ("F5", "transaction 1 tries to enter ADVANCE on line 6.");
  press_until ("F5", "transaction 1 tries to enter TERMINATE on line 8.");
}

static void
test_halt_time_is_rounded (void)
{
  open_model (WORLD "GENERATE (10/3)\nTERMINATE 1\nSTART 4\n");
  driver_press ("<Control>j");
  enter ("STEP 1");
  WAIT_UNTIL (driver_find_words ("The run halts at time 3.333."));
}

static void
test_problem_mark_keeps_its_fix (void)
{
  GtkWidget *view;

  open_model (WORLD "GENERATE 10\nTERMINFTE 1\nSTART 1\n");
  WAIT_UNTIL (driver_is_marked (3, TZ_SEVERITY_ERROR));
  view = driver_find (GTK_SOURCE_TYPE_VIEW);
  WAIT_UNTIL (gtk_widget_get_width (view) > 0);
  /* The marks are the last column until there is a run. */
  click_gutter (
      3, gtk_widget_get_width (gtk_text_view_get_gutter (GTK_TEXT_VIEW (view), GTK_TEXT_WINDOW_LEFT)) - 4,
      GDK_BUTTON_PRIMARY);
  WAIT_UNTIL (driver_find (GTK_TYPE_POPOVER_MENU) != NULL);
  gtk_popover_popdown (driver_find (GTK_TYPE_POPOVER_MENU));
}

static void
test_condition (void)
{
  open_model (SHOP);
  click_gutter (4, 8, GDK_BUTTON_SECONDARY);
  WAIT_UNTIL (driver_find_words ("Breakpoint on Line 4"));
  enter ("Q$Line > 1");
  press_until ("F5", "transaction 3 tries to enter SEIZE");

  press_on_line ("<Shift>F9", 4);
  g_assert_cmpstr (gtk_editable_get_text (get_focused_entry ()), ==, "Q$Line > 1");
  enter ("Q$Line >");
  WAIT_UNTIL (driver_find_words ("The statement ends where"));
  enter ("Q$Lime > 1");
  WAIT_UNTIL (driver_find_words ("The model has no LIME"));
  enter ("Q$Line / 0");
  press_until ("F5", "condition cannot be evaluated");

  press_on_line ("<Shift>F9", 4);
  gtk_editable_set_text (get_focused_entry (), "");
  gtk_widget_child_focus (GTK_WIDGET (driver_get_window ()), GTK_DIR_TAB_FORWARD);
  enter ("seven");
  WAIT_UNTIL (driver_find_words ("number is 1, 2, 3"));
  enter ("7");
  press_until ("F5", "transaction 7 tries to enter SEIZE");
}

static void
test_back_from_stop (void)
{
  open_model (WORLD "GENERATE 10\nSEIZE Joe\nRELEASE Joe\nRELEASE Joe\nTERMINATE 1\nSTART 1\n");
  driver_press ("F5");
  driver_click ("Step Back");
  WAIT_UNTIL (driver_find_words ("tries to enter RELEASE on line 5"));
  g_assert_null (get_status ()->stop);
  press_until ("<Shift>F11", "tries to enter RELEASE on line 4");
  assert_counts (3, 1, 1);
  assert_counts (4, 0, 0);
  press_until ("F5", "An error has stopped the run");
}

static void
slide_to (double share)
{
  GtkRange *slider = driver_find (GTK_TYPE_SCALE);
  GtkAdjustment *range = gtk_range_get_adjustment (slider);
  double first = gtk_adjustment_get_lower (range);
  gboolean handled;

  g_signal_emit_by_name (slider, "change-value", GTK_SCROLL_JUMP,
                         first + share * (gtk_adjustment_get_upper (range) - first), &handled);
}

static void
test_any_moment (void)
{
  open_model (SHOP);
  press_until ("F5", "Finished");
  g_assert_null (driver_find (TZ_TYPE_STEP_BAR));

  driver_press ("<Shift>F4");
  enter ("soon");
  WAIT_UNTIL (driver_find_words ("0 or more"));
  enter ("32,5");
  WAIT_UNTIL (driver_find_words ("will jump from 30 to 35"));

  slide_to (0);
  WAIT_UNTIL (driver_find_words ("will jump from 0 to 10"));
  slide_to (1);
  WAIT_UNTIL (driver_find_words ("The run is over"));
  slide_to (0.5);
  WAIT_UNTIL (driver_find_words ("Paused"));
  g_assert_cmpfloat (get_status ()->progress.clock, >, 10);
  g_assert_cmpfloat (get_status ()->progress.clock, <, 110);
}

static void
test_console (void)
{
  open_model (SHOP);
  press_until ("F5", "Finished");
  press_until ("<Control>j", "Give the run a command");
  enter ("SHOW AC1+1000");
  WAIT_UNTIL (driver_find_words ("› SHOW AC1+1000") && driver_find_words ("1110"));
  enter ("START 2");
  WAIT_UNTIL (driver_find_words ("Model time 160"));
  enter ("SHOW Q$Lime");
  WAIT_UNTIL (driver_find_words ("The model has no"));

  gtk_window_present (GTK_WINDOW (driver_get_window ()));
  WAIT_UNTIL (gtk_widget_has_focus (GTK_WIDGET (get_focused_entry ())));
  gtk_editable_set_text (get_focused_entry (), "RES");
  driver_run ("xdotool key Up Up Up Up");
  WAIT_UNTIL (g_str_equal (gtk_editable_get_text (get_focused_entry ()), "SHOW AC1+1000"));
  driver_run ("xdotool key Down Down Down Down");
  WAIT_UNTIL (g_str_equal (gtk_editable_get_text (get_focused_entry ()), "RES"));
}

static void
test_journal (void)
{
  open_model (SHOP "SHOW 12345\n");
  press_until ("F5", "Finished");
  press_on_line ("F9", 7);
  press_until ("F5", "Paused");
  driver_press ("<Shift>F5");
  driver_click ("Journal");
  WAIT_UNTIL (driver_find_words ("Run 2 was stopped at model time 35."));
  WAIT_UNTIL (driver_find_words ("Time 35: transaction 1 reaches a breakpoint."));
  WAIT_UNTIL (driver_find_words ("Run 1 finished at model time 110."));
  WAIT_UNTIL (driver_find_words ("12345"));
}

static void
test_slow_motion (void)
{
  open_model (SHOP);
  press_on_line ("F9", 3);
  press_until ("<Control>F5", "will jump from 0 to 10");
  g_assert_true (is_slow ());
  WAIT_UNTIL (driver_find_words ("reached a breakpoint"));
  g_assert_false (is_slow ());

  press_until ("<Control>F5", "entered QUEUE");
  driver_press ("F4");
  g_assert_false (is_slow ());

  driver_press ("<Control>F5");
  g_assert_true (is_slow ());
  driver_press ("F5");
  g_assert_false (is_slow ());

  driver_press ("<Control>F5");
  driver_replace ("START 4", "START 5");
  g_assert_false (is_slow ());
}

static void
test_slow_motion_declined (void)
{
  static const char *const questions[][2] = { { CUSTOMERS "START 4\n", "Which GPSS" },
                                              { WORLD CUSTOMERS, "Has No START" } };

  for (guint i = 0; i < G_N_ELEMENTS (questions); i++)
    {
      open_model (questions[i][0]);
      gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "debug.controls", NULL);
      press_until ("<Control>F5", questions[i][1]);
      driver_click ("Cancel");
      WAIT_UNTIL (!driver_find_words (questions[i][1]));
      g_assert_false (is_slow ());
      driver_press ("<Control>w");
    }
}

static void
test_study_hides_the_steps (void)
{
  open_model (SHOP);
  press_until ("F11", "will jump from 0 to 10");
  press_until ("<Control>6", "Run Study");
  g_assert_null (driver_find (TZ_TYPE_STEP_BAR));
  driver_press ("<Control>1");
  WAIT_UNTIL (driver_find (TZ_TYPE_STEP_BAR));
}

static int
get_top_line (GtkTextView *view)
{
  GdkRectangle visible;
  GtkTextIter top;

  gtk_text_view_get_visible_rect (view, &visible);
  gtk_text_view_get_line_at_y (view, &top, visible.y, NULL);
  return gtk_text_iter_get_line (&top);
}

static void
step_and_wait_for_text (GtkTextView *view)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);

  gtk_text_buffer_set_modified (buffer, FALSE);
  driver_press ("F11");
  WAIT_UNTIL (gtk_text_buffer_get_modified (buffer) && !g_main_context_pending (NULL));
}

static void
test_report_keeps_its_place (void)
{
  g_autofree char *shown = NULL;
  GtkWidget *report;
  GtkTextView *view;
  GtkTextIter place;

  open_model (WORLD CUSTOMERS CUSTOMERS CUSTOMERS CUSTOMERS CUSTOMERS CUSTOMERS CUSTOMERS "START 4\n");
  press_until ("F11", "will jump");
  driver_press ("<Control>3");
  WAIT_UNTIL ((report = driver_find (TZ_TYPE_REPORT_VIEW)) != NULL);
  view = GTK_TEXT_VIEW (gtk_widget_get_template_child (report, TZ_TYPE_REPORT_VIEW, "view"));
  step_and_wait_for_text (view);

  gtk_text_buffer_get_iter_at_line (gtk_text_view_get_buffer (view), &place, 20);
  gtk_text_view_scroll_to_mark (
      view, gtk_text_buffer_create_mark (gtk_text_view_get_buffer (view), NULL, &place, TRUE), 0, TRUE, 0, 0);
  WAIT_UNTIL (get_top_line (view) == 20);
  for (guint i = 0; i < 3; i++)
    step_and_wait_for_text (view);
  g_assert_cmpint (get_top_line (view), ==, 20);

  g_object_get (gtk_text_view_get_buffer (view), "text", &shown, NULL);
  g_assert_cmpstr (shown, ==, tz_report_view_get_text (TZ_REPORT_VIEW (report)));
}

static void
begin_long_step_back (void)
{
  press_until ("F5", "Running");
  WAIT_UNTIL (get_status ()->progress.steps > 1000000);
  press_until ("F4", "Paused");
  driver_press ("<Shift>F11");
}

static void
close_tab (void)
{
  TzRun *run = g_object_ref (get_run ());

  driver_press ("<Control>w");
  driver_wait_for_end (run);
}

static void
test_closing (void)
{
  open_model (ENDLESS);
  begin_long_step_back ();
  close_tab ();

  open_model (ENDLESS);
  press_until ("<Control>F5", "will jump");
  close_tab ();

  open_model (ENDLESS);
  press_on_line ("<Shift>F9", 3);
  enter ("AC1 < 0");
  press_until ("F5", "Running");
  close_tab ();
}

static void
test_editing (void)
{
  TzBlockCounts counts;

  open_model (ENDLESS);
  begin_long_step_back ();
  driver_replace ("ADVANCE 4\n", "");
  WAIT_UNTIL (driver_find_words ("A step forward begins a new run."));
  g_assert_false (tz_run_gutter_get_counts (driver_find (TZ_TYPE_RUN_GUTTER), 1, &counts));

  press_until ("F5", "Running");
  driver_replace ("GENERATE 10", "GENERATE 7");
  press_until ("F11", "will jump from 0 to 7");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/debugger/breakpoint", test_breakpoint);
  driver_add_test ("/debugger/breakpoint-follows-edits", test_breakpoint_follows_edits);
  driver_add_test ("/debugger/breakpoint-outlives-reading", test_breakpoint_outlives_reading);
  driver_add_test ("/debugger/halt-time-is-rounded", test_halt_time_is_rounded);
  driver_add_test ("/debugger/problem-mark-keeps-its-fix", test_problem_mark_keeps_its_fix);
  driver_add_test ("/debugger/condition", test_condition);
  driver_add_test ("/debugger/back-from-stop", test_back_from_stop);
  driver_add_test ("/debugger/any-moment", test_any_moment);
  driver_add_test ("/debugger/console", test_console);
  driver_add_test ("/debugger/journal", test_journal);
  driver_add_test ("/debugger/slow-motion", test_slow_motion);
  driver_add_test ("/debugger/slow-motion-declined", test_slow_motion_declined);
  driver_add_test ("/debugger/study-hides-the-steps", test_study_hides_the_steps);
  driver_add_test ("/debugger/report-keeps-its-place", test_report_keeps_its_place);
  driver_add_test ("/debugger/closing", test_closing);
  driver_add_test ("/debugger/editing", test_editing);

  return scratch_run_tests ();
}
