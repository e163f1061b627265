/* Numbered streams of random numbers. A stream is a queue of bytes, from which every kind of draw takes
 * what it needs, exactly as in GPSS World. */

#pragma once

#include "engine/parts/tz-hints.h"
#include <glib.h>
#include <math.h>
#include <string.h>

typedef enum
{
  /* GPSS World's generator, but a stream that would be correlated with one in use moves to the modern one. */
  TZ_RANDOM_PARTED,
  TZ_RANDOM_WORLD,
  /* The modern generator on every stream, seeded from the master seed, the stream's number and its seed. */
  TZ_RANDOM_INDEPENDENT,
} TzRandomMode;

enum
{
  /* A uniform number is a whole number of millionths. */
  TZ_RANDOM_GRID = 1000000
};

typedef struct _TzRandom TzRandom;

/* The part of a stream that the inline draws need. Four bytes can be read at any place up to `end`. */
typedef struct
{
  const guint8 *next;
  const guint8 *end;
  /* The exponentials that the next bytes give. While there are some, the bytes seem used up to other draws.
   */
  const double *forecast;
  const double *forecast_end;
} TzStream;

TzRandom *tz_random_new (TzRandomMode mode, guint64 master_seed);
void tz_random_free (TzRandom *self);

/* The stream lives as long as `self`. Its seed is at first its number. */
TzStream *tz_random_get_stream (TzRandom *self, gint64 number);

/* Starts the stream afresh, as RMULT does. */
void tz_random_seed (TzRandom *self, gint64 number, gint64 seed);

/* Whether GPSS World's generator makes related numbers of two seeds above 0, as it does of 1 and 2. */
gboolean tz_random_seeds_are_correlated (guint32 first, guint32 second);

/* Appends to an array of gint64, in ascending order, the streams moved since they were last seeded. */
void tz_random_list_moved (const TzRandom *self, GArray *numbers);

/* Known once the stream has been drawn from. */
gboolean tz_stream_is_modern (const TzStream *stream);

/* The second of a pair of normal deviates, or NAN. As in GPSS World, all streams share one. */
double *tz_stream_get_normal_spare (TzStream *stream);

/* The slow halves of the functions below. */
void tz_stream_refill (TzStream *stream);
double tz_stream_draw_and_forecast (TzStream *stream);

/* From 0 to limit - 1. */
static inline guint32
tz_stream_below (TzStream *stream, guint32 limit)
{
  int n_bits;
  int n_bytes;
  guint32 number;

  if (limit <= 1)
    return 0;

  n_bits = 32 - __builtin_clz (limit - 1);
  n_bytes = (n_bits + 7) / 8;
  do
    {
      if (TZ_UNLIKELY (stream->end - stream->next < n_bytes))
        tz_stream_refill (stream);

      memcpy (&number, stream->next, sizeof number);
      stream->next += n_bytes;
      number = GUINT32_FROM_LE (number) & (G_MAXUINT32 >> (32 - n_bits));
    }
  while (TZ_UNLIKELY (number >= limit));

  return number;
}

/* From 0 to 0.999999. Dividing by a million instead would give other last bits than GPSS World's. */
static inline double
tz_stream_uniform (TzStream *stream)
{
  return tz_stream_below (stream, TZ_RANDOM_GRID) * 1e-6;
}

static inline gint32
tz_stream_positive_millionths (TzStream *stream)
{
  guint32 millionths;

  do
    millionths = tz_stream_below (stream, TZ_RANDOM_GRID);
  while (TZ_UNLIKELY (millionths == 0));

  return (gint32) millionths;
}

/* Uniform without 0, for use under a logarithm. */
static inline double
tz_stream_positive (TzStream *stream)
{
  return tz_stream_positive_millionths (stream) * 1e-6;
}

/* With a mean of 1. `shift + scale * this` has every bit of GPSS World's Exponential. */
static inline double
tz_stream_exponential (TzStream *stream)
{
  return TZ_LIKELY (stream->forecast != stream->forecast_end) ? *stream->forecast++
                                                              : tz_stream_draw_and_forecast (stream);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzRandom, tz_random_free)
