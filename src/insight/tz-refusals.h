/* Refusals: a block looks whether there is room, and sends those who find none out of the model. */

#pragma once

#include "insight/tz-traffic.h"

typedef struct
{
  /* The numbers of the block that refuses, and of the TERMINATE where the refused end. */
  guint block;
  guint exit;
  /* Either is NAN if the report does not determine it. */
  double n_tried;
  double n_lost;
} TzRefusal;

/* Of TzRefusal, in the order of the blocks. */
GArray *tz_refusals_find (const TzTraffic *traffic);

/* How many came from the GENERATE blocks that lead to any of them. NAN if others may come there too, such as
 * the copies that a SPLIT makes. */
double tz_refusals_count_arrivals (const GArray *refusals, const TzTraffic *traffic);
