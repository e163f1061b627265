/* A quantity over model time, in bounded memory. */

#pragma once

#include <glib.h>

typedef enum
{
  TZ_SERIES_QUEUE,
  /* 1 while the facility is busy. */
  TZ_SERIES_FACILITY,
  /* Units in use. */
  TZ_SERIES_STORAGE,
  /* Transactions that a facility or storage has refused and that still wait for it. */
  TZ_SERIES_FACILITY_WAITING,
  TZ_SERIES_STORAGE_WAITING,
  TZ_SERIES_USER_CHAIN,
  TZ_SERIES_SAVEVALUE,
  /* A watch, named by its text as typed. */
  TZ_SERIES_EXPRESSION,
} TzSeriesKind;

/* A stretch of time, lasting until the next one starts. While a series is exact, the quantity equals `mean`
 * throughout, and `low` and `high` also take in the values that it had for no time at `start`. */
typedef struct
{
  double start;
  double mean;
  double low;
  double high;
} TzSegment;

typedef struct
{
  TzSeriesKind kind;
  /* The entity, as the report names it. */
  char *name;
  /* What full use amounts to: a storage's capacity, and otherwise 1. */
  double capacity;

  /* There is at least one segment, the first starts at time 0, and none straddles the last RESET. */
  TzSegment *segments;
  gsize n_segments;
  double end;
  /* FALSE once segments have been merged, so that `low` and `high` bound a band around the mean. */
  gboolean exact;
} TzSeries;

void tz_series_free (TzSeries *self);

/* Inline, as loops over it are most of a redraw. */
static inline double
tz_series_get_segment_end (const TzSeries *self, gsize index)
{
  return index + 1 < self->n_segments ? self->segments[index + 1].start : self->end;
}

/* The last one that starts no later than the time, or else the first. */
gsize tz_series_find_segment (const TzSeries *self, double time);

/* A stretch as if it were one segment. The extremes are those of all segments that it touches. */
TzSegment tz_series_summarize (const TzSeries *self, double start, double end);

/* Fills `means` with those of `n` equal stretches. */
void tz_series_cut (const TzSeries *self, double start, double end, double *means, guint n);

/* From `start` to the end; 0 if that is no time at all. */
double tz_series_get_mean (const TzSeries *self, double start);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzSeries, tz_series_free)
