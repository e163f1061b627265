/* Edits of whole lines. Both give an array of TzEdit. */

#pragma once

#include "lang/assist/tz-source.h"

/* Aligns labels, verbs, operands and comments, and puts a semicolon before unmarked comments. A line stays as
 * it is if it has a syntax error, is PLUS, or would be read otherwise afterwards. */
GArray *tz_format (const TzSource *source);

/* Makes the lines from `first` to `last` comments, or statements again if all are comments. */
GArray *tz_toggle_comment (const TzSource *source, guint first, guint last);
