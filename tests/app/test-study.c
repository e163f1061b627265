/* The Study view. */

#include "driver.h"

#include "app/charts/tz-chart-view.h"
#include "app/export/tz-export-dialog.h"
#include "app/study/tz-factor-field.h"
#include "app/study/tz-findings-view.h"
#include "app/study/tz-measure-picker.h"
#include "app/study/tz-plan-editor.h"
#include "files/tz-sidecar.h"
#include "readback.h"
#include "study/tz-plan.h"

#define WORLD "* tranzakt: dialect=world\n"
#define MM1(service, customers)                                                                                 \
  " GENERATE (Exponential(1,0,10))\n QUEUE Line\n SEIZE Till\n DEPART Line\n ADVANCE (Exponential(2,0," service \
  "))\n RELEASE Till\n TERMINATE 1\n START " customers "\n"

/* With work of 25 every 10, three tills are the fewest that leave no queue. */
#define TILLS(names, work)                                                                                   \
  WORLD names "Tills STORAGE 2\n GENERATE 10\n QUEUE Line\n ENTER Tills\n DEPART Line\n ADVANCE " work       \
              "\n LEAVE Tills\n TERMINATE 1\n START 50\n"

enum
{
  MOST_CLICKS = 10,
  /* Of the loads from 0.1 to 0.9. */
  N_LOADS = 9,
};

/* The curves of a chart. */
enum
{
  SIMULATION,
  THEORY,
};

static guint
click (const char *words)
{
  driver_click (words);
  return 1;
}

static GtkWidget *
find_below (GtkWidget *widget, GType type, const char *id)
{
  GtkWidget *found = NULL;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type)
      && (id == NULL || g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_below (child, type, id);

  return found;
}

/* The part of that name in the template of a widget that is in view. */
static gpointer
find_part (GType owner, const char *id)
{
  WAIT_UNTIL (driver_find (owner));
  return find_below (driver_find (owner), GTK_TYPE_WIDGET, id);
}

static const char *
get_values (void)
{
  return gtk_editable_get_text (find_part (TZ_TYPE_FACTOR_FIELD, "values"));
}

static void
open_study (const char *name, const char *text)
{
  driver_open_text (name, text);
  driver_press ("<Control>6");
  WAIT_UNTIL (driver_find_words ("Mean wait"));
}

static void
show_options (void)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (gtk_widget_get_parent (driver_find_words ("Options"))),
                                TRUE);
}

static void
wait_for_end (void)
{
  WAIT_UNTIL (driver_find_words ("Export Report")
              && gtk_widget_is_sensitive (driver_find_words ("Export Report"))
              && gtk_widget_is_sensitive (driver_find_words ("Run Study")));
}

static void
run_study (void)
{
  driver_click ("Run Study");
  wait_for_end ();
}

/* The points that have a value, in the chart's curve of that index. */
static guint
count_drawn (guint index)
{
  TzChartView *view = driver_find (TZ_TYPE_CHART_VIEW);
  const TzFigure *figure = view != NULL ? tz_chart_view_get_figure (view) : NULL;
  const GArray *curves = figure != NULL ? ((TzChart *) figure->charts->pdata[0])->curves : NULL;
  const TzCurve *curve = curves != NULL && index < curves->len ? &g_array_index (curves, TzCurve, index)
                                                               : NULL;
  guint count = 0;

  for (guint i = 0; curve != NULL && i < curve->data->len; i++)
    count += !isnan (tz_curve_get (curve, i)->y);

  return count;
}

/* A right click on the text, "Vary This…" in its menu, and Enter for the name that is offered. */
static guint
vary (const char *words)
{
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER (driver_get_document ());
  GtkTextIter place;

  gtk_text_buffer_get_start_iter (buffer, &place);
  g_assert_true (gtk_text_iter_forward_search (&place, words, 0, &place, NULL, NULL));
  gtk_text_buffer_place_cursor (buffer, &place);
  gtk_widget_activate_action (driver_find (GTK_SOURCE_TYPE_VIEW), "editor.vary", NULL);
  WAIT_UNTIL (driver_find_words ("Name for this number"));
  g_signal_emit_by_name (find_below (driver_find (GTK_TYPE_POPOVER), GTK_TYPE_ENTRY, NULL), "activate");

  return 3;
}

