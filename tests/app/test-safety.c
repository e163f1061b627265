/* Nothing is lost. */

#include "driver.h"

#include "app/common/tz-dialogs.h"
#include "files/tz-state.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#define MODEL "GENERATE 10\nTERMINATE 1\nSTART 5\n"
#define EDITED "GENERATE 20\nTERMINATE 1\nSTART 5\n"
#define FOREIGN "GENERATE 77\nTERMINATE 1\nSTART 5\n"
#define OFFER "Recover the Unsaved Text?"

static gboolean
is_in_a_draft (const char *words)
{
  g_autofree char *drafts = tz_state_dup_path ("drafts");
  g_autoptr (GDir) folder = g_dir_open (drafts, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (drafts, name, NULL);
      g_autofree char *contents = NULL;

      if (g_str_has_suffix (name, ".draft") && g_file_get_contents (path, &contents, NULL, NULL)
          && strstr (contents, words) != NULL)
        return TRUE;
    }

  return FALSE;
}

static void
restart (void)
{
  driver_stop ();
  driver_start ();
}

static gboolean
has_abandoned_draft (void)
{
  g_autoptr (GPtrArray) drafts = tz_draft_claim_abandoned ();

  return drafts->len > 0;
}

/* In one process, the draft's lock lasts until the last write has been answered. */
static void
restart_with_draft (void)
{
  driver_stop ();
  WAIT_UNTIL (has_abandoned_draft ());
  driver_start ();
}

static void
quit_and_start (void)
{
  WAIT_UNTIL (driver_get_window () == NULL);
  restart ();
}

static GFile *
open_and_edit (const char *name)
{
  GFile *file = scratch_write (name, BYTES (MODEL));

  driver_open (file);
  driver_replace ("10", "20");
  return file;
}

/* There is no window manager to give it the focus, and the file may still be loading. */
static void
type_into (GSubprocess *program, const char *title)
{
  g_autofree char *command = g_strdup_printf (
      "xdotool search --sync --all --onlyvisible --pid %s --name %s windowfocus --sync key asterisk Return",
      g_subprocess_get_identifier (program), title);

  driver_run (command);
  g_usleep (G_TIME_SPAN_SECOND);
}

static void
test_kill (void)
{
  g_autoptr (GFile) file = scratch_write (
      "lab.gpss", BYTES ("GENERATE 10 ; \xea\xe0\xf1\xe0 \xf3 \xe1\xe0\xed\xea\xf3\r\n"));
  g_autoptr (GSubprocess) program = g_subprocess_new (
      G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("TRANZAKT_PROGRAM"), g_file_peek_path (file), NULL);
  g_autoptr (TzTextFile) saved = NULL;

  WAIT_UNTIL ((type_into (program, "lab.gpss"), is_in_a_draft ("*\nGENERATE 10")));

  /* While it lives, the draft is its own. */
  restart ();
  g_assert_null (driver_find_words (OFFER));

  g_subprocess_send_signal (program, SIGKILL);
  g_assert_true (g_subprocess_wait (program, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (program), ==, SIGKILL);

  restart ();
  driver_click ("Recover");
  g_assert_true (driver_has_text ("*\nGENERATE 10 ; каса у банку") && driver_is_modified ());
  g_assert_null (tz_window_get_nth_page (driver_get_window (), 1));

  driver_press ("<Control>s");
  WAIT_UNTIL (!driver_is_modified ());
  saved = tz_text_file_load (file, "CP1251", NULL);
  g_assert_true (g_str_has_suffix (saved->text, "*\nGENERATE 10 ; каса у банку\n"));
  g_assert_cmpint (saved->format.line_end, ==, TZ_LINE_END_CRLF);
  g_assert_false (is_in_a_draft (""));
}

static void
test_offer (void)
{
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "win.example", "s", "barber.gpss");
  driver_replace ("Joe", "Ann");
  WAIT_UNTIL (is_in_a_draft ("Ann"));

  restart_with_draft ();
  driver_click ("Later");
  restart_with_draft ();
  driver_click ("Recover");
  g_assert_true (driver_has_text ("Ann"));

  /* Undoing leads back to the recovered text, which is still unsaved. */
  driver_replace ("Ann", "Eve");
  gtk_text_buffer_undo (GTK_TEXT_BUFFER (driver_get_document ()));
  g_assert_true (driver_is_modified () && is_in_a_draft ("Ann"));

  restart_with_draft ();
  driver_click ("Discard");
  g_assert_false (is_in_a_draft (""));
}

