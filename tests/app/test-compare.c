/* Kept runs, and the window that compares them. */

#include "driver.h"

#include "app/charts/tz-chart-view.h"
#include "app/compare/tz-compare-button.h"
#include "app/compare/tz-compare-window.h"

/* The 20th customer arrives at 200, so the run lasts until 205 and the barber is busy for 100 of that. */
#define MODEL                                                                                                  \
  "* tranzakt: dialect=world\n GENERATE 10\n QUEUE Line\n SEIZE Joe\n DEPART Line\n ADVANCE 5\n RELEASE Joe\n" \
  " TERMINATE 1\n START 20\n"

static void
run_until_shown (const char *words)
{
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words (words) != NULL);
}

static GtkWidget *
compare_two_runs (void)
{
  GtkWidget *button;

  driver_open_text ("barber.gpss", MODEL);
  run_until_shown ("0.488");
  button = driver_find (TZ_TYPE_COMPARE_BUTTON);
  g_assert_false (gtk_widget_get_sensitive (button));

  driver_replace ("ADVANCE 5", "ADVANCE 8 ; <b>slow</b> & sure");
  driver_press ("F5");
  WAIT_UNTIL (gtk_widget_get_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
  WAIT_UNTIL (driver_find_words ("+60.0") != NULL);

  return driver_find (TZ_TYPE_COMPARE_WINDOW);
}

static gpointer
find_within (GtkWidget *widget, GType type)
{
  gpointer found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_within (child, type);

  return found;
}

static GtkWidget *
find_button (GtkWidget *widget, const char *action)
{
  GtkWidget *found = NULL;

  if (GTK_IS_BUTTON (widget)
      && g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)), action) == 0)
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_button (child, action);

  return found;
}

static void
test_two_runs (void)
{
  GtkWidget *window = compare_two_runs ();
  TzChartView *view = find_within (window, TZ_TYPE_CHART_VIEW);
  const TzChart *chart;

  WAIT_UNTIL (driver_find_words ("−   6   ADVANCE 5") != NULL);
  WAIT_UNTIL (driver_find_words ("+   6   ADVANCE 8 ; <b>slow</b> & sure"));

  WAIT_UNTIL (tz_chart_view_get_figure (view) != NULL);
  chart = tz_chart_view_get_figure (view)->charts->pdata[0];
  g_assert_cmpuint (chart->curves->len, ==, 2);
  g_assert_cmpfloat (g_array_index (chart->curves, TzCurve, 0).series->end, ==, 205);
  g_assert_cmpstr (g_array_index (chart->curves, TzCurve, 1).label, ==, "Run 2");

  g_assert_true (gtk_widget_is_sensitive (find_button (window, "chart.copy")));

  gtk_check_button_set_active (find_within (window, GTK_TYPE_CHECK_BUTTON), TRUE);
  gtk_drop_down_set_selected (find_within (window, GTK_TYPE_DROP_DOWN), 1);
  WAIT_UNTIL (driver_find_words ("No figure has changed") != NULL);
  WAIT_UNTIL (driver_find_words ("The Text Is the Same"));
}

static void
test_later_runs (void)
{
  GtkWidget *window = compare_two_runs ();
  GtkDropDown *first = find_within (window, GTK_TYPE_DROP_DOWN);

  driver_replace ("ADVANCE 8", "ADVANCE 4");
  run_until_shown ("-50.0");
  g_assert_cmpuint (g_list_model_get_n_items (gtk_drop_down_get_model (first)), ==, 3);

  /* Going back to an earlier text brings that run to the end of the list. */
  driver_replace ("ADVANCE 4", "ADVANCE 8");
  run_until_shown ("+100.0");
  g_assert_cmpuint (g_list_model_get_n_items (gtk_drop_down_get_model (first)), ==, 3);
}

static void
test_saving (void)
{
  GtkWidget *window = compare_two_runs ();
  g_autoptr (GFile) folder = g_file_get_parent (tz_document_get_file (driver_get_document ()));
  g_autoptr (GFile) file = g_file_get_child (folder, "comparison.csv");
  g_autofree char *text = NULL;

  gtk_widget_activate_action (window, "table.save", "s", "csv");
  driver_save_to (file);
  WAIT_UNTIL (driver_find_words ("comparison.csv") != NULL);
  g_assert_true (g_file_load_contents (file, NULL, &text, NULL, NULL, NULL));
  g_assert_nonnull (strstr (text, "\"Summary\",\"End time (END TIME)\",205,208,3,1.46"));

  gtk_widget_activate_action (window, "table.save", "s", "xlsx");
  driver_save_to (tz_document_get_file (driver_get_document ()));
  WAIT_UNTIL (driver_find_words ("must end in .xlsx or .csv"));
  scratch_assert_holds (tz_document_get_file (driver_get_document ()), BYTES (MODEL));

  gtk_widget_activate_action (window, "table.copy", NULL);
  WAIT_UNTIL (driver_find_words ("The table is copied") != NULL);
}

static void
test_closing_the_tab (void)
{
  GtkWidget *window = g_object_ref (compare_two_runs ());

  driver_press ("<Control>s");
  WAIT_UNTIL (!driver_is_modified ());
  driver_press ("<Control>w");
  driver_wait_for_end (window);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");

  driver_add_test ("/compare/two-runs", test_two_runs);
  driver_add_test ("/compare/later-runs", test_later_runs);
  driver_add_test ("/compare/saving", test_saving);
  driver_add_test ("/compare/closing-the-tab", test_closing_the_tab);

  return scratch_run_tests ();
}
