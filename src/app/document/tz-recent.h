/* The files that were opened or saved last. */

#pragma once

#include <gio/gio.h>

void tz_recent_add (GFile *file);
void tz_recent_remove (GFile *file);

/* The latest first. */
GStrv tz_recent_dup_uris (void);

/* NULL if there is none. */
GFile *tz_recent_dup_last (void);

/* Keeps `menu` filled with an item for each, which activates "win.open-uri". */
void tz_recent_bind_menu (GMenu *menu);
