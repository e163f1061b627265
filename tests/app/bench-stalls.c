/* The longest that the window is kept from its user by a run, by each view of its results, by a study and by
 * an export. */

#include "turns.h"

#include "app/compare/tz-compare-button.h"
#include "app/results/tz-section-table.h"

#define FLOOD                                                                                                \
  "* tranzakt: dialect=world\nGENERATE 1\nTRACE\nQUEUE Line\nDEPART Line\nTERMINATE 1\n"                     \
  "PROCEDURE Flood() BEGIN WHILE (1) DO DoCommand(\"START 20\"); END;\nSHOW Flood()\nSTART 1\n"

/* What follows an action, such as painting and layout, counts as its own. */
static void
settle (const char *what)
{
  turns_take_for (400);
  turns_print (what);
}

static void
run (const char *what)
{
  turns_press ("F5");
  TURN_UNTIL (turns_is_run_over ());
  settle (what);
}

static void
show_view (const char *name)
{
  turns_activate (NULL, "results.view", g_variant_new_string (name));
  settle (name);
}

static void
click (gpointer button)
{
  Milliseconds start = stopwatch_now ();

  g_signal_emit_by_name (gtk_widget_get_ancestor (button, GTK_TYPE_BUTTON), "clicked");
  turns_note (start);
}

static void export(const char *name)
{
  g_autoptr (GFile) file = scratch_file (name);

  turns_press ("<Control><Shift>e");
  settle ("the export dialog");
  click (driver_find_words ("Export…"));
  driver_save_to (file);
  TURN_UNTIL (g_file_query_exists (file, NULL));
  settle (name);
}

static void
measure_desks (guint n_desks)
{
  GtkWidget *compare;

  g_print ("%u desks\n", n_desks);
  turns_open_desks (n_desks, 480);
  run ("a run");
  show_view ("tables");
  turns_activate (driver_find (TZ_TYPE_SECTION_TABLE), "table.sort", g_variant_new_uint32 (2));
  settle ("sorting");
  show_view ("report");
  show_view ("charts");
  show_view ("diagram");
  show_view ("debug");
  show_view ("answer");
  export(n_desks <= 10 * LAB_DESKS ? "report.docx" : "report.xlsx");

  driver_replace ("ADVANCE 16", "ADVANCE 17");
  turns_press ("F5");
  compare = driver_find (TZ_TYPE_COMPARE_BUTTON);
  TURN_UNTIL (gtk_widget_get_sensitive (compare));
  settle ("another run");
  click (compare);
  settle ("the comparison");
  gtk_window_close (gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())));

  show_view ("study");
  click (driver_find_words ("Run Study"));
  turns_take_for (600);
  settle ("a study");
}

static void
measure_lab (void)
{
  measure_desks (LAB_DESKS);
}

static void
measure_hundredfold (void)
{
  measure_desks (100 * LAB_DESKS);
}

static void
measure_tenfold (void)
{
  measure_desks (10 * LAB_DESKS);
}

static void
measure_10000_entities (void)
{
  measure_desks (5000);
}

static void
measure_flood (void)
{
  driver_open_text ("flood.gpss", FLOOD);
  driver_click ("Journal");
  turns_take_for (300);
  turns_forget ();
  turns_press ("F5");
  turns_take_for (1500);
  turns_print ("a flood of notes and reports");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/stalls/lab", measure_lab);
  driver_add_test ("/stalls/tenfold", measure_tenfold);
  driver_add_test ("/stalls/hundredfold", measure_hundredfold);
  driver_add_test ("/stalls/10000-entities", measure_10000_entities);
  driver_add_test ("/stalls/flood", measure_flood);

  return scratch_run_tests ();
}
