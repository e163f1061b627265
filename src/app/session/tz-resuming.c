#include "app/session/tz-resuming.h"

#include "app/tz-opening.h"
#include "app/welcome/tz-examples.h"

static void
remember_page (TzSession *session, TzPage *page, gboolean is_in_front)
{
  TzDocument *document = tz_page_get_document (page);
  GFile *file = tz_document_get_file (document);
  const char *name = tz_document_get_name (document);
  TzPosition cursor = tz_page_get_cursor (page);
  TzSessionTab tab = { .line = (int) cursor.line, .column = (int) cursor.column, .is_in_front = is_in_front };

  if (file != NULL)
    tab.uri = g_file_get_uri (file);
  /* An example with changes comes back from its draft, if at all. */
  else if (g_strv_contains (tz_example_names, name)
           && !gtk_text_buffer_get_modified (GTK_TEXT_BUFFER (document)))
    tab.example = g_strdup (name);
  else
    return;

  tab.encoding = g_strdup (tz_document_get_chosen_encoding (document));
  g_array_append_val (session->tabs, tab);
}

void
tz_resuming_remember (TzWindow *window)
{
  g_autoptr (TzSession) session = tz_session_new ();
  TzPage *page;

  gtk_window_get_default_size (GTK_WINDOW (window), &session->width, &session->height);
  session->is_maximized = gtk_window_is_maximized (GTK_WINDOW (window));
  session->panes = tz_window_get_panes (window);
  for (int i = 0; (page = tz_window_get_nth_page (window, i)) != NULL; i++)
    remember_page (session, page, page == tz_window_get_page (window));

  tz_session_save (session);
}

static TzPage *
restore_page (TzWindow *window, const TzSessionTab *tab)
{
  g_autoptr (GFile) file = tab->uri != NULL ? g_file_new_for_uri (tab->uri) : NULL;

  if (file == NULL)
    return tz_open_example (window, tab->example);

  return g_file_query_exists (file, NULL) ? tz_open_file_in_encoding (window, file, tab->encoding) : NULL;
}

void
tz_resuming_restore (TzWindow *window)
{
  g_autoptr (TzSession) session = tz_session_load ();
  TzPage *front = NULL;

  if (session->width > 0 && session->height > 0)
    gtk_window_set_default_size (GTK_WINDOW (window), session->width, session->height);
  if (session->is_maximized)
    gtk_window_maximize (GTK_WINDOW (window));
  tz_window_set_panes (window, session->panes);

  for (guint i = 0; i < session->tabs->len; i++)
    {
      const TzSessionTab *tab = &g_array_index (session->tabs, TzSessionTab, i);
      TzPage *page = restore_page (window, tab);

      if (page != NULL)
        tz_page_go_to (page, (TzPosition){ tab->line, tab->column });
      if (tab->is_in_front)
        front = page;
    }

  if (front != NULL)
    tz_window_select_page (window, front);
}
