#include "driver.h"

#include "app/common/tz-file-chooser.h"
#include "app/common/tz-settings.h"
#include "app/editor/tz-severity.h"
#include "app/tz-application.h"

typedef struct
{
  GType type;
  const char *words;
} Wanted;

static GApplication *application;
static char *state_folder;
static GtkWidget *window;

/* The linker puts these in place of the dialog, which leaks inside GTK and so has a test of its own. */
__typeof__ (tz_choose_target) __wrap_tz_choose_target;
__typeof__ (tz_choose_folder) __wrap_tz_choose_folder;

static struct
{
  TzFileChosenFunc chosen;
  gpointer data;
} target_question;

/* GLib drops its first table of quarks, and two of GTK's threads may both load the MIME database.
 * Fontconfig holds the parts of its patterns by offsets, which the leak checker cannot follow.
 * GtkSourceView 5.6 never frees an array and a font description of each completion. */
const char *__lsan_default_suppressions (void);

const char *
__lsan_default_suppressions (void)
{
  return "leak:ld-linux\nleak:g_content_type_guess\nleak:libfontconfig\n"
         "leak:gtk_source_view_get_completion\nleak:_gtk_source_completion_css_changed\n";
}

static void
remove_state (void)
{
  if (g_file_test (state_folder, G_FILE_TEST_EXISTS))
    scratch_remove_tree (state_folder);
}

void
driver_init (int *argc, char ***argv, const char *language)
{
  /* Drafts and the session must be neither the user's nor those of an earlier test. */
  state_folder = g_dir_make_tmp ("tranzakt-state-XXXXXX", NULL);
  g_setenv ("XDG_STATE_HOME", state_folder, TRUE);
  g_assert_cmpstr (g_get_user_state_dir (), ==, state_folder);
  (void) atexit (remove_state);

  g_test_init (argc, argv, NULL);
  g_settings_set_string (tz_settings_get (), "language", language);

  application = G_APPLICATION (tz_application_new ());
  g_assert_true (g_application_register (application, NULL, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-recent-files-enabled",
                FALSE, NULL);
}

void
driver_turn (void)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (G_TIME_SPAN_MILLISECOND);
}

void
driver_wait_for_end (gpointer object)
{
  gpointer *alive = &object;

  g_object_add_weak_pointer (object, alive);
  g_object_unref (object);
  WAIT_UNTIL (*alive == NULL);
}

void
driver_start (void)
{
  /* GTK 4.8 warns if a tooltip comes up before the window's first layout. */
  driver_move_away ();
  g_application_activate (application);
  window = g_object_ref (GTK_WIDGET (driver_get_window ()));
  WAIT_UNTIL (gtk_widget_get_mapped (window));
}

void
driver_stop (void)
{
  if (driver_get_window () != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  driver_wait_for_end (g_steal_pointer (&window));
}

static void
run_in_window (gconstpointer test)
{
  g_settings_reset (tz_settings_get (), "dialect");
  g_settings_reset (tz_settings_get (), "observations-unfolded");
  remove_state ();
  driver_start ();
  ((GTestFunc) test) ();
  driver_stop ();
}

void
driver_add_test (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, test, run_in_window);
}

TzWindow *
driver_get_window (void)
{
  return TZ_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
}

TzDocument *
driver_get_document (void)
{
  TzPage *page = tz_window_get_page (driver_get_window ());

  return page != NULL ? tz_page_get_document (page) : NULL;
}

static gboolean
is_loading (TzDocument *document)
{
  return document != NULL && !tz_document_is_editable (document)
         && tz_document_get_kind (document) == TZ_FILE_PLAIN_TEXT;
}

void
driver_open (GFile *file)
{
  g_application_open (application, &file, 1, "");
  WAIT_UNTIL (!is_loading (driver_get_document ()));
}

void
driver_open_text (const char *name, const char *text)
{
  g_autoptr (GFile) file = scratch_write (name, text, strlen (text));

  driver_open (file);
}

static GtkTextBuffer *
locate (const char *word, GtkTextIter *start, GtkTextIter *end)
{
  GtkTextIter top = tz_document_locate (driver_get_document (), (TzPosition){ 0 });

  g_assert_true (gtk_text_iter_forward_search (&top, word, 0, start, end, NULL));
  return gtk_text_iter_get_buffer (&top);
}

void
driver_replace (const char *old, const char *typed)
{
  GtkTextView *view = driver_find (GTK_SOURCE_TYPE_VIEW);
  GtkTextIter start, end;
  GtkTextBuffer *buffer = locate (old, &start, &end);

  gtk_text_buffer_select_range (buffer, &start, &end);
  gtk_text_buffer_begin_user_action (buffer);
  gtk_text_buffer_delete_selection (buffer, TRUE, gtk_text_view_get_editable (view));
  g_signal_emit_by_name (view, "insert-at-cursor", typed);
  gtk_text_buffer_end_user_action (buffer);
}

