#include "driver.h"

#include "app/common/tz-activity.h"
#include "app/export/tz-export-dialog.h"
#include "app/results/tz-section-table.h"
#include "figure/tz-figure-spec.h"
#include "files/tz-sidecar.h"
#include "readback.h"

/* The run ends at 105, when Joe has worked 40: a utilization of 0.381. */
#define DAY                                                                                                  \
  "* tranzakt: dialect=world\nGENERATE 10 ; a < b & c\nQUEUE Line\nSEIZE Joe\nDEPART Line\nADVANCE 4\n"      \
  "RELEASE Joe\nTERMINATE\nGENERATE 105\nTERMINATE 1\nSTART 1\n"

static void
run_day (void)
{
  driver_open_text ("shop.gpss", DAY);
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
}

static void
open_dialog (void)
{
  driver_press ("<Control><Shift>e");
  WAIT_UNTIL (driver_find (TZ_TYPE_EXPORT_DIALOG) && driver_find_words ("Block diagram"));
}

static GtkCheckButton *
find_part (const char *title)
{
  return GTK_CHECK_BUTTON (gtk_widget_get_parent (driver_find_words (title)));
}

static char *
export_and_unzip (const char *name, const char *member)
{
  g_autoptr (GFile) file = scratch_file (name);
  g_autoptr (GBytes) bytes = NULL;

  driver_click ("Export…");
  driver_save_to (file);
  WAIT_UNTIL (driver_find_words (name));

  bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  return unzip (bytes, member);
}

static void
test_document (void)
{
  g_autofree char *xml = NULL;
  g_autofree char *text = NULL;

  run_day ();
  driver_replace ("ADVANCE 4", "ADVANCE 9");
  WAIT_UNTIL (driver_find_words ("has changed since this run"));
  open_dialog ();
  gtk_check_button_set_active (find_part ("Block diagram"), FALSE);
  xml = export_and_unzip ("lab.docx", "word/document.xml");
  text = read_text (xml);

  assert_has (text, "Figure 1 – Structural scheme");
  assert_has (text, "Figure 2 – Queue length");
  assert_has (text, "Table 1 – Facilities");
  assert_has (text, "; a < b & c");
  assert_has (text, "ADVANCE 4");
  assert_has (text, "0.381");
  g_assert_cmpuint (count_matches (text, "Block diagram"), ==, 0);

  open_dialog ();
  g_assert_false (gtk_check_button_get_active (find_part ("Block diagram")));
  g_assert_true (gtk_check_button_get_active (find_part ("Tables of results")));
  driver_click ("Cancel");
}

static void
test_earlier_run (void)
{
  g_autofree char *xml = NULL;
  g_autofree char *text = NULL;

  run_day ();
  open_dialog ();
  g_assert_null (driver_find_words ("Comparison with an earlier run"));
  driver_click ("Cancel");

  driver_replace ("ADVANCE 4", "ADVANCE 2");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("0.190") && driver_find_words ("Finished"));
  open_dialog ();
  g_assert_false (gtk_check_button_get_active (find_part ("Comparison with an earlier run")));
  gtk_check_button_set_active (find_part ("Comparison with an earlier run"), TRUE);
  WAIT_UNTIL (driver_find_words ("Run 1 · "));
  xml = export_and_unzip ("both.docx", "word/document.xml");
  text = read_text (xml);

  assert_has (text, "−   6  ADVANCE 4\n+   6  ADVANCE 2\n");
  assert_has (text, "Text of the model in run 1");
  assert_has (text, "(UTIL.)\n0.381\n0.190\n-0.190\n-50.0\n");
  assert_has (text, "Cumulative utilization in both runs: Facility JOE");

  open_dialog ();
  g_assert_true (gtk_check_button_get_active (find_part ("Comparison with an earlier run")));
  driver_click ("Cancel");
}

static void
test_spreadsheet (void)
{
  g_autofree char *cells = NULL;

  run_day ();
  open_dialog ();
  adw_combo_row_set_selected (driver_find (ADW_TYPE_COMBO_ROW), 2);
  g_assert_false (gtk_widget_is_sensitive (GTK_WIDGET (find_part ("Block diagram"))));
  cells = export_and_unzip ("lab.xlsx", "xl/worksheets/sheet1.xml");
  assert_has (cells, "<v>0.38095238");

  open_dialog ();
  WAIT_UNTIL (driver_find_words ("Spreadsheet (XLSX)"));
  driver_click ("Cancel");
}

