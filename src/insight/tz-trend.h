/* The course of a queue's length in one run: where it grows, drains and has settled. */

#pragma once

#include "results/tz-series.h"

enum
{
  /* A smaller change of length is never a trend. */
  TZ_LEAST_TREND = 5
};

typedef enum
{
  TZ_TREND_GROWS,
  TZ_TREND_DRAINS,
  TZ_TREND_SETTLED,
  TZ_N_TRENDS
} TzTrendKind;

typedef struct
{
  TzTrendKind kind;
  double start;
  double end;
  /* The change of length in a unit of time; NAN once it has settled. */
  double rate;
} TzTrend;

/* Whether it is still growing at its end. Nothing before `start`, which is the last RESET, is looked at. */
gboolean tz_trend_find_growth (const TzSeries *series, double start, TzTrend *growth);

/* Those for which the evidence is good, in order of time. Gives their number, which is often 0. */
guint tz_trends_find (const TzSeries *series, double start, TzTrend trends[TZ_N_TRENDS]);
