/* The figures of two runs, side by side. */

#pragma once

#include "export/tz-kept-runs.h"
#include "export/tz-sheet.h"

typedef enum
{
  TZ_COMPARISON_ENTITY,
  TZ_COMPARISON_FIGURE,
  /* Empty if that run lacks the entity. */
  TZ_COMPARISON_FIRST,
  TZ_COMPARISON_SECOND,
  /* The second less the first, and that in per cent of the first. Empty where there is no such number. */
  TZ_COMPARISON_DIFFERENCE,
  TZ_COMPARISON_PERCENT,
  TZ_N_COMPARISON_COLUMNS
} TzComparisonColumn;

/* A row for each figure of each entity. Entities are matched by name, and blocks by label. */
TzSheet *tz_comparison_sheet_new (const TzKeptRun *first, const TzKeptRun *second, gboolean only_changed);
gboolean tz_comparison_row_is_changed (const TzCell *row);

/* Whether all their sections are equal, cell for cell. */
gboolean tz_reports_are_alike (const TzReport *one, const TzReport *other);

/* The keys of the columns that are compared, ending with NULL. The section must have some. */
const char *const *tz_section_list_measures (TzSectionKind kind);
/* "Queue LINE" */
char *tz_section_name_entity (TzSectionKind kind, const char *name);
