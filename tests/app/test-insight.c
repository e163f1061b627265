/* Results that explain themselves: the tables, the key figures and the observations. */

#include "driver.h"

#include "app/results/tz-key-figures.h"
#include "app/results/tz-observation-list.h"
#include "app/results/tz-row-popover.h"
#include "app/results/tz-section-table.h"
#include "app/study/tz-study-view.h"

#define WORLD "* tranzakt: dialect=world\n"
#define SHOP(gap, ending)                                                                                    \
  WORLD " GENERATE " gap                                                                                     \
        "\n QUEUE Line\n SEIZE Joe\n DEPART Line\n ADVANCE 12\n RELEASE Joe\n TERMINATE" ending              \
        "\n GENERATE 480\n TERMINATE 1\n START 1\n"
#define VALUES                                                                                               \
  WORLD                                                                                                      \
  " GENERATE 1\n SAVEVALUE Ant,100\n SAVEVALUE Bee,9\n SAVEVALUE Cat,20\n SAVEVALUE Dog,9\n TERMINATE 1\n START 1\n"

static void
run (const char *name, const char *text)
{
  driver_open_text (name, text);
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
}

static void
act (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), action, NULL));
}

static int
get_cursor_line (void)
{
  GtkTextIter cursor = tz_document_get_cursor (driver_get_document ());

  return gtk_text_iter_get_line (&cursor) + 1;
}

static graphene_rect_t
locate (const char *words)
{
  graphene_rect_t bounds = { 0 };

  WAIT_UNTIL (
      driver_find_words (words)
      && gtk_widget_compute_bounds (driver_find_words (words), GTK_WIDGET (driver_get_window ()), &bounds)
      && bounds.size.height > 0);
  return bounds;
}

/* With the real pointer; `then` is a further command of xdotool. */
static void
point_at (const char *words, const char *then)
{
  graphene_rect_t bounds = locate (words);
  graphene_point_t middle;
  g_autofree char *command = NULL;
  double left, top;

  graphene_rect_get_center (&bounds, &middle);
  gtk_native_get_surface_transform (GTK_NATIVE (driver_get_window ()), &left, &top);
  command = g_strdup_printf ("xdotool mousemove %d %d sleep 0.1 mousemove_relative 1 0 %s",
                             (int) (left + (double) middle.x), (int) (top + (double) middle.y), then);
  driver_run (g_strchomp (command));
}

static gboolean
are_in_order (const char *const *names)
{
  for (; names[1] != NULL; names++)
    if (locate (names[0]).origin.y >= locate (names[1]).origin.y)
      return FALSE;

  return TRUE;
}

static void
test_tooltips (void)
{
  run ("tips.gpss", SHOP ("20", ""));
  point_at ("JOE · UTIL.", "");
  WAIT_UNTIL (driver_find_words ("JOE: UTIL. = busy time ÷ run time = 276 ÷ 480 = 0.575"));

  driver_press ("<Control>2");
  point_at ("OWNER", "");
  WAIT_UNTIL (driver_find_words ("It is not the number of arrivals."));
  point_at ("12.000", "");
  WAIT_UNTIL (driver_find_words ("JOE: AVE. TIME = busy time ÷ ENTRIES = 276 ÷ 23 = 12.000"));
}

static void
test_row (void)
{
  run ("row.gpss", SHOP ("20", ""));
  driver_press ("<Control>2");
  WAIT_UNTIL (driver_find (GTK_TYPE_COLUMN_VIEW) && driver_find_words ("0.575"));

  g_signal_emit_by_name (driver_find (GTK_TYPE_COLUMN_VIEW), "activate", 0);
  WAIT_UNTIL (driver_find_words ("UTIL. = busy time ÷ run time = 276 ÷ 480 = 0.575"));
  driver_click ("Go to Line 4");
  g_assert_cmpint (get_cursor_line (), ==, 4);
  g_assert_null (driver_find (TZ_TYPE_ROW_POPOVER));

  point_at ("0.575", "click 1");
  driver_move_away ();
  driver_click ("Show Chart");
  WAIT_UNTIL (driver_find_words ("Customize") && driver_find_words ("(2)"));
}

static void
test_table_is_the_answer (void)
{
  run (
      "sample.gpss",
      "* tranzakt: dialect=world\nSample TABLE AC1,0,10,5\n GENERATE 10\n TABULATE Sample\n TERMINATE 1\n START 3\n");
  WAIT_UNTIL (driver_find_words ("SAMPLE · STD.DEV.") && driver_find_words ("20.000"));
}

static void
test_time_in_system (void)
{
  run (
      "stay.gpss", WORLD
      " GENERATE 10\n QUEUE All\n SEIZE Joe\n ADVANCE 4\n RELEASE Joe\n DEPART All\n TERMINATE 1\n START 3\n");
  WAIT_UNTIL (driver_find_words ("Mean time in the system") && driver_find_words ("4.000"));
  g_assert_null (driver_find_words ("Mean wait"));
}

static void
test_wheel_over_table (void)
{
  GtkWidget *page;

  run ("wheel.gpss", SHOP ("20", ""));
  driver_press ("<Control>2");
  WAIT_UNTIL (driver_find_words ("ENTRY COUNT"));
  page = gtk_widget_get_ancestor (driver_find (TZ_TYPE_SECTION_TABLE), GTK_TYPE_SCROLLED_WINDOW);

  point_at ("0.575", "click 5");
  WAIT_UNTIL (gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (page)))
              > 0);
}

