/* A chain of transactions, linked through themselves. The two ends of each run of equal rank point at each
 * other, so finding a place takes a step for each rank, however many transactions wait. */

#pragma once

#include "engine/state/tz-transaction.h"

typedef struct
{
  TzTransaction *first;
  TzTransaction *last;
  gint64 length;
} TzChain;

static inline void
tz_chain_tie_run (TzTransaction *first, TzTransaction *last)
{
  first->other_end = last;
  last->other_end = first;
}

static inline gboolean
tz_chain_are_peers (const TzTransaction *neighbour, const TzTransaction *transaction)
{
  return neighbour != NULL && neighbour->rank == transaction->rank;
}

/* `previous` is NULL for the front. The place must not be inside a run of another rank. */
static inline void
tz_chain_insert (TzChain *self, TzTransaction *previous, TzTransaction *added)
{
  TzTransaction **forward = previous != NULL ? &previous->next : &self->first;
  TzTransaction *next = *forward;
  gboolean continues_run = tz_chain_are_peers (previous, added);
  gboolean run_goes_on = tz_chain_are_peers (next, added);

  if (!continues_run || !run_goes_on)
    tz_chain_tie_run (continues_run ? previous->other_end : added, run_goes_on ? next->other_end : added);

  added->previous = previous;
  added->next = next;
  *forward = added;
  *(next != NULL ? &next->previous : &self->last) = added;
  self->length++;
}

static inline void
tz_chain_remove (TzChain *self, TzTransaction *removed)
{
  TzTransaction *previous = removed->previous;
  TzTransaction *next = removed->next;
  gboolean continues_run = tz_chain_are_peers (previous, removed);
  gboolean run_goes_on = tz_chain_are_peers (next, removed);

  if (continues_run != run_goes_on)
    tz_chain_tie_run (run_goes_on ? next : previous, removed->other_end);
  else if (!continues_run && previous != NULL && tz_chain_are_peers (next, previous))
    tz_chain_tie_run (previous->other_end, next->other_end);

  *(previous != NULL ? &previous->next : &self->first) = next;
  *(next != NULL ? &next->previous : &self->last) = previous;
  self->length--;
}

static inline void
tz_chain_add_behind_peers (TzChain *self, TzTransaction *added, double rank)
{
  TzTransaction *previous = self->last;

  added->rank = rank;
  while (previous != NULL && previous->rank < rank)
    previous = previous->other_end->previous;
  tz_chain_insert (self, previous, added);
}

static inline void
tz_chain_append (TzChain *self, TzTransaction *added)
{
  added->rank = 0;
  tz_chain_insert (self, self->last, added);
}

/* These order by priority. */
void tz_chain_add_ahead_of_peers (TzChain *self, TzTransaction *added);
void tz_chain_add_in_turn (TzChain *self, TzTransaction *added);
