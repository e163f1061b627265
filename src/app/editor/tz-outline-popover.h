/* The model's segments and entities, to search and to go to. */

#pragma once

#include "app/editor/tz-editing.h"

#define TZ_TYPE_OUTLINE_POPOVER (tz_outline_popover_get_type ())
G_DECLARE_FINAL_TYPE (TzOutlinePopover, tz_outline_popover, TZ, OUTLINE_POPOVER, GtkPopover)

void tz_outline_popover_attach (TzOutlinePopover *self, TzEditing *editing);
