/* Branches that look whether a queue or a server has room. */

#pragma once

#include "lang/tz-flow.h"

/* Whether that edge of the block is the one for those who find none. */
gboolean tz_edge_finds_no_room (const TzFlowBlock *block, const TzEdge *edge);
