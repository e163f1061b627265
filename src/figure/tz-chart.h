/* What one chart shows: curves of one unit. */

#pragma once

#include "figure/tz-range.h"
#include "results/tz-series.h"

typedef enum
{
  /* Of a series: itself. */
  TZ_CURVE_STEPS,
  /* Its mean since the start, or since the last RESET. */
  TZ_CURVE_RUNNING_MEAN,
  /* That mean as a share of its capacity. */
  TZ_CURVE_UTILIZATION,
  /* The same share over the window that ends at each moment. */
  TZ_CURVE_MOVING_UTILIZATION,

  /* Of data, in the order of x: markers with error bars, joined by straight lines. */
  TZ_CURVE_POINTS,
  /* The same, not joined. */
  TZ_CURVE_MARKERS,
  /* A reference curve through all points, which never overshoots them. A y that is NAN breaks it. */
  TZ_CURVE_SMOOTH,
  /* As POINTS, in per cent, against an axis on the right. */
  TZ_CURVE_PERCENT,
  /* From x to x_end, and from 0 up to y. */
  TZ_CURVE_COLUMNS,
  /* From x to x_end in row y, with the text after the bar. */
  TZ_CURVE_BARS,
  /* The same, with the text inside if there is room. */
  TZ_CURVE_STAYS,
} TzCurveKind;

typedef struct
{
  double x;
  double y;
  /* Half the length of its error bar, or 0. */
  double error;
  double x_end;
  /* May be NULL. */
  char *text;
} TzDatum;

typedef struct
{
  TzCurveKind kind;
  /* Belongs to the figure's report. A curve has either this or data. */
  const TzSeries *series;
  /* Plain text, as are all titles. */
  char *label;
  guint pen;
  /* Names it in TzChartSpec.hidden. A hidden curve stays in the chart, and keeps its pen. */
  char *id;
  gboolean hidden;

  /* Of TzDatum. */
  GArray *data;
  /* Of a moving utilization, in model time. */
  double window;
  /* Of bars and stays, as a share of their row. */
  double thickness;
} TzCurve;

typedef enum
{
  /* The value axis takes in 0 and 1 at least, and has whole ticks. */
  TZ_UNIT_COUNT,
  /* The value axis runs from 0 to 1. */
  TZ_UNIT_SHARE,
  /* It takes in 0. */
  TZ_UNIT_AMOUNT,
  TZ_UNIT_ANY,
  /* It lists the chart's rows, from the top down. */
  TZ_UNIT_ROWS,
} TzUnit;

typedef struct
{
  char *title;
  char *value_title;
  TzUnit unit;
  TzRange range;
  /* Of strings. */
  GPtrArray *rows;

  /* Of TzCurve. */
  GArray *curves;
  /* Less busy entities that got no curve. */
  guint n_left_out;
  /* Stands beside the title. May be NULL. */
  char *note;
  /* Shown in place of curves if there are none. May be NULL. */
  char *placeholder;
} TzChart;

TzChart *tz_chart_new (const char *title, const char *value_title, TzUnit unit);
void tz_chart_free (TzChart *self);

/* The curve gets the next pen, and stays at its address until another is added. */
TzCurve *tz_chart_add_curve (TzChart *self, TzCurveKind kind, const char *id, const char *label);

/* The text is copied. */
void tz_curve_add (TzCurve *self, TzDatum datum);

static inline const TzDatum *
tz_curve_get (const TzCurve *self, guint index)
{
  return &g_array_index (self->data, TzDatum, index);
}

static inline gboolean
tz_curve_has_boxes (const TzCurve *self)
{
  return self->kind >= TZ_CURVE_COLUMNS;
}

/* Of const TzCurve: those that are not hidden. */
GPtrArray *tz_chart_list_shown (const TzChart *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzChart, tz_chart_free)
