/* The "run" actions of a tab: start, as-world, pause and stop. It asks what the text leaves open, and holds
 * the latest run.
 *
 * Signals: "started" for a new run, "changed" for any news of it, "stale-changed", and "refused" with a
 * pointer to the first error of a model that cannot be run. */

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

/* Stops the run for a tab that is closing. No other will start, and no signal follows. */
void tz_runner_close (TzRunner *self);
