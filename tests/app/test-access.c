/* Every control has a name for a screen reader, and the keyboard reaches it. */

#include "driver.h"

#include "app/compare/tz-compare-button.h"

#define BLOCKS                                                                                                   \
  "* tranzakt: dialect=world\nWork EQU 9\nStay TABLE M1,10,10,5\n GENERATE (Exponential(1,0,10))\n QUEUE Line\n" \
  " SEIZE Joe\n DEPART Line\n ADVANCE (Exponential(2,0,Work))\n RELEASE Joe\n TABULATE Stay\n TERMINATE 1\n"
#define MODEL BLOCKS " START 30\n"

enum
{
  MOST_TAB_STOPS = 1000
};

/* One visit to a window or a popover. */
typedef struct
{
  GtkWidget *surface;
  GHashTable *tab_stops;
  GPtrArray *faults;
} Audit;

static void audit (gpointer surface);

/* The text within an entry, and the wordless button within a menu button, speak as the whole. */
static GtkAccessible *
find_speaker (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  gboolean is_wordless = GTK_IS_MENU_BUTTON (parent)
                         && gtk_menu_button_get_label (GTK_MENU_BUTTON (parent)) == NULL;

  return GTK_ACCESSIBLE (GTK_IS_TEXT (widget) || is_wordless ? parent : widget);
}

static gboolean
has_name (GtkWidget *widget)
{
  GtkAccessible *accessible = find_speaker (widget);
  g_autofree char *label = NULL;

  /* The check gives the value if it is another. */
  if (gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    label = gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");

  return label != NULL || gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* GTK has other keys for these parts, and no way to name them. */
static gboolean
is_toolkits_own (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) != NULL
         || (GTK_IS_SPIN_BUTTON (parent) && GTK_IS_BUTTON (widget));
}

/* Such as Next Match, which would stand between the fields of the find bar. */
static gboolean
has_key_instead (GtkWidget *widget)
{
  const char *action = GTK_IS_BUTTON (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget))
                                              : NULL;
  g_auto (GStrv) keys = NULL;

  if (action == NULL || gtk_widget_get_focusable (widget))
    return FALSE;

  keys = gtk_application_get_accels_for_action (
      gtk_window_get_application (GTK_WINDOW (driver_get_window ())), action);
  return keys[0] != NULL;
}

static gboolean
is_row (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_LIST_BOX_ROW (widget))
    return gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget));

  /* A combo row shows its choice in a list of one. */
  return GTK_IS_LIST_VIEW (parent) && gtk_widget_get_ancestor (widget, ADW_TYPE_COMBO_ROW) == NULL;
}

/* What only holds or shows something may take the focus, but need not. */
static gboolean
is_control (GtkWidget *widget)
{
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
         || GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget) || GTK_IS_SCALE (widget)
         || GTK_IS_EXPANDER (widget) || GTK_IS_DROP_DOWN (widget) || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM
         || (gtk_widget_get_focusable (widget) && g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Tz"));
}

static gboolean
is_reached (const Audit *self, GtkWidget *widget)
{
  GHashTableIter stops;
  gpointer stop;

  g_hash_table_iter_init (&stops, self->tab_stops);
  while (g_hash_table_iter_next (&stops, &stop, NULL))
    if (stop == widget || gtk_widget_is_ancestor (stop, widget))
      return TRUE;

  return FALSE;
}

static void
add_fault (Audit *self, GtkWidget *widget, const char *fault)
{
  GString *text = g_string_new (fault);

  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

      g_string_append_printf (text, " < %s", G_OBJECT_TYPE_NAME (widget));
      if (id != NULL && *id != '_')
        g_string_append_printf (text, "#%s", id);
      if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Tz")
          && strchr (text->str, '<') != strrchr (text->str, '<'))
        break;
    }
  g_ptr_array_add (self->faults, g_string_free (text, FALSE));
}

/* A popover is a surface of its own. */
static void
list_widgets (GtkWidget *widget, GPtrArray *widgets)
{
  g_ptr_array_add (widgets, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child) && !GTK_IS_NATIVE (child))
      list_widgets (child, widgets);
}

static void
wait_for_frame (GtkWidget *surface)
{
  GdkFrameClock *clock;
  gint64 before;

  WAIT_UNTIL (gtk_widget_get_mapped (surface));
  clock = gtk_widget_get_frame_clock (surface);
  before = gdk_frame_clock_get_frame_counter (clock);
  WAIT_UNTIL ((gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT),
               gdk_frame_clock_get_frame_counter (clock) > before + 1));
}

