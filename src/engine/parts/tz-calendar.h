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

  /* A bit for each slot in use, and a spare word to look ahead into. */
  guint64 words[TZ_CALENDAR_SLOTS / 64 + 1];
  /* A slot is a list of entries, the newest first, which ends at 0. */
  guint16 newest[TZ_CALENDAR_SLOTS];
  guint16 older[TZ_CALENDAR_ENTRIES + 1];
  TzDueItem entries[TZ_CALENDAR_ENTRIES + 1];
  TzDueItem scratch[TZ_CALENDAR_ENTRIES];
} TzCalendar;

/* Gives an empty calendar a new span. */
void tz_calendar_open (TzCalendar *self, guint64 origin, int shift);

/* Takes the events of the earliest slot from a calendar that is not empty, the one due last first. Returns
 * how many. */
gsize tz_calendar_take (TzCalendar *self, TzDueItem *events);

/* FALSE if the event is not here. Those that it passes are added to `n_searched`. */
gboolean tz_calendar_remove (TzCalendar *self, TzDueItem event, gint64 *n_searched);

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
  gsize entry = ++self->n_entries;

  self->n_events++;
  self->entries[entry] = event;
  self->older[entry] = self->newest[slot];
  self->newest[slot] = (guint16) entry;
  self->words[slot / 64] |= (guint64) 1 << slot % 64;
}

/* The usual case of tz_calendar_take(): the earliest event is close by, and alone in its slot. Otherwise
 * FALSE. */
static inline gboolean
tz_calendar_take_lone (TzCalendar *self, TzDueItem *event)
{
  /* The step to the next word is too common to be left to a branch. */
  gsize word = self->first_word + (self->words[self->first_word] == 0);
  guint64 bits = self->words[word];
  gsize slot;
  gsize entry;

  if (TZ_UNLIKELY (bits == 0))
    return FALSE;

  slot = 64 * word + (guint) __builtin_ctzll (bits);
  entry = self->newest[slot];
  if (TZ_UNLIKELY (self->older[entry] != 0))
    return FALSE;

  event->time = self->entries[entry].time;
  event->item = self->entries[entry].item;
  self->newest[slot] = 0;
  self->words[word] = bits & (bits - 1);
  self->first_word = word;
  self->n_events--;
  return TRUE;
}
