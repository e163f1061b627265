/* Giving a name another spelling wherever it stands. */

#pragma once

#include "lang/assist/tz-source.h"

/* Why the model cannot take this name, or NULL. `old` is the name that it replaces, in capitals, or NULL. */
char *tz_check_new_name (const TzSource *source, const char *name, const char *old);

/* Of TzEdit. Gives NULL, and in `refusal` a sentence for the user, if the model would mean something else. */
GArray *tz_rename (const TzSource *source, const TzUse *use, const char *name, char **refusal);