static void
test_derived_tables (void)
{
  run ("branch.gpss", WORLD " GENERATE 10\n TEST L AC1,35,Late\n TERMINATE 1\nLate TERMINATE 1\n START 8\n");
  driver_press ("<Control>2");
  WAIT_UNTIL (driver_find_words ("Branches") && driver_find_words ("4 TERMINATE (LATE)")
              && driver_find_words ("0.625"));

  driver_replace ("TEST L AC1,35,Late", "TRANSFER ,Late");
  driver_press ("F5");
  WAIT_UNTIL (driver_find (TZ_TYPE_KEY_FIGURES));
  driver_press ("<Control>2");
  WAIT_UNTIL (driver_find_words ("ENTRY COUNT"));
  g_assert_null (driver_find_words ("Branches"));
}

static void
test_sorting (void)
{
  run ("values.gpss", VALUES);
  driver_press ("<Control>2");
  WAIT_UNTIL (are_in_order (TZ_ARGUMENTS ("ANT", "BEE", "CAT", "DOG")));

  point_at ("Value\nVALUE", "click 1");
  driver_move_away ();
  WAIT_UNTIL (are_in_order (TZ_ARGUMENTS ("BEE", "DOG", "CAT", "ANT")));
  gtk_widget_activate_action (driver_find (TZ_TYPE_SECTION_TABLE), "table.sort", "u",
                              tz_section_find_column (TZ_SECTION_SAVEVALUES, "value"));
  WAIT_UNTIL (are_in_order (TZ_ARGUMENTS ("ANT", "CAT", "BEE", "DOG")));

  /* New figures take their places in the chosen order. */
  driver_replace ("Dog,9", "Dog,777");
  driver_press ("F5");
  WAIT_UNTIL (driver_find (TZ_TYPE_KEY_FIGURES));
  driver_press ("<Control>2");
  WAIT_UNTIL (are_in_order (TZ_ARGUMENTS ("DOG", "ANT", "CAT", "BEE")));
}

static void
test_mending (void)
{
  run ("early.gpss", SHOP ("10", " 1"));
  WAIT_UNTIL (driver_find_words ("The first customer ended the run at 22, before the timer at 480."));
  driver_click ("Leave It to the Timer");
  g_assert_true (driver_has_text (" TERMINATE\n GENERATE 480"));
  WAIT_UNTIL (!gtk_widget_is_sensitive (driver_find_words ("Leave It to the Timer")));

  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("The queue LINE has reached"));
  driver_click ("Line 3");
  g_assert_cmpint (get_cursor_line (), ==, 3);

  gtk_widget_activate (gtk_widget_get_last_child (driver_find (TZ_TYPE_OBSERVATION_LIST)));
  WAIT_UNTIL (driver_find_words ("1 observation about this run"));
  g_assert_null (driver_find_words ("The queue LINE has reached"));
  gtk_widget_activate (gtk_widget_get_last_child (driver_find (TZ_TYPE_OBSERVATION_LIST)));
  WAIT_UNTIL (driver_find_words ("The queue LINE has reached"));
}

static void
test_replicating (void)
{
  run ("few.gpss", SHOP ("15,14", ""));
  driver_click ("Replicate");
  WAIT_UNTIL (driver_find (TZ_TYPE_STUDY_VIEW) && driver_find_words ("Mean wait (Line)")
              && driver_find (TZ_TYPE_SECTION_TABLE));
  g_assert_null (driver_find_words ("The form"));
}

static void
test_own_study (void)
{
  run ("own.gpss", SHOP ("Gap,14", "\nGap EQU 15"));
  driver_click ("Study");
  driver_click ("Run Study");
  WAIT_UNTIL (driver_find (TZ_TYPE_SECTION_TABLE) || driver_find_words ("Numbers"));
  WAIT_UNTIL (!driver_find_words ("Cancel"));

  driver_press ("<Control>1");
  driver_click ("Replicate");
  WAIT_UNTIL (driver_find_words ("The form still has your own study."));
}

static void
test_stepping (void)
{
  run ("steps.gpss", SHOP ("10", ""));
  WAIT_UNTIL (driver_find (TZ_TYPE_OBSERVATION_LIST));
  act ("run.back-block");
  WAIT_UNTIL (driver_find_words ("Paused"));
  g_assert_null (driver_find (TZ_TYPE_OBSERVATION_LIST));

  /* After an edit, a step begins a new run. */
  driver_press ("<Control>2");
  driver_replace ("ADVANCE 12", "ADVANCE 11");
  act ("run.step-block");
  WAIT_UNTIL (!driver_find_words ("OWNER"));
  while (!driver_find_words ("OWNER"))
    {
      WAIT_UNTIL (driver_find_words ("ENTRY COUNT"));
      act ("run.step-block");
      driver_turn ();
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/insight/tooltips", test_tooltips);
  driver_add_test ("/insight/row", test_row);
  driver_add_test ("/insight/table-is-the-answer", test_table_is_the_answer);
  driver_add_test ("/insight/derived-tables", test_derived_tables);
  driver_add_test ("/insight/time-in-system", test_time_in_system);
  driver_add_test ("/insight/wheel-over-table", test_wheel_over_table);
  driver_add_test ("/insight/sorting", test_sorting);
  driver_add_test ("/insight/mending", test_mending);
  driver_add_test ("/insight/replicating", test_replicating);
  driver_add_test ("/insight/own-study", test_own_study);
  driver_add_test ("/insight/stepping", test_stepping);

  return scratch_run_tests ();
}
