/* Finds what has befallen one transaction. Recording that for all would slow every run, so it is a replay. */

#pragma once

#include "debug/tz-situation.h"

typedef struct _TzBiographer TzBiographer;

TzBiographer *tz_biographer_new (const TzSimulation *simulation, gint64 transaction);
void tz_biographer_free (TzBiographer *self);

gint64 tz_biographer_get_transaction (const TzBiographer *self);

/* As tz_simulation_run_to(). It may be led further later, but never back. */
gboolean tz_biographer_run_to (TzBiographer *self, guint64 last_step, gint64 budget);

/* Of the run as far as it has been replayed. */
TzBiography *tz_biographer_write (const TzBiographer *self);
void tz_biography_free (TzBiography *self);
