/* Giving a number of the text a name, so that it can be varied from outside. */

#pragma once

#include "lang/assist/tz-source.h"

/* The EQU or storage whose name or definition is at `position`, as the text spells it; else NULL. */
char *tz_extract_find_name (const TzSource *source, TzPosition position);

/* A name that the model does not have, for the number at `position`. NULL if no operand has one there. */
char *tz_extract_suggest_name (const TzSource *source, TzPosition position);

/* Of TzEdit: a new EQU, and its name in place of the number. Gives NULL, and in `refusal` a sentence for the
 * user, if the name cannot stand there. */
GArray *tz_extract (const TzSource *source, TzPosition position, const char *name, char **refusal);
