/* Asks for the format and the parts of a report. The choices are kept in the settings. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_EXPORT_DIALOG (tz_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (TzExportDialog, tz_export_dialog, TZ, EXPORT_DIALOG, AdwWindow)

/* There must be a report or a study. The progress of the export is shown in `shelf`. */
void tz_export_dialog_show (GtkBox *shelf, TzViewContext *context);
