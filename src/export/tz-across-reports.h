/* The figures of a run's several reports, in tables with a row for each report. */

#pragma once

#include "export/tz-export.h"
#include "export/tz-sheet.h"

enum
{
  /* Of each section of the report, so many entities get a table or a column. */
  TZ_MOST_ENTITIES_ACROSS = 20
};

/* An entity, or all those of a kind that have one figure each. */
typedef struct
{
  char *name;
  TzSheet *reports;
  /* The mean of each figure, its interval and the runs needed. NULL unless the reports are replications: a
   * CLEAR stands between any two, and no name or storage is defined anew. */
  TzSheet *estimates;
} TzAcross;

/* Of TzAcross, for the entities of the last report. Empty with fewer than two reports. */
GPtrArray *tz_across_list_new (const TzReportList *list);

/* Every table, as a workbook. */
gboolean tz_across_list_save (const GPtrArray *self, GFile *file, GError **error);
