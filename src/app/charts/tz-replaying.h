/* Replays for the figures of the window. */

#pragma once

#include "app/common/tz-activity.h"
#include "app/results/tz-shown-report.h"
#include "figure/tz-figure-replay.h"

/* It borrows from `shown`, which must have a report. */
TzOrigin tz_shown_report_get_origin (const TzShownReport *shown);

/* The callback gets the activity as its source. */
void tz_replay_for_figure_async (const TzShownReport *shown, const TzFigureSpec *spec, TzActivity *activity,
                                 GAsyncReadyCallback callback, gpointer data);
TzReport *tz_replay_for_figure_finish (GAsyncResult *result, GError **error);