static void
test_stale_draft (void)
{
  g_autoptr (GFile) file = open_and_edit ("lab.gpss");

  WAIT_UNTIL (is_in_a_draft (EDITED));
  g_object_unref (scratch_write ("lab.gpss", BYTES (FOREIGN)));
  restart_with_draft ();
  driver_click ("Recover");
  WAIT_UNTIL (driver_find_words ("Another program has changed this file"));
  g_assert_true (driver_has_text (EDITED));
  scratch_assert_holds (file, BYTES (FOREIGN));
}

static void
save (void)
{
  driver_press ("<Control>s");
  WAIT_UNTIL (!driver_is_modified ());
}

/* GTK's history takes both of these texts for the saved one. */
static void
test_undo_past_saving (void)
{
  g_autoptr (GFile) file = scratch_write ("lab.gpss", BYTES (MODEL));
  GtkTextBuffer *buffer;

  driver_open (file);
  buffer = GTK_TEXT_BUFFER (driver_get_document ());
  gtk_text_buffer_insert_interactive_at_cursor (buffer, "\n", -1, TRUE);
  save ();
  driver_replace ("10", "");
  gtk_text_buffer_undo (buffer);
  g_assert_false (driver_is_modified ());
  gtk_text_buffer_undo (buffer);
  g_assert_true (driver_is_modified ());

  save ();
  gtk_text_buffer_redo (buffer);
  g_assert_true (driver_is_modified ());
  WAIT_UNTIL (is_in_a_draft ("\n\n\nGENERATE"));
}

static void
test_undo_has_no_limit (void)
{
  GtkTextBuffer *buffer;

  driver_open_text ("lab.gpss", MODEL);
  buffer = GTK_TEXT_BUFFER (driver_get_document ());
  for (guint i = 0; i < 300; i++)
    driver_replace ("\nSTART", "\n*\nSTART");
  while (gtk_text_buffer_get_can_undo (buffer))
    gtk_text_buffer_undo (buffer);
  g_assert_true (driver_has_text (MODEL));
}

static void
test_undo_reading_again (void)
{
  g_autoptr (GFile) file = scratch_write ("lab.gpss", BYTES (MODEL));

  driver_open (file);
  g_assert_false (gtk_text_buffer_get_can_undo (GTK_TEXT_BUFFER (driver_get_document ())));
  g_object_unref (scratch_write ("lab.gpss", BYTES ("")));
  driver_click ("Read It Again");
  WAIT_UNTIL (!driver_has_text ("GENERATE"));
  g_assert_false (driver_is_modified ());

  gtk_text_buffer_undo (GTK_TEXT_BUFFER (driver_get_document ()));
  g_assert_true (driver_has_text (MODEL) && driver_is_modified ());
}

static void
test_cancelled_quit (void)
{
  g_autoptr (GFile) first = open_and_edit ("first.gpss");
  g_autoptr (GFile) second = open_and_edit ("second.gpss");

  driver_press ("<Control>q");
  driver_click ("Discard");
  WAIT_UNTIL (driver_find_words ("“second.gpss”"));
  driver_click ("Cancel");
  WAIT_UNTIL (is_in_a_draft ("first.gpss") && is_in_a_draft ("second.gpss"));

  driver_press ("<Control>q");
  WAIT_UNTIL (driver_find_words ("“first.gpss”"));
  driver_click ("Discard");
  WAIT_UNTIL (driver_find_words ("“second.gpss”"));
  driver_click ("Discard");
  quit_and_start ();
  g_assert_false (is_in_a_draft (""));
  WAIT_UNTIL (driver_has_text (MODEL));
  g_assert_nonnull (tz_window_select_file (driver_get_window (), first));
  g_assert_nonnull (tz_window_select_file (driver_get_window (), second));
}

static void
save_elsewhere (GFile *old)
{
  g_autoptr (GFile) copy = scratch_file ("copy.gpss");

  g_assert_true (driver_is_modified ());
  driver_click ("Save As");
  driver_save_to (copy);
  WAIT_UNTIL (!driver_is_modified ());
  scratch_assert_holds (copy, BYTES (EDITED));
  scratch_assert_holds (old, BYTES (MODEL));
}

static void
test_read_only_folder (void)
{
  g_autoptr (GFile) file = open_and_edit ("locked/lab.gpss");
  g_autoptr (GFile) folder = g_file_get_parent (file);

  g_assert_no_errno (g_chmod (g_file_peek_path (folder), 0500));
  driver_press ("<Control>s");
  WAIT_UNTIL (driver_find_words ("do not have permission"));
  g_assert_no_errno (g_chmod (g_file_peek_path (folder), 0700));
  save_elsewhere (file);
}

/* With a limit on the size of files, a write fails part of the way through, as on a full disk. */
static void
test_full_disk (void)
{
  g_autoptr (GFile) file = open_and_edit ("lab.gpss");
  struct rlimit usual;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  (void) signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ strlen (EDITED) / 2, usual.rlim_max }));
  driver_press ("<Control>s");
  WAIT_UNTIL (driver_find_words ("Was Not Saved") && driver_find_words ("A recovery copy cannot"));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));

  WAIT_UNTIL (is_in_a_draft (EDITED) && !driver_find_words ("A recovery copy cannot"));
  save_elsewhere (file);
}