/* The model has no EQU and has never been run, which is the longest way. */
static void
test_wait_against_load (void)
{
  g_autoptr (GFile) file = scratch_file ("lab.docx");
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *xml = NULL;
  g_autofree char *text = NULL;
  guint clicks = 0;

  driver_open_text ("load.gpss", WORLD MM1 ("7", "500"));
  clicks += vary ("7))");
  WAIT_UNTIL (g_str_equal (get_values (), "1:9"));
  clicks += click ("Run Study");
  wait_for_end ();
  WAIT_UNTIL (count_drawn (SIMULATION) == N_LOADS && count_drawn (THEORY) > N_LOADS);
  WAIT_UNTIL (driver_find_words ("M/M/1") && driver_find_words ("81.0"));

  clicks += click ("Export Report");
  WAIT_UNTIL (driver_find (TZ_TYPE_EXPORT_DIALOG));
  clicks += click ("Export…");
  driver_save_to (file);
  clicks++;
  WAIT_UNTIL (driver_find_words ("lab.docx"));
  g_assert_cmpuint (clicks, <=, MOST_CLICKS);

  bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  xml = unzip (bytes, "word/document.xml");
  text = read_text (xml);
  assert_has (text, "M/M/1");
  assert_has (text, "– Mean wait");
  /* 9 · 0.9 / (1 − 0.9) */
  assert_has (text, "81.0");
}

static void
test_vary_is_one_edit (void)
{
  g_autofree char *text = NULL;

  driver_open_text ("undo.gpss", WORLD MM1 ("7", "50"));
  vary ("7))");
  g_assert_true (driver_has_text ("Service EQU 7\n"));
  g_assert_true (driver_has_text ("(2,0,Service)"));
  run_study ();

  gtk_text_buffer_undo (GTK_TEXT_BUFFER (driver_get_document ()));
  text = tz_document_dup_text (driver_get_document ());
  g_assert_cmpstr (text, ==, WORLD MM1 ("7", "50"));
  WAIT_UNTIL (driver_find_words ("model has changed since this study"));

  gtk_text_buffer_redo (GTK_TEXT_BUFFER (driver_get_document ()));
  WAIT_UNTIL (!driver_find_words ("has changed since"));
}

static gboolean
has_kept_values (const char *values)
{
  g_autoptr (GKeyFile) keys = tz_sidecar_load (tz_document_get_file (driver_get_document ()), NULL);
  g_autoptr (TzPlan) plan = keys != NULL ? tz_plan_load (keys) : NULL;

  return plan != NULL && g_str_equal (((TzFactor *) plan->factors->pdata[0])->values, values);
}

static void
test_plan_is_kept (void)
{
  open_study ("kept.gpss", TILLS ("", "25"));
  run_study ();
  gtk_editable_set_text (find_part (TZ_TYPE_FACTOR_FIELD, "values"), "2 4 8");
  WAIT_UNTIL (driver_find_words ("form has changed") && has_kept_values ("2 4 8"));

  driver_stop ();
  driver_start ();
  open_study ("kept.gpss", TILLS ("", "25"));
  WAIT_UNTIL (g_str_equal (get_values (), "2 4 8"));
}

static gboolean
is_drawn_against (const char *title)
{
  TzChartView *view = driver_find (TZ_TYPE_CHART_VIEW);
  const TzFigure *figure = view != NULL ? tz_chart_view_get_figure (view) : NULL;

  return figure != NULL && g_str_equal (figure->x_title, title);
}

