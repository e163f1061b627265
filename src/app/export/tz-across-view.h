/* The figures of all the reports of a run, an entity at a time. It hides unless the run has printed several.
 */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_ACROSS_VIEW (tz_across_view_get_type ())
G_DECLARE_FINAL_TYPE (TzAcrossView, tz_across_view, TZ, ACROSS_VIEW, AdwBin)

void tz_across_view_follow (TzAcrossView *self, TzViewContext *context);