static void
test_unfit_encoding (void)
{
  g_autoptr (GFile) file = open_and_edit ("lab.gpss");

  gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "file.encoding", "s", "CP866");
  driver_replace ("5", "5 ; λ");
  driver_press ("<Control>s");
  WAIT_UNTIL (driver_find_words ("λ"));
  driver_click ("Cancel");
  scratch_assert_holds (file, BYTES (MODEL));
  WAIT_UNTIL (is_in_a_draft ("START 5 ; λ"));
}

static void
test_changed_on_disk (void)
{
  g_autoptr (GFile) file = scratch_write ("lab.gpss", BYTES (MODEL));

  driver_open (file);
  g_object_unref (scratch_write ("lab.gpss", BYTES (FOREIGN)));
  driver_click ("Read It Again");
  WAIT_UNTIL (driver_has_text (FOREIGN) && !driver_find_words ("Another program"));

  /* Saving looks for itself, without waiting for the notice. */
  driver_replace ("77", "20");
  g_object_unref (scratch_write ("lab.gpss", BYTES (MODEL)));
  driver_press ("<Control>s");
  WAIT_UNTIL (driver_find_words ("those changes would be lost"));
  scratch_assert_holds (file, BYTES (MODEL));
  driver_click ("Overwrite");
  WAIT_UNTIL (!driver_is_modified () && !driver_find_words ("Another program"));
  scratch_assert_holds (file, BYTES (EDITED));

  g_assert_true (g_file_delete (file, NULL, NULL));
  WAIT_UNTIL (driver_find_words ("no longer on disk") && is_in_a_draft (EDITED));
  gtk_text_buffer_undo (GTK_TEXT_BUFFER (driver_get_document ()));
  g_assert_true (driver_is_modified ());
  driver_click ("Save");
  WAIT_UNTIL (!driver_is_modified () && !driver_find_words ("no longer on disk"));
  scratch_assert_holds (file, BYTES (FOREIGN));
}

static const char *
get_tab_name (int index)
{
  TzPage *page = tz_window_get_nth_page (driver_get_window (), index);

  return page != NULL ? tz_document_get_name (tz_page_get_document (page)) : NULL;
}

static void
test_tabs_come_back (void)
{
  g_autoptr (GFile) file = scratch_write ("lab.gpss", BYTES (MODEL "; \xea\xe0\xf1\xe0\n"));
  g_autoptr (GFile) gone = scratch_write ("gone.gpss", BYTES (MODEL));

  driver_open (gone);
  driver_open (file);
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "file.reopen", "s", "CP1252");
  WAIT_UNTIL (driver_has_text ("êàñà"));
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "win.example", "s", "bank.gpss");
  gtk_paned_set_position (driver_find (GTK_TYPE_PANED), 444);
  tz_page_go_to (tz_window_select_file (driver_get_window (), file), (TzPosition){ 2, 3 });
  driver_press ("<Control>q");
  g_assert_true (g_file_delete (gone, NULL, NULL));

  quit_and_start ();
  WAIT_UNTIL (driver_has_text ("êàñà") && driver_find_words ("Ln 3, Col 4"));
  g_assert_cmpstr (get_tab_name (0), ==, "lab.gpss");
  g_assert_cmpstr (get_tab_name (1), ==, "bank.gpss");
  g_assert_null (get_tab_name (2));
  g_assert_cmpint (gtk_paned_get_position (driver_find (GTK_TYPE_PANED)), ==, 444);
}

static gboolean
is_cursor_in_view (void)
{
  GtkTextView *view = driver_find (GTK_SOURCE_TYPE_VIEW);
  GdkRectangle cursor, visible;

  gtk_text_view_get_cursor_locations (view, NULL, &cursor, NULL);
  gtk_text_view_get_visible_rect (view, &visible);
  return visible.y > 0 && cursor.y >= visible.y && cursor.y < visible.y + visible.height;
}

static void
test_place_comes_back (void)
{
  g_autofree char *text = g_strnfill (400, '\n');
  g_autoptr (GFile) file = scratch_write ("long.gpss", text, strlen (text));

  driver_open (file);
  tz_page_go_to (tz_window_get_page (driver_get_window ()), (TzPosition){ 299 });
  driver_press ("<Control>n");
  driver_open_text ("other.gpss", MODEL);
  driver_press ("<Control>q");

  quit_and_start ();
  WAIT_UNTIL (driver_has_text (MODEL));
  g_assert_nonnull (tz_window_select_file (driver_get_window (), file));
  WAIT_UNTIL (driver_find_words ("Ln 300,") && is_cursor_in_view ());
}

