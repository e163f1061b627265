/* Where a debugger is asked to go. */

#pragma once

#include "engine/tz-inspection.h"

typedef enum
{
  /* Only a breakpoint or the end of the run. */
  TZ_GOAL_BREAKPOINT,
  /* The very next moment, or the next at which `transaction`, unless it is 0, tries a block. */
  TZ_GOAL_BLOCK,
  /* Another transaction begins to move, or the clock is about to. */
  TZ_GOAL_MOVE,
  /* The clock has just moved. */
  TZ_GOAL_CLOCK,
  /* All that is due by `time` is done, and the clock is about to pass it. It finds its direction itself. */
  TZ_GOAL_TIME,
  /* The first moment that is not before `moment`. Zero is the beginning of the run. It too finds its
   * direction, and it passes all breakpoints. */
  TZ_GOAL_MOMENT,
} TzGoalKind;

typedef struct
{
  TzGoalKind kind;
  gboolean backward;
  gint64 transaction;
  double time;
  TzMoment moment;
} TzGoal;

/* The run pauses when a transaction is about to try the block on a line of the model's own text. */
typedef struct
{
  /* From 0, as in TzPosition. */
  guint line;
  /* 0 for any. */
  gint64 transaction;
  /* An expression that must not be 0, or NULL. One that cannot be evaluated pauses the run too. */
  char *condition;
} TzBreakpoint;

/* An array of TzBreakpoint that owns their conditions. Once handed out it must not change. */
GArray *tz_breakpoints_new (void);

/* The events that a probe must hear, to tell whether a goal is met or a breakpoint is hit. */
TzEventKind tz_goal_get_events (const TzGoal *self, const GArray *breakpoints);

/* Both events are TRIES or CLOCK; `previous` has no kind if it is not known. */
gboolean tz_goal_is_met (const TzGoal *self, const TzEvent *previous, const TzEvent *event);

/* For a probe to call. `mistake` may be NULL, and is set if a condition could not be evaluated. */
gboolean tz_breakpoints_are_hit (const GArray *self, TzSimulation *simulation, const TzEvent *event,
                                 TzDiagnostic **mistake);

/* What is wrong with a condition whenever it is evaluated, such as a name that the model lacks; or NULL.
 * A model with errors has no names to go by, so then only the syntax counts. */
TzDiagnostic *tz_breakpoint_check_condition (const char *condition, TzModel *model);
