/* What one chart shows: curves of one unit over model time. */

#pragma once

#include "results/tz-series.h"

typedef enum
{
  /* The series itself. */
  TZ_CURVE_STEPS,
  /* Its mean since the start, or since the last RESET, as a share of its capacity. */
  TZ_CURVE_UTILIZATION,
} TzCurveKind;

typedef struct
{
  TzCurveKind kind;
  /* Belongs to the figure's report. */
  const TzSeries *series;
  /* Plain text, as are all titles. */
  char *label;
  guint pen;
  /* Names it in TzChartSpec.hidden. A hidden curve stays in the chart, and keeps its pen. */
  char *id;
  gboolean hidden;
} TzCurve;

typedef enum
{
  /* The value axis takes in 0 and 1 at least, and has whole ticks. */
  TZ_UNIT_COUNT,
  /* The value axis runs from 0 to 1. */
  TZ_UNIT_SHARE,
  TZ_UNIT_ANY,
} TzUnit;

typedef struct
{
  char *title;
  char *value_title;
  TzUnit unit;

  /* Of TzCurve. */
  GArray *curves;
  /* Less busy entities that got no curve. */
  guint n_left_out;
  /* Shown in place of curves if there are none. May be NULL. */
  char *placeholder;
} TzChart;

TzChart *tz_chart_new (const char *title, const char *value_title, TzUnit unit);
void tz_chart_free (TzChart *self);

/* The curve gets the next pen. */
void tz_chart_add_curve (TzChart *self, TzCurveKind kind, const TzSeries *series, const char *label);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzChart, tz_chart_free)
