#include "driver.h"

#include "app/charts/tz-chart-view.h"
#include "app/charts/tz-figure-editor.h"

/* A customer comes every 10 units and is served for 25, so the line grows: it is 6 long at the end. */
#define CUSTOMERS                                                                                            \
  "* tranzakt: dialect=world\n"                                                                              \
  "Wait QTABLE Line,10,10,5\nGENERATE 10\nQUEUE Line\nSEIZE Joe\nDEPART Line\nADVANCE 25\nRELEASE Joe\nTERMINATE\n"
#define SHOP CUSTOMERS "GENERATE 105\nTERMINATE 1\nSTART 1\n"

static const TzFigure *
get_figure (void)
{
  TzChartView *view = driver_find (TZ_TYPE_CHART_VIEW);

  return view != NULL ? tz_chart_view_get_figure (view) : NULL;
}

static const TzChart *
get_chart (guint index)
{
  const TzFigure *figure = get_figure ();

  return figure != NULL && index < figure->charts->len ? figure->charts->pdata[index] : NULL;
}

static const TzCurve *
find_curve (guint chart_index, const char *words)
{
  const TzChart *chart = get_chart (chart_index);

  for (guint i = 0; chart != NULL && i < chart->curves->len; i++)
    if (strstr (g_array_index (chart->curves, TzCurve, i).label, words) != NULL)
      return &g_array_index (chart->curves, TzCurve, i);

  return NULL;
}

static gboolean
is_titled (const char *title)
{
  return get_chart (0) != NULL && g_str_equal (get_chart (0)->title, title);
}

static void
activate (const char *detailed_action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (detailed_action, &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (driver_find (TZ_TYPE_CHART_VIEW), name, target));
}

static GtkWidget *
find_named (GtkWidget *widget, const char *id)
{
  GtkWidget *found = g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), id) == 0 ? widget
                                                                                                  : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_named (child, id);

  return found;
}

/* The first of that id in the editor's templates. */
static gpointer
find_field (const char *id)
{
  WAIT_UNTIL (driver_find (TZ_TYPE_FIGURE_EDITOR) != NULL);
  return find_named (driver_find (TZ_TYPE_FIGURE_EDITOR), id);
}

static void
enter_expression (const char *text)
{
  GtkWidget *entry = gtk_widget_get_first_child (find_field ("expressions"));

  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_signal_emit_by_name (entry, "activate");
}

static void
run_and_show_charts (void)
{
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
  driver_press ("<Control>4");
  WAIT_UNTIL (driver_find_words ("Customize") && get_figure () != NULL);
}

static void
add_expression_figure (void)
{
  g_autofree char *action = g_strdup_printf ("figure.add(%d)", TZ_TOPIC_EXPRESSIONS);

  activate (action);
}

static gboolean
file_has (const char *name, const char *words)
{
  g_autoptr (GFile) file = scratch_file (name);
  g_autofree char *text = NULL;

  return g_file_load_contents (file, NULL, &text, NULL, NULL, NULL) && strstr (text, words) != NULL;
}

static void
test_expression (void)
{
  g_autoptr (GFile) csv = scratch_file ("numbers.csv");

  driver_open_text ("shop.gpss", SHOP);
  run_and_show_charts ();
  add_expression_figure ();

  enter_expression ("Q$Line+");
  WAIT_UNTIL (driver_find_words ("cannot be plotted"));
  enter_expression ("Q$Line+7000");
  WAIT_UNTIL (find_curve (0, "Q$Line+7000") != NULL);
  g_assert_null (driver_find_words ("cannot be plotted"));

  driver_click ("Add a Chart Below");
  WAIT_UNTIL (get_chart (1) != NULL && get_chart (1)->curves->len == 1 && find_curve (0, "7000") != NULL);

  activate ("chart.save::csv");
  driver_save_to (csv);
  WAIT_UNTIL (file_has ("numbers.csv", "7006"));
  g_assert_false (file_has ("numbers.csv", "7007"));

  driver_click ("Numbers");
  WAIT_UNTIL (driver_find_cell ("7001"));
  enter_expression ("Q$Line+8000");
  WAIT_UNTIL (driver_find_cell ("8001") && !driver_find_cell ("7001"));
}

