/* One watched expression and its value. Emits "edited"; an empty expression asks for the row's removal. */

#pragma once

#include "app/inspector/tz-glimpse.h"

#define TZ_TYPE_WATCH_ROW (tz_watch_row_get_type ())
G_DECLARE_FINAL_TYPE (TzWatchRow, tz_watch_row, TZ, WATCH_ROW, GtkBox)

GtkWidget *tz_watch_row_new (const char *expression);

const char *tz_watch_row_get_expression (TzWatchRow *self);
void tz_watch_row_show (TzWatchRow *self, const TzGlimpse *glimpse);
