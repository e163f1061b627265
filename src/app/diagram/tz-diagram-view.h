/* The Diagram view of the results pane. It follows the text, and needs no run. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_DIAGRAM_VIEW (tz_diagram_view_get_type ())
G_DECLARE_FINAL_TYPE (TzDiagramView, tz_diagram_view, TZ, DIAGRAM_VIEW, AdwBin)

GtkWidget *tz_diagram_view_new (TzViewContext *context);
