#include "engine/tz-engine.h"

static inline gboolean
are_peers (const TzTransaction *neighbour, const TzTransaction *transaction)
{
  return neighbour != NULL && neighbour->rank == transaction->rank;
}

G_GNUC_NO_INLINE void
tz_chain_insert (TzChain *self, TzTransaction *previous, TzTransaction *added)
{
  TzTransaction **forward = previous != NULL ? &previous->next : &self->first;
  TzTransaction *next = *forward;
  gboolean continues_run = are_peers (previous, added);
  gboolean run_goes_on = are_peers (next, added);

  if (!continues_run || !run_goes_on)
    tz_chain_tie_run (continues_run ? previous->other_end : added, run_goes_on ? next->other_end : added);

  added->previous = previous;
  added->next = next;
  *forward = added;
  *(next != NULL ? &next->previous : &self->last) = added;
  self->length++;
}

G_GNUC_NO_INLINE void
tz_chain_remove (TzChain *self, TzTransaction *removed)
{
  TzTransaction *previous = removed->previous;
  TzTransaction *next = removed->next;
  gboolean continues_run = are_peers (previous, removed);
  gboolean run_goes_on = are_peers (next, removed);

  if (continues_run != run_goes_on)
    tz_chain_tie_run (run_goes_on ? next : previous, removed->other_end);
  else if (!continues_run && previous != NULL && are_peers (next, previous))
    tz_chain_tie_run (previous->other_end, next->other_end);

  *(previous != NULL ? &previous->next : &self->first) = next;
  *(next != NULL ? &next->previous : &self->last) = previous;
  self->length--;
}

/* The last transaction of a higher priority, or NULL. */
static TzTransaction *
find_last_superior (TzSimulation *sim, const TzChain *self, const TzTransaction *added)
{
  TzTransaction *previous = NULL;
  gint64 n_links = 0;

  for (TzTransaction *next = self->first; next != NULL && next->rank > added->rank;
       next = previous->next, n_links++)
    previous = next->other_end;

  tz_toil_over_links (sim, n_links);
  return previous;
}

void
tz_chain_add_ahead_of_peers (TzSimulation *sim, TzChain *self, TzTransaction *added)
{
  added->rank = added->priority;
  tz_chain_insert (self, find_last_superior (sim, self, added), added);
}

G_GNUC_NO_INLINE void
tz_chain_add_in_turn (TzSimulation *sim, TzChain *self, TzTransaction *added)
{
  TzTransaction *previous;
  TzTransaction *front;

  added->rank = added->priority;
  previous = find_last_superior (sim, self, added);
  front = previous != NULL ? previous->next : self->first;

  /* A newcomer belongs near the back and one that tried again near the front, so both ends are searched. */
  if (are_peers (front, added))
    {
      previous = front->other_end;
      while (previous->turn > added->turn && front->turn < added->turn)
        {
          previous = previous->previous;
          front = front->next;
          tz_toil (sim, 1);
        }
      if (previous->turn > added->turn)
        previous = front->previous;
    }

  tz_chain_insert (self, previous, added);
}

G_GNUC_NO_INLINE void
tz_chain_add_past_inferiors (TzSimulation *sim, TzChain *self, TzTransaction *added)
{
  TzTransaction *previous = self->last;
  gint64 n_links = 0;

  for (; previous != NULL && previous->rank < added->rank; n_links++)
    previous = previous->other_end->previous;
  tz_toil_over_links (sim, n_links);
  tz_chain_insert (self, previous, added);
}
