/* The tables that a lab asks for and the standard report lacks, worked out from a report and its model. */

#pragma once

#include "export/tz-export.h"
#include "export/tz-sheet.h"
#include "lang/tz-model.h"

typedef struct
{
  /* The one that was run. */
  const TzModel *model;
  const TzReport *report;
  /* Those that the run printed; it may be empty. */
  const TzReportList *all_reports;
} TzSheetSource;

/* Of TzSheet, each with at least one row. For any thread. */
GPtrArray *tz_derive_sheets (const TzSheetSource *source);
