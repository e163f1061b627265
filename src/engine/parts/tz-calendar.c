#include "engine/parts/tz-calendar.h"

void
tz_calendar_open (TzCalendar *self, guint64 origin, int shift)
{
  self->origin = origin;
  self->shift = shift;
  self->n_entries = 0;
  self->first_word = 0;
}

gboolean
tz_calendar_remove (TzCalendar *self, TzDueItem event)
{
  guint64 slot = tz_calendar_find_slot (self, &event);

  if (slot >= TZ_CALENDAR_SLOTS || (self->words[slot / 64] >> slot % 64 & 1) == 0)
    return FALSE;

  for (guint16 *link = &self->newest[slot]; *link != 0; link = &self->older[*link])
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
  self->n_events = 0;
}
