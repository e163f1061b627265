#include "figure/tz-study-figure.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MOST_CURVES = 12,
  /* Of theory between the levels, over all curves and for one. Each takes a parse of the model. */
  MOST_SAMPLES = 160,
  MOST_SAMPLES_OF_CURVE = 48,
  MOST_REPLICATIONS_SHOWN = 1000,
};

typedef struct
{
  const TzFindings *findings;
  guint measure;
  guint across;
  /* How far apart the points are that differ only in that factor, by one level. */
  guint stride;
  guint n_curves;
  TzChart *chart;
} Sweep;

static double
get_x (const Sweep *self, guint point)
{
  return self->findings->points[point].levels[self->across];
}

static int
compare_points (gconstpointer first, gconstpointer second, gpointer sweep)
{
  double difference = get_x (sweep, *(const guint *) first) - get_x (sweep, *(const guint *) second);

  return (difference > 0) - (difference < 0);
}

/* Of guint, from left to right. */
static GArray *
list_points (const Sweep *self, guint curve)
{
  guint n_levels = self->findings->levels[self->across]->len;
  guint point = curve / self->stride * self->stride * n_levels + curve % self->stride;
  GArray *points = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < n_levels; i++, point += self->stride)
    g_array_append_val (points, point);
  g_array_sort_with_data (points, compare_points, (Sweep *) self);

  return points;
}

/* The levels of the other factors; empty if there are none. */
static char *
name_curve (const Sweep *self, guint point)
{
  GString *name = g_string_new (NULL);

  for (guint i = 0; i < self->findings->plan->factors->len; i++)
    if (i != self->across)
      {
        g_autofree char *level = tz_number_localize_exactly (self->findings->points[point].levels[i]);

        g_string_append_printf (name, "%s%s = %s", name->len > 0 ? "; " : "",
                                tz_plan_get_factor (self->findings->plan, i)->name, level);
      }

  return g_string_free (name, FALSE);
}

static gboolean
have_same_size (const TzQueueing *first, const TzQueueing *second)
{
  return first->parameters[TZ_QUEUEING_SERVERS] == second->parameters[TZ_QUEUEING_SERVERS]
         && first->parameters[TZ_QUEUEING_PLACES] == second->parameters[TZ_QUEUEING_PLACES];
}

/* Between two points that both have a prediction. There is nothing between two servers and three. */
static void
sample_theory (const Sweep *self, TzCurve *curve, guint left, guint right, guint n_pieces)
{
  const TzFindings *findings = self->findings;
  TzPoint between = findings->points[left];

  if (!have_same_size (&between.theory->system, &findings->points[right].theory->system))
    return;

  for (guint i = 1; i < n_pieces; i++)
    {
      double x = get_x (self, left) + (get_x (self, right) - get_x (self, left)) * i / n_pieces;
      g_autoptr (TzTheory) theory = NULL;

      between.levels[self->across] = x;
      theory = tz_findings_find_theory (findings, between.levels, NULL);
      if (theory != NULL)
        tz_curve_add (
            curve,
            (TzDatum){ x, tz_theory_predict (
                              theory, tz_plan_get_measure (findings->plan, self->measure)->expression) });
    }
}

static void
add_theory (const Sweep *self, const GArray *points, const double *predictions, TzCurve *curve)
{
  guint n_samples = MIN (MOST_SAMPLES / MIN (self->n_curves, MOST_CURVES), MOST_SAMPLES_OF_CURVE);

  for (guint i = 0; i < points->len; i++)
    {
      guint point = g_array_index (points, guint, i);

      if (i > 0 && !isnan (predictions[i - 1]) && !isnan (predictions[i]))
        sample_theory (self, curve, g_array_index (points, guint, i - 1), point,
                       n_samples / (points->len - 1));
      tz_curve_add (curve, (TzDatum){ get_x (self, point), predictions[i] });
    }
}

static void
add_estimates (const Sweep *self, const GArray *points, TzCurve *curve)
{
  for (guint i = 0; i < points->len; i++)
    {
      const TzPoint *point = &self->findings->points[g_array_index (points, guint, i)];
      TzEstimate estimate = point->estimates[self->measure];

      /* A point with no value yet still holds its place on the axis. */
      tz_curve_add (curve, (TzDatum){ point->levels[self->across],
                                      point->state == TZ_POINT_STOPPED ? (double) NAN : estimate.mean,
                                      estimate.count > 1 ? estimate.high - estimate.mean : 0 });
    }
}

