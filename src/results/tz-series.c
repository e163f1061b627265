#include "results/tz-series.h"

#include <math.h>

void
tz_series_free (TzSeries *self)
{
  g_free (self->name);
  g_free (self->segments);
  g_free (self);
}

gsize
tz_series_find_segment (const TzSeries *self, double time)
{
  gsize low = 0;
  gsize high = self->n_segments;

  while (high - low > 1)
    {
      gsize middle = low + (high - low) / 2;

      if (self->segments[middle].start <= time)
        low = middle;
      else
        high = middle;
    }

  return low;
}

TzSegment
tz_series_summarize (const TzSeries *self, double start, double end)
{
  gsize first = tz_series_find_segment (self, start);
  TzSegment all = self->segments[first];
  double area = 0;

  for (gsize i = first; i < self->n_segments && self->segments[i].start < end; i++)
    {
      const TzSegment *segment = &self->segments[i];

      area += segment->mean
              * (fmin (tz_series_get_segment_end (self, i), end) - fmax (segment->start, start));
      all.low = MIN (all.low, segment->low);
      all.high = MAX (all.high, segment->high);
    }

  all.start = start;
  if (end > start)
    all.mean = area / (end - start);

  return all;
}

void
tz_series_cut (const TzSeries *self, double start, double end, double *means, guint n)
{
  double width = (end - start) / n;

  for (guint i = 0; i < n; i++)
    means[i] = tz_series_summarize (self, start + i * width, start + (i + 1) * width).mean;
}

double
tz_series_get_mean (const TzSeries *self, double start)
{
  return self->end > start ? tz_series_summarize (self, start, self->end).mean : 0;
}
