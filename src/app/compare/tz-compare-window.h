/* Two kept runs side by side: their figures, the lines that differ, and a chart of both. */

#pragma once

#include "app/document/tz-document.h"

#include <adwaita.h>

#define TZ_TYPE_COMPARE_WINDOW (tz_compare_window_get_type ())
G_DECLARE_FINAL_TYPE (TzCompareWindow, tz_compare_window, TZ, COMPARE_WINDOW, AdwWindow)

TzCompareWindow *tz_compare_window_new (GtkWindow *parent, TzDocument *model);

/* Of TzKeptRun, at least two. It compares the last two until the user picks others. */
void tz_compare_window_offer (TzCompareWindow *self, GPtrArray *runs);
