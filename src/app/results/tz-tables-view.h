/* The tables of the shown report: its sections, and the sheets that are worked out from it. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_TABLES_VIEW (tz_tables_view_get_type ())
G_DECLARE_FINAL_TYPE (TzTablesView, tz_tables_view, TZ, TABLES_VIEW, GtkBox)

/* Once, before it is shown. */
void tz_tables_view_follow (TzTablesView *self, TzViewContext *context);
