#include "engine/parts/tz-ladder.h"

#include <math.h>

enum
{
  CHUNK_EVENTS = 16,
  EVENTS_PER_BUCKET = 8,
  /* The ends of a rung's buckets should stay in the processor's cache. */
  MOST_BUCKETS = 1024,
};

typedef struct _TzChunk
{
  struct _TzChunk *next;
  TzDueItem events[CHUNK_EVENTS];
} Chunk;

/* Every chunk but the last is full. */
typedef struct
{
  Chunk *first;
  Chunk *last;
  gsize n_events;
} Bucket;

/* Bucket i starts at the key `origin + (i << shift)`. Those before `current` are spent, and `current` is
 * never empty. A rung takes the keys from its floor up to the floor of the rung before it. */
typedef struct _TzRung
{
  guint64 floor;
  guint64 origin;
  int shift;
  gsize current;
  gsize last;
  Bucket *buckets;
} Rung;

static void
release_chunks (TzLadder *self, const Bucket *bucket)
{
  bucket->last->next = self->spare_chunks;
  self->spare_chunks = bucket->first;
}

static inline void
append (TzLadder *self, Bucket *bucket, TzDueItem event)
{
  gsize place = bucket->n_events++ % CHUNK_EVENTS;

  if (TZ_UNLIKELY (place == 0))
    {
      Chunk *chunk = self->spare_chunks;

      if (TZ_LIKELY (chunk != NULL))
        self->spare_chunks = chunk->next;
      else
        chunk = g_new (Chunk, 1);

      *(bucket->n_events > 1 ? &bucket->last->next : &bucket->first) = chunk;
      bucket->last = chunk;
    }

  bucket->last->events[place] = event;
}

static inline Bucket *
find_bucket (const Rung *rung, guint64 key)
{
  guint64 index = (key - rung->origin) >> rung->shift;

  return &rung->buckets[MIN (index, rung->last)];
}

/* Steps through a bucket, a chunk at a time. */
typedef struct
{
  const Chunk *chunk;
  gsize n_left;
  const TzDueItem *events;
  gsize n_events;
} Reader;

static inline gboolean
read_chunk (Reader *reader)
{
  if (reader->n_left == 0)
    return FALSE;

  reader->events = reader->chunk->events;
  reader->n_events = MIN (reader->n_left, CHUNK_EVENTS);
  reader->n_left -= reader->n_events;
  if (reader->n_left > 0)
    reader->chunk = reader->chunk->next;
  return TRUE;
}

static TzDueItem *
copy_bucket (const Bucket *bucket, TzDueItem *events)
{
  for (Reader reader = { bucket->first, bucket->n_events }; read_chunk (&reader); events += reader.n_events)
    memcpy (events, reader.events, reader.n_events * sizeof (TzDueItem));

  return events;
}

/* The bucket must not be empty, and is used up. */
static void
spread_over_new_rung (TzLadder *self, const Bucket *bucket)
{
  gsize n_wanted = CLAMP (bucket->n_events / EVENTS_PER_BUCKET, 2, MOST_BUCKETS);
  guint64 lowest = G_MAXUINT64;
  guint64 highest = 0;
  Rung rung = { 0 };

  for (Reader reader = { bucket->first, bucket->n_events }; read_chunk (&reader);)
    for (gsize i = 0; i < reader.n_events; i++)
      {
        lowest = MIN (lowest, tz_event_get_key (&reader.events[i]));
        highest = MAX (highest, tz_event_get_key (&reader.events[i]));
      }

  rung.floor = rung.origin = lowest;
  rung.shift = highest - lowest < n_wanted ? 0 : 64 - __builtin_clzll ((highest - lowest) / n_wanted);
  rung.last = ((highest - lowest) >> rung.shift) + 1;
  rung.buckets = g_new0 (Bucket, rung.last + 1);

  for (Reader reader = { bucket->first, bucket->n_events }; read_chunk (&reader);)
    for (gsize i = 0; i < reader.n_events; i++)
      append (self, find_bucket (&rung, tz_event_get_key (&reader.events[i])), reader.events[i]);
  release_chunks (self, bucket);

  if (self->n_rungs == self->n_allocated_rungs)
    {
      self->n_allocated_rungs = 2 * self->n_rungs + 4;
      self->rungs = g_renew (Rung, self->rungs, self->n_allocated_rungs);
    }
  self->rungs[self->n_rungs++] = rung;
}

