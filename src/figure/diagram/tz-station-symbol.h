/* The symbols of the structural scheme. */

#pragma once

#include "figure/diagram/tz-diagram-private.h"
#include "figure/diagram/tz-lattice.h"
#include "figure/diagram/tz-scheme.h"

/* The caller frees the nodes' scenes, and chooses their columns. */
TzLatticeNode tz_station_symbol_make (const TzSketch *sketch, const TzStation *station);
/* Where a way breaks off, and where it goes on. */
TzLatticeNode tz_connector_make (const TzSketch *sketch, guint number, guint block);
