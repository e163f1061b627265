/* Reads from a model's text how its times and tabulated values are distributed. A law is unknown unless every
 * draw is independent of the others and of the model's state. */

#pragma once

#include "study/theory/tz-law.h"
#include "study/theory/tz-passage.h"

/* Both append the numbers of the random streams that they draw on to an array of double. */
TzLaw tz_law_of_arrivals (const TzPassage *passage, GArray *streams);
/* Of all the ADVANCE blocks together. */
TzLaw tz_law_of_service (const TzPassage *passage, GArray *streams);

/* Of a table's argument. The steps are those that a transaction takes, in no time, just before TABULATE. */
TzLaw tz_law_of_argument (const TzPassage *passage, const TzNode *argument);
