#include "figure/tz-study-figure.h"

#include "figure/tz-sweep.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MOST_SHARED_CURVES = 8,
  MOST_REPLICATIONS_SHOWN = 1000,
};

static void
add_level (TzChart *chart, const char *id, const char *label, double value, double first, double last)
{
  if (!isnan (value))
    {
      TzCurve *curve = tz_chart_add_curve (chart, TZ_CURVE_SMOOTH, id, label);

      tz_curve_add (curve, (TzDatum){ first, value });
      tz_curve_add (curve, (TzDatum){ last, value });
    }
}

static void
add_replications (TzChart *chart, const TzFindings *findings, guint measure)
{
  const TzPoint *point = findings->points;
  TzCurve *curve = tz_chart_add_curve (chart, TZ_CURVE_MARKERS, "simulation", _ ("Simulation"));
  guint n_shown = MIN (point->n_replications, MOST_REPLICATIONS_SHOWN);
  double first = findings->first_replication;
  double last = first + MAX (n_shown, 2) - 1;

  for (guint i = 0; i < n_shown; i++)
    tz_curve_add (curve, (TzDatum){ first + i, tz_findings_get_value (findings, 0, i, measure) });
  if (n_shown < point->n_replications)
    chart->note = g_strdup_printf (_ ("Replications shown: %u of %u"), n_shown, point->n_replications);

  add_level (chart, "mean", _ ("Mean"), point->estimates[measure].mean, first, last);
  add_level (chart, "theory", _ ("Theory"), tz_findings_predict (findings, 0, measure), first, last);
}

static const char *
get_axis_title (const TzMeasure *measure)
{
  switch (measure->kind)
    {
    case TZ_MEASURE_WAIT:
    case TZ_MEASURE_STAY:
    case TZ_MEASURE_SERVICE_TIME:
    case TZ_MEASURE_TIME_IN_SYSTEM:
    case TZ_MEASURE_TABLE_TIME:
      return C_ ("axis", "Time");
    case TZ_MEASURE_QUEUE_LENGTH:
    case TZ_MEASURE_LONGEST_QUEUE:
    case TZ_MEASURE_NUMBER_STAYING:
    case TZ_MEASURE_NUMBER_IN_SYSTEM:
    case TZ_MEASURE_BLOCK_ENTRIES:
      return C_ ("axis", "Transactions");
    case TZ_MEASURE_SHARE_WAITING:
    case TZ_MEASURE_LOSS:
    case TZ_MEASURE_BLOCK_SHARE:
      return C_ ("axis", "Share");
    case TZ_MEASURE_UTILIZATION:
      return C_ ("axis", "Utilization");
    case TZ_MEASURE_BUSY_UNITS:
      return C_ ("axis", "Units in use");
    case TZ_MEASURE_THROUGHPUT:
      return C_ ("axis", "Entries in a unit of time");
    case TZ_MEASURE_EXPRESSION:
    case TZ_MEASURE_TABLE_MEAN:
    case TZ_MEASURE_BLOCK_VISITS:
    case TZ_MEASURE_SAVEVALUE:
      break;
    }

  return C_ ("axis", "Value");
}

/* Nothing tells what unit the others are in. */
static gboolean
has_known_unit (const TzMeasure *measure)
{
  return measure->kind != TZ_MEASURE_EXPRESSION && measure->kind != TZ_MEASURE_TABLE_MEAN
         && measure->kind != TZ_MEASURE_SAVEVALUE;
}

GArray *
tz_study_figure_list_measures (const TzFindings *findings, guint measure, TzStudyAxis axis)
{
  const TzPlan *plan = findings->plan;
  const TzMeasure *wanted = tz_plan_get_measure (plan, measure);
  GArray *measures = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < plan->measures->len; i++)
    if (tz_plan_get_measure (plan, i)->kind == wanted->kind)
      g_array_append_val (measures, i);

  if (plan->factors->len == 0 || !has_known_unit (wanted)
      || measures->len * (findings->n_points / findings->levels[axis.factor]->len) > MOST_SHARED_CURVES)
    {
      g_array_set_size (measures, 0);
      g_array_append_val (measures, measure);
    }

  return measures;
}

static gboolean
are_whole (const GArray *levels)
{
  for (guint i = 0; i < levels->len; i++)
    if (fmod (g_array_index (levels, double, i), 1) != 0)
      return FALSE;

  return TRUE;
}

TzFigure *
tz_study_figure_new (const TzFindings *findings, guint measure, TzStudyAxis axis)
{
  g_autoptr (GArray) measures = tz_study_figure_list_measures (findings, measure, axis);
  const TzMeasure *first = tz_plan_get_measure (findings->plan, g_array_index (measures, guint, 0));
  gboolean has_factors = findings->plan->factors->len > 0;
  TzFigure *figure = tz_figure_new_xy (
      measures->len > 1 ? first->quantity : first->title,
      has_factors ? tz_study_axis_get_title (axis, findings) : _ ("Replication"), get_axis_title (first));
  TzChart *chart = figure->charts->pdata[0];

  if (first->kind != TZ_MEASURE_EXPRESSION && first->kind != TZ_MEASURE_SAVEVALUE)
    chart->unit = TZ_UNIT_AMOUNT;
  figure->whole_x = !has_factors
                    || (axis.kind == TZ_STUDY_AXIS_FACTOR && are_whole (findings->levels[axis.factor]));

  if (has_factors)
    tz_chart_add_sweep (chart, findings, measures, axis);
  else
    add_replications (chart, findings, measure);

  return figure;
}
