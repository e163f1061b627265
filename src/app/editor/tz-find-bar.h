/* Finding and replacing text, in any letter case. */

#pragma once

#include <adwaita.h>

#define TZ_TYPE_FIND_BAR (tz_find_bar_get_type ())
G_DECLARE_FINAL_TYPE (TzFindBar, tz_find_bar, TZ, FIND_BAR, AdwBin)

/* Once the view has its buffer. Adds find, replace, find-next and find-previous to `actions`. */
void tz_find_bar_attach (TzFindBar *self, GtkTextView *view, GActionMap *actions);
