/* The values under the pointer, in a box beside it. */

#pragma once

#include "app/charts/tz-painting.h"

/* Draws nothing if there is nothing at `pointer`. */
void tz_snapshot_readout (GtkSnapshot *snapshot, GtkWidget *widget, const TzPainting *painting,
                          graphene_point_t pointer);
