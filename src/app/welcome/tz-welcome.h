/* What a window shows when it has no tabs: ways to start, recent files and the examples. */

#pragma once

#include <adwaita.h>

#define TZ_TYPE_WELCOME (tz_welcome_get_type ())
G_DECLARE_FINAL_TYPE (TzWelcome, tz_welcome, TZ, WELCOME, AdwBin)

/* Adds an item for each example, which activates "win.example". */
void tz_welcome_list_examples (GMenu *menu);
