/* What a model file says of its own run. README.md in this folder has the notation. */

#pragma once

#include "outcome.h"

/* Writes the files that the model is given. `folder` is a name in the scratch folder. */
void expectations_prepare (const char *text, const char *folder);

/* A line for each expectation that is not met, and for each error or run-time warning that none foresees. */
char *expectations_check (const char *text, const char *folder, const Outcome *outcome);
