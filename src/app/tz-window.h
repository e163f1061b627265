/* The main window: its header, and a tab for each model. */

#pragma once

#include "app/tz-page.h"

#define TZ_TYPE_WINDOW (tz_window_get_type ())
G_DECLARE_FINAL_TYPE (TzWindow, tz_window, TZ, WINDOW, AdwApplicationWindow)

TzWindow *tz_window_new (GtkApplication *application);

/* The tab in front, or NULL if there are none. */
TzPage *tz_window_get_page (TzWindow *self);
/* NULL past the last. */
TzPage *tz_window_get_nth_page (TzWindow *self, int index);

/* All tabs share them. */
TzPanes tz_window_get_panes (TzWindow *self);
void tz_window_set_panes (TzWindow *self, TzPanes panes);

/* These bring the tab to the front. The second gives NULL if no tab has the file. */
TzPage *tz_window_add_document (TzWindow *self, TzDocument *document);
TzPage *tz_window_select_file (TzWindow *self, GFile *file);
void tz_window_select_page (TzWindow *self, TzPage *page);

/* Asks first if the page has unsaved changes. */
void tz_window_close_page (TzWindow *self, TzPage *page);