void
driver_press (const char *shortcut)
{
  g_auto (GStrv) actions = gtk_application_get_actions_for_accel (GTK_APPLICATION (application), shortcut);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_cmpuint (g_strv_length (actions), ==, 1);
  g_assert_true (g_action_parse_detailed_name (actions[0], &name, &target, NULL));
  g_assert_true (gtk_widget_activate_action_variant (GTK_WIDGET (driver_get_window ()), name, target));
}

/* The main loop keeps turning, since the program may be waiting for the window. */
void
driver_run (const char *command_line)
{
  g_auto (GStrv) arguments = g_strsplit (command_line, " ", -1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) program = g_subprocess_newv ((const char *const *) arguments,
                                                       G_SUBPROCESS_FLAGS_NONE, &error);

  g_assert_no_error (error);
  WAIT_UNTIL (g_subprocess_get_identifier (program) == NULL);
  g_assert_true (g_subprocess_get_successful (program));
}

static gboolean
has_words (GtkWidget *widget, const char *words)
{
  if (GTK_IS_LABEL (widget))
    return strstr (gtk_label_get_text (GTK_LABEL (widget)), words) != NULL;
  if (GTK_IS_INSCRIPTION (widget))
    return g_strcmp0 (gtk_inscription_get_text (GTK_INSCRIPTION (widget)), words) == 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (has_words (child, words))
      return TRUE;

  return FALSE;
}

static GtkWidget *
find_within (GtkWidget *widget, Wanted wanted)
{
  GtkWidget *found = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, wanted.type)
      && (wanted.words == NULL || has_words (widget, wanted.words)))
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_within (child, wanted);

  return found;
}

/* The newest window comes first, since a dialog covers the window below it. */
static GtkWidget *
find (Wanted wanted)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GtkWidget *found = NULL;

  for (guint i = g_list_model_get_n_items (windows); i > 0 && found == NULL; i--)
    {
      g_autoptr (GtkWidget) toplevel = g_list_model_get_item (windows, i - 1);

      found = find_within (toplevel, wanted);
    }

  return found;
}

gpointer
driver_find (GType type)
{
  return find ((Wanted){ type });
}

GtkWidget *
driver_find_words (const char *words)
{
  return find ((Wanted){ GTK_TYPE_LABEL, words });
}

GtkWidget *
driver_find_cell (const char *text)
{
  return find ((Wanted){ GTK_TYPE_INSCRIPTION, text });
}

void
driver_click (const char *words)
{
  GtkWidget *button;

  WAIT_UNTIL ((button = find ((Wanted){ GTK_TYPE_BUTTON, words })) != NULL
              && gtk_widget_is_sensitive (button));
  g_signal_emit_by_name (button, "clicked");
}

void
driver_move_away (void)
{
  driver_run ("xdotool mousemove 1365 767");
}

/* With no window manager, the window is in the screen's corner. */
void
driver_click_at (GtkWidget *widget, int x, int y, int button)
{
  g_autofree char *command = NULL;
  double left, top, column, row;

  gtk_native_get_surface_transform (GTK_NATIVE (window), &left, &top);
  g_assert_true (gtk_widget_translate_coordinates (widget, window, x, y, &column, &row));
  command = g_strdup_printf ("xdotool mousemove %d %d click %d", (int) (left + column), (int) (top + row),
                             button);
  driver_run (command);
}

void
__wrap_tz_choose_target (GtkWidget *parent, const char *title, GFile *neighbour, const char *stem,
                         const char *extension, TzFileChosenFunc chosen, gpointer data)
{
  g_assert_null (target_question.chosen);
  target_question.chosen = chosen;
  target_question.data = data;
}

void
__wrap_tz_choose_folder (GtkWidget *parent, const char *title, GFile *neighbour, TzFileChosenFunc chosen,
                         gpointer data)
{
  __wrap_tz_choose_target (parent, title, neighbour, NULL, NULL, chosen, data);
}

void
driver_save_to (GFile *file)
{
  WAIT_UNTIL (target_question.chosen != NULL);
  g_steal_pointer (&target_question.chosen) (file, target_question.data);
}

gboolean
driver_is_modified (void)
{
  return gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (driver_get_document ()));
}

gboolean
driver_has_text (const char *words)
{
  g_autofree char *text = tz_document_dup_text (driver_get_document ());

  return strstr (text, words) != NULL;
}

gboolean
driver_is_marked (int line, TzSeverity severity)
{
  g_autoptr (GSList) marks = gtk_source_buffer_get_source_marks_at_line (
      GTK_SOURCE_BUFFER (driver_get_document ()), line - 1, tz_severity_get_icon_name (severity));

  return marks != NULL;
}

gboolean
driver_is_styled (const char *word, const char *style)
{
  GtkTextIter start, end;
  GtkTextBuffer *buffer = locate (word, &start, &end);

  return gtk_text_iter_has_tag (&start,
                                gtk_text_tag_table_lookup (gtk_text_buffer_get_tag_table (buffer), style));
}
