/* Everything that a tab's latest run has given, in several views, over the bar of its progress. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_RESULTS_PANE (tz_results_pane_get_type ())
G_DECLARE_FINAL_TYPE (TzResultsPane, tz_results_pane, TZ, RESULTS_PANE, AdwBin)

/* Once, before it is shown. */
void tz_results_pane_follow (TzResultsPane *self, TzViewContext *context);

/* view, vary and replicate with a name; chart with a section and a name; save-charts, save-report,
 * copy-report and export. */
GActionGroup *tz_results_pane_get_actions (TzResultsPane *self);

/* For a strip about the single run, which is then hidden while the Study view is in front. */
void tz_results_pane_govern_strip (TzResultsPane *self, GtkWidget *strip);
