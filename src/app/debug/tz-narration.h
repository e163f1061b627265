/* A run in plain words. */

#pragma once

#include "app/run/tz-run.h"
#include "lang/tz-tree.h"

/* No run is ever there. */
#define TZ_NO_MOMENT ((TzMoment){ G_MAXUINT64 })

static inline gboolean
tz_moments_are_equal (TzMoment a, TzMoment b)
{
  return a.steps == b.steps && a.clock == b.clock;
}

char *tz_narrate_time (double time);

/* What has just happened and what happens next. `earlier` is where the run stood before. */
char *tz_narrate (const TzRunStatus *status, TzMoment earlier);
