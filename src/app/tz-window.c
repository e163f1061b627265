#include "app/tz-window.h"

#include "app/document/tz-recent.h"
#include "app/help/tz-reference-window.h"
#include "app/session/tz-resuming.h"
#include "app/tz-opening.h"
#include "app/welcome/tz-welcome.h"

#include <glib/gi18n.h>

enum
{
  REMEMBER_SECONDS = 1
};

struct _TzWindow
{
  AdwApplicationWindow parent_instance;

  AdwWindowTitle *title;
  AdwSplitButton *open_button;
  AdwButtonContent *run_label;
  GtkWidget *run_controls;
  GtkStack *stack;
  AdwTabView *tabs;
  GMenu *recent_menu;
  GMenu *example_menu;

  /* NULL until it is asked for. */
  TzReferenceWindow *reference;

  /* The tab that has the latest pane sizes; weak. */
  TzPage *front;
  TzPanes panes;
  guint remembering;

  /* While the window is closing: the tabs whose changes the user has saved or given up. */
  GPtrArray *settled;
};

G_DEFINE_FINAL_TYPE (TzWindow, tz_window, ADW_TYPE_APPLICATION_WINDOW)

TzPage *
tz_window_get_nth_page (TzWindow *self, int index)
{
  if (index >= adw_tab_view_get_n_pages (self->tabs))
    return NULL;

  return TZ_PAGE (adw_tab_page_get_child (adw_tab_view_get_nth_page (self->tabs, index)));
}

TzPanes
tz_window_get_panes (TzWindow *self)
{
  return self->front != NULL ? tz_page_get_panes (self->front) : self->panes;
}

void
tz_window_set_panes (TzWindow *self, TzPanes panes)
{
  self->panes = panes;
  if (self->front != NULL)
    tz_page_set_panes (self->front, panes);
}

static gboolean
remember (gpointer data)
{
  TzWindow *self = data;

  g_clear_handle_id (&self->remembering, g_source_remove);
  tz_resuming_remember (self);
  return G_SOURCE_REMOVE;
}

/* Not only on closing, since the tabs are to come back after a crash too. */
static void
remember_soon (TzWindow *self)
{
  if (self->remembering == 0 && self->tabs != NULL)
    self->remembering = g_timeout_add_seconds (REMEMBER_SECONDS, remember, self);
}

static void
check_file (TzWindow *self)
{
  if (self->front != NULL)
    tz_page_check_file (self->front);
}

static gboolean
is_modified (TzPage *page)
{
  return gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (tz_page_get_document (page)));
}

static char *
make_title (TzPage *page)
{
  return g_strconcat (is_modified (page) ? "• " : "", tz_document_get_name (tz_page_get_document (page)),
                      NULL);
}

static void
update_header (TzWindow *self)
{
  TzPage *page = tz_window_get_page (self);
  GFile *file = page != NULL ? tz_document_get_file (tz_page_get_document (page)) : NULL;
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *place = folder != NULL ? g_file_get_parse_name (folder) : g_strdup ("");
  g_autofree char *title = page != NULL ? make_title (page) : g_strdup (g_get_application_name ());
  gboolean paused = page != NULL && tz_runner_would_continue (tz_page_get_runner (page));

  if (g_strcmp0 (title, gtk_window_get_title (GTK_WINDOW (self))) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_subtitle (self->title, place);
  adw_button_content_set_label (self->run_label, paused ? _ ("Continue") : _ ("Run"));
  gtk_widget_set_visible (self->run_controls, page != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "win.close-tab", page != NULL);
  gtk_stack_set_visible_child_name (self->stack, page != NULL ? "tabs" : "welcome");
}

static void
on_page_changed (TzPage *page, AdwTabPage *tab)
{
  TzRun *run = tz_runner_get_run (tz_page_get_runner (page));
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (page));
  g_autofree char *title = make_title (page);

  adw_tab_page_set_title (tab, title);
  adw_tab_page_set_loading (tab, run != NULL && tz_run_get_status (run)->phase == TZ_PHASE_RUNNING);
  if (window != NULL)
    update_header (TZ_WINDOW (window));
}

