/* The sheet of a comparison, with the changed figures standing out. */

#pragma once

#include "export/tz-sheet.h"

#include <adwaita.h>

#define TZ_TYPE_COMPARISON_TABLE (tz_comparison_table_get_type ())
G_DECLARE_FINAL_TYPE (TzComparisonTable, tz_comparison_table, TZ, COMPARISON_TABLE, AdwBin)

/* The sheet must last until it is given another. */
void tz_comparison_table_show (TzComparisonTable *self, const TzSheet *sheet);
