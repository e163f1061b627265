/* The column of breakpoints beside a model's text, and the ways to set them. */

#pragma once

#include "app/debug/tz-breakpoint-popover.h"

/* The view keeps the column. The actions toggle-breakpoint, edit-breakpoint and clear-breakpoints are added.
 */
void tz_breakpoint_gutter_attach (TzEditing *editing, TzRunner *runner, TzBreakpointPopover *popover,
                                  GActionMap *actions);