static void
on_selection_changed (TzWindow *self)
{
  TzPage *page = tz_window_get_page (self);
  TzPanes panes = tz_window_get_panes (self);

  g_set_weak_pointer (&self->front, page);
  tz_window_set_panes (self, panes);
  check_file (self);
  remember_soon (self);

  /* Buttons learn of a group's actions when it is added, but not when it replaces another. */
  tz_page_lend_actions (NULL, GTK_WIDGET (self));
  tz_page_lend_actions (page, GTK_WIDGET (self));
  update_header (self);
  if (page != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (page));
}

static void
finish_closing (TzWindow *self, AdwTabPage *tab, gboolean confirmed)
{
  TzPage *page = TZ_PAGE (adw_tab_page_get_child (tab));

  if (confirmed)
    {
      tz_runner_close (tz_page_get_runner (page));
      tz_keeper_forget (tz_page_get_keeper (page));
    }
  adw_tab_view_close_page_finish (self->tabs, tab, confirmed);
  remember_soon (self);
}

static void
on_close_answered (GObject *actions, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdwTabPage) tab = data;
  GtkRoot *window = gtk_widget_get_root (adw_tab_page_get_child (tab));

  if (window != NULL)
    finish_closing (TZ_WINDOW (window), tab,
                    tz_file_actions_confirm_close_finish (TZ_FILE_ACTIONS (actions), result));
}

static gboolean
on_close_page (TzWindow *self, AdwTabPage *tab)
{
  TzPage *page = TZ_PAGE (adw_tab_page_get_child (tab));

  if (is_modified (page))
    {
      adw_tab_view_set_selected_page (self->tabs, tab);
      tz_file_actions_confirm_close_async (tz_page_get_file_actions (page), on_close_answered,
                                           g_object_ref (tab));
    }
  else
    finish_closing (self, tab, TRUE);

  return GDK_EVENT_STOP;
}

/* There is one window, so a tab that is dragged out of it comes back. */
static AdwTabView *
on_create_window (AdwTabView *tabs)
{
  return tabs;
}

static void
on_quit_answered (GObject *actions, GAsyncResult *result, gpointer data)
{
  g_autoptr (TzPage) page = data;
  TzWindow *self = TZ_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));

  if (self == NULL)
    return;

  if (tz_file_actions_confirm_close_finish (TZ_FILE_ACTIONS (actions), result))
    {
      g_ptr_array_add (self->settled, g_steal_pointer (&page));
      gtk_window_close (GTK_WINDOW (self));
    }
  else
    g_ptr_array_set_size (self->settled, 0);
}

/* No tab closes before all are settled, so that Cancel at any question loses nothing. */
static gboolean
tz_window_close_request (GtkWindow *window)
{
  TzWindow *self = TZ_WINDOW (window);
  TzPage *page;

  for (int i = 0; (page = tz_window_get_nth_page (self, i)) != NULL; i++)
    if (is_modified (page) && !g_ptr_array_find (self->settled, page, NULL))
      {
        tz_window_select_page (self, page);
        tz_file_actions_confirm_close_async (tz_page_get_file_actions (page), on_quit_answered,
                                             g_object_ref (page));
        return GDK_EVENT_STOP;
      }

  for (guint i = 0; i < self->settled->len; i++)
    tz_keeper_forget (tz_page_get_keeper (self->settled->pdata[i]));
  remember (self);

  return GTK_WINDOW_CLASS (tz_window_parent_class)->close_request (window);
}

TzPage *
tz_window_get_page (TzWindow *self)
{
  AdwTabPage *tab = self->tabs != NULL ? adw_tab_view_get_selected_page (self->tabs) : NULL;

  return tab != NULL ? TZ_PAGE (adw_tab_page_get_child (tab)) : NULL;
}

TzPage *
tz_window_add_document (TzWindow *self, TzDocument *document)
{
  TzPage *page = tz_page_new (document);
  AdwTabPage *tab = adw_tab_view_append (self->tabs, GTK_WIDGET (page));

  g_signal_connect_object (page, "changed", G_CALLBACK (on_page_changed), tab, 0);
  g_signal_connect_object (document, "file-changed", G_CALLBACK (remember_soon), self, G_CONNECT_SWAPPED);
  on_page_changed (page, tab);
  adw_tab_view_set_selected_page (self->tabs, tab);

  return page;
}