static void
test_cancelled_replay (void)
{
  TzRunner *runner;

  driver_open_text (
      "endless.gpss",
      "* tranzakt: dialect=world\nGENERATE 1\nSAVEVALUE Sum+,1\nTERMINATE\nGENERATE 1e15\nTERMINATE 1\nSTART 1\n");
  runner = tz_page_get_runner (tz_window_get_page (driver_get_window ()));
  driver_press ("F5");
  WAIT_UNTIL (get_figure () != NULL);
  driver_press ("<Control>4");
  WAIT_UNTIL (driver_find_words ("Customize"));
  add_expression_figure ();
  enter_expression ("X$Sum+1");
  WAIT_UNTIL (driver_find_words ("when the run ends or is paused"));

  driver_press ("F4");
  WAIT_UNTIL (find_curve (0, "X$Sum+1") != NULL);
  g_assert_cmpfloat (get_figure ()->report->end_time, ==,
                     tz_run_get_status (tz_runner_get_run (runner))->progress.clock);

  /* The result cannot arrive before the main loop turns, so Cancel is in time however fast the replay is. */
  enter_expression ("X$Sum+2");
  g_signal_emit_by_name (
      gtk_widget_get_last_child (find_named (
          find_named (gtk_widget_get_ancestor (find_field ("charts"), ADW_TYPE_BIN), "stage"), "bar")),
      "clicked");
  WAIT_UNTIL (driver_find_words ("needs the model to be run again"));
  g_assert_null (get_figure ());
  driver_click ("Run Again");
  WAIT_UNTIL (find_curve (0, "X$Sum+2") != NULL);
}

static void
test_styling_is_kept (void)
{
  g_autoptr (GFile) sidecar = scratch_file ("shop.gpss.tranzakt");
  g_autoptr (GFile) copy = scratch_file ("copy.gpss");
  g_autoptr (GFile) png = scratch_file ("figure.png");
  g_autoptr (GdkTexture) saved = NULL;

  driver_open_text ("shop.gpss", SHOP);
  run_and_show_charts ();
  driver_click ("Customize");
  activate ("chart.zoom-in");
  WAIT_UNTIL (get_figure ()->view.high - get_figure ()->view.low < 100);
  g_assert_false (g_file_query_exists (sidecar, NULL));

  gtk_editable_set_text (find_field ("width"), "9000");
  g_assert_true (gtk_widget_has_css_class (find_field ("width"), "error"));
  gtk_editable_set_text (find_field ("width"), "101,6");
  g_assert_false (gtk_widget_has_css_class (find_field ("width"), "error"));
  gtk_editable_set_text (find_field ("title"), "<b>Lq & ρ");
  WAIT_UNTIL (is_titled ("<b>Lq & ρ") && file_has ("shop.gpss.tranzakt", "<b>Lq & ρ"));

  driver_press ("<Control><Shift>s");
  driver_save_to (copy);
  WAIT_UNTIL (file_has ("copy.gpss.tranzakt", "<b>Lq & ρ"));
  driver_press ("<Control>w");

  driver_open (copy);
  run_and_show_charts ();
  WAIT_UNTIL (is_titled ("<b>Lq & ρ"));
  driver_press ("<Control>e");
  driver_save_to (png);
  WAIT_UNTIL (driver_find_words ("figure.png"));
  saved = gdk_texture_new_from_file (png, NULL);
  /* Four inches. */
  g_assert_cmpint (gdk_texture_get_width (saved), ==, 1200);

  driver_click ("Customize");
  driver_click ("Restore Defaults");
  WAIT_UNTIL (driver_find_words ("will be lost"));
  driver_click ("Restore");
  WAIT_UNTIL (is_titled ("Queue length") && !file_has ("copy.gpss.tranzakt", "Lq"));
}

