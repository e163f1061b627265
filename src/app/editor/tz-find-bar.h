/* Finding and replacing text, in any letter case. */

#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

#define TZ_TYPE_FIND_BAR (tz_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (TzFindBar, tz_find_bar, TZ, FIND_BAR, AdwBin)

/* `buffer` is the one that the view will show. Adds find, replace, find-next and find-previous to `actions`.
 */
void tz_find_bar_attach (TzFindBar *self, GtkTextView *view, GtkSourceBuffer *buffer, GActionMap *actions);
