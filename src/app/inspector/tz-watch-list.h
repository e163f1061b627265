/* The expressions that the user watches. Emits "edited" when one is added, changed or removed. */

#pragma once

#include "app/inspector/tz-glimpse.h"

#include <adwaita.h>

#define TZ_TYPE_WATCH_LIST (tz_watch_list_get_type ())
G_DECLARE_FINAL_TYPE (TzWatchList, tz_watch_list, TZ, WATCH_LIST, AdwBin)

GStrv tz_watch_list_dup_expressions (TzWatchList *self);
void tz_watch_list_show (TzWatchList *self, const TzGlimpse *glimpse);
