/* A bin whose width does not depend on its height, for wrapped text in a horizontal box. Without it the box
 * searches for the least height that fits, and lays the text out hundreds of times. */

#pragma once

#include <adwaita.h>

#define TZ_TYPE_WIDTH_FIRST (tz_width_first_get_type ())
G_DECLARE_FINAL_TYPE (TzWidthFirst, tz_width_first, TZ, WIDTH_FIRST, AdwBin)
