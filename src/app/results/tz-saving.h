/* Asks for a file, writes results into it on another thread, and says how that went. */

#pragma once

#include "app/results/tz-view-context.h"
#include "figure/tz-report-figure.h"

void tz_save_charts (GtkWidget *parent, TzViewContext *context, TzDefaultCharts charts,
                     const char *extension);
void tz_save_report (GtkWidget *parent, TzViewContext *context);
