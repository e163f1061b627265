/* What RESET and CLEAR do to the state. Both leave alone the entities that are marked as spared. */

#pragma once

#include "engine/state/tz-types.h"

void tz_reset_statistics (TzSimulation *sim);
void tz_clear_model (TzSimulation *sim, gboolean keeps_data);

/* Lets go of the transactions in an entity, and of its series. */
void tz_entity_empty (TzEntity *self);