static void
test_axis (void)
{
  open_study ("axis.gpss", WORLD "Work EQU 7\n" MM1 ("Work", "50"));
  run_study ();
  WAIT_UNTIL (is_drawn_against ("Load ρ"));
  gtk_drop_down_set_selected (find_part (TZ_TYPE_FINDINGS_VIEW, "axis_choice"), 0);
  WAIT_UNTIL (is_drawn_against ("Work"));
  g_assert_null (driver_find_words ("has changed since"));

  driver_stop ();
  driver_start ();
  open_study ("axis.gpss", WORLD "Work EQU 7\n" MM1 ("Work", "50"));
  run_study ();
  WAIT_UNTIL (is_drawn_against ("Work"));
}

static void
test_best_point (void)
{
  GtkWidget *first_bounds;

  open_study ("best.gpss", TILLS ("", "25"));
  show_options ();
  gtk_drop_down_set_selected (find_part (TZ_TYPE_PLAN_EDITOR, "objective"), 1);
  first_bounds = gtk_widget_get_next_sibling (
      gtk_widget_get_first_child (find_part (TZ_TYPE_PLAN_EDITOR, "bounds")));
  gtk_editable_set_text (GTK_EDITABLE (gtk_widget_get_last_child (first_bounds)), "0,5");
  run_study ();
  WAIT_UNTIL (driver_find_words ("Tills = 3"));
}

static void
test_three_factors (void)
{
  g_autoptr (GFile) file = scratch_file ("grid.csv");
  g_autofree char *csv = NULL;
  GtkWidget *field;

  open_study ("grid.gpss", TILLS ("Work EQU 25\nRest EQU 0\n", "(Work+Rest)"));
  field = driver_find (TZ_TYPE_FACTOR_FIELD);
  for (const char *const *values = TZ_ARGUMENTS ("15 25", "0 1"); *values != NULL; values++)
    {
      field = gtk_widget_get_next_sibling (field);
      g_assert_true (gtk_widget_get_visible (field));
      gtk_drop_down_set_selected (GTK_DROP_DOWN (find_below (field, GTK_TYPE_DROP_DOWN, NULL)), 1);
      gtk_editable_set_text (GTK_EDITABLE (find_below (field, GTK_TYPE_ENTRY, "values")), *values);
    }
  run_study ();
  WAIT_UNTIL (count_drawn (0) == 5 && count_drawn (3) == 5);

  gtk_widget_activate_action (driver_find (TZ_TYPE_CHART_VIEW), "findings.save", "s", "csv");
  driver_save_to (file);
  WAIT_UNTIL (driver_find_words ("grid.csv"));
  g_assert_true (g_file_load_contents (file, NULL, &csv, NULL, NULL, NULL));
  assert_has (csv, "Tills,Work,Rest,measure,mean");
  assert_has (csv, "\n2,15,0,\"QT$Line\",0,");
}

/* The storage only follows Count, so the form begins with the switch above them. */
static void
test_switch (void)
{
  open_study ("switch.gpss", WORLD
              "Slow EQU 1\nCount EQU 2\nTills STORAGE Count\n GENERATE 10\n QUEUE Line\n ENTER Tills\n"
              " DEPART Line\n TEST E Slow,1,Done\n ADVANCE 5\nDone LEAVE Tills\n TERMINATE 1\n START 9\n");
  g_assert_cmpstr (get_values (), ==, "0 1");
}

static void
test_picked_theory (void)
{
  GtkWidget *row;

  open_study ("picked.gpss", TILLS ("", "25"));
  show_options ();
  /* M/M/c, after the two choices that are no system. */
  gtk_drop_down_set_selected (find_part (TZ_TYPE_PLAN_EDITOR, "theory"), 2 + TZ_QUEUEING_MMC);
  row = gtk_widget_get_first_child (find_part (TZ_TYPE_PLAN_EDITOR, "parameters"));
  for (const char *const *text = TZ_ARGUMENTS ("10", "25", "", "Tills"); *text != NULL; text++)
    {
      gtk_editable_set_text (GTK_EDITABLE (gtk_widget_get_last_child (row)), *text);
      row = gtk_widget_get_next_sibling (row);
    }
  run_study ();
  /* Erlang's C formula for three servers and a load of 2.5. */
  WAIT_UNTIL (driver_find_words ("35.1"));

  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished") && driver_find_words ("M/M/2"));
}

