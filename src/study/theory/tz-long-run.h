/* What a model's attributes tend to in a long run, and which of them measure theory's quantities. */

#pragma once

#include "study/theory/tz-passage.h"
#include "study/theory/tz-theory.h"

/* Fills in the limits and expressions of a theory that has its figures. */
void tz_long_run_bind (TzTheory *theory, const TzPassage *passage);

/* The limit of an SNA such as QT$Line in a run of that length, or TZ_UNKNOWN. */
double tz_long_run_read (const TzTheory *theory, const TzNode *attribute, double duration);
