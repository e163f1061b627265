/* Which quantities have a time series, and how the memory for them is shared out. */

#pragma once

#include "engine/state/tz-types.h"

/* In segments. */
#define TZ_LARGEST_SERIES (1 << 14)

void tz_recording_begin (TzSimulation *sim, TzEntity *entity);
void tz_recording_begin_all (TzSimulation *sim);
void tz_recording_reset (TzSimulation *sim);

/* Copies every series into the report. */
void tz_recording_report (TzSimulation *sim, TzReport *report);