static void
test_model_is_not_overwritten (void)
{
  GFile *model;

  run_day ();
  model = tz_document_get_file (driver_get_document ());
  open_dialog ();
  driver_click ("Export…");
  driver_save_to (model);
  WAIT_UNTIL (driver_find_words ("must end in .docx"));
  scratch_assert_holds (model, BYTES (DAY));
}

static void
test_cancel (void)
{
  g_autoptr (GFile) file = scratch_file ("long.docx");
  g_autoptr (GFile) sidecar = scratch_file ("long.gpss.tranzakt");
  g_autoptr (GKeyFile) keys = tz_sidecar_new ();
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_EXPRESSIONS);
  GtkWidget *bar;

  /* The replay, but not the run, calls a procedure that takes very long. */
  tz_chart_spec_add_expression (spec->charts->pdata[0], "Dawdle(1000)");
  tz_figure_spec_save (spec, keys, "Chart own-1");
  g_assert_true (g_key_file_save_to_file (keys, g_file_peek_path (sidecar), NULL));
  driver_open_text ("long.gpss",
                    "* tranzakt: dialect=world\nGENERATE 1\nTERMINATE 1\nSTART 100000\n"
                    "PROCEDURE Dawdle(Left) BEGIN WHILE (Left>0) DO Left=Left-1; RETURN 1; END;\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
  open_dialog ();
  driver_click ("Export…");
  driver_save_to (file);

  WAIT_UNTIL (driver_find_words ("Writing the file"));
  bar = g_object_ref (driver_find (TZ_TYPE_ACTIVITY_BAR));
  driver_click ("Cancel");
  driver_wait_for_end (bar);
  g_assert_false (g_file_query_exists (file, NULL));
}

static void
test_all_reports (void)
{
  g_autofree char *xml = NULL;

  driver_open_text ("days.gpss", DAY "CLEAR\nSTART 1\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
  driver_press ("<Control>2");
  WAIT_UNTIL (driver_find_words ("Queue LINE in each report") && driver_find_words ("105.000"));

  open_dialog ();
  xml = export_and_unzip ("days.docx", "word/document.xml");
  assert_has (xml, "Facility JOE: means of the runs");
}

static void
test_no_replications (void)
{
  driver_open_text ("week.gpss", DAY "RESET\nSTART 1\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
  driver_press ("<Control>2");
  WAIT_UNTIL (driver_find_words ("No CLEAR stands between reports 1 and 2."));
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer results)
{
  g_ptr_array_add (results, g_object_ref (result));
}

static char *
paste (const char *mime_type)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (driver_get_window ()));
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  GdkContentProvider *content = gdk_clipboard_get_content (clipboard);
  g_autoptr (GPtrArray) results = g_ptr_array_new_with_free_func (g_object_unref);

  gdk_content_provider_write_mime_type_async (content, mime_type, stream, G_PRIORITY_DEFAULT, NULL,
                                              keep_result, results);
  WAIT_UNTIL (results->len > 0);
  g_assert_true (gdk_content_provider_write_mime_type_finish (content, results->pdata[0], NULL));

  return g_strndup (g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (stream)),
                    g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (stream)));
}

static void
test_copy_table (void)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (driver_get_window ()));
  g_auto (GValue) text = G_VALUE_INIT;
  g_autofree char *html = NULL;
  GtkWidget *table, *title;

  run_day ();
  driver_press ("<Control>2");
  WAIT_UNTIL ((table = driver_find (TZ_TYPE_SECTION_TABLE)) != NULL);
  title = gtk_expander_get_label_widget (GTK_EXPANDER (adw_bin_get_child (ADW_BIN (table))));
  g_signal_emit_by_name (gtk_widget_get_prev_sibling (gtk_widget_get_last_child (title)), "clicked");
  WAIT_UNTIL (driver_find_words ("The table is copied"));

  html = paste ("text/html");
  assert_has (html, ">Utilization (UTIL.)</th>");
  assert_has (html, ">0.381</td>");
  g_assert_true (gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard),
                                                 g_value_init (&text, G_TYPE_STRING), NULL));
  assert_has (g_value_get_string (&text), "\nJOE\t10\t0.381\t4.000\t");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/export/document", test_document);
  driver_add_test ("/export/earlier-run", test_earlier_run);
  driver_add_test ("/export/spreadsheet", test_spreadsheet);
  driver_add_test ("/export/model-is-not-overwritten", test_model_is_not_overwritten);
  driver_add_test ("/export/cancel", test_cancel);
  driver_add_test ("/export/all-reports", test_all_reports);
  driver_add_test ("/export/no-replications", test_no_replications);
  driver_add_test ("/export/copy-table", test_copy_table);

  return scratch_run_tests ();
}
