/* The future events chain: items by time and, among equal times, in the order of scheduling.
 *
 * The earliest few events are kept sorted, and many models never have more. The next few thousand are in a
 * calendar (tz-calendar.h), and the rest wait unsorted on a ladder (tz-ladder.h). Times are finite and not
 * negative, and an item is in the queue at most once. */

#pragma once

#include "engine/parts/tz-calendar.h"

enum
{
  /* The calendar is quicker for more events than this. */
  TZ_EVENT_QUEUE_FEW = 6,
  /* One slot may hold all of the calendar's events. */
  TZ_EVENT_QUEUE_NEAR = TZ_CALENDAR_ENTRIES,
};

typedef struct
{
  /* The near events are from near[1] to `earliest`, the latest first. near[0] has no item, and its time is
   * the horizon, which stops searches: no near event is later, and no other one earlier. */
  TzDueItem *earliest;
  TzDueItem near[TZ_EVENT_QUEUE_NEAR + 1];

  /* NULL until there are more than a few events. It takes the times from the horizon up to `calendar_end`. */
  TzCalendar *calendar;
  double calendar_end;
  /* Since the calendar was opened: how many events joined more than a few near ones, and how many they met.
   */
  gsize n_crowding;
  gsize n_met;

  TzLadder far;
  /* Far events that were removed stay on the ladder, and are dropped when they come off it. */
  GHashTable *cancelled;
  gsize n_cancelled;
} TzEventQueue;

/* The queue must not be moved afterwards. */
void tz_event_queue_init (TzEventQueue *self);

/* Frees the queue's memory, but not the items. It must be initialized again before further use. */
void tz_event_queue_clear (TzEventQueue *self);

/* The item must be in the queue, at that time. Gives the most events that it may have searched. */
gint64 tz_event_queue_remove (TzEventQueue *self, double time, gpointer item);

/* The earliest time, if there is an event. */
gboolean tz_event_queue_peek (TzEventQueue *self, double *time);

/* The items, in the order in which they would be taken. */
GPtrArray *tz_event_queue_list (const TzEventQueue *self);

/* The slow halves of the functions below. */
void tz_event_queue_add_to_crowd (TzEventQueue *self, double time, gpointer item);
gboolean tz_event_queue_refill (TzEventQueue *self);
/* Puts every event on the ladder, from which the next refill cuts a calendar that suits them better. */
void tz_event_queue_spill (TzEventQueue *self);

static inline void
tz_event_queue_add_near (TzEventQueue *self, double time, gpointer item)
{
  TzDueItem *place = self->earliest;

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

static inline void
tz_event_queue_add_far (TzEventQueue *self, double time, gpointer item)
{
  if (time >= self->calendar_end)
    {
      tz_ladder_add (&self->far, time, item);
      return;
    }

  tz_calendar_add (self->calendar, (TzDueItem){ time, item });
  if (TZ_UNLIKELY (self->calendar->n_entries == TZ_CALENDAR_ENTRIES))
    tz_event_queue_spill (self);
}

static inline void
tz_event_queue_add (TzEventQueue *self, double time, gpointer item)
{
  if (TZ_UNLIKELY (time >= self->near[0].time))
    tz_event_queue_add_far (self, time, item);
  else if (TZ_UNLIKELY (self->earliest >= &self->near[TZ_EVENT_QUEUE_FEW]))
    tz_event_queue_add_to_crowd (self, time, item);
  else
    tz_event_queue_add_near (self, time, item);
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
  if (TZ_LIKELY (self->earliest->time > time))
    return NULL;

  /* The horizon stops at the last event from the calendar, so the next is fetched ahead, here. */
  if (self->earliest->item == NULL)
    {
      if (TZ_LIKELY (tz_calendar_take_lone (self->calendar, &self->near[1])))
        {
          __builtin_prefetch (self->near[1].item, 1);
          self->earliest = &self->near[1];
          self->near[0].time = self->near[1].time;
        }
      else
        tz_event_queue_refill (self);
    }

  return TZ_LIKELY (self->earliest->time > time) ? NULL : self->earliest--->item;
}
