/* What keeps a user's text mere text inside another format. */

#pragma once

#include "results/tz-report.h"

/* XML has no way to write most control characters, so they become their symbols, such as ␛. Tabs and line
 * ends stay. */
char *tz_escape_controls (const char *text);

/* For XML and HTML, in an element or in a quoted attribute. */
void tz_append_markup (GString *markup, const char *text);

/* Whether a spreadsheet would run the text, were it typed into a cell. */
gboolean tz_looks_like_formula (const char *text);

/* Text is quoted; a number has a decimal point and every digit. */
void tz_append_csv_cell (GString *csv, const TzCell *cell);
