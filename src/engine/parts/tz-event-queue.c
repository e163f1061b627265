#include "engine/parts/tz-event-queue.h"

#include "engine/parts/tz-keys.h"

#include <math.h>
#include <string.h>

enum
{
  /* The calendar's slots are cut for this many to an event, or up to twice as many. */
  SLOTS_PER_EVENT = TZ_CALENDAR_SLOTS / TZ_CALENDAR_ENTRIES,
  /* Moving this many near events costs about as much as cutting the calendar anew. */
  MOST_MET = 2 * TZ_CALENDAR_ENTRIES,
};

/* An item can be added and removed at one time again and again. The live event, if any, is the last. */
typedef struct
{
  TzDueItem event;
  gsize count;
} Cancellation;

static guint
hash_event (gconstpointer data)
{
  const TzDueItem *event = data;

  return tz_spread (tz_event_get_key (event) + GPOINTER_TO_SIZE (event->item)) >> 32;
}

static gboolean
are_events_equal (gconstpointer a, gconstpointer b)
{
  const TzDueItem *first = a;
  const TzDueItem *second = b;

  return first->time == second->time && first->item == second->item;
}

static GHashTable *
new_cancellations (void)
{
  return g_hash_table_new_full (hash_event, are_events_equal, g_free, NULL);
}

/* Uses up the cancellations that it acts on. Returns how many events are left. */
static gsize
drop_cancelled (GHashTable *cancelled, TzDueItem *events, gsize n_events)
{
  gsize n_left = 0;

  for (gsize i = 0; i < n_events; i++)
    {
      Cancellation *cancellation = g_hash_table_lookup (cancelled, &events[i]);

      if (cancellation == NULL)
        events[n_left++] = events[i];
      else if (--cancellation->count == 0)
        g_hash_table_remove (cancelled, cancellation);
    }

  return n_left;
}

void
tz_event_queue_init (TzEventQueue *self)
{
  *self = (TzEventQueue){ self->near, { { HUGE_VAL } }, .cancelled = new_cancellations () };
}

void
tz_event_queue_clear (TzEventQueue *self)
{
  tz_ladder_clear (&self->far);
  g_clear_pointer (&self->calendar, g_free);
  g_clear_pointer (&self->cancelled, g_hash_table_unref);
}

static gsize
count_near (const TzEventQueue *self)
{
  return self->earliest - self->near;
}

static gsize
count_in_calendar (const TzEventQueue *self)
{
  return self->calendar != NULL ? self->calendar->n_events : 0;
}

/* The events that are not on the ladder, with ties in their order. */
static void
copy_early (const TzEventQueue *self, TzDueItem *events)
{
  for (const TzDueItem *event = self->earliest; event > self->near; event--)
    *events++ = *event;
  if (self->calendar != NULL)
    tz_calendar_copy (self->calendar, events);
}

G_GNUC_NO_INLINE void
tz_event_queue_spill (TzEventQueue *self)
{
  gsize n_events = count_near (self) + count_in_calendar (self);
  g_autofree TzDueItem *events = g_new (TzDueItem, n_events);
  /* With no near event, this is the horizon. */
  double floor = self->earliest->time;

  copy_early (self, events);
  tz_ladder_prepend (&self->far, floor, events, n_events);
  self->earliest = self->near;
  self->near[0].time = self->calendar_end = floor;

  if (self->calendar == NULL)
    self->calendar = g_new0 (TzCalendar, 1);
  /* The events that stay say nothing of the pace. */
  self->calendar->n_entries -= self->calendar->n_events;
  tz_calendar_clear (self->calendar);
  self->n_met = 0;
}

/* A crowd may be a passing burst, so it is borne until it has cost as much as the cure. */
G_GNUC_NO_INLINE void
tz_event_queue_add_to_crowd (TzEventQueue *self, double time, gpointer item)
{
  tz_event_queue_add_near (self, time, item);
  self->n_crowding++;
  self->n_met += count_near (self);
  if (self->n_met > MOST_MET || count_near (self) == TZ_EVENT_QUEUE_NEAR)
    tz_event_queue_spill (self);
}

/* The slots suit the pace at which events passed lately, or the batch itself if that is denser. */
static void
open_calendar_for (TzEventQueue *self, const TzDueItem *batch, gsize n_events)
{
  guint64 lowest = G_MAXUINT64;
  guint64 highest = 0;
  guint64 gap;

  for (gsize i = 0; i < n_events; i++)
    {
      lowest = MIN (lowest, tz_event_get_key (&batch[i]));
      highest = MAX (highest, tz_event_get_key (&batch[i]));
    }

  gap = (lowest - self->calendar->origin) / (self->calendar->n_entries + self->n_crowding + 1);
  if (n_events > TZ_EVENT_QUEUE_FEW)
    gap = MIN (gap, (highest - lowest) / n_events);
  /* The end of the span must not overflow. */
  gap = MIN (gap, G_MAXINT64 / TZ_CALENDAR_ENTRIES);

  tz_calendar_open (self->calendar, lowest, 63 - __builtin_clzll (gap / SLOTS_PER_EVENT | 1));
  self->n_crowding = self->n_met = 0;
}