static void
test_mistakes (void)
{
  GtkEditable *expression;

  open_study ("stop.gpss", WORLD "Mean EQU 5\n GENERATE 10\n QUEUE Line\n ADVANCE (Mean-3)\n DEPART Line\n"
                                 " TERMINATE 1\n START 20\n");
  gtk_editable_set_text (find_part (TZ_TYPE_FACTOR_FIELD, "values"), "2 4 6");
  run_study ();
  WAIT_UNTIL (driver_find_words ("A run stopped at Mean = 2") && count_drawn (SIMULATION) == 2);

  expression = find_part (TZ_TYPE_MEASURE_PICKER, "entry");
  gtk_editable_set_text (expression, "QT$Line+");
  g_signal_emit_by_name (expression, "activate");
  driver_click ("Run Study");
  WAIT_UNTIL (driver_find_words ("“QT$Line+”"));
}

/* The second point would run for hours. */
static void
test_cancel_keeps_results (void)
{
  open_study ("long.gpss", WORLD "Guests EQU 5\n" MM1 ("7", "Guests"));
  gtk_editable_set_text (find_part (TZ_TYPE_FACTOR_FIELD, "values"), "10 2000000000");
  driver_click ("Run Study");
  WAIT_UNTIL (count_drawn (SIMULATION) == 1 && driver_find_words ("Runs:"));
  driver_click ("Cancel");
  wait_for_end ();
  g_assert_cmpuint (count_drawn (SIMULATION), ==, 1);

  /* The window is closed on a study that is under way. */
  driver_click ("Run Study");
  WAIT_UNTIL (driver_find_words ("Runs:"));
}

static void
test_warm_up (void)
{
  /* A backlog of 200 is worked off by about the time 1000. */
  open_study ("warm.gpss", WORLD " GENERATE ,,,200\n TRANSFER ,In\n GENERATE 10\nIn QUEUE Line\n SEIZE Till\n"
                                 " DEPART Line\n ADVANCE 3\n RELEASE Till\n TERMINATE 1\n START 1200\n");
  show_options ();
  driver_click ("Suggest");
  driver_click ("Use It");
  g_assert_cmpfloat_with_epsilon (
      g_ascii_strtod (gtk_editable_get_text (find_part (TZ_TYPE_PLAN_EDITOR, "warm_up_field")), NULL), 900,
      200);
}

static void
test_theory_of_one_run (void)
{
  driver_open_text ("one.gpss", WORLD MM1 ("5", "500"));
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("M/M/1"));

  driver_replace ("0,5)", "0,12)");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("steady state"));

  driver_replace ("(Exponential(1,0,10))", "20,5");
  driver_press ("F5");
  WAIT_UNTIL (!driver_find_words ("M/M/1"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/study/wait-against-load", test_wait_against_load);
  driver_add_test ("/study/vary-is-one-edit", test_vary_is_one_edit);
  driver_add_test ("/study/plan-is-kept", test_plan_is_kept);
  driver_add_test ("/study/axis", test_axis);
  driver_add_test ("/study/best-point", test_best_point);
  driver_add_test ("/study/three-factors", test_three_factors);
  driver_add_test ("/study/switch", test_switch);
  driver_add_test ("/study/picked-theory", test_picked_theory);
  driver_add_test ("/study/mistakes", test_mistakes);
  driver_add_test ("/study/cancel-keeps-results", test_cancel_keeps_results);
  driver_add_test ("/study/warm-up", test_warm_up);
  driver_add_test ("/study/theory-of-one-run", test_theory_of_one_run);

  return scratch_run_tests ();
}
