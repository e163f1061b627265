/* The chart and the tables of the context's study. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_FINDINGS_VIEW (tz_findings_view_get_type ())
G_DECLARE_FINAL_TYPE (TzFindingsView, tz_findings_view, TZ, FINDINGS_VIEW, AdwBin)

/* Once. `owner`, an ancestor, gets the "chart" actions. */
void tz_findings_view_follow (TzFindingsView *self, TzViewContext *context, GtkWidget *owner);
