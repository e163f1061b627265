/* From a row of a report back to the model's text. */

#pragma once

#include "lang/tz-model.h"
#include "lang/tz-tree.h"
#include "results/tz-row.h"

/* The statement that defines the row's entity or else first uses it; for a transaction, its block. NULL if
 * the text does not tell. */
const TzStatement *tz_row_find_origin (TzRow row, const TzModel *model);
