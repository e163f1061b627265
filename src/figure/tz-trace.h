/* A curve reduced to what a plot of some resolution can show, still in model time and its own unit. */

#pragma once

#include "figure/tz-chart.h"

typedef struct
{
  double time;
  double value;
  /* No line leads here from the point before. */
  gboolean detached;
} TzTracePoint;

/* Between two times, which may be equal, the values reached this far. */
typedef struct
{
  double start;
  double end;
  double low;
  double high;
} TzSpread;

typedef struct
{
  /* Of TzTracePoint. */
  GArray *line;
  /* Of TzSpread: the band around a mean, or values that an exact series had for no time. */
  GArray *band;
  /* The line is a mean over short stretches, and not the series itself. */
  gboolean averaged;

  /* The extremes of line and band. */
  double low;
  double high;

  /* The times that it covers. */
  TzRange view;
} TzTrace;

/* `grain` is the shortest time worth telling apart: the trace has a few points for each, however long the
 * series. `reset_time` is that of the last RESET, or 0. The trace of a curve of data has only its extremes.
 */
TzTrace *tz_trace_new (const TzCurve *curve, TzRange view, double reset_time, double grain);
void tz_trace_free (TzTrace *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzTrace, tz_trace_free)
