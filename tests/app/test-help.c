/* The welcome page, the reference, printing and the keys. */

#include "driver.h"

#include "app/document/tz-printing.h"

#define MODEL "Wait TEST L Q$Line,(Uniform(1,2,3)),Wait ; queue\n ADVANCE AC1,Q1\n SIEZE Till\n"

static void
test_welcome (void)
{
  driver_open_text ("a_<b>&.gpss", MODEL);
  driver_press ("<Control>w");
  driver_click ("a_<b>&.gpss");
  WAIT_UNTIL (driver_has_text (MODEL));
  driver_press ("<Control>w");

  driver_click ("Post office");
  g_assert_true (driver_has_text ("QTABLE"));
  g_assert_null (tz_document_get_file (driver_get_document ()));
}

static void
assert_explains (TzPosition position, const char *syntax)
{
  tz_page_go_to (tz_window_get_page (driver_get_window ()), position);
  driver_press ("F1");
  WAIT_UNTIL (driver_find_words (syntax));
}

static void
assert_finds (const char *query, const char *words)
{
  gtk_editable_set_text (driver_find (GTK_TYPE_SEARCH_ENTRY), query);
  WAIT_UNTIL (driver_find_words (words));
}

static void
test_reference (void)
{
  driver_open_text ("model.gpss", MODEL);
  assert_explains ((TzPosition){ 0, 6 }, "TEST O A,B,[C]");
  assert_explains ((TzPosition){ 0, 12 }, "Q$Name");
  assert_explains ((TzPosition){ 0, 22 }, "Uniform(stream");
  assert_explains ((TzPosition){ 0, 38 }, "TEST O A,B,[C]");
  assert_explains ((TzPosition){ 1, 10 }, "The whole model");
  assert_explains ((TzPosition){ 1, 15 }, "Q$Name");
  assert_explains ((TzPosition){ 2, 3 }, "SEIZE A");

  assert_finds ("qtable", "Name QTABLE A");
  assert_finds ("Delays THE", "ADVANCE [A]");
  assert_finds ("warm-up", "RESET ; forget");
  assert_finds ("<b>(", "Nothing Found");
}

static void
test_printing (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GFile) pdf = scratch_file ("listing.pdf");
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autofree char *contents = NULL;

  for (int i = 0; i < 80; i++)
    g_string_append (text, " ADVANCE 1 ; черга\n");
  driver_open_text ("100%N.gpss", text->str);

  operation = tz_printing_new_operation (driver_get_document ());
  gtk_print_operation_set_export_filename (operation, g_file_peek_path (pdf));
  g_assert_cmpint (gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_EXPORT, NULL, NULL), ==,
                   GTK_PRINT_OPERATION_RESULT_APPLY);
  g_assert_cmpint (gtk_print_operation_get_n_pages_to_print (operation), ==, 2);
  g_assert_true (g_file_get_contents (g_file_peek_path (pdf), &contents, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, "%PDF"));
}

static void
test_shortcuts_window (void)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (driver_get_window ()));
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);

  /* No two commands share a key. */
  for (GStrv action = actions; *action != NULL; action++)
    {
      g_auto (GStrv) keys = gtk_application_get_accels_for_action (application, *action);

      for (GStrv key = keys; *key != NULL; key++)
        {
          g_auto (GStrv) owners = gtk_application_get_actions_for_accel (application, *key);

          g_assert_cmpstr (owners[1], ==, NULL);
        }
    }

  driver_press ("<Control>question");
  WAIT_UNTIL (driver_find_words ("Save under another name"));
}

/* Real presses of the keys that bear A (38), X (53), V (55), Z (52), S (39) and / (61) on an American
 * keyboard. */
static void
assert_keys_work (const char *layout)
{
  g_autofree char *switching = g_strconcat ("setxkbmap ", layout, NULL);
  g_autoptr (GFile) file = scratch_write (layout, BYTES ("*\n"));

  driver_open (file);
  driver_run (switching);
  driver_run ("xdotool search --sync --onlyvisible --class test-help windowfocus --sync");
  WAIT_UNTIL (gtk_window_is_active (GTK_WINDOW (driver_get_window ())));

  driver_run ("xdotool key 38");
  WAIT_UNTIL (driver_has_text ("ф*\n"));
  driver_run ("xdotool key ctrl+38 ctrl+53");
  WAIT_UNTIL (!driver_has_text ("*"));
  driver_run ("xdotool key ctrl+55");
  WAIT_UNTIL (driver_has_text ("ф*\n"));
  driver_run ("xdotool key ctrl+52");
  WAIT_UNTIL (!driver_has_text ("*"));
  driver_run ("xdotool key ctrl+shift+52 ctrl+39");
  WAIT_UNTIL (!driver_is_modified ());
  scratch_assert_holds (file, BYTES ("ф*\n"));

  driver_replace ("ф*", "START 1");
  driver_run ("xdotool key ctrl+61");
  WAIT_UNTIL (driver_has_text ("* START 1"));
}

static void
test_cyrillic_keys (void)
{
  assert_keys_work ("ua");
  assert_keys_work ("ru");
  assert_keys_work ("ua,us");
  driver_run ("setxkbmap us");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/help/welcome", test_welcome);
  driver_add_test ("/help/reference", test_reference);
  driver_add_test ("/help/printing", test_printing);
  driver_add_test ("/help/shortcuts-window", test_shortcuts_window);
  driver_add_test ("/help/cyrillic-keys", test_cyrillic_keys);

  return scratch_run_tests ();
}