static void
test_later_sidecar (void)
{
  g_autoptr (GFile) sidecar = scratch_write ("shop.gpss.tranzakt", BYTES ("[Tranzakt]\nversion=99\n"));

  driver_open_text ("shop.gpss", SHOP);
  WAIT_UNTIL (driver_find_words ("later version"));
  run_and_show_charts ();
  driver_click ("Customize");
  gtk_editable_set_text (find_field ("title"), "Mine");
  WAIT_UNTIL (is_titled ("Mine") && driver_find_words ("Cannot write"));
  scratch_assert_holds (sidecar, BYTES ("[Tranzakt]\nversion=99\n"));
}

static void
test_series_switch (void)
{
  driver_open_text ("two.gpss",
                    CUSTOMERS "GENERATE 7\nQUEUE Hall\nTERMINATE\nGENERATE 105\nTERMINATE 1\nSTART 1\n");
  run_and_show_charts ();
  driver_click ("Customize");
  WAIT_UNTIL (gtk_widget_get_mapped (find_field ("series")));

  g_signal_emit_by_name (
      gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (adw_bin_get_child (find_field ("series")))),
      "activate", 0);
  WAIT_UNTIL (g_array_index (get_chart (0)->curves, TzCurve, 0).hidden);
  g_assert_false (g_array_index (get_chart (0)->curves, TzCurve, 1).hidden);
}

static void
test_copy_and_save_all (void)
{
  g_autoptr (GFile) old = scratch_write ("out/shop-timing.svg", BYTES ("old"));
  g_autoptr (GFile) folder = g_file_get_parent (old);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (driver_get_window ()));

  driver_open_text ("shop.gpss", SHOP);
  run_and_show_charts ();
  activate ("chart.copy");
  WAIT_UNTIL (gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard), "image/png"));
  gdk_clipboard_set_content (clipboard, NULL);

  add_expression_figure ();
  enter_expression ("Q$Line");
  activate ("figure.save-all::svg");
  driver_save_to (folder);
  WAIT_UNTIL (driver_find_words ("already exists"));
  scratch_assert_holds (old, BYTES ("old"));
  driver_click ("Replace");

  WAIT_UNTIL (driver_find_words ("Figures saved"));
  g_assert_true (file_has ("out/shop-queues.svg", "<svg"));
  g_assert_true (file_has ("out/shop-histogram-WAIT.svg", "<svg"));
  g_assert_true (file_has ("out/shop-timing.svg", "<svg"));
  g_assert_true (file_has ("out/shop-own-1.svg", "<svg"));
}

static void
test_known_distribution (void)
{
  driver_open_text ("draws.gpss",
                    "* tranzakt: dialect=world\nFlat TABLE X$Draw,1,1,4\nGENERATE 1\n"
                    "SAVEVALUE Draw,(Uniform(1,0,4))\nTABULATE Flat\nTERMINATE 1\nSTART 4\nSTART 96\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished") && find_curve (0, "Expected frequency") != NULL);

  driver_press ("<Control>2");
  WAIT_UNTIL (driver_find_words ("FLAT and the uniform distribution") && driver_find_words ("FLAT: Pearson"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/charts/expression", test_expression);
  driver_add_test ("/charts/cancelled-replay", test_cancelled_replay);
  driver_add_test ("/charts/styling-is-kept", test_styling_is_kept);
  driver_add_test ("/charts/later-sidecar", test_later_sidecar);
  driver_add_test ("/charts/series-switch", test_series_switch);
  driver_add_test ("/charts/copy-and-save-all", test_copy_and_save_all);
  driver_add_test ("/charts/known-distribution", test_known_distribution);

  return scratch_run_tests ();
}
