/* How many customers a model lets in. */

#pragma once

#include "study/theory/tz-passage.h"

/* The K of M/M/c/K, for a passage that has a door. TZ_UNKNOWN if the door looks at anything but the number of
 * customers inside, never closes, or lets in more than a waiting room holds. */
double tz_door_find_limit (const TzPassage *passage, double servers);
