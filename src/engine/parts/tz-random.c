#include "engine/parts/tz-random.h"

#include "engine/parts/tz-keys.h"
#include "engine/parts/tz-logarithm.h"

enum
{
  WORLD_MULTIPLIER = 397204094,
  WORLD_MODULUS = G_MAXINT32,
  WORLD_STEP_BYTES = 3,

  /* Seeds in the ratio j:k bias a queue by about 1 / (j k). Past this product the bias is lost in noise. */
  CORRELATED_PRODUCT = 200,

  /* Both generators give a batch in whole steps. */
  SMALL_BATCH = 24,
  LARGE_BATCH = 768,
  /* Room for the bytes left from the batch before, and for reading and writing whole words at the end. */
  BATCH_SLACK = 8,
  MOST_LARGE_BUFFERS = 1024,

  UNIFORM_BYTES = 3,
  UNIFORM_MASK = (1 << 20) - 1,
  STREAK_BEFORE_FORECASTS = 8,
  MOST_FORECASTS = LARGE_BATCH / UNIFORM_BYTES,
};

G_STATIC_ASSERT (MOST_FORECASTS <= (int) TZ_MOST_LOGARITHMS);

typedef enum
{
  SOURCE_UNDECIDED,
  SOURCE_WORLD,
  SOURCE_MODERN,
} Source;

typedef struct
{
  guint8 bytes[LARGE_BATCH + BATCH_SLACK];
  double forecasts[MOST_FORECASTS];
  /* Which try, from 0, gave each. */
  guint8 tries[MOST_FORECASTS];
} LargeBuffer;

typedef struct
{
  TzStream bytes;
  TzRandom *random;
  gint64 number;
  gint64 seed;
  Source source;
  /* GPSS World's generator needs only the first word. */
  guint64 state[4];
  /* For a stream that outlasts its first batch. */
  LargeBuffer *large_buffer;
  guint8 small_buffer[SMALL_BATCH + BATCH_SLACK];
  /* Grows while the stream gives nothing but exponentials, the last of which ended at `streak_end`. */
  guint streak;
  const guint8 *streak_end;
  /* Where the bytes end, while there are forecasts; else NULL. */
  const guint8 *true_end;
} Stream;

struct _TzRandom
{
  TzRandomMode mode;
  guint64 master_seed;
  GHashTable *streams;
  guint n_large_buffers;
  double normal_spare;

  /* In TZ_RANDOM_PARTED, how many streams in use began in each state of GPSS World's generator. */
  GHashTable *kept_starts;
  GHashTable *moved_starts;
  guint32 highest_start;

  /* The multiplier to the powers 1, 2, 3…, so that no step of a batch waits for the one before. */
  guint32 powers[LARGE_BATCH / WORLD_STEP_BYTES];
};

static inline guint32
multiply_world (guint32 a, guint32 b)
{
  guint64 product = (guint64) a * b;
  guint32 folded = (product & WORLD_MODULUS) + (product >> 31);

  return (folded & WORLD_MODULUS) + (folded >> 31);
}

TZ_ALSO_WIDE static void
fill_world (Stream *stream, guint8 *bytes, gsize size)
{
  const guint32 *powers = stream->random->powers;
  guint32 before = stream->state[0];
  gsize n_steps = size / WORLD_STEP_BYTES;
  guint32 words[LARGE_BATCH / WORLD_STEP_BYTES];

  /* A loop of its own can be vectorized. */
  for (gsize i = 0; i < n_steps; i++)
    words[i] = GUINT32_TO_LE (multiply_world (before, powers[i]));
#pragma GCC unroll 8
  for (gsize i = 0; i < n_steps; i++)
    memcpy (bytes + i * WORLD_STEP_BYTES, &words[i], sizeof *words);

  stream->state[0] = multiply_world (before, powers[n_steps - 1]);
}

static inline guint64
rotate (guint64 word, int n_bits)
{
  return word << n_bits | word >> (64 - n_bits);
}

/* Blackman and Vigna's xoshiro256++. */
static void
fill_modern (Stream *stream, guint8 *bytes, gsize size)
{
  guint64 state[4];

  memcpy (state, stream->state, sizeof state);
  for (gsize i = 0; i < size; i += sizeof (guint64))
    {
      guint64 word = GUINT64_TO_LE (rotate (state[0] + state[3], 23) + state[0]);
      guint64 shifted = state[1] << 17;

      memcpy (bytes + i, &word, sizeof word);
      state[2] ^= state[0];
      state[3] ^= state[1];
      state[1] ^= state[2];
      state[0] ^= state[3];
      state[2] ^= shifted;
      state[3] = rotate (state[3], 45);
    }
  memcpy (stream->state, state, sizeof state);
}

/* One round of SplitMix64: related words come out unrelated, and different words different. */
static guint64
scramble (guint64 word)
{
  word += 0x9e3779b97f4a7c15;
  word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
  word = (word ^ word >> 27) * 0x94d049bb133111eb;
  return word ^ word >> 31;
}

