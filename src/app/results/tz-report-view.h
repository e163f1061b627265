/* The standard report as text. It is written out only when it comes into view, and then a part at a time. */

#pragma once

#include "app/document/tz-document.h"
#include "app/results/tz-shown-report.h"

#include <adwaita.h>

#define TZ_TYPE_REPORT_VIEW (tz_report_view_get_type ())
G_DECLARE_FINAL_TYPE (TzReportView, tz_report_view, TZ, REPORT_VIEW, AdwBin)

void tz_report_view_show (TzReportView *self, const TzShownReport *shown, const char *model_name);

/* The whole report, even if not all of it is in the view yet; NULL until it is written out. */
const char *tz_report_view_get_text (TzReportView *self);

/* Saves it in a file that it asks for, whose name it offers after that of the model. */
void tz_report_view_save (TzReportView *self, TzDocument *model);
