/* The middle part of the event queue: a span of time, cut into slots so narrow that few hold more than one
 * event. A bitmap of the slots in use leads to the earliest, so events come out in order with no comparison,
 * and no branch to mispredict. */

#pragma once

#include "engine/parts/tz-ladder.h"

enum
{
  TZ_CALENDAR_SLOTS = 32768,
  TZ_CALENDAR_ENTRIES = 4096,
};

/* A calendar filled with zeros is empty. */
typedef struct
{
  /* Slot i starts at the key `origin + (i << shift)`. */
  guint64 origin;
  int shift;
  gsize n_events;
  /* Entries are numbered from 1 as they are made, and not used twice. */
  gsize n_entries;
  /* No earlier word has a bit set. */
  gsize first_word;

  guint64 words[TZ_CALENDAR_SLOTS / 64];
  /* A slot is a list of entries, the newest first, which ends at 0. It counts only while its bit is set. */
  guint16 newest[TZ_CALENDAR_SLOTS];
  guint16 older[TZ_CALENDAR_ENTRIES + 1];
  TzDueItem entries[TZ_CALENDAR_ENTRIES + 1];
} TzCalendar;

/* Gives an empty calendar a new span. */
void tz_calendar_open (TzCalendar *self, guint64 origin, int shift);

/* FALSE if the event is not here. */
gboolean tz_calendar_remove (TzCalendar *self, TzDueItem event);

/* All `n_events` of them, with ties in their order. */
void tz_calendar_copy (const TzCalendar *self, TzDueItem *events);

/* Leaves the calendar empty. */
void tz_calendar_clear (TzCalendar *self);

static inline guint64
tz_calendar_find_slot (const TzCalendar *self, const TzDueItem *event)
{
  return (tz_event_get_key (event) - self->origin) >> self->shift;
}

/* There must be an entry to spare. The time must be within the span, and not before any that was taken. */
static inline void
tz_calendar_add (TzCalendar *self, TzDueItem event)
{
  guint64 slot = tz_calendar_find_slot (self, &event);
  guint64 word = self->words[slot / 64];
  gsize entry = ++self->n_entries;

  self->n_events++;
  self->entries[entry] = event;
  self->older[entry] = (guint16) (self->newest[slot] & -(word >> slot % 64 & 1));
  self->newest[slot] = (guint16) entry;
  self->words[slot / 64] = word | (guint64) 1 << slot % 64;
}

/* Takes the events of the earliest slot, the newest first, from a calendar that is not empty. Returns how
 * many. */
static inline gsize
tz_calendar_take (TzCalendar *self, TzDueItem *events)
{
  /* The step to the next word is too common to be left to a branch. */
  gsize word = self->first_word + (self->words[self->first_word] == 0);
  gsize n_taken = 0;
  gsize slot;
  gsize entry;

  while (TZ_UNLIKELY (self->words[word] == 0))
    word++;
  self->first_word = word;
  slot = 64 * word + __builtin_ctzll (self->words[word]);
  self->words[word] &= self->words[word] - 1;

  entry = self->newest[slot];
  do
    {
      events[n_taken].time = self->entries[entry].time;
      events[n_taken++].item = self->entries[entry].item;
      entry = self->older[entry];
    }
  while (TZ_UNLIKELY (entry != 0));

  self->n_events -= n_taken;
  return n_taken;
}
