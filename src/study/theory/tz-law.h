/* The distributions of a model's intervals and service times, as far as formulas need them. */

#pragma once

#include "study/theory/tz-passage.h"

typedef struct
{
  /* TZ_UNKNOWN unless every draw is independent of the others and of the model's state. */
  double mean;
  double variance;
  gboolean is_exponential;
} TzLaw;

/* Both append the numbers of the random streams that they draw on to an array of double. */
TzLaw tz_law_of_arrivals (const TzPassage *passage, GArray *streams);
/* Of all the ADVANCE blocks together. */
TzLaw tz_law_of_service (const TzPassage *passage, GArray *streams);
