/* The far part of the event queue, after Tang, Goh and Thng's ladder queue.
 *
 * A rung divides a span of time into unsorted buckets, of which the last is open-ended. When the earliest
 * bucket holds more than a batch, it is spread over a new, finer rung. Buckets divide the bits of a time
 * rather than its value, so an event is spread only a few times however uneven the times are.
 *
 * Events with equal times always keep their order. */

#pragma once

#include "engine/parts/tz-hints.h"
#include <glib.h>
#include <string.h>

enum
{
  TZ_LADDER_BATCH = 3072,
  TZ_LADDER_INBOX = 64,
};

typedef struct
{
  double time;
  gpointer item;
} TzDueItem;

/* A ladder filled with zeros is empty. */
typedef struct
{
  gsize n_events;
  /* The latest first. */
  struct _TzRung *rungs;
  gsize n_rungs;
  gsize n_allocated_rungs;
  struct _TzChunk *spare_chunks;
  /* New events go to their buckets many at a time, so that the waits for memory overlap. */
  gsize n_in_inbox;
  TzDueItem inbox[TZ_LADDER_INBOX];
} TzLadder;

/* The bits of a time, which are in the same order as times. The sign is dropped for the sake of -0. */
static inline guint64
tz_event_get_key (const TzDueItem *event)
{
  guint64 bits;

  memcpy (&bits, &event->time, sizeof bits);
  return bits & G_MAXINT64;
}

static inline double
tz_key_get_time (guint64 key)
{
  double time;

  memcpy (&time, &key, sizeof time);
  return time;
}

/* Leaves the ladder empty, and holding no memory. */
void tz_ladder_clear (TzLadder *self);

/* No event on the ladder is earlier. Infinite for a ladder without rungs. */
double tz_ladder_get_floor (const TzLadder *self);

/* Lowers the floor. The events, if any, lie from the new floor to the old, and go before their ties. */
void tz_ladder_prepend (TzLadder *self, double floor, const TzDueItem *events, gsize n_events);

/* Takes some of the earliest events, unsorted, off a ladder that is not empty. Returns how many, maybe 0. */
gsize tz_ladder_take (TzLadder *self, TzDueItem events[TZ_LADDER_BATCH]);

/* All `n_events` of them, unsorted. */
void tz_ladder_copy (const TzLadder *self, TzDueItem *events);

/* The slow half of the function below. */
void tz_ladder_empty_inbox (TzLadder *self);

/* `time` must not be below the floor. */
static inline void
tz_ladder_add (TzLadder *self, double time, gpointer item)
{
  self->n_events++;
  self->inbox[self->n_in_inbox++] = (TzDueItem){ time, item };
  if (TZ_UNLIKELY (self->n_in_inbox == TZ_LADDER_INBOX))
    tz_ladder_empty_inbox (self);
}
