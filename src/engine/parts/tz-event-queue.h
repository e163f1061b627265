/* The future events chain: items by time and, among equal times, in the order of scheduling.
 *
 * The earliest few events are kept sorted, and most models never have more. The rest wait unsorted on a
 * ladder (tz-ladder.h). Times are finite and not negative, and an item is in the queue at most once. */

#pragma once

#include "engine/parts/tz-ladder.h"

enum
{
  TZ_EVENT_QUEUE_NEAR = TZ_LADDER_BATCH + 16
};

typedef struct
{
  /* The near events are at 1 to n_near, the earliest last. times[0] is infinite, and stops searches. */
  gsize n_near;
  /* No near event is later than this, and no far one earlier. */
  double horizon;
  double times[TZ_EVENT_QUEUE_NEAR + 1];
  gpointer items[TZ_EVENT_QUEUE_NEAR + 1];

  TzLadder far;
  /* Far events that were removed stay on the ladder, and are dropped when they come off it. */
  GHashTable *cancelled;
  gsize n_cancelled;
} TzEventQueue;

void tz_event_queue_init (TzEventQueue *self);

/* Frees the queue's memory, but not the items. It must be initialized again before further use. */
void tz_event_queue_clear (TzEventQueue *self);

/* The item must be in the queue, at that time. */
void tz_event_queue_remove (TzEventQueue *self, double time, gpointer item);

/* The earliest time, if there is an event. */
gboolean tz_event_queue_peek (TzEventQueue *self, double *time);

/* The items, in the order in which they would be taken. */
GPtrArray *tz_event_queue_list (const TzEventQueue *self);

/* The slow halves of the functions below. */
void tz_event_queue_add_far (TzEventQueue *self, double time, gpointer item);
gboolean tz_event_queue_refill (TzEventQueue *self);

static inline void
tz_event_queue_add (TzEventQueue *self, double time, gpointer item)
{
  gsize place = self->n_near;

  if (G_UNLIKELY (time >= self->horizon || place == TZ_EVENT_QUEUE_NEAR))
    {
      tz_event_queue_add_far (self, time, item);
      return;
    }

  self->n_near = place + 1;
  for (; self->times[place] <= time; place--)
    {
      self->times[place + 1] = self->times[place];
      self->items[place + 1] = self->items[place];
    }
  self->times[place + 1] = time;
  self->items[place + 1] = item;
}

/* The earliest item, or NULL. */
static inline gpointer
tz_event_queue_take (TzEventQueue *self, double *time)
{
  gsize last;

  if (G_UNLIKELY (self->n_near == 0) && !tz_event_queue_refill (self))
    return NULL;

  last = self->n_near--;
  *time = self->times[last];
  return self->items[last];
}

/* The earliest item if it is due at exactly that time, or else NULL. */
static inline gpointer
tz_event_queue_take_tied (TzEventQueue *self, double time)
{
  if (G_UNLIKELY (time >= self->horizon) && self->n_near == 0)
    tz_event_queue_refill (self);

  return G_UNLIKELY (self->times[self->n_near] == time) ? self->items[self->n_near--] : NULL;
}