/* Presses Tab until the focus has gone round twice, or stays where it is. */
static void
tab_around (Audit *self)
{
  GtkRoot *root = gtk_widget_get_root (self->surface);

  for (guint n_repeats = 0; n_repeats <= g_hash_table_size (self->tab_stops);)
    {
      GtkWidget *focus = gtk_root_get_focus (root);

      if (focus == NULL || !g_hash_table_add (self->tab_stops, g_object_ref (focus)))
        n_repeats++;
      else if (!has_name (focus))
        add_fault (self, focus, "No name");

      g_assert_cmpuint (g_hash_table_size (self->tab_stops), <, MOST_TAB_STOPS);
      g_signal_emit_by_name (root, "move-focus", GTK_DIR_TAB_FORWARD);
    }
}

static GPtrArray *
find_faults (GtkWidget *surface, GPtrArray *widgets)
{
  g_autoptr (GHashTable) tab_stops = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  Audit self = { surface, tab_stops, g_ptr_array_new_with_free_func (g_free) };

  wait_for_frame (surface);
  list_widgets (surface, widgets);
  tab_around (&self);

  for (guint i = 1; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (is_toolkits_own (widget) || !gtk_widget_get_can_target (widget)
          || g_hash_table_contains (tab_stops, widget))
        continue;
      if (is_control (widget) && !has_name (widget))
        add_fault (&self, widget, "No name");
      /* The arrows lead from row to row. */
      if ((is_control (widget) || is_row (widget)) && gtk_widget_is_sensitive (widget)
          && !has_key_instead (widget)
          && !is_reached (&self, is_row (widget) ? gtk_widget_get_parent (widget) : widget))
        add_fault (&self, widget, "Out of reach");
    }

  return self.faults;
}

static void
audit_menu (GtkMenuButton *button)
{
  if (!gtk_widget_is_sensitive (GTK_WIDGET (button)) || g_object_get_data (G_OBJECT (button), "audited"))
    return;

  g_object_set_data (G_OBJECT (button), "audited", button);
  /* A popover needs a place on the screen. The focus scrolls it into view, going by the last layout. */
  wait_for_frame (GTK_WIDGET (button));
  gtk_widget_grab_focus (GTK_WIDGET (button));
  wait_for_frame (GTK_WIDGET (button));
  gtk_menu_button_popup (button);
  audit (gtk_menu_button_get_popover (button));
  gtk_menu_button_popdown (button);
}

/* With the popovers of its menu buttons. */
static void
audit (gpointer surface)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) faults = find_faults (surface, widgets);

  for (guint i = 0; i < faults->len; i++)
    g_printerr ("%s\n", (char *) faults->pdata[i]);
  g_assert_cmpuint (faults->len, ==, 0);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_MENU_BUTTON (widgets->pdata[i]) && gtk_widget_get_mapped (widgets->pdata[i]))
      audit_menu (widgets->pdata[i]);
}

static void
audit_window_with (const char *words)
{
  WAIT_UNTIL (driver_find_words (words));
  audit (gtk_widget_get_root (driver_find_words (words)));
}

static void
act (const char *action)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), action, NULL));
}

static void
audit_popover (void)
{
  GtkPopover *popover;

  WAIT_UNTIL ((popover = driver_find (GTK_TYPE_POPOVER)) != NULL);
  audit (popover);
  gtk_popover_popdown (popover);
}

static void
audit_dialog (void)
{
  GtkWindow *dialog;

  WAIT_UNTIL ((dialog = driver_find (GTK_TYPE_WINDOW)) != GTK_WINDOW (driver_get_window ()));
  audit (dialog);
  gtk_window_close (dialog);
}

static void
run_model (void)
{
  driver_open_text ("shop.gpss", MODEL);
  driver_press ("F5");
  audit_window_with ("Mean wait");
}

static void
show_view (const char *shortcut, const char *words)
{
  driver_press (shortcut);
  audit_window_with (words);
}

static void
test_audit_finds_faults (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", box, NULL);
  g_autoptr (GPtrArray) widgets = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) faults = NULL;

  gtk_box_append (GTK_BOX (box), gtk_button_new_with_label ("Sound"));
  gtk_box_append (GTK_BOX (box), gtk_button_new ());
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_BUTTON, "label", "Skipped", "focusable", FALSE, NULL));
  gtk_window_present (window);
  faults = find_faults (GTK_WIDGET (window), widgets);
  gtk_window_destroy (window);

  g_assert_cmpuint (faults->len, ==, 2);
  g_assert_true (g_str_has_prefix (faults->pdata[0], "No name"));
  g_assert_true (g_str_has_prefix (faults->pdata[1], "Out of reach"));
}

