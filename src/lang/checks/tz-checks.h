/* Mistakes in a model that reads well. A check speaks only where it is sure. */

#pragma once

#include "lang/tz-model.h"
#include "lang/tz-tree.h"

/* Adds to the model's diagnostics, and adds fixes to some that the parser gave. */
void tz_check_model (TzModel *model, const char *text);

/* Offers the likely ways to mend a distribution's call that has too few or too many arguments. */
void tz_offer_arguments (TzDiagnostic *mistake, const TzNode *call);
