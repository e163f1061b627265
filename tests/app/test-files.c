#include "driver.h"

#include "app/common/tz-long-text.h"

#define MODEL "GENERATE 10\nTERMINATE 1\nSTART 5\n"

enum
{
  MODEL_HEADER = 9620,
  REPORT_HEADER = 3258,
};

static GString *
new_container (const char *signature, gsize header_size)
{
  GString *bytes = g_string_new (signature);

  while (bytes->len < header_size)
    g_string_append_c (bytes, '\0');

  return g_string_append_len (
      bytes,
      BYTES ("{\\rtf1\\ansi\\ansicpg1251 GENERATE 10 ; \\'ea\\'e0\\'f1\\'e0\\par TERMINATE 1\\par}\0"));
}

static void
test_encoding_is_kept (void)
{
  g_autoptr (GFile) file = scratch_write ("lab.gpss",
                                          BYTES ("GENERATE 10 ; \xea\xe0\xf1\xe0\r\nTERMINATE 1\r\n"));

  driver_open (file);
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "file.reopen", "s", "CP866");
  WAIT_UNTIL (driver_has_text ("ърёр") && driver_find_words ("CP866"));
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "file.reopen", "s", "CP1251");
  WAIT_UNTIL (driver_has_text ("каса") && driver_find_words ("CP1251"));

  driver_replace ("10", "20");
  driver_press ("<Control>s");
  WAIT_UNTIL (!driver_is_modified ());
  scratch_assert_holds (file, BYTES ("GENERATE 20 ; \xea\xe0\xf1\xe0\r\nTERMINATE 1\r\n"));

  driver_replace ("каса", "λ");
  driver_press ("<Control>s");
  driver_click ("Save in UTF-8");
  WAIT_UNTIL (!driver_is_modified ());
  scratch_assert_holds (file, BYTES ("GENERATE 20 ; λ\r\nTERMINATE 1\r\n"));
}

static void
test_import_is_not_overwritten (void)
{
  g_autoptr (GString) bytes = new_container ("\xd3\x07", MODEL_HEADER);
  g_autoptr (GFile) original = scratch_write ("lab.gps", bytes->str, bytes->len);
  g_autoptr (GFile) copy = scratch_file ("lab.gpss");

  driver_open (original);
  WAIT_UNTIL (driver_find_words ("is imported"));
  driver_replace ("10", "20");
  driver_press ("<Control>s");
  driver_save_to (copy);
  WAIT_UNTIL (!driver_is_modified () && !driver_find_words ("is imported"));

  scratch_assert_holds (original, bytes->str, bytes->len);
  scratch_assert_holds (copy,
                        BYTES ("* tranzakt: dialect=world clock=real\nGENERATE 20 ; каса\nTERMINATE 1\n"));
}

static void
test_report_is_read_only (void)
{
  g_autoptr (GString) bytes = new_container ("\x43\x1f", REPORT_HEADER);
  g_autoptr (GFile) file = scratch_write ("lab.gpr", bytes->str, bytes->len);
  TzPage *page;

  driver_open (file);
  WAIT_UNTIL (driver_find_words ("GPSS World report"));
  driver_replace ("10", "20");
  g_assert_true (driver_has_text ("GENERATE 10"));

  page = tz_window_get_page (driver_get_window ());
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (tz_page_get_runner (page)), "start"));
  g_assert_false (
      g_action_group_get_action_enabled (G_ACTION_GROUP (tz_page_get_file_actions (page)), "save"));
}

static void
test_missing_file (void)
{
  g_autoptr (GFile) file = scratch_file ("absent.gpss");

  driver_open (file);
  WAIT_UNTIL (driver_find_words ("Was Not Opened") && driver_find_words ("absent.gpss"));
  driver_click ("Close");
  g_assert_null (driver_get_document ());
}

