/* Asks for a file, writes results into it on another thread, and says how that went. */

#pragma once

#include "app/document/tz-document.h"
#include "app/results/tz-shown-report.h"
#include "figure/tz-report-figure.h"

void tz_save_charts (GtkWidget *parent, TzDocument *model, const TzShownReport *shown, TzDefaultCharts charts,
                     const char *extension);
void tz_save_report (GtkWidget *parent, TzDocument *model, const TzShownReport *shown);