/* The generator would never leave state 0, so a multiple of the modulus starts elsewhere. */
static guint32
get_world_start (const Stream *stream)
{
  guint32 start = (guint64) stream->seed % WORLD_MODULUS;

  return start != 0 ? start : 1 + scramble (stream->seed) % (WORLD_MODULUS - 1);
}

static void
start_world (Stream *stream)
{
  stream->source = SOURCE_WORLD;
  stream->state[0] = get_world_start (stream);
}

static void
start_modern (Stream *stream, guint64 seed)
{
  stream->source = SOURCE_MODERN;
  for (gsize i = 0; i < G_N_ELEMENTS (stream->state); i++)
    stream->state[i] = seed = scramble (seed);
}

gboolean
tz_random_seeds_are_correlated (guint32 first, guint32 second)
{
  for (guint64 k = 1; k <= CORRELATED_PRODUCT; k++)
    if (first % k == 0 && second % (first / k) == 0 && k * (second / (first / k)) <= CORRELATED_PRODUCT)
      return TRUE;

  return FALSE;
}

/* A stream that has moved is correlated with nothing, so only the kept ones count. */
static gboolean
must_move (const TzRandom *self, guint32 start)
{
  if (g_hash_table_contains (self->kept_starts, GUINT_TO_POINTER (start)))
    return FALSE;
  if (g_hash_table_contains (self->moved_starts, GUINT_TO_POINTER (start)))
    return TRUE;

  for (guint32 k = 1; k <= CORRELATED_PRODUCT; k++)
    {
      guint32 unit = start / k;

      if (start % k != 0)
        continue;

      for (guint32 j = 1; j <= CORRELATED_PRODUCT / k && j <= self->highest_start / unit; j++)
        if (g_hash_table_contains (self->kept_starts, GUINT_TO_POINTER (j * unit)))
          return TRUE;
    }

  return FALSE;
}

static void
count_in_use (const Stream *stream, int change)
{
  TzRandom *random = stream->random;
  GHashTable *starts = stream->source == SOURCE_WORLD ? random->kept_starts : random->moved_starts;
  gpointer start = GUINT_TO_POINTER (get_world_start (stream));
  int count = GPOINTER_TO_INT (g_hash_table_lookup (starts, start)) + change;

  if (count > 0)
    g_hash_table_insert (starts, start, GINT_TO_POINTER (count));
  else
    g_hash_table_remove (starts, start);
}

static void
choose_source (Stream *stream)
{
  TzRandom *random = stream->random;
  guint32 start = get_world_start (stream);

  switch (random->mode)
    {
    case TZ_RANDOM_PARTED:
      if (must_move (random, start))
        start_modern (stream, start);
      else
        start_world (stream);
      random->highest_start = MAX (random->highest_start, start);
      count_in_use (stream, +1);
      break;
    case TZ_RANDOM_WORLD:
      start_world (stream);
      break;
    case TZ_RANDOM_INDEPENDENT:
      start_modern (stream, scramble (scramble (random->master_seed) + stream->number) + stream->seed);
      break;
    }
}

/* Moves past the bytes of the forecasts that were used, and drops the rest. */
static void
end_forecasts (Stream *self)
{
  TzStream *stream = &self->bytes;
  gsize n_used;

  if (self->true_end == NULL)
    return;

  n_used = stream->forecast - self->large_buffer->forecasts;
  if (n_used > 0)
    stream->next += (gsize) UNIFORM_BYTES * (self->large_buffer->tries[n_used - 1] + 1);
  self->streak_end = stream->next;
  stream->end = g_steal_pointer (&self->true_end);
  stream->forecast = stream->forecast_end = NULL;
}

G_GNUC_NO_INLINE void
tz_stream_refill (TzStream *stream)
{
  Stream *self = (Stream *) stream;
  guint8 *buffer;
  gsize n_left;
  gsize size;

  end_forecasts (self);
  n_left = stream->end - stream->next;
  if (n_left >= sizeof (guint32))
    return;

  if (self->source == SOURCE_UNDECIDED)
    choose_source (self);
  else if (self->large_buffer == NULL && self->random->n_large_buffers < MOST_LARGE_BUFFERS)
    {
      self->large_buffer = g_new0 (LargeBuffer, 1);
      self->random->n_large_buffers++;
    }

  buffer = self->large_buffer != NULL ? self->large_buffer->bytes : self->small_buffer;
  size = self->large_buffer != NULL ? LARGE_BATCH : SMALL_BATCH;
  memmove (buffer, stream->next, sizeof (guint32));
  if (self->source == SOURCE_WORLD)
    fill_world (self, buffer + n_left, size);
  else
    fill_modern (self, buffer + n_left, size);

  stream->next = buffer;
  stream->end = buffer + n_left + size;
}

