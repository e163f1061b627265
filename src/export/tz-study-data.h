/* A study's findings as data for programs: every digit, a decimal point, and no translated names. */

#pragma once

#include "study/tz-findings.h"

/* A row for each point and measure: a column for each factor, then measure, mean, low, high, replications,
 * and theory if any row has it. A point that has stopped has no figures. */
char *tz_findings_to_csv (const TzFindings *findings);
/* A row for each point, replication and measure: the factors, then replication, measure and value. */
char *tz_findings_to_raw_csv (const TzFindings *findings);

/* `model_name` may be NULL. */
char *tz_findings_to_json (const TzFindings *findings, const char *model_name, gboolean with_values);

/* The tables that people read, a worksheet each. */
GBytes *tz_findings_to_xlsx (const TzFindings *findings, GError **error);

/* As CSV, JSON or XLSX, by the file's extension. On failure an existing file stays as it was. */
gboolean tz_findings_save (const TzFindings *findings, GFile *file, GError **error);
