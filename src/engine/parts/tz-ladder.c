#include "engine/parts/tz-ladder.h"

#include <math.h>

enum
{
  CHUNK_EVENTS = 64,
  EVENTS_PER_CACHE_LINE = 64 / sizeof (TzDueItem),
  EVENTS_PER_BUCKET = 96,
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

/* Bucket i starts at the key `origin + (i << shift)`. Those before `current` are spent.
 * A rung takes the keys from its floor up to the floor of the rung before it. */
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
  if (bucket->n_events == 0)
    return;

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
  /* The processor cannot follow so many buckets by itself. */
  __builtin_prefetch (&bucket->last->events[(place + EVENTS_PER_CACHE_LINE) % CHUNK_EVENTS], 1);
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
  Chunk *chunk;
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
    {
      reader->chunk = reader->chunk->next;
      for (gsize i = 0; i < CHUNK_EVENTS; i += EVENTS_PER_CACHE_LINE)
        __builtin_prefetch (&reader->chunk->events[i]);
    }
  return TRUE;
}

static TzDueItem *
copy_bucket (const Bucket *bucket, TzDueItem *events)
{
  for (Reader reader = { bucket->first, bucket->n_events }; read_chunk (&reader); events += reader.n_events)
    memcpy (events, reader.events, reader.n_events * sizeof (TzDueItem));

  return events;
}

static void
push_rung (TzLadder *self, Rung rung)
{
  if (self->n_rungs == self->n_allocated_rungs)
    {
      self->n_allocated_rungs = 2 * self->n_rungs + 4;
      self->rungs = g_renew (Rung, self->rungs, self->n_allocated_rungs);
    }
  self->rungs[self->n_rungs++] = rung;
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

  /* Each chunk is released as soon as it is read, or the ladder would need twice the memory. */
  for (Reader reader = { bucket->first, bucket->n_events }; reader.n_left > 0;)
    {
      Chunk *chunk = reader.chunk;

      read_chunk (&reader);
      for (gsize i = 0; i < reader.n_events; i++)
        append (self, find_bucket (&rung, tz_event_get_key (&reader.events[i])), reader.events[i]);
      release_chunks (self, &(Bucket){ chunk, chunk, reader.n_events });
    }

  push_rung (self, rung);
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

/* Takes the first events off a bucket that has more than a batch. */
static Bucket
split_off_batch (Bucket *bucket)
{
  Bucket batch = { bucket->first, bucket->first, TZ_LADDER_BATCH };

  G_STATIC_ASSERT (TZ_LADDER_BATCH % CHUNK_EVENTS == 0);
  for (gsize n = CHUNK_EVENTS; n < batch.n_events; n += CHUNK_EVENTS)
    batch.last = batch.last->next;

  bucket->first = batch.last->next;
  bucket->n_events -= batch.n_events;
  return batch;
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
        return split_off_batch (earliest);

      crowded = pop_bucket (self);
      spread_over_new_rung (self, &crowded);
    }
}

gsize
tz_ladder_take (TzLadder *self, TzDueItem events[TZ_LADDER_BATCH])
{
  Bucket batch;

  tz_ladder_empty_inbox (self);
  batch = pop_batch (self);
  copy_bucket (&batch, events);
  release_chunks (self, &batch);
  self->n_events -= batch.n_events;
  return batch.n_events;
}

static inline const Rung *
find_rung (const TzLadder *self, guint64 key)
{
  const Rung *rung = self->rungs;

  /* A binary search for the first rung whose floor the key reaches. */
  for (gsize n = self->n_rungs; n > 1; n -= n / 2)
    rung += (key < rung[n / 2 - 1].floor) * (n / 2);

  return rung;
}

G_GNUC_NO_INLINE void
tz_ladder_empty_inbox (TzLadder *self)
{
  Bucket *buckets[TZ_LADDER_INBOX];
  gsize n_events = self->n_in_inbox;

  for (gsize i = 0; i < n_events; i++)
    {
      guint64 key = tz_event_get_key (&self->inbox[i]);

      buckets[i] = find_bucket (find_rung (self, key), key);
      __builtin_prefetch (buckets[i], 1);
    }

  for (gsize i = 0; i < n_events; i++)
    append (self, buckets[i], self->inbox[i]);
  self->n_in_inbox = 0;
}

void
tz_ladder_prepend (TzLadder *self, double floor, const TzDueItem *events, gsize n_events)
{
  guint64 key = tz_event_get_key (&(TzDueItem){ floor });
  Bucket *bucket = g_new0 (Bucket, 1);

  tz_ladder_empty_inbox (self);

  /* Rungs with nothing on them set no bound to the floor. */
  while (self->n_events == 0 && self->n_rungs > 0)
    pop_bucket (self);

  for (gsize i = 0; i < n_events; i++)
    append (self, bucket, events[i]);
  push_rung (self, (Rung){ .floor = key, .origin = key, .buckets = bucket });
  self->n_events += n_events;
}

double
tz_ladder_get_floor (const TzLadder *self)
{
  return self->n_rungs > 0 ? tz_key_get_time (self->rungs[self->n_rungs - 1].floor) : HUGE_VAL;
}

void
tz_ladder_copy (const TzLadder *self, TzDueItem *events)
{
  for (gsize i = self->n_rungs; i-- > 0;)
    for (gsize j = self->rungs[i].current; j <= self->rungs[i].last; j++)
      events = copy_bucket (&self->rungs[i].buckets[j], events);
  memcpy (events, self->inbox, self->n_in_inbox * sizeof (TzDueItem));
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
