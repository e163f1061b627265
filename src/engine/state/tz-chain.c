#include "engine/state/tz-chain.h"

/* The last transaction of a higher priority, or NULL. */
static TzTransaction *
find_last_superior (const TzChain *self, const TzTransaction *added)
{
  TzTransaction *previous = NULL;

  for (TzTransaction *next = self->first; next != NULL && next->rank > added->rank; next = previous->next)
    previous = next->other_end;

  return previous;
}

void
tz_chain_add_ahead_of_peers (TzChain *self, TzTransaction *added)
{
  added->rank = added->priority;
  tz_chain_insert (self, find_last_superior (self, added), added);
}

void
tz_chain_add_in_turn (TzChain *self, TzTransaction *added)
{
  TzTransaction *previous;
  TzTransaction *front;

  added->rank = added->priority;
  previous = find_last_superior (self, added);
  front = previous != NULL ? previous->next : self->first;

  /* A newcomer belongs near the back and one that tried again near the front, so both ends are searched. */
  if (tz_chain_are_peers (front, added))
    {
      previous = front->other_end;
      while (previous->turn > added->turn && front->turn < added->turn)
        {
          previous = previous->previous;
          front = front->next;
        }
      if (previous->turn > added->turn)
        previous = front->previous;
    }

  tz_chain_insert (self, previous, added);
}
