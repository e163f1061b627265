/* Whether an edit changes what a model means. Which field of a line a word falls in depends on its spelling
 * and place in many ways, so the only sure judge is the parser. */

#pragma once

#include "lang/assist/tz-source.h"

/* Of guint: the lines that are read otherwise after `edits`, which must not add or remove any line.
 * Names may change, if those that were one stay one and those that differed still do. */
GArray *tz_meaning_list_changes (const TzSource *source, const GArray *edits);
