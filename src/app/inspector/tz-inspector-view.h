/* The Debug view: the clock, the chains, one transaction, the entities and the watches of the latest run. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_INSPECTOR_VIEW (tz_inspector_view_get_type ())
G_DECLARE_FINAL_TYPE (TzInspectorView, tz_inspector_view, TZ, INSPECTOR_VIEW, AdwBin)

GtkWidget *tz_inspector_view_new (TzViewContext *context);
