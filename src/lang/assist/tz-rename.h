/* Giving a name another spelling wherever it stands. */

#pragma once

#include "lang/assist/tz-source.h"

/* Of TzEdit. Gives NULL, and in `refusal` a sentence for the user, if the model would mean something else. */
GArray *tz_rename (const TzSource *source, const TzUse *use, const char *name, char **refusal);
