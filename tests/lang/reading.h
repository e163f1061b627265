/* Reading a model, and writing down what was read so that a test can compare it as text. */

#pragma once

#include "lang/tz-model.h"

TzModel *read_model (const char *text, TzDialect dialect);

/* The statements, parted by "; ". Every operation is in parentheses, a keyword in angle brackets, a local
 * is @slot, and an SNA has its entity in braces: "OUT: TEST G Q{LINE},(N + 1)". */
char *write_statements (const TzModel *model);

/* The codes of the diagnostics, parted by blanks. */
char *write_codes (const TzModel *model);

/* The byte offset of a position, which must lie within `text`. */
gsize find_offset (const char *text, TzPosition position);

char *apply_edit (const char *text, const TzEdit *edit);

/* The text with braces around the span. */
char *mark_span (const char *text, TzSpan span);
