#include "driver.h"

#include "app/common/tz-settings.h"
#include "app/editor/tz-outline-popover.h"
#include "app/editor/tz-prompt.h"

#define SHOP "GENERATE 10\nQUEUE Line\nSEIZE Joe\nDEPART Line\nRELEASE Joe\nTERMINATE 1\nSTART 5\n"

static GtkWidget *
get_view (void)
{
  return driver_find (GTK_SOURCE_TYPE_VIEW);
}

static void
open_model (const char *text)
{
  driver_open_text ("shop.gpss", text);
  WAIT_UNTIL (get_view () != NULL && driver_is_styled ("GENERATE", "gpss:block"));

  /* With no window manager, a window has the focus only if it asks. */
  gtk_window_present (GTK_WINDOW (driver_get_window ()));
  gtk_widget_grab_focus (get_view ());
  WAIT_UNTIL (gtk_widget_has_focus (get_view ()));
}

static void
go_to (guint line, guint column)
{
  tz_page_go_to (tz_window_get_page (driver_get_window ()), (TzPosition){ line - 1, column - 1 });
}

static void
command (const char *action)
{
  g_assert_true (gtk_widget_activate_action (get_view (), action, NULL));
}

static gboolean
activate_shortcut (GListModel *shortcuts, GtkWidget *widget, const char *keys)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      g_autofree char *trigger = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
      g_auto (GStrv) alternatives = g_strsplit (trigger, "|", -1);

      if (g_strv_contains ((const char *const *) alternatives, keys))
        return gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget,
                                             gtk_shortcut_get_arguments (shortcut));
    }

  return FALSE;
}

/* For the keys that belong to a widget or its ancestors, and not to the application. */
static void
press (GtkWidget *widget, const char *keys)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller)
          && activate_shortcut (G_LIST_MODEL (controller), widget, keys))
        return;
    }

  g_assert_nonnull (gtk_widget_get_parent (widget));
  press (gtk_widget_get_parent (widget), keys);
}

static void
type (const char *text)
{
  for (const char *c = text; *c != '\0'; c++)
    g_signal_emit_by_name (get_view (), "insert-at-cursor", (const char[]){ *c, '\0' });
}

static void
assert_one_undo_gives (const char *expected)
{
  g_autofree char *text = NULL;

  gtk_text_buffer_undo (GTK_TEXT_BUFFER (driver_get_document ()));
  text = tz_document_dup_text (driver_get_document ());
  g_assert_cmpstr (text, ==, expected);
}

/* The entry that has the focus. */
static void
answer (const char *text)
{
  GtkWidget *entry;

  WAIT_UNTIL (GTK_IS_TEXT (entry = gtk_root_get_focus (GTK_ROOT (driver_get_window ()))));
  gtk_editable_set_text (GTK_EDITABLE (entry), text);
  g_signal_emit_by_name (entry, "activate");
}

/* It must be the first in the list. */
static void
accept_proposal (const char *words)
{
  GtkWidget *label;

  WAIT_UNTIL ((label = driver_find_words (words)) != NULL
              && gtk_widget_get_ancestor (label, GTK_TYPE_POPOVER) != NULL);
  press (gtk_widget_get_parent (label), "Down");
  press (gtk_widget_get_parent (label), "Return");
}

static void
test_completion (void)
{
  open_model (SHOP "\n");
  go_to (8, 1);

  type ("depa");
  accept_proposal ("Leaves a queue and records the wait.");
  type (" ");
  WAIT_UNTIL (driver_find_words ("DEPART A,[B]"));
  accept_proposal ("Line");
  g_assert_true (driver_has_text ("START 5\nDEPART Line\n"));

  go_to (9, 1);
  type ("ADVANCE expon");
  accept_proposal ("Exponential distribution");
  g_assert_true (driver_has_text ("\nADVANCE (Exponential(1,0,scale))"));
  WAIT_UNTIL (driver_find_words ("Exponential(stream, shift, scale)"));
}

static void
test_completion_after_escape (void)
{
  open_model (SHOP "\n");
  go_to (8, 1);
  type (" TEST ");
  WAIT_UNTIL (driver_find_words ("A is less than B"));
  driver_run ("xdotool key Escape ctrl+End");
  WAIT_UNTIL (driver_find_words ("Ln 9") && !driver_find_words ("A is less than B"));

  type ("serv");
  accept_proposal ("One server with a queue");
  g_assert_true (driver_has_text (" TEST \n        GENERATE  18,6\n"));
}

static void
test_completion_before_any_edit (void)
{
  open_model (SHOP);
  go_to (3, 7);
  press (get_view (), "<Control>space");
  WAIT_UNTIL (driver_find (GTK_SOURCE_TYPE_COMPLETION_CELL));
}

static void
test_snippet (void)
{
  open_model (SHOP);
  g_assert_true (gtk_widget_activate_action (get_view (), "editor.insert-snippet", "s", "limited"));
  g_assert_true (driver_has_text ("        TEST L    Q$Line,4,Lost\n        QUEUE     Line\n"));
  g_assert_true (driver_has_text ("\nLost    TERMINATE\nGENERATE 10\n"));

  driver_run ("xdotool key Tab x");
  WAIT_UNTIL (driver_has_text ("Q$x,4,Lost\n        QUEUE     x\n"));
}

