/* A run in plain words. */

#pragma once

#include "app/run/tz-run.h"
#include "lang/tz-tree.h"

/* What has just happened and what happens next. `earlier` is where the run stood before. */
char *tz_narrate (const TzRunStatus *status, TzMoment earlier);
