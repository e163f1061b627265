/* Follows the cursor: tells which operand it is in, or what its statement does, and marks the other uses of
 * the name that it touches. */

#pragma once

#include "app/editor/tz-editing.h"

#include <adwaita.h>

#define TZ_TYPE_CURSOR_GUIDE (tz_cursor_guide_get_type ())
G_DECLARE_FINAL_TYPE (TzCursorGuide, tz_cursor_guide, TZ, CURSOR_GUIDE, AdwBin)

void tz_cursor_guide_attach (TzCursorGuide *self, TzEditing *editing);
