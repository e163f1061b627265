/* The breakpoints of a tab. They move with its text, and its runner is kept told of them. Emits "changed". */

#pragma once

#include "app/editor/tz-editing.h"
#include "app/run/tz-runner.h"

#define TZ_TYPE_BREAKPOINT_MARKS (tz_breakpoint_marks_get_type ())
G_DECLARE_FINAL_TYPE (TzBreakpointMarks, tz_breakpoint_marks, TZ, BREAKPOINT_MARKS, GObject)

TzBreakpointMarks *tz_breakpoint_marks_new (TzChecker *checker, TzRunner *runner);

/* NULL if the line has none. It lasts until the next change. */
const TzBreakpoint *tz_breakpoint_marks_find (TzBreakpointMarks *self, guint line);

/* A copy takes the place of the one on its line. */
void tz_breakpoint_marks_set (TzBreakpointMarks *self, const TzBreakpoint *breakpoint);
/* From the lines `first` to `last`, both included. */
void tz_breakpoint_marks_remove (TzBreakpointMarks *self, guint first, guint last);
