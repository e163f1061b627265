/* Finds where a step back leads. A simulation cannot run backward, so a scout replays the run and keeps the
 * last moment that fits. */

#pragma once

#include "debug/tz-goal.h"

typedef struct _TzScout TzScout;

/* It looks at the moments before `origin`. */
TzScout *tz_scout_new (const TzSimulation *simulation, TzMoment origin, const TzGoal *goal,
                       GArray *breakpoints);
void tz_scout_free (TzScout *self);

/* Takes about `budget` steps. TRUE once it has looked everywhere. */
gboolean tz_scout_run (TzScout *self, gint64 budget);

/* FALSE if no moment fits. */
gboolean tz_scout_get_find (const TzScout *self, TzMoment *moment);