static void
test_long_line (void)
{
  g_autofree char *stars = g_strnfill (TZ_LONGEST_LINE, '*');
  g_autofree char *longest = g_strconcat (MODEL, stars, NULL);
  g_autofree char *longer = g_strconcat (longest, "*", NULL);

  driver_open_text ("longer.gpss", longer);
  WAIT_UNTIL (driver_find_words ("Line 4 of"));
  driver_click ("Close");
  driver_open_text ("longest.gpss", longest);
  g_assert_true (driver_has_text ("START 5\n***"));
}

static void
test_long_paste (void)
{
  g_autofree char *stars = g_strnfill ((gsize) 2 * TZ_LONGEST_LINE - strlen ("GENERATE "), '*');
  g_autofree char *text = NULL;

  driver_open_text ("model.gpss", MODEL);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver_get_window ())), stars);
  tz_page_go_to (tz_window_get_page (driver_get_window ()), (TzPosition){ 0, strlen ("GENERATE ") });
  g_signal_emit_by_name (driver_find (GTK_SOURCE_TYPE_VIEW), "paste-clipboard");
  WAIT_UNTIL (driver_find_words ("A line was broken"));

  text = tz_document_dup_text (driver_get_document ());
  g_assert_cmpuint (tz_text_find_long_line (text), ==, 0);
  g_assert_cmpuint (strlen (text), ==, strlen (MODEL) + strlen (stars) + strlen ("\n\n"));
  gtk_text_buffer_undo (GTK_TEXT_BUFFER (driver_get_document ()));
  g_assert_true (driver_has_text (MODEL));
}

static void
test_closing_asks (void)
{
  g_autoptr (GFile) kept = scratch_write ("kept.gpss", BYTES (MODEL));
  g_autoptr (GFile) dropped = scratch_write ("dropped.gpss", BYTES (MODEL));

  driver_open (kept);
  driver_replace ("5", "6");
  driver_press ("<Control>w");
  driver_click ("Cancel");
  WAIT_UNTIL (!driver_find_words ("Save the Changes?") && !g_main_context_pending (NULL));
  g_assert_true (driver_has_text ("START 6"));

  driver_open (dropped);
  driver_replace ("5", "7");
  driver_press ("<Control>q");
  WAIT_UNTIL (driver_find_words ("“kept.gpss”"));
  driver_click ("Save");
  WAIT_UNTIL (driver_find_words ("“dropped.gpss”"));
  driver_click ("Discard");
  WAIT_UNTIL (driver_get_window () == NULL);

  scratch_assert_holds (kept, BYTES ("GENERATE 10\nTERMINATE 1\nSTART 6\n"));
  scratch_assert_holds (dropped, BYTES (MODEL));
}

static void
test_find (void)
{
  driver_open_text ("model.gpss", MODEL);
  driver_press ("<Control>f");
  WAIT_UNTIL (driver_find (GTK_TYPE_SEARCH_ENTRY));
  gtk_editable_set_text (driver_find (GTK_TYPE_SEARCH_ENTRY), "ate");
  WAIT_UNTIL (driver_find_words ("1 of 2"));
  driver_press ("F3");
  WAIT_UNTIL (driver_find_words ("2 of 2") && driver_find_words ("Ln 2,"));
}

static void
test_new_models_are_numbered (void)
{
  driver_press ("<Control>n");
  g_assert_cmpstr (tz_document_get_name (driver_get_document ()), ==, "New Model");
  driver_press ("<Control>n");
  g_assert_cmpstr (tz_document_get_name (driver_get_document ()), ==, "New Model 2");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/files/new-models-are-numbered", test_new_models_are_numbered);
  driver_add_test ("/window/encoding-is-kept", test_encoding_is_kept);
  driver_add_test ("/window/import-is-not-overwritten", test_import_is_not_overwritten);
  driver_add_test ("/window/report-is-read-only", test_report_is_read_only);
  driver_add_test ("/window/missing-file", test_missing_file);
  driver_add_test ("/window/long-line", test_long_line);
  driver_add_test ("/window/long-paste", test_long_paste);
  driver_add_test ("/window/closing-asks", test_closing_asks);
  driver_add_test ("/window/find", test_find);

  return scratch_run_tests ();
}
