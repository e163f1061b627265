/* Reports as text for people, and as data for programs. */

#pragma once

#include "results/tz-report.h"

#include <gio/gio.h>

typedef enum
{
  TZ_EXPORT_TEXT,
  TZ_EXPORT_JSON,
  TZ_EXPORT_CSV,
  TZ_EXPORT_XLSX,
} TzExportFormat;

/* Consecutive reports of one model. Reports are numbered from 1. */
typedef struct
{
  const char *model_name;
  TzReport *const *reports;
  guint n_reports;
  guint first_number;
} TzReportList;

gsize tz_report_count_cells (const TzReport *report);

/* The standard report, with GPSS World's sections and columns. */
char *tz_export_text (const TzReport *report, const char *model_name, guint number);

char *tz_export_json (const TzReportList *list);
char *tz_export_csv (const TzReportList *list);
GBytes *tz_export_xlsx (const TzReportList *list, GError **error);

/* One of the above but XLSX; text reports follow one another. */
char *tz_export (const TzReportList *list, TzExportFormat format);

/* In any format. On failure an existing file stays as it was. */
gboolean tz_export_save (const TzReportList *list, TzExportFormat format, GFile *file, GError **error);
/* Likewise, in any but XLSX. */
gboolean tz_export_save_text (const TzReportList *list, TzExportFormat format, GFile *file, GError **error);

/* By its name or extension, in any letter case: text or txt, json, csv, xlsx. */
gboolean tz_export_find_format (const char *name, TzExportFormat *format);

/* In lower case, without the dot; "" if it has none. */
char *tz_dup_extension (GFile *file);

/* Takes `bytes`, which is NULL if making them has set the error. Either way the error names the file. */
gboolean tz_save_made_bytes (GFile *file, GBytes *bytes, GError **error);
