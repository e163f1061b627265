/* Runs a model again for a figure that its first run did not record. */

#pragma once

#include "app/common/tz-activity.h"
#include "app/results/tz-shown-report.h"
#include "figure/tz-figure-spec.h"

/* The report to draw the figure from: the shown one itself if that will do. It blocks, so call it on a
 * thread. `activity` may be NULL. Fails on a mistake in an expression, or if it is cancelled. */
TzReport *tz_replay_for_figure (const TzShownReport *shown, const TzFigureSpec *spec, TzActivity *activity,
                                GError **error);

/* The callback gets the activity as its source. */
void tz_replay_for_figure_async (const TzShownReport *shown, const TzFigureSpec *spec, TzActivity *activity,
                                 GAsyncReadyCallback callback, gpointer data);
TzReport *tz_replay_for_figure_finish (GAsyncResult *result, GError **error);