static void
add_curves (const Sweep *self, guint index)
{
  g_autoptr (GArray) points = list_points (self, index);
  g_autofree char *name = name_curve (self, g_array_index (points, guint, 0));
  g_autofree char *theory_name = g_strdup_printf (_ ("%s, theory"), name);
  g_autofree char *id = g_strdup_printf ("simulation-%u", index);
  g_autofree char *theory_id = g_strdup_printf ("theory-%u", index);
  g_autofree double *predictions = g_new0 (double, points->len);
  guint n_predictions = 0;
  TzCurve *curve;

  for (guint i = 0; i < points->len; i++)
    {
      predictions[i] = tz_findings_predict (self->findings, g_array_index (points, guint, i), self->measure);
      n_predictions += !isnan (predictions[i]);
    }

  /* A line through the means would hide the theory's. */
  curve = tz_chart_add_curve (self->chart, n_predictions > 1 ? TZ_CURVE_MARKERS : TZ_CURVE_POINTS, id,
                              *name != '\0' ? name : _ ("Simulation"));
  curve->pen = index;
  add_estimates (self, points, curve);
  if (n_predictions == 0)
    return;

  curve = tz_chart_add_curve (self->chart, n_predictions > 1 ? TZ_CURVE_SMOOTH : TZ_CURVE_MARKERS, theory_id,
                              *name != '\0' ? theory_name : _ ("Theory"));
  curve->pen = self->n_curves > 1 && n_predictions > 1 ? index : MIN (self->n_curves, MOST_CURVES) + index;
  add_theory (self, points, predictions, curve);
}

static char *
describe_bars (const Sweep *self)
{
  g_autofree char *percent = tz_number_localize_briefly (100 * self->findings->plan->confidence);

  if (self->n_curves > MOST_CURVES)
    return g_strdup_printf (_ ("Curves shown: %u of %u"), (guint) MOST_CURVES, self->n_curves);

  return self->findings->plan->replications > 1 ? g_strdup_printf (_ ("%s %% confidence intervals"), percent)
                                                : NULL;
}

static void
draw_sweep (TzFigure *figure, const TzFindings *findings, guint measure, guint across)
{
  const GArray *levels = findings->levels[across];
  Sweep sweep = { findings, measure, across, 1, findings->n_points / levels->len, figure->charts->pdata[0] };

  for (guint i = across + 1; i < findings->plan->factors->len; i++)
    sweep.stride *= findings->levels[i]->len;

  figure->whole_x = TRUE;
  for (guint i = 0; i < levels->len; i++)
    figure->whole_x &= fmod (g_array_index (levels, double, i), 1) == 0;

  for (guint i = 0; i < MIN (sweep.n_curves, MOST_CURVES); i++)
    add_curves (&sweep, i);
  sweep.chart->note = describe_bars (&sweep);
}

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
draw_replications (TzFigure *figure, const TzFindings *findings, guint measure)
{
  const TzPoint *point = findings->points;
  TzChart *chart = figure->charts->pdata[0];
  TzCurve *curve = tz_chart_add_curve (chart, TZ_CURVE_MARKERS, "simulation", _ ("Simulation"));
  guint n_shown = MIN (point->n_replications, MOST_REPLICATIONS_SHOWN);
  double first = findings->first_replication;
  double last = first + MAX (n_shown, 2) - 1;

  figure->whole_x = TRUE;
  for (guint i = 0; i < n_shown; i++)
    tz_curve_add (curve,
                  (TzDatum){ first + i, point->values[(gsize) i * findings->plan->measures->len + measure] });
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
    case TZ_MEASURE_SERVICE_TIME:
    case TZ_MEASURE_TIME_IN_SYSTEM:
      return C_ ("axis", "Time");
    case TZ_MEASURE_QUEUE_LENGTH:
    case TZ_MEASURE_LONGEST_QUEUE:
    case TZ_MEASURE_NUMBER_IN_SYSTEM:
    case TZ_MEASURE_BLOCK_ENTRIES:
      return C_ ("axis", "Transactions");
    case TZ_MEASURE_SHARE_WAITING:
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
    case TZ_MEASURE_SAVEVALUE:
      break;
    }

  return C_ ("axis", "Value");
}

TzFigure *
tz_study_figure_new (const TzFindings *findings, guint measure, guint across)
{
  const TzMeasure *measured = tz_plan_get_measure (findings->plan, measure);
  gboolean has_factors = findings->plan->factors->len > 0;
  TzFigure *figure = tz_figure_new_xy (
      measured->title, has_factors ? tz_plan_get_factor (findings->plan, across)->name : _ ("Replication"),
      get_axis_title (measured));

  if (measured->kind != TZ_MEASURE_EXPRESSION && measured->kind != TZ_MEASURE_SAVEVALUE)
    ((TzChart *) figure->charts->pdata[0])->unit = TZ_UNIT_AMOUNT;

  if (has_factors)
    draw_sweep (figure, findings, measure, across);
  else
    draw_replications (figure, findings, measure);

  return figure;
}

guint
tz_study_figure_pick_factor (const TzFindings *findings)
{
  guint best = 0;

  for (guint i = 1; i < findings->plan->factors->len; i++)
    if (findings->levels[i]->len > findings->levels[best]->len)
      best = i;

  return best;
}
