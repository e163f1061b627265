/* Which queueing system a passage is. */

#pragma once

#include "study/theory/tz-passage.h"
#include "study/theory/tz-queueing.h"

/* The last two arguments are those of tz_theory_recognize(). */
gboolean tz_recognize_system (const TzPassage *passage, TzQueueing *system, gboolean replicated,
                              char **reason);
