/* Reports as text for people, and as data for programs. */

#pragma once

#include "results/tz-report.h"

typedef enum
{
  TZ_EXPORT_TEXT,
  TZ_EXPORT_JSON,
  TZ_EXPORT_CSV,
} TzExportFormat;

/* Consecutive reports of one model. Reports are numbered from 1. */
typedef struct
{
  const char *model_name;
  TzReport *const *reports;
  guint n_reports;
  guint first_number;
} TzReportList;

/* The standard report, with GPSS World's sections and columns. */
char *tz_export_text (const TzReport *report, const char *model_name, guint number);

char *tz_export_json (const TzReportList *list);
char *tz_export_csv (const TzReportList *list);

/* One of the above; text reports follow one another. */
char *tz_export (const TzReportList *list, TzExportFormat format);
