/* What the blocks around a queue or a server mean: who finds no room, and whose stay is measured. */

#pragma once

#include "lang/tz-flow.h"

/* Whether that edge of the block is the one for those who find none. */
gboolean tz_edge_finds_no_room (const TzFlowBlock *block, const TzEdge *edge);

/* The edge by which that block sends those who find no room to a TERMINATE, whose number goes in `exit`.
 * NULL if it refuses nobody. */
const TzEdge *tz_flow_find_refusal (const TzFlow *flow, guint number, guint *exit);

/* Whether the QUEUE's DEPART comes only after a server has been taken and held. */
gboolean tz_queue_spans_service (const TzModel *model, const TzStatement *queue);
