/* Saves the selected report as a document or as data, in the way that the settings describe. */

#pragma once

#include "app/results/tz-view-context.h"
#include "export/tz-export.h"
#include "export/tz-kept-runs.h"
#include "export/tz-parts.h"

/* Asks for the file first. There must be a report or a study. A document has both; data are the report's if
 * there is one. `earlier` is the run to compare with, or NULL. */
void tz_export_as_chosen (GtkBox *shelf, TzViewContext *context, TzKeptRun *earlier);

/* Likewise the study alone, as "xlsx", "csv" or "json". */
void tz_export_study_data (GtkWidget *parent, TzViewContext *context, const char *extension);

/* Those of a document, as the settings keep them. */
TzParts tz_export_get_parts (void);
void tz_export_set_parts (TzParts parts);

/* Whether the format of that extension has parts to choose from. */
gboolean tz_export_is_document (const char *extension);

/* The reports that the run in view has printed, for another thread. There are none while it runs. */
TzReportList *tz_hold_reports (TzViewContext *context);
void tz_release_reports (TzReportList *list);
