#include "study/theory/tz-warm-up.h"

#include <math.h>

enum
{
  BATCH_SIZE = 5,
  N_STEPS = 1000,
};

static double
get_batch_mean (const double *values, gsize batch)
{
  double sum = 0;

  for (gsize i = 0; i < BATCH_SIZE; i++)
    sum += values[batch * BATCH_SIZE + i];

  return sum / BATCH_SIZE;
}

TzWarmUp
tz_warm_up_of_values (const double *values, gsize n_values)
{
  gsize n_batches = n_values / BATCH_SIZE;
  gsize best = n_batches;
  double least = HUGE_VAL;
  double mean = 0;
  double squares = 0;

  /* From the end, so that each step adds one batch to what is kept. */
  for (gsize n_kept = 1; n_kept <= n_batches; n_kept++)
    {
      double batch = get_batch_mean (values, n_batches - n_kept);
      double step = batch - mean;
      double error;

      mean += step / (double) n_kept;
      squares += step * (batch - mean);
      error = squares / (double) n_kept / (double) n_kept;

      /* A short tail is often level by chance, so the last quarter is always kept. */
      if (n_kept > 1 && 4 * n_kept >= n_batches && error <= least)
        {
          least = error;
          best = n_batches - n_kept;
        }
    }

  return (TzWarmUp){ (double) (best * BATCH_SIZE), 2 * best < n_batches };
}

TzSeries *
tz_warm_up_average (const TzSeries *const *series, guint n_series)
{
  TzSeries *mean = g_memdup2 (series[0], sizeof *mean);

  for (guint i = 1; i < n_series; i++)
    mean->end = MIN (mean->end, series[i]->end);

  mean->name = g_strdup (mean->name);
  mean->exact = TRUE;
  mean->n_segments = mean->end > 0 ? N_STEPS : 1;
  mean->segments = g_new (TzSegment, mean->n_segments);
  for (guint step = 0; step < mean->n_segments; step++)
    {
      double start = mean->end * step / N_STEPS;
      double value = 0;

      for (guint i = 0; i < n_series; i++)
        value += tz_series_summarize (series[i], start, mean->end * (step + 1) / N_STEPS).mean / n_series;

      mean->segments[step] = (TzSegment){ start, value, value, value };
    }

  return mean;
}

TzWarmUp
tz_warm_up_suggest (const TzSeries *const *series, guint n_series)
{
  g_autoptr (TzSeries) mean = tz_warm_up_average (series, n_series);
  double values[N_STEPS] = { 0 };
  TzWarmUp warm_up;

  for (gsize i = 0; i < mean->n_segments; i++)
    values[i] = mean->segments[i].mean;

  warm_up = tz_warm_up_of_values (values, mean->n_segments);
  warm_up.time *= mean->end / N_STEPS;
  return warm_up;
}

static const TzSeries *
pick_fullest (const GPtrArray *all, gboolean of_servers)
{
  const TzSeries *fullest = NULL;
  double most = 0;

  for (guint i = 0; i < all->len; i++)
    {
      const TzSeries *series = all->pdata[i];
      gboolean is_server = series->kind == TZ_SERIES_FACILITY || series->kind == TZ_SERIES_STORAGE;
      double mean = tz_series_get_mean (series, 0) / series->capacity;

      if (series->kind < TZ_SERIES_SAVEVALUE && is_server == of_servers && mean > most)
        {
          fullest = series;
          most = mean;
        }
    }

  return fullest;
}

const TzSeries *
tz_warm_up_pick_series (const GPtrArray *series)
{
  const TzSeries *queue = pick_fullest (series, FALSE);

  return queue != NULL ? queue : pick_fullest (series, TRUE);
}
