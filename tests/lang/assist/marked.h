/* Models written with a ‸ where the cursor is. */

#pragma once

#include "lang/assist/tz-source.h"

/* `cursor` may be NULL for a text that has no mark. */
TzSource *read_marked (const char *marked, TzPosition *cursor);