static void
test_welcome_and_help (void)
{
  audit (driver_get_window ());
  driver_press ("F1");
  audit_dialog ();
  driver_press ("<Control>F1");
  audit_dialog ();
  driver_press ("<Control>comma");
  audit_dialog ();
}

static void
test_editor (void)
{
  static const char *const openers[] = { "editor.go-to-line", "editor.rename", "editor.edit-breakpoint" };

  driver_open_text ("shop.gpss", MODEL);
  for (guint i = 0; i < G_N_ELEMENTS (openers); i++)
    {
      tz_page_go_to (tz_window_get_page (driver_get_window ()), (TzPosition){ 4, 8 });
      act (openers[i]);
      audit_popover ();
    }

  driver_replace ("SEIZE", "SIEZE");
  act ("editor.replace");
  audit_window_with ("Did you mean");
  act ("editor.next-problem");
  act ("editor.quick-fix");
  audit_popover ();
  driver_press ("F1");
  audit_dialog ();
  driver_press ("<Control>w");
  audit_dialog ();
}

static void
test_questions (void)
{
  driver_open_text ("undecided.gpss", " GENERATE 10\n TERMINATE 1\n START 1\n");
  driver_press ("F5");
  audit_dialog ();
  driver_open_text ("startless.gpss", "* tranzakt: dialect=world\n GENERATE 10\n TERMINATE 1\n");
  driver_press ("F5");
  audit_dialog ();
}

static void
test_results (void)
{
  run_model ();
  show_view ("<Control>2", "Throughput");
  driver_press ("<Control>1");
  driver_click ("Mean wait");
  audit_popover ();
  driver_press ("<Control>3");
  audit (driver_get_window ());
  driver_press ("<Control>5");
  audit (driver_get_window ());
  driver_press ("<Control><Shift>e");
  audit_dialog ();
}

static void
test_several_reports (void)
{
  driver_open_text ("shop.gpss", MODEL " CLEAR\n START 30\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
  show_view ("<Control>2", "All reports");
}

static void
test_charts (void)
{
  /* So few numbers that their table is filled at once. */
  driver_open_text ("shop.gpss", BLOCKS " START 2\n");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Finished"));
  show_view ("<Control>4", "Customize");
  driver_click ("Customize");
  audit_window_with ("On Paper");
  driver_click ("Numbers");
  WAIT_UNTIL (driver_find_cell ("0"));
  audit (driver_get_window ());
}

static void
test_study (void)
{
  run_model ();
  show_view ("<Control>6", "Run Study");
  driver_click ("Options");
  audit_window_with ("Seed");
  driver_click ("Run Study");
  WAIT_UNTIL (driver_find_words ("Export Report")
              && gtk_widget_is_sensitive (driver_find_words ("Export Report")));
  audit (driver_get_window ());
}

static void
test_comparing (void)
{
  run_model ();
  driver_replace ("EQU 9", "EQU 5");
  driver_press ("F5");
  WAIT_UNTIL (gtk_widget_get_sensitive (driver_find (TZ_TYPE_COMPARE_BUTTON)));
  g_signal_emit_by_name (driver_find (TZ_TYPE_COMPARE_BUTTON), "clicked");
  WAIT_UNTIL (driver_find_words ("Changed Lines"));
  audit_dialog ();
}

static void
test_debugging (void)
{
  driver_open_text ("shop.gpss", MODEL);
  tz_page_go_to (tz_window_get_page (driver_get_window ()), (TzPosition){ 8 });
  driver_press ("F9");
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("tries to enter RELEASE"));
  driver_click ("Journal");
  show_view ("<Control>7", "Future events chain");
  driver_press ("<Control>j");
  driver_click ("Entities");
  audit (driver_get_window ());
}

int
main (int argc, char **argv)
{
  /* With no backend, GTK keeps no names. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  driver_init (&argc, &argv, "en");

  driver_add_test ("/access/audit-finds-faults", test_audit_finds_faults);
  driver_add_test ("/access/welcome-and-help", test_welcome_and_help);
  driver_add_test ("/access/editor", test_editor);
  driver_add_test ("/access/questions", test_questions);
  driver_add_test ("/access/results", test_results);
  driver_add_test ("/access/several-reports", test_several_reports);
  driver_add_test ("/access/charts", test_charts);
  driver_add_test ("/access/study", test_study);
  driver_add_test ("/access/comparing", test_comparing);
  driver_add_test ("/access/debugging", test_debugging);

  return scratch_run_tests ();
}
