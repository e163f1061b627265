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

/* `previous` is NULL for the front. The place must not be inside a run of another rank. */
void tz_chain_insert (TzChain *self, TzTransaction *previous, TzTransaction *added);
void tz_chain_remove (TzChain *self, TzTransaction *removed);

static inline void
tz_chain_remove_first (TzChain *self)
{
  TzTransaction *removed = self->first;
  TzTransaction *next = removed->next;

  if (removed->other_end != removed)
    tz_chain_tie_run (next, removed->other_end);

  self->first = next;
  *(next != NULL ? &next->previous : &self->last) = NULL;
  self->length--;
}

void tz_chain_add_past_inferiors (TzSimulation *sim, TzChain *self, TzTransaction *added);

static inline void
tz_chain_add_behind_peers (TzSimulation *sim, TzChain *self, TzTransaction *added, double rank)
{
  TzTransaction *last = self->last;

  added->rank = rank;
  if (last != NULL && TZ_UNLIKELY (last->rank != rank))
    {
      tz_chain_add_past_inferiors (sim, self, added);
      return;
    }

  tz_chain_tie_run (last != NULL ? last->other_end : added, added);
  added->previous = last;
  added->next = NULL;
  *(last != NULL ? &last->next : &self->first) = added;
  self->last = added;
  self->length++;
}

static inline void
tz_chain_append (TzChain *self, TzTransaction *added)
{
  added->rank = 0;
  tz_chain_insert (self, self->last, added);
}

/* These order by priority. */
void tz_chain_add_ahead_of_peers (TzSimulation *sim, TzChain *self, TzTransaction *added);
void tz_chain_add_in_turn (TzSimulation *sim, TzChain *self, TzTransaction *added);
