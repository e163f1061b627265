/* How many transactions went along each edge of the block graph. A run counts only the entries into blocks,
 * so the edges are worked out from those: what enters a block has come by some edge, and leaves by another.
 */

#pragma once

#include "lang/tz-flow.h"
#include "results/tz-row.h"

/* All counts are of the time since the last RESET. */
typedef struct
{
  const TzReport *report;
  TzFlow *flow;

  /*< private >*/
  double *counts;
} TzTraffic;

/* `model` is the one that was run. Both must outlive the result. */
TzTraffic *tz_traffic_new (const TzModel *model, const TzReport *report);
void tz_traffic_free (TzTraffic *self);

/* Those that were in it at the RESET are left out. 0 if the report has no block of that number. */
double tz_traffic_count_arrivals (const TzTraffic *self, guint block);

/* Of one of the flow's edges; NAN unless the report determines it. Where a block has several edges to one
 * target, the first has them all. */
double tz_traffic_count (const TzTraffic *self, const TzEdge *edge);

/* Those that entered the block and have gone on; NAN unless every such edge has a count. */
double tz_traffic_count_departures (const TzTraffic *self, guint block);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzTraffic, tz_traffic_free)