static void
test_quick_fix (void)
{
  static const char *const model = "GENERATE 10\nTERMINFTE 1\nSTART 5\n";
  GtkWidget *item;

  open_model (model);
  driver_click ("Replace with “TERMINATE”");
  g_assert_true (driver_has_text ("\nTERMINATE 1\n"));
  WAIT_UNTIL (!driver_is_marked (2, TZ_SEVERITY_ERROR));
  assert_one_undo_gives (model);

  /* A fix that was found for an older text must not touch this one. */
  WAIT_UNTIL (driver_is_marked (2, TZ_SEVERITY_ERROR));
  driver_replace ("GENERATE", "\nGENERATE");
  gtk_widget_activate_action (get_view (), "editor.apply-fix", "(uu)", 0, 0);
  g_assert_true (driver_has_text ("\nGENERATE 10\nTERMINFTE 1\n"));

  WAIT_UNTIL (driver_find_words ("Line 3"));
  go_to (3, 1);
  press (get_view (), "<Alt>Return");
  WAIT_UNTIL ((item = driver_find (g_type_from_name ("GtkModelButton"))) != NULL);
  g_signal_emit_by_name (item, "clicked");
  WAIT_UNTIL (driver_has_text ("\nGENERATE 10\nTERMINATE 1\n"));
}

static void
test_rename (void)
{
  open_model (SHOP);
  go_to (5, 10);
  WAIT_UNTIL (driver_is_styled ("Joe", "gpss:use"));
  g_assert_false (driver_is_styled ("Line", "gpss:use"));

  press (get_view (), "<Shift>F6");
  answer ("line");
  WAIT_UNTIL (driver_find_words ("already has the name"));
  g_assert_true (driver_has_text (SHOP));

  answer ("Перукар");
  WAIT_UNTIL (driver_find (TZ_TYPE_PROMPT) == NULL);
  g_assert_true (driver_has_text ("SEIZE Перукар\nDEPART Line\nRELEASE Перукар\n"));
  assert_one_undo_gives (SHOP);
}

static void
test_moving (void)
{
  open_model (SHOP);
  go_to (4, 9);
  press (get_view (), "<Control>b");
  WAIT_UNTIL (driver_find_words ("Ln 2, Col 7"));

  press (get_view (), "<Control>l");
  answer ("99");
  WAIT_UNTIL (driver_find_words ("from 1 to 8"));
  answer ("5");
  WAIT_UNTIL (driver_find_words ("Ln 5, Col 1") && driver_find_words ("Frees the facility Joe."));

  press (get_view (), "<Shift><Control>o");
  WAIT_UNTIL (driver_find (TZ_TYPE_OUTLINE_POPOVER) && driver_find_words ("Segment"));
  answer ("jo");
  WAIT_UNTIL (driver_find_words ("Ln 3, Col 7"));
}

static void
test_whole_lines (void)
{
  open_model (SHOP);
  press (get_view (), "<Shift><Control>f");
  g_assert_true (driver_has_text ("        QUEUE     Line\n        SEIZE     Joe\n"));
  assert_one_undo_gives (SHOP);

  go_to (2, 3);
  /* The view itself would select all on these keys. */
  driver_run ("xdotool key ctrl+slash");
  WAIT_UNTIL (driver_has_text ("\n* QUEUE Line\nSEIZE"));
  command ("editor.toggle-comment");
  g_assert_true (driver_has_text (SHOP));
}

static void
test_replace (void)
{
  open_model (SHOP);
  press (get_view (), "<Control>h");
  answer ("joe");
  gtk_widget_child_focus (GTK_WIDGET (driver_get_window ()), GTK_DIR_TAB_FORWARD);
  answer ("Ann");
  g_assert_true (driver_has_text ("SEIZE Ann\nDEPART Line\nRELEASE Joe\n"));
  assert_one_undo_gives (SHOP);

  driver_click ("Replace All");
  g_assert_true (driver_has_text ("SEIZE Ann\nDEPART Line\nRELEASE Ann\n"));
  assert_one_undo_gives (SHOP);
}

static void
test_find_takes_the_selection (void)
{
  GtkWidget *entry;

  open_model (SHOP);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  driver_run ("xdotool key ctrl+shift+Right ctrl+f");
  /* GTK drops the keys for an entry that has not begun to slide in. */
  WAIT_UNTIL (driver_find_words (" of 1") && (entry = driver_find (GTK_TYPE_SEARCH_ENTRY)) != NULL
              && gtk_widget_get_mapped (entry) && gtk_widget_get_height (entry) > 0);
  driver_run ("xdotool type line");
  WAIT_UNTIL (driver_find_words ("1 of 2"));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

static int
measure_line (void)
{
  GdkRectangle cursor;

  gtk_text_view_get_cursor_locations (GTK_TEXT_VIEW (get_view ()), NULL, &cursor, NULL);
  return cursor.height;
}

static void
test_zoom (void)
{
  int normal;

  open_model (SHOP);
  normal = measure_line ();
  for (guint i = 0; i < 30; i++)
    command ("editor.zoom-in");
  g_assert_cmpint (g_settings_get_int (tz_settings_get (), "editor-zoom"), ==, 300);
  WAIT_UNTIL (measure_line () > 2 * normal);

  command ("editor.zoom-reset");
  WAIT_UNTIL (measure_line () == normal);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/editor/completion", test_completion);
  driver_add_test ("/editor/after-escape", test_completion_after_escape);
  driver_add_test ("/editor/before-any-edit", test_completion_before_any_edit);
  driver_add_test ("/editor/snippet", test_snippet);
  driver_add_test ("/editor/quick-fix", test_quick_fix);
  driver_add_test ("/editor/rename", test_rename);
  driver_add_test ("/editor/moving", test_moving);
  driver_add_test ("/editor/whole-lines", test_whole_lines);
  driver_add_test ("/editor/replace", test_replace);
  driver_add_test ("/editor/find-takes-the-selection", test_find_takes_the_selection);
  driver_add_test ("/editor/zoom", test_zoom);

  return scratch_run_tests ();
}
