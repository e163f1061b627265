/* Chooses among the reports of a run and its figures so far. It hides unless there is a choice, and emits
 * "selected" when the user makes one. */

#pragma once

#include "app/results/tz-shown-report.h"
#include "app/run/tz-run.h"

#include <adwaita.h>

#define TZ_TYPE_REPORT_SELECTOR (tz_report_selector_get_type ())
G_DECLARE_FINAL_TYPE (TzReportSelector, tz_report_selector, TZ, REPORT_SELECTOR, AdwBin)

/* Call it at each change of the run. It selects the latest figures. */
void tz_report_selector_show (TzReportSelector *self, TzRun *run);

/* The report is borrowed, and NULL if the run has no figures yet. */
TzShownReport tz_report_selector_get_selected (TzReportSelector *self);
