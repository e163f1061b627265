/* Theory beside one run. */

#pragma once

#include "export/tz-sheet.h"
#include "study/theory/tz-theory.h"

/* A row for each quantity: what measures it, its value in the run and in theory, and the difference. NULL if
 * there is no steady state. */
TzSheet *tz_theory_sheet_new (const TzTheory *theory, const TzReport *report);
