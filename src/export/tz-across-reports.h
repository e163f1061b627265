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
  /* The mean of each figure, its interval and the runs needed. NULL unless the reports are replications: runs
   * that a CLEAR parts, set up alike but for their random numbers. */
  TzSheet *estimates;
} TzAcross;

/* Immutable and counted atomically, so threads may share it. */
typedef struct
{
  /* Of TzAcross, for the entities of the last report. Empty with fewer than two reports. */
  GPtrArray *items;
  /* What is left out, and why; "" if nothing is. */
  char *note;
} TzAcrossList;

TzAcrossList *tz_across_list_new (const TzReportList *list);
TzAcrossList *tz_across_list_ref (TzAcrossList *self);
void tz_across_list_unref (TzAcrossList *self);

/* Every table. The caller frees the array, which borrows them. */
GPtrArray *tz_across_list_get_sheets (const TzAcrossList *self);
/* Those, as a workbook. */
gboolean tz_across_list_save (const TzAcrossList *self, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzAcrossList, tz_across_list_unref)
