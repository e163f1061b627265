/* One tab: a document, its problems, and its runs. Emits "changed" when its title, or what F5 would do, may
 * have. */

#pragma once

#include "app/document/tz-file-actions.h"
#include "app/run/tz-runner.h"
#include "app/session/tz-keeper.h"
#include "files/tz-session.h"

#include <adwaita.h>

#define TZ_TYPE_PAGE (tz_page_get_type ())
G_DECLARE_FINAL_TYPE (TzPage, tz_page, TZ, PAGE, AdwBin)

TzPage *tz_page_new (TzDocument *document);

TzDocument *tz_page_get_document (TzPage *self);
TzFileActions *tz_page_get_file_actions (TzPage *self);
TzRunner *tz_page_get_runner (TzPage *self);
TzKeeper *tz_page_get_keeper (TzPage *self);

TzPanes tz_page_get_panes (TzPage *self);
void tz_page_set_panes (TzPage *self, TzPanes panes);

/* Looks whether the file has changed on disk. */
void tz_page_check_file (TzPage *self);

/* Makes the page's actions reachable from `widget`, in place of another page's. `self` may be NULL. */
void tz_page_lend_actions (TzPage *self, GtkWidget *widget);

/* If the file is still being read, the cursor goes there afterwards. */
void tz_page_go_to (TzPage *self, TzPosition position);
TzPosition tz_page_get_cursor (TzPage *self);