static void
test_drop (void)
{
  g_autoptr (GFile) first = scratch_write ("first.gpss", BYTES (MODEL));
  g_autoptr (GFile) second = scratch_write ("second.gpss", BYTES (EDITED));
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (driver_get_window ()));
  g_auto (GValue) files = G_VALUE_INIT;
  gboolean accepted = FALSE;

  g_value_take_boxed (g_value_init (&files, GDK_TYPE_FILE_LIST),
                      gdk_file_list_new_from_array ((GFile *[]){ first, second }, 2));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &files, 0.0, 0.0, &accepted);
    }

  g_assert_true (accepted);
  g_assert_nonnull (tz_window_select_file (driver_get_window (), first));
  WAIT_UNTIL (driver_has_text (MODEL));
  g_assert_nonnull (tz_window_select_file (driver_get_window (), second));
  WAIT_UNTIL (driver_has_text (EDITED));
}

static void
test_dragged_tab_has_a_place (void)
{
  AdwTabView *tabs, *place = NULL;

  driver_open_text ("lab.gpss", MODEL);
  tabs = driver_find (ADW_TYPE_TAB_VIEW);
  g_signal_emit_by_name (tabs, "create-window", &place);
  g_assert_true (place == tabs);
}

static void
test_desktop_setting_changes (void)
{
  GtkSettings *desktop = gtk_settings_get_default ();
  GtkWidget *scroller;

  driver_open_text ("lab.gpss", MODEL);
  scroller = g_object_ref (gtk_widget_get_parent (driver_find (GTK_SOURCE_TYPE_VIEW)));
  driver_press ("<Control>w");
  driver_wait_for_end (scroller);

  g_object_notify (G_OBJECT (desktop), "gtk-overlay-scrolling");
  g_assert_cmpuint (g_signal_handler_find (desktop, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, scroller), ==, 0);
}

/* A toast that is dismissed as it slides in crashes libadwaita 1.2. */
static void
test_hasty_toasts (void)
{
  GtkWidget *view;

  driver_open_text ("lab.gpss", MODEL);
  view = driver_find (GTK_SOURCE_TYPE_VIEW);
  gtk_window_present (GTK_WINDOW (driver_get_window ()));
  WAIT_UNTIL (gtk_widget_has_focus (view));

  g_test_timer_start ();
  tz_toast (view, "An early toast");
  tz_toast (view, "The last toast");
  g_assert_true (driver_find_words ("The last toast") && !driver_find_words ("An early toast"));

  /* It stays for its three seconds. */
  driver_run ("xdotool key Escape");
  WAIT_UNTIL (!driver_find_words ("The last toast"));
  g_assert_cmpfloat (g_test_timer_elapsed (), >, 2.5);
}

/* Root writes in any folder unless it gives up the right. Threads inherit this, so it comes first. */
static void
obey_permissions (void)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct rights[_LINUX_CAPABILITY_U32S_3] = { 0 };

  g_assert_no_errno (syscall (SYS_capget, &header, rights));
  rights[0].effective &= ~CAP_TO_MASK (CAP_DAC_OVERRIDE);
  g_assert_no_errno (syscall (SYS_capset, &header, rights));
}

int
main (int argc, char **argv)
{
  obey_permissions ();
  driver_init (&argc, &argv, "en");
  driver_add_test ("/safety/kill", test_kill);
  driver_add_test ("/safety/offer", test_offer);
  driver_add_test ("/safety/stale-draft", test_stale_draft);
  driver_add_test ("/safety/undo-past-saving", test_undo_past_saving);
  driver_add_test ("/safety/undo-has-no-limit", test_undo_has_no_limit);
  driver_add_test ("/safety/undo-reading-again", test_undo_reading_again);
  driver_add_test ("/safety/cancelled-quit", test_cancelled_quit);
  driver_add_test ("/safety/read-only-folder", test_read_only_folder);
  driver_add_test ("/safety/full-disk", test_full_disk);
  driver_add_test ("/safety/unfit-encoding", test_unfit_encoding);
  driver_add_test ("/safety/changed-on-disk", test_changed_on_disk);
  driver_add_test ("/safety/tabs-come-back", test_tabs_come_back);
  driver_add_test ("/safety/place-comes-back", test_place_comes_back);
  driver_add_test ("/safety/drop", test_drop);
  driver_add_test ("/safety/hasty-toasts", test_hasty_toasts);
  driver_add_test ("/safety/dragged-tab-has-a-place", test_dragged_tab_has_a_place);
  driver_add_test ("/safety/desktop-setting-changes", test_desktop_setting_changes);

  return scratch_run_tests ();
}
