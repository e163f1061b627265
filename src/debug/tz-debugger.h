/* A run that can be paused, stepped and taken back. Without breakpoints it is as fast as a bare simulation.
 * One thread at a time may use it. */

#pragma once

#include "debug/tz-goal.h"
#include "debug/tz-situation.h"

typedef struct _TzDebugger TzDebugger;

/* The model must have no errors. At first the goal is a breakpoint. */
TzDebugger *tz_debugger_new (TzModel *model, gboolean record_series);
void tz_debugger_free (TzDebugger *self);

/* To look at; a step back replaces it. */
TzSimulation *tz_debugger_get_simulation (TzDebugger *self);

void tz_debugger_set_breakpoints (TzDebugger *self, GArray *breakpoints);

/* These only set the course, which tz_debugger_run() follows. */
void tz_debugger_go (TzDebugger *self, const TzGoal *goal);
void tz_debugger_pause (TzDebugger *self);
/* As tz_simulation_command(). The run loses the future that it had, and pauses when the command is done.
 * FALSE after a mistake, which is a note, or a SHOW that only looks: these leave the run and its course as
 * they are. */
gboolean tz_debugger_command (TzDebugger *self, const char *text);

/* Takes about `budget` steps. Any state but UNFINISHED lasts until the course is set again. */
TzRunState tz_debugger_run (TzDebugger *self, gint64 budget);

/* Whether it is in the middle of a step, forward or back, which a next step should wait for. */
gboolean tz_debugger_is_stepping (const TzDebugger *self);

/* As those of a simulation, but what a replay repeats is not given again. */
TzReport *tz_debugger_take_report (TzDebugger *self);
TzDiagnostic *tz_debugger_take_note (TzDebugger *self);
/* How many of the reports taken belong to the run. It falls when a command drops the future. */
guint64 tz_debugger_count_reports (const TzDebugger *self);

TzSituation *tz_debugger_look (TzDebugger *self, const TzFocus *focus);

/* Whether the last situation lacks a biography, which takes a replay. Once this is FALSE, a new situation has
 * it. */
gboolean tz_debugger_has_research (const TzDebugger *self);
void tz_debugger_research (TzDebugger *self, gint64 budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzDebugger, tz_debugger_free)
