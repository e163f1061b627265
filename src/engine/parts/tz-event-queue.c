#include "engine/parts/tz-event-queue.h"

#include <math.h>
#include <string.h>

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

  return (tz_event_get_key (event) + GPOINTER_TO_SIZE (event->item)) * 0x9e3779b97f4a7c15 >> 32;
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
  g_clear_pointer (&self->cancelled, g_hash_table_unref);
}

static gsize
count_near (const TzEventQueue *self)
{
  return self->earliest - self->near;
}

static void
copy_near (const TzEventQueue *self, TzDueItem *events)
{
  for (const TzDueItem *event = self->earliest; event > self->near; event--)
    *events++ = *event;
}

G_GNUC_NO_INLINE static void
spill_near (TzEventQueue *self, TzDueItem newcomer)
{
  TzDueItem events[TZ_EVENT_QUEUE_NEAR + 1];

  copy_near (self, events);
  events[count_near (self)] = newcomer;
  tz_ladder_prepend (&self->far, events, count_near (self) + 1);
  self->near[0].time = tz_ladder_get_floor (&self->far);
  self->earliest = self->near;
}

G_GNUC_NO_INLINE void
tz_event_queue_add_far (TzEventQueue *self, double time, gpointer item)
{
  if (time >= self->near[0].time)
    tz_ladder_add (&self->far, time, item);
  else
    spill_near (self, (TzDueItem){ time, item });
}

/* An event's place is found by counting the earlier ones. That makes more comparisons than other sorts, but
 * two at a time and with no branch to mispredict. */
static void
sort_into_near (TzEventQueue *self, const TzDueItem *events, gsize n_events)
{
  typedef double Times __attribute__ ((vector_size (16)));
  typedef gint64 Counts __attribute__ ((vector_size (16)));

  Times pairs[TZ_LADDER_BATCH / 2];
  guint8 n_tied[TZ_LADDER_BATCH] = { 0 };
  gsize n_pairs = (n_events + 1) / 2;

  for (gsize i = 0; i < n_events; i += 2)
    pairs[i / 2] = (Times){ events[i].time, i + 1 < n_events ? events[i + 1].time : HUGE_VAL };

  for (gsize i = 0; i < n_events; i++)
    {
      Counts counts = { 0, 0 };
      gsize n_earlier;
      gsize place;

      __builtin_prefetch (events[i].item);
      for (gsize j = 0; j < n_pairs; j++)
        counts -= pairs[j] < events[i].time;

      n_earlier = counts[0] + counts[1];
      place = n_events - n_earlier - n_tied[n_earlier]++;
      self->near[place] = events[i];
    }

  self->earliest = &self->near[n_events];
}

G_GNUC_NO_INLINE gboolean
tz_event_queue_refill (TzEventQueue *self)
{
  while (count_near (self) == 0 && self->far.n_events > 0)
    {
      TzDueItem events[TZ_LADDER_BATCH];
      gsize n_taken = tz_ladder_take (&self->far, events);
      gsize n_live = self->n_cancelled > 0 ? drop_cancelled (self->cancelled, events, n_taken) : n_taken;

      self->n_cancelled -= n_taken - n_live;
      self->near[0].time = tz_ladder_get_floor (&self->far);
      sort_into_near (self, events, n_live);
    }

  return count_near (self) > 0;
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
  tz_ladder_prepend (&self->far, events, n_live);
  self->near[0].time = tz_ladder_get_floor (&self->far);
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

void
tz_event_queue_remove (TzEventQueue *self, double time, gpointer item)
{
  gsize place = time <= self->near[0].time ? count_near (self) : 0;

  while (place > 0 && self->near[place].item != item)
    place--;

  if (place == 0)
    {
      cancel_far (self, (TzDueItem){ time, item });
      return;
    }

  memmove (&self->near[place], &self->near[place + 1], (count_near (self) - place) * sizeof (TzDueItem));
  self->earliest--;
}

static int
compare_times (gconstpointer a, gconstpointer b, gpointer data)
{
  const TzDueItem *first = a;
  const TzDueItem *second = b;

  return (first->time > second->time) - (first->time < second->time);
}

GPtrArray *
tz_event_queue_list (const TzEventQueue *self)
{
  g_autofree TzDueItem *events = g_new0 (TzDueItem, count_near (self) + self->far.n_events + 1);
  g_autoptr (GHashTable) cancelled = new_cancellations ();
  GPtrArray *items = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer cancellation;
  gsize n_events;

  g_hash_table_iter_init (&iter, self->cancelled);
  while (g_hash_table_iter_next (&iter, &cancellation, NULL))
    g_hash_table_add (cancelled, g_memdup2 (cancellation, sizeof (Cancellation)));

  copy_near (self, events);
  tz_ladder_copy (&self->far, events + count_near (self));
  n_events = count_near (self) + drop_cancelled (cancelled, events + count_near (self), self->far.n_events);

  /* GLib's sort is stable. */
  g_qsort_with_data (events, n_events, sizeof (TzDueItem), compare_times, NULL);
  for (gsize i = 0; i < n_events; i++)
    g_ptr_array_add (items, events[i].item);

  return items;
}