/* Takes the earliest bucket off the ladder, and the rung with it if nothing else is on that. */
static Bucket
pop_bucket (TzLadder *self)
{
  Rung *rung = &self->rungs[self->n_rungs - 1];
  Bucket bucket = rung->buckets[rung->current];

  do
    rung->current++;
  while (rung->current <= rung->last && rung->buckets[rung->current].n_events == 0);

  rung->floor = rung->origin + ((guint64) rung->current << rung->shift);
  if (rung->current > rung->last)
    {
      g_free (rung->buckets);
      self->n_rungs--;
    }

  return bucket;
}

/* Takes the first chunk off a bucket that has several. */
static Bucket
pop_chunk (Bucket *bucket)
{
  Chunk *chunk = bucket->first;

  bucket->first = chunk->next;
  bucket->n_events -= CHUNK_EVENTS;
  return (Bucket){ chunk, chunk, CHUNK_EVENTS };
}

static Bucket
pop_batch (TzLadder *self)
{
  for (;;)
    {
      Rung *rung = &self->rungs[self->n_rungs - 1];
      Bucket *earliest = &rung->buckets[rung->current];
      Bucket crowded;

      if (earliest->n_events <= TZ_LADDER_BATCH)
        return pop_bucket (self);

      /* A bucket one key wide holds only ties, which are in order already. */
      if (rung->shift == 0 && rung->current < rung->last)
        return pop_chunk (earliest);

      crowded = pop_bucket (self);
      spread_over_new_rung (self, &crowded);
    }
}

gsize
tz_ladder_take (TzLadder *self, TzDueItem events[TZ_LADDER_BATCH])
{
  Bucket batch = pop_batch (self);

  copy_bucket (&batch, events);
  release_chunks (self, &batch);
  self->n_events -= batch.n_events;
  return batch.n_events;
}

void
tz_ladder_add (TzLadder *self, double time, gpointer item)
{
  TzDueItem event = { time, item };
  guint64 key = tz_event_get_key (&event);
  const Rung *rung = self->rungs;

  /* A binary search for the first rung whose floor the key reaches. */
  for (gsize n = self->n_rungs; n > 1; n -= n / 2)
    rung += (key < rung[n / 2 - 1].floor) * (n / 2);

  append (self, find_bucket (rung, key), event);
  self->n_events++;
}

void
tz_ladder_prepend (TzLadder *self, const TzDueItem *events, gsize n_events)
{
  Bucket bucket = { 0 };

  if (n_events == 0)
    return;

  for (gsize i = 0; i < n_events; i++)
    append (self, &bucket, events[i]);
  spread_over_new_rung (self, &bucket);
  self->n_events += n_events;
}

double
tz_ladder_get_floor (const TzLadder *self)
{
  double time = HUGE_VAL;

  if (self->n_rungs > 0)
    memcpy (&time, &self->rungs[self->n_rungs - 1].floor, sizeof time);
  return time;
}

void
tz_ladder_copy (const TzLadder *self, TzDueItem *events)
{
  for (gsize i = self->n_rungs; i-- > 0;)
    for (gsize j = self->rungs[i].current; j <= self->rungs[i].last; j++)
      events = copy_bucket (&self->rungs[i].buckets[j], events);
}

void
tz_ladder_clear (TzLadder *self)
{
  while (self->n_rungs > 0)
    {
      Bucket bucket = pop_bucket (self);

      release_chunks (self, &bucket);
    }

  while (self->spare_chunks != NULL)
    {
      g_autofree Chunk *chunk = self->spare_chunks;

      self->spare_chunks = chunk->next;
    }

  g_free (self->rungs);
  *self = (TzLadder){ 0 };
}
