#include "engine/parts/tz-calendar.h"

enum
{
  MOST_SORTED_BY_INSERTION = 8
};

void
tz_calendar_open (TzCalendar *self, guint64 origin, int shift)
{
  self->origin = origin;
  self->shift = shift;
  self->n_entries = 0;
  self->first_word = 0;
}

static void
sort_by_insertion (TzDueItem *events, gsize n_events)
{
  for (gsize i = 1; i < n_events; i++)
    {
      TzDueItem event = events[i];
      gsize place = i;

      for (; place > 0 && events[place - 1].time < event.time; place--)
        events[place] = events[place - 1];
      events[place] = event;
    }
}

/* A crowded slot tends to hold few distinct times, such as sums that differ by rounding, so this is a stable
 * quicksort that sets ties aside. */
static void
sort_latest_first (TzDueItem *events, gsize n_events, TzDueItem *scratch)
{
  double pivot;
  gsize n_later = 0;
  gsize n_earlier = 0;

  if (n_events <= MOST_SORTED_BY_INSERTION)
    {
      sort_by_insertion (events, n_events);
      return;
    }

  pivot = events[n_events / 2].time;
  for (gsize i = 0; i < n_events; i++)
    {
      n_later += events[i].time > pivot;
      n_earlier += events[i].time < pivot;
    }
  if (n_later + n_earlier == 0)
    return;

  memcpy (scratch, events, n_events * sizeof (TzDueItem));
  for (gsize i = 0, places[] = { 0, n_later, n_events - n_earlier }; i < n_events; i++)
    events[places[(scratch[i].time <= pivot) + (scratch[i].time < pivot)]++] = scratch[i];

  sort_latest_first (events, n_later, scratch);
  sort_latest_first (events + n_events - n_earlier, n_earlier, scratch);
}

gsize
tz_calendar_take (TzCalendar *self, TzDueItem *events)
{
  guint64 *word = &self->words[self->first_word];
  gsize n_taken = 0;
  gsize slot;

  while (*word == 0)
    word++;
  self->first_word = word - self->words;
  slot = 64 * self->first_word + __builtin_ctzll (*word);

  for (gsize entry = self->newest[slot]; entry != 0; entry = self->older[entry])
    events[n_taken++] = self->entries[entry];
  sort_latest_first (events, n_taken, self->scratch);

  self->newest[slot] = 0;
  *word &= *word - 1;
  self->n_events -= n_taken;
  return n_taken;
}

gboolean
tz_calendar_remove (TzCalendar *self, TzDueItem event, gint64 *n_searched)
{
  guint64 slot = tz_calendar_find_slot (self, &event);

  if (slot >= TZ_CALENDAR_SLOTS)
    return FALSE;

  for (guint16 *link = &self->newest[slot]; *link != 0; link = &self->older[*link], ++*n_searched)
    if (self->entries[*link].item == event.item)
      {
        *link = self->older[*link];
        if (self->newest[slot] == 0)
          self->words[slot / 64] ^= (guint64) 1 << slot % 64;
        self->n_events--;
        return TRUE;
      }

  return FALSE;
}

void
tz_calendar_copy (const TzCalendar *self, TzDueItem *events)
{
  TzDueItem *end = events + self->n_events;

  for (gsize word = self->first_word; end > events; word++)
    for (guint64 bits = self->words[word]; bits != 0; bits &= bits - 1)
      for (gsize entry = self->newest[64 * word + __builtin_ctzll (bits)]; entry != 0;
           entry = self->older[entry])
        *--end = self->entries[entry];
}

void
tz_calendar_clear (TzCalendar *self)
{
  memset (self->words, 0, sizeof self->words);
  memset (self->newest, 0, sizeof self->newest);
  self->n_events = 0;
}
