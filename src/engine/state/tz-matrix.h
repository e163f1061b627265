/* Matrices, both entities and the temporaries of procedures. */

#pragma once

#include "engine/state/tz-entity.h"

/* Gives it new cells of 0, `room` of them at most. */
gboolean tz_matrix_define (TzSimulation *sim, TzMatrix *self, const TzValue *sizes, guint n, gsize room);
/* Subscripts that are left out are 1. NULL after a stop. */
TzValue *tz_matrix_get_cell (TzSimulation *sim, const TzMatrix *self, const TzValue *subscripts, guint n);
