/* A row of a report, whose cells are read by the keys of their columns. */

#pragma once

#include "results/tz-report.h"

typedef struct
{
  const TzReport *report;
  TzSectionKind section;
  guint index;
} TzRow;

const TzCell *tz_row_get_cell (TzRow self, const char *key);
/* NAN unless the cell holds a number. */
double tz_row_get_number (TzRow self, const char *key);
/* The entity that it is about; NULL if its first cell is no text. */
const char *tz_row_get_name (TzRow self);

/* The first row of the section that is about that entity. */
gboolean tz_row_find (const TzReport *report, TzSectionKind section, const char *name, TzRow *found);

/* The series of the row's entity, or NULL. */
const TzSeries *tz_row_find_series (TzRow self, TzSeriesKind kind);

/* The sum of a table's frequencies, from the row of its first class up to, and without, the row `end`. */
double tz_row_sum_frequencies (TzRow first, guint end);

/* As a user sees it, with the decimal separator of the language. */
char *tz_cell_describe (const TzCell *self, int decimals);

/* Empty cells come first, then numbers and names that are all digits by their value, then other texts. */
int tz_cell_compare (const TzCell *self, const TzCell *other);

#define TZ_FOR_EACH_ROW(row, of_report, of_section)                                                          \
  for (TzRow row = { (of_report), (of_section), 0 };                                                         \
       (row).index < tz_report_count_rows ((row).report, (row).section); (row).index++)
