/* Asks when a breakpoint is to pause the run. */

#pragma once

#include "app/debug/tz-breakpoint-marks.h"

#define TZ_TYPE_BREAKPOINT_POPOVER (tz_breakpoint_popover_get_type ())
G_DECLARE_FINAL_TYPE (TzBreakpointPopover, tz_breakpoint_popover, TZ, BREAKPOINT_POPOVER, GtkPopover)

/* Call it before popping it up. The line need not have a breakpoint yet. */
void tz_breakpoint_popover_prepare (TzBreakpointPopover *self, TzBreakpointMarks *marks, TzModel *model,
                                    guint line);
