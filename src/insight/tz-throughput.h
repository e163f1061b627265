/* How many transactions a run got through each server, and through the whole system. */

#pragma once

#include "insight/tz-traffic.h"

/* Where the system's own throughput is counted. */
typedef struct
{
  /* A TERMINATE that comes after a server, or the head of a closed loop. */
  guint block;
  gboolean is_loop;
  /* Those who ended there and were not refused, or the laps. More than 0. */
  double count;
} TzOutlet;

/* Of TzOutlet, in the order of the blocks. */
GArray *tz_outlets_find (const TzTraffic *traffic);

/* Of a facility's row; for a storage's, it counts units. */
double tz_row_count_departures (TzRow server);
