/* Histograms. */

#pragma once

#include "engine/state/tz-entity.h"

void tz_table_record (TzSimulation *sim, TzTable *self, double value, gint64 weight);
/* Records the periods of an RT table that have ended. Call it before reading a table. */
void tz_table_catch_up (TzSimulation *sim, TzTable *self);
void tz_table_forget (TzTable *self);

double tz_table_get_mean (const TzTable *self);
double tz_table_get_deviation (const TzTable *self);
