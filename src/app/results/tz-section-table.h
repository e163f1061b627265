/* A section of a report, or a sheet, as a table that sorts and folds away. It hides while it is empty. */

#pragma once

#include "app/results/tz-view-context.h"
#include "export/tz-sheet.h"

#include <adwaita.h>

#define TZ_TYPE_SECTION_TABLE (tz_section_table_get_type ())
G_DECLARE_FINAL_TYPE (TzSectionTable, tz_section_table, TZ, SECTION_TABLE, AdwBin)

/* Its cells explain themselves, and its rows lead to their line and chart. */
GtkWidget *tz_section_table_new (TzViewContext *context, TzSectionKind kind, gboolean unfolded);
/* The report is of the run that the context shows. */
void tz_section_table_show (TzSectionTable *self, TzReport *report);

GtkWidget *tz_section_table_new_for_sheets (gboolean unfolded);
/* Takes the sheet, which may be NULL. */
void tz_section_table_show_sheet (TzSectionTable *self, TzSheet *sheet);
