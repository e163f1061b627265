#include "figure/tz-sweep.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MOST_CURVES = 12,
  /* Of theory between the levels, over all curves and for one. Each takes a parse of the model. */
  MOST_SAMPLES = 160,
  MOST_SAMPLES_OF_CURVE = 48,
  /* A point with no steady state is left out if it is this many times higher than all that have one. */
  DWARFING_RATIO = 10,
};

typedef struct
{
  TzChart *chart;
  const TzFindings *findings;
  const GArray *measures;
  TzStudyAxis axis;
  guint n_curves;
  /* For points with no steady state. */
  double ceiling;
  guint n_overloaded;
  guint n_left_out;

  /* Of the curve that is being added: its measure, and its points as guint, from left to right. */
  guint measure;
  GArray *points;
} Sweep;

static guint
get_point (const Sweep *self, guint place)
{
  return g_array_index (self->points, guint, place);
}

static double
get_x (const Sweep *self, guint point)
{
  return tz_study_axis_locate (self->axis, &self->findings->points[point]);
}

static int
compare_points (gconstpointer first, gconstpointer second, gpointer sweep)
{
  double difference = get_x (sweep, *(const guint *) first) - get_x (sweep, *(const guint *) second);

  return (difference > 0) - (difference < 0);
}

static double
find_ceiling (const TzFindings *findings, const GArray *measures)
{
  double highest = 0;
  guint n_steady = 0;

  for (guint point = 0; point < findings->n_points; point++)
    if (!tz_point_is_overloaded (&findings->points[point]))
      {
        n_steady++;
        for (guint i = 0; i < measures->len; i++)
          highest = fmax (
              highest, tz_findings_get_estimate (findings, point, g_array_index (measures, guint, i)).mean);
      }

  return n_steady > 1 && highest > 0 ? DWARFING_RATIO * highest : HUGE_VAL;
}

static void
gather_points (Sweep *self, guint first)
{
  const TzFindings *findings = self->findings;
  guint stride = tz_findings_get_stride (findings, self->axis.factor);

  g_array_set_size (self->points, 0);
  for (guint i = 0, point = first; i < findings->levels[self->axis.factor]->len; i++, point += stride)
    {
      gboolean is_overloaded = tz_point_is_overloaded (&findings->points[point]);

      self->n_overloaded += is_overloaded;
      if (is_overloaded && tz_findings_get_estimate (findings, point, self->measure).mean > self->ceiling)
        self->n_left_out++;
      else if (!isnan (get_x (self, point)))
        g_array_append_val (self->points, point);
    }

  g_array_sort_with_data (self->points, compare_points, self);
}

/* What sets it apart from the chart's other curves; empty if there are none. */
static char *
name_curve (const Sweep *self, guint point)
{
  const char *entity = self->measures->len > 1
                           ? tz_plan_get_measure (self->findings->plan, self->measure)->entity
                           : "";
  g_autofree char *levels = tz_findings_describe_row (self->findings, point, self->axis.factor);

  return g_strconcat (entity, *entity != '\0' && *levels != '\0' ? ", " : "", levels, NULL);
}

/* After its system, if all of its points have the same. */
static char *
name_theory (const Sweep *self, const char *curve_name)
{
  const TzTheory *first = self->findings->points[get_point (self, 0)].theory;
  gboolean has_one_system = first != NULL;
  g_autofree char *system = NULL;

  for (guint i = 1; i < self->points->len && has_one_system; i++)
    {
      const TzTheory *theory = self->findings->points[get_point (self, i)].theory;

      has_one_system = theory == NULL ? self->findings->points[get_point (self, i)].n_replications == 0
                                      : tz_queueing_is_alike (&first->system, &theory->system);
    }

  if (!has_one_system)
    return *curve_name != '\0' ? g_strdup_printf (_ ("%s, theory"), curve_name) : g_strdup (_ ("Theory"));

  system = tz_queueing_get_name (&first->system);
  return g_strdup_printf ("%s, %s", *curve_name != '\0' ? curve_name : _ ("Theory"), system);
}

/* Between two points that both have a prediction. There is nothing between two servers and three. */
static void
sample_theory (const Sweep *self, TzCurve *curve, const TzPoint *left, const TzPoint *right, guint n_pieces)
{
  const char *expression = tz_plan_get_measure (self->findings->plan, self->measure)->expression;
  guint factor = self->axis.factor;
  TzPoint between = *left;

  if (self->axis.kind == TZ_STUDY_AXIS_UTILIZATION
      || !tz_queueing_is_alike (&left->theory->system, &right->theory->system))
    return;

  for (guint i = 1; i < n_pieces; i++)
    {
      g_autoptr (TzTheory) theory = NULL;
      double x;

      between.levels[factor] = left->levels[factor]
                               + (right->levels[factor] - left->levels[factor]) * i / n_pieces;
      between.theory = theory = tz_findings_find_theory (self->findings, between.levels, NULL);
      x = tz_study_axis_locate (self->axis, &between);

      /* The load need not follow the factor all the way. */
      if (theory != NULL && x > tz_curve_get (curve, curve->data->len - 1)->x
          && x < tz_study_axis_locate (self->axis, right))
        tz_curve_add (curve, (TzDatum){ x, tz_theory_predict (theory, expression) });
    }
}

