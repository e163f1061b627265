/* Signposts lead to a place in a long chain of many ranks, such as one ordered by due date. They are put up
 * by the searches that needed them, and checked when read, so leaving a chain costs nothing. */

#pragma once

#include "engine/state/tz-chain.h"

/* A chain shorter than this is simply walked. */
#define TZ_SIGNPOSTED_LENGTH 64

void tz_signposts_insert (TzSimulation *sim, TzChain *chain, TzTransaction *added);

/* As tz_chain_add_behind_peers(), for an entity's chain: the transaction's `place` and `entity` must be set
 * already, and be those of the chain's members and of nobody else. */
static inline void
tz_signposts_add_behind_peers (TzSimulation *sim, TzChain *chain, TzTransaction *added, double rank)
{
  if (chain->length < TZ_SIGNPOSTED_LENGTH || chain->last->rank >= rank)
    {
      tz_chain_add_behind_peers (sim, chain, added, rank);
      return;
    }

  added->rank = rank;
  tz_signposts_insert (sim, chain, added);
}
