/* What the columns of a report mean, and how its figures were worked out. All is in the user's language. */

#pragma once

#include "lang/tz-model.h"
#include "results/tz-row.h"

/* A sentence or two. Every column has one. */
const char *tz_column_explain (TzSectionKind section, guint column);

/* "UTIL. = busy time ÷ run time = 412.6 ÷ 480 = 0.860". NULL for a figure that is only counted or read off,
 * and for one whose terms the report does not give away. `model` is the one that was run. */
char *tz_row_derive (TzRow row, guint column, const TzModel *model);