void
tz_window_select_page (TzWindow *self, TzPage *page)
{
  adw_tab_view_set_selected_page (self->tabs, adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)));
}

TzPage *
tz_window_select_file (TzWindow *self, GFile *file)
{
  TzPage *page;

  for (int i = 0; (page = tz_window_get_nth_page (self, i)) != NULL; i++)
    {
      GFile *open = tz_document_get_file (tz_page_get_document (page));

      if (open != NULL && g_file_equal (open, file))
        {
          tz_window_select_page (self, page);
          break;
        }
    }

  return page;
}

void
tz_window_close_page (TzWindow *self, TzPage *page)
{
  adw_tab_view_close_page (self->tabs, adw_tab_view_get_page (self->tabs, GTK_WIDGET (page)));
}

static void
activate_close_tab (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TzPage *page = tz_window_get_page (TZ_WINDOW (widget));

  if (page != NULL)
    tz_window_close_page (TZ_WINDOW (widget), page);
}

static void
activate_reference (GtkWidget *widget, const char *name, GVariant *parameter)
{
  TzWindow *self = TZ_WINDOW (widget);

  if (self->reference == NULL)
    self->reference = tz_reference_window_new (GTK_WINDOW (self));
  tz_reference_window_explain (self->reference,
                               self->front != NULL ? tz_page_get_document (self->front) : NULL);
}

static void
tz_window_dispose (GObject *object)
{
  TzWindow *self = TZ_WINDOW (object);

  if (self->tabs != NULL)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->tabs), self);
  tz_page_lend_actions (NULL, GTK_WIDGET (self));
  g_clear_handle_id (&self->remembering, g_source_remove);
  g_clear_weak_pointer (&self->front);
  g_clear_pointer (&self->settled, g_ptr_array_unref);

  G_OBJECT_CLASS (tz_window_parent_class)->dispose (object);
}

static void
tz_window_class_init (TzWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = tz_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = tz_window_close_request;

  gtk_widget_class_install_action (widget_class, "win.close-tab", NULL, activate_close_tab);
  gtk_widget_class_install_action (widget_class, "win.reference", NULL, activate_reference);

  g_type_ensure (TZ_TYPE_WELCOME);
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/tz-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TzWindow, title);
  gtk_widget_class_bind_template_child (widget_class, TzWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, TzWindow, run_label);
  gtk_widget_class_bind_template_child (widget_class, TzWindow, run_controls);
  gtk_widget_class_bind_template_child (widget_class, TzWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, TzWindow, tabs);
  gtk_widget_class_bind_template_child (widget_class, TzWindow, recent_menu);
  gtk_widget_class_bind_template_child (widget_class, TzWindow, example_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_close_page);
  gtk_widget_class_bind_template_callback (widget_class, on_create_window);
}

static void
tz_window_init (TzWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->settled = g_ptr_array_new_with_free_func (g_object_unref);
  tz_opening_enable (self);
  tz_recent_bind_menu (self->recent_menu);
  tz_welcome_list_examples (self->example_menu);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (check_file), NULL);

  /* libadwaita 1.2 gives the arrow no name. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_last_child (GTK_WIDGET (self->open_button))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  adw_split_button_get_dropdown_tooltip (self->open_button), -1);

  /* Ctrl+Tab leads out of the text, and Ctrl+Home and Ctrl+End move within it. */
  adw_tab_view_set_shortcuts (self->tabs, ADW_TAB_VIEW_SHORTCUT_CONTROL_PAGE_UP
                                              | ADW_TAB_VIEW_SHORTCUT_CONTROL_PAGE_DOWN
                                              | ADW_TAB_VIEW_SHORTCUT_ALT_DIGITS);
  update_header (self);
}

TzWindow *
tz_window_new (GtkApplication *application)
{
  return g_object_new (TZ_TYPE_WINDOW, "application", application, NULL);
}