/* Moves a batch from the ladder to the calendar, and puts back the events that are beyond its span. */
static void
load_calendar (TzEventQueue *self, TzDueItem *batch, gsize n_events)
{
  TzCalendar *calendar = self->calendar;
  TzDueItem floor = { tz_ladder_get_floor (&self->far) };
  gsize n_beyond = 0;

  open_calendar_for (self, batch, n_events);
  for (gsize i = 0; i < n_events; i++)
    if (tz_calendar_find_slot (calendar, &batch[i]) < TZ_CALENDAR_SLOTS)
      {
        /* Soon needed, but too many for the nearest cache. */
        __builtin_prefetch (batch[i].item, 1, 2);
        tz_calendar_add (calendar, batch[i]);
      }
    else
      batch[n_beyond++] = batch[i];

  if (tz_calendar_find_slot (calendar, &floor) >= TZ_CALENDAR_SLOTS)
    tz_ladder_prepend (&self->far,
                       tz_key_get_time (calendar->origin + ((guint64) TZ_CALENDAR_SLOTS << calendar->shift)),
                       batch, n_beyond);
  self->calendar_end = tz_ladder_get_floor (&self->far);
}

/* For when all events are on the ladder. If they are few, they all become near ones. */
G_GNUC_NO_INLINE static void
descend_ladder (TzEventQueue *self)
{
  TzDueItem *batch = &self->near[1];
  gsize n_live = 0;

  while (n_live == 0 && self->far.n_events > 0)
    {
      gsize n_taken = tz_ladder_take (&self->far, batch);

      n_live = self->n_cancelled > 0 ? drop_cancelled (self->cancelled, batch, n_taken) : n_taken;
      self->n_cancelled -= n_taken - n_live;
    }

  if (self->far.n_events > 0 || n_live >= TZ_EVENT_QUEUE_FEW)
    {
      load_calendar (self, batch, n_live);
      return;
    }

  self->near[0].time = HUGE_VAL;
  for (gsize i = 0; i < n_live; i++)
    tz_event_queue_add_near (self, batch[i].time, batch[i].item);
}

G_GNUC_NO_INLINE gboolean
tz_event_queue_refill (TzEventQueue *self)
{
  gsize n_taken;

  if (count_near (self) > 0)
    return TRUE;

  if (TZ_UNLIKELY (count_in_calendar (self) == 0))
    {
      descend_ladder (self);
      if (count_in_calendar (self) == 0)
        return count_near (self) > 0;
    }

  n_taken = tz_calendar_take (self->calendar, &self->near[1]);
  self->earliest = &self->near[n_taken];
  self->near[0].time = self->near[1].time;
  return TRUE;
}

gboolean
tz_event_queue_peek (TzEventQueue *self, double *time)
{
  if (!tz_event_queue_refill (self))
    return FALSE;

  *time = self->earliest->time;
  return TRUE;
}

static void
purge_cancelled (TzEventQueue *self)
{
  g_autofree TzDueItem *events = g_new (TzDueItem, self->far.n_events);
  gsize n_live;

  tz_ladder_copy (&self->far, events);
  n_live = drop_cancelled (self->cancelled, events, self->far.n_events);
  self->n_cancelled = 0;

  tz_ladder_clear (&self->far);
  tz_ladder_prepend (&self->far, self->calendar_end, events, n_live);
}

static void
cancel_far (TzEventQueue *self, TzDueItem event)
{
  Cancellation *cancellation = g_hash_table_lookup (self->cancelled, &event);

  if (cancellation == NULL)
    {
      cancellation = g_new0 (Cancellation, 1);
      cancellation->event = event;
      g_hash_table_add (self->cancelled, cancellation);
    }

  cancellation->count++;
  if (++self->n_cancelled > self->far.n_events / 2)
    purge_cancelled (self);
}

gint64
tz_event_queue_remove (TzEventQueue *self, double time, gpointer item)
{
  gsize n_near = time <= self->near[0].time ? count_near (self) : 0;
  gsize place = n_near;
  gint64 n_searched = 0;

  while (place > 0 && self->near[place].item != item)
    place--;

  if (place > 0)
    {
      memmove (&self->near[place], &self->near[place + 1], (n_near - place) * sizeof (TzDueItem));
      self->earliest--;
    }
  else if (!tz_calendar_remove (self->calendar, (TzDueItem){ time, item }, &n_searched))
    cancel_far (self, (TzDueItem){ time, item });

  return (gint64) n_near + n_searched;
}

/* The quickest way to sort the events is to take them from a copy of the queue. */
GPtrArray *
tz_event_queue_list (const TzEventQueue *self)
{
  gsize n_early = count_near (self) + count_in_calendar (self);
  g_autofree TzDueItem *events = g_new0 (TzDueItem, n_early + self->far.n_events + 1);
  g_autofree TzEventQueue *copy = g_new (TzEventQueue, 1);
  GPtrArray *items = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer cancellation;
  gpointer item;
  gsize n_events;
  double time;

  tz_event_queue_init (copy);
  g_hash_table_iter_init (&iter, self->cancelled);
  while (g_hash_table_iter_next (&iter, &cancellation, NULL))
    g_hash_table_add (copy->cancelled, g_memdup2 (cancellation, sizeof (Cancellation)));

  copy_early (self, events);
  tz_ladder_copy (&self->far, events + n_early);
  n_events = n_early + drop_cancelled (copy->cancelled, events + n_early, self->far.n_events);

  copy->calendar = g_new0 (TzCalendar, 1);
  tz_ladder_prepend (&copy->far, 0, events, n_events);
  while ((item = tz_event_queue_take (copy, &time)) != NULL)
    g_ptr_array_add (items, item);

  tz_event_queue_clear (copy);
  return items;
}
