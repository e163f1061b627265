/* The "run" actions of a tab. It asks what the text leaves open, and holds the latest run.
 *
 * Actions: start, as-world, pause, stop; step-block, step-move, step-clock; back-block, back-move,
 * back-clock, back-to-breakpoint, back-to-start; to-time with a double.
 *
 * Signals: "started" for a new run, "changed" for any news of it, "stale-changed", "cancelled" when a
 * question that a new run depends on is declined, and "refused" with a pointer to the first error of a model
 * that cannot be run. */

#pragma once

#include "app/document/tz-checker.h"
#include "app/run/tz-run.h"

#define TZ_TYPE_RUNNER (tz_runner_get_type ())
G_DECLARE_FINAL_TYPE (TzRunner, tz_runner, TZ, RUNNER, GSimpleActionGroup)

/* Questions are asked over `parent`, which is not kept alive. */
TzRunner *tz_runner_new (TzChecker *checker, GtkWidget *parent);

/* NULL before the first. */
TzRun *tz_runner_get_run (TzRunner *self);

/* The termination count that the user gave for the last run of a model without START, or 0. */
guint tz_runner_get_start_count (TzRunner *self);

/* Whether the model has changed since the run began. */
gboolean tz_runner_is_stale (TzRunner *self);

/* Whether "start" would go on with a paused run and not begin a new one. */
gboolean tz_runner_would_continue (TzRunner *self);

/* Both act on the latest run, or begin a new one if there is none or the text has changed. So does a step
 * forward from the end of a run. */
void tz_runner_go (TzRunner *self, const TzGoal *goal);
void tz_runner_command (TzRunner *self, const char *text);

/* These hold for later runs too. The breakpoints are of the text as it is now, so a stale run keeps its old
 * ones. */
void tz_runner_set_breakpoints (TzRunner *self, GArray *breakpoints);
void tz_runner_set_focus (TzRunner *self, const TzFocus *focus);

/* Stops the run for a tab that is closing. No other will start, and no signal follows. */
void tz_runner_close (TzRunner *self);
