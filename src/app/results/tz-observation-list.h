/* The observations about a run that is over, each with the way to its line and its remedy. They fold away. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_OBSERVATION_LIST (tz_observation_list_get_type ())
G_DECLARE_FINAL_TYPE (TzObservationList, tz_observation_list, TZ, OBSERVATION_LIST, GtkBox)

/* Once, before it is shown. */
void tz_observation_list_follow (TzObservationList *self, TzViewContext *context);
