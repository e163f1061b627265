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
  /* The near events are from near[1] to `earliest`, the latest first. near[0] has no item, and its time is
   * the horizon, which stops searches: no near event is later, and no far one earlier. */
  TzDueItem *earliest;
  TzDueItem near[TZ_EVENT_QUEUE_NEAR + 1];

  TzLadder far;
  /* Far events that were removed stay on the ladder, and are dropped when they come off it. */
  GHashTable *cancelled;
  gsize n_cancelled;
} TzEventQueue;

/* The queue must not be moved afterwards. */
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
  TzDueItem *place = self->earliest;

  if (TZ_UNLIKELY (time >= self->near[0].time) || TZ_UNLIKELY (place == &self->near[TZ_EVENT_QUEUE_NEAR]))
    {
      tz_event_queue_add_far (self, time, item);
      return;
    }

  self->earliest = place + 1;
  /* Field by field, as they were written: a processor would stall on reading both at once. */
  for (; place->time <= time; place--)
    {
      place[1].time = place->time;
      place[1].item = place->item;
    }
  place[1].time = time;
  place[1].item = item;
}

/* The earliest item, or NULL. */
static inline gpointer
tz_event_queue_take (TzEventQueue *self, double *time)
{
  const TzDueItem *event;

  if (TZ_UNLIKELY (self->earliest->item == NULL) && !tz_event_queue_refill (self))
    return NULL;

  event = self->earliest--;
  *time = event->time;
  return event->item;
}

/* The earliest item if it is due at the time that was last taken, or else NULL. */
static inline gpointer
tz_event_queue_take_tied (TzEventQueue *self, double time)
{
  if (TZ_LIKELY (self->earliest->time > time) || !tz_event_queue_refill (self)
      || self->earliest->time != time)
    return NULL;

  return self->earliest--->item;
}