static void
add_theory (const Sweep *self, const double *predictions, TzCurve *curve)
{
  const TzPoint *points = self->findings->points;
  guint n_samples = MIN (MOST_SAMPLES / MIN (self->n_curves, MOST_CURVES), MOST_SAMPLES_OF_CURVE);

  for (guint i = 0; i < self->points->len; i++)
    {
      if (i > 0 && !isnan (predictions[i - 1]) && !isnan (predictions[i]))
        sample_theory (self, curve, &points[get_point (self, i - 1)], &points[get_point (self, i)],
                       n_samples / (self->points->len - 1));
      tz_curve_add (curve, (TzDatum){ get_x (self, get_point (self, i)), predictions[i] });
    }
}

/* A point with no value yet still holds its place on the axis. */
static void
add_estimates (const Sweep *self, TzCurve *curve)
{
  for (guint i = 0; i < self->points->len; i++)
    {
      TzEstimate estimate = tz_findings_get_estimate (self->findings, get_point (self, i), self->measure);

      tz_curve_add (curve, (TzDatum){ get_x (self, get_point (self, i)), estimate.mean,
                                      estimate.count > 1 ? estimate.high - estimate.mean : 0 });
    }
}

static void
add_curves (const Sweep *self, guint index, const char *name)
{
  g_autofree char *id = g_strdup_printf ("simulation-%u", index);
  g_autofree char *theory_id = g_strdup_printf ("theory-%u", index);
  g_autofree char *theory_name = NULL;
  g_autofree double *predictions = g_new0 (double, self->points->len);
  guint n_predictions = 0;
  TzCurve *curve;

  for (guint i = 0; i < self->points->len; i++)
    {
      predictions[i] = tz_findings_predict (self->findings, get_point (self, i), self->measure);
      n_predictions += !isnan (predictions[i]);
    }

  /* A line through the means would hide the theory's. */
  curve = tz_chart_add_curve (self->chart, n_predictions > 1 ? TZ_CURVE_MARKERS : TZ_CURVE_POINTS, id,
                              *name != '\0' ? name : _ ("Simulation"));
  curve->pen = index;
  add_estimates (self, curve);
  if (n_predictions == 0)
    return;

  theory_name = name_theory (self, name);
  curve = tz_chart_add_curve (self->chart, n_predictions > 1 ? TZ_CURVE_SMOOTH : TZ_CURVE_MARKERS, theory_id,
                              theory_name);
  curve->pen = self->n_curves > 1 && n_predictions > 1 ? index : MIN (self->n_curves, MOST_CURVES) + index;
  add_theory (self, predictions, curve);
}

/* The one thing that a reader most needs to be told. */
static char *
write_note (const Sweep *self)
{
  const TzPlan *plan = self->findings->plan;
  g_autofree char *percent = tz_number_localize_briefly (100 * plan->confidence);

  if (self->n_curves > MOST_CURVES)
    return g_strdup_printf (_ ("Curves shown: %u of %u"), (guint) MOST_CURVES, self->n_curves);
  if (self->n_left_out > 0)
    return g_strdup_printf (ngettext ("%u point with no steady state is left out",
                                      "%u points with no steady state are left out", self->n_left_out),
                            self->n_left_out);
  if (self->n_overloaded > 0)
    return g_strdup_printf (
        ngettext ("%u point has no steady state", "%u points have no steady state", self->n_overloaded),
        self->n_overloaded);

  return plan->replications > 1 ? g_strdup_printf (_ ("%s %% confidence intervals"), percent) : NULL;
}

void
tz_chart_add_sweep (TzChart *self, const TzFindings *findings, const GArray *measures, TzStudyAxis axis)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (guint));
  guint stride = tz_findings_get_stride (findings, axis.factor);
  guint n_levels = findings->levels[axis.factor]->len;
  guint n_rows = findings->n_points / n_levels;
  Sweep sweep = { self,
                  findings,
                  measures,
                  axis,
                  n_rows * measures->len,
                  find_ceiling (findings, measures),
                  .points = points };

  for (guint i = 0; i < MIN (sweep.n_curves, MOST_CURVES); i++)
    {
      guint row = i % n_rows;
      guint first = row / stride * stride * n_levels + row % stride;
      g_autofree char *name = NULL;

      sweep.measure = g_array_index (measures, guint, i / n_rows);
      name = name_curve (&sweep, first);
      gather_points (&sweep, first);
      add_curves (&sweep, i, name);
    }

  self->note = write_note (&sweep);
}