/* Reads on as tz_stream_positive() would, but leaves the bytes in the stream. */
static void
forecast (Stream *self, gsize n_tries)
{
  TzStream *stream = &self->bytes;
  LargeBuffer *buffer = self->large_buffer;
  const guint8 *bytes = stream->next;
  gint32 millionths[MOST_FORECASTS];
  gsize n = 0;

  n_tries = MIN (n_tries, (gsize) (stream->end - bytes) / UNIFORM_BYTES);
#pragma GCC unroll 4
  for (gsize i = 0; i < n_tries; i++)
    {
      guint32 word;

      memcpy (&word, bytes + i * UNIFORM_BYTES, sizeof word);
      word = GUINT32_FROM_LE (word) & UNIFORM_MASK;
      millionths[n] = (gint32) word;
      buffer->tries[n] = i;
      n += word - 1 < TZ_RANDOM_GRID - 1;
    }

  tz_exponentials_of (millionths, buffer->forecasts, n);
  self->true_end = stream->end;
  stream->end = stream->next;
  stream->forecast = buffer->forecasts;
  stream->forecast_end = buffer->forecasts + n;
}

/* The processor overlaps logarithms that are taken together, whereas one taken on demand holds up the event
 * queue for its whole length. The longer a stream has given only exponentials, the further it looks ahead. */
G_GNUC_NO_INLINE double
tz_stream_draw_and_forecast (TzStream *stream)
{
  Stream *self = (Stream *) stream;
  guint streak = MIN (self->streak + 1, STREAK_BEFORE_FORECASTS + MOST_FORECASTS);
  gint32 millionths;

  end_forecasts (self);
  self->streak = stream->next == self->streak_end ? streak : 0;
  millionths = tz_stream_positive_millionths (stream);
  self->streak_end = stream->next;

  if (self->streak > STREAK_BEFORE_FORECASTS && self->large_buffer != NULL)
    forecast (self, self->streak - STREAK_BEFORE_FORECASTS);

  return tz_exponential_of (millionths);
}

gboolean
tz_stream_is_modern (const TzStream *stream)
{
  return ((const Stream *) stream)->source == SOURCE_MODERN;
}

double *
tz_stream_get_normal_spare (TzStream *stream)
{
  return &((Stream *) stream)->random->normal_spare;
}

static void
free_stream (gpointer data)
{
  Stream *stream = data;

  g_free (stream->large_buffer);
  g_free (stream);
}

TzRandom *
tz_random_new (TzRandomMode mode, guint64 master_seed)
{
  TzRandom *self = g_new0 (TzRandom, 1);

  self->mode = mode;
  self->master_seed = master_seed;
  self->streams = g_hash_table_new_full (tz_hash_number, g_int64_equal, NULL, free_stream);
  self->kept_starts = g_hash_table_new (NULL, NULL);
  self->moved_starts = g_hash_table_new (NULL, NULL);
  self->normal_spare = NAN;

  self->powers[0] = WORLD_MULTIPLIER;
  for (gsize i = 1; i < G_N_ELEMENTS (self->powers); i++)
    self->powers[i] = multiply_world (self->powers[i - 1], WORLD_MULTIPLIER);

  return self;
}

void
tz_random_free (TzRandom *self)
{
  g_hash_table_unref (self->streams);
  g_hash_table_unref (self->kept_starts);
  g_hash_table_unref (self->moved_starts);
  g_free (self);
}

static void
rewind_stream (Stream *stream, gint64 seed)
{
  stream->seed = seed;
  stream->source = SOURCE_UNDECIDED;
  stream->bytes = (TzStream){ stream->small_buffer, stream->small_buffer };
  stream->true_end = NULL;
}

TzStream *
tz_random_get_stream (TzRandom *self, gint64 number)
{
  Stream *stream = g_hash_table_lookup (self->streams, &number);

  if (stream == NULL)
    {
      stream = g_new0 (Stream, 1);
      stream->random = self;
      stream->number = number;
      rewind_stream (stream, number);
      g_hash_table_insert (self->streams, &stream->number, stream);
    }

  return &stream->bytes;
}

void
tz_random_seed (TzRandom *self, gint64 number, gint64 seed)
{
  Stream *stream = (Stream *) tz_random_get_stream (self, number);

  if (self->mode == TZ_RANDOM_PARTED && stream->source != SOURCE_UNDECIDED)
    count_in_use (stream, -1);
  rewind_stream (stream, seed);
}

void
tz_random_list_moved (const TzRandom *self, GArray *numbers)
{
  GHashTableIter iter;
  Stream *stream;

  if (self->mode != TZ_RANDOM_PARTED)
    return;

  g_hash_table_iter_init (&iter, self->streams);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &stream))
    if (stream->source == SOURCE_MODERN)
      g_array_append_val (numbers, stream->number);

  g_array_sort_with_data (numbers, tz_compare_integers, NULL);
}
