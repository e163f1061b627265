/* What a study has found so far. Immutable and counted atomically, so threads may share it. */

#pragma once

#include "engine/parts/tz-anova.h"
#include "lang/tz-model.h"
#include "study/theory/tz-theory.h"
#include "study/tz-estimate.h"
#include "study/tz-plan.h"

typedef enum
{
  /* More replications are due, or were when the study was cancelled. */
  TZ_POINT_UNFINISHED,
  TZ_POINT_FINISHED,
  /* It has had the most replications allowed, and lacks the wanted precision. */
  TZ_POINT_IMPRECISE,
  /* A mistake ended it. The replications before that one are kept. */
  TZ_POINT_STOPPED,
} TzPointState;

/* One combination of the factors' levels. */
typedef struct
{
  /* By factor. */
  double levels[TZ_STUDY_MOST_FACTORS];
  TzPointState state;
  TzDiagnostic *stop;
  /* NULL if no formula applies, and until the point's first run is over. */
  const TzTheory *theory;

  guint n_replications;
  /* By measure. A count is below `n_replications` if the measure sometimes had no value, as 0/0 has none. */
  TzEstimate *estimates;
  /* By replication, then by measure; NAN for no value. */
  const double *values;

  /* What its first runs show of the load: the mean utilization of the busiest server, or NAN. */
  double utilization;
  gboolean queues_grow;
} TzPoint;

/* It has no steady state, by its formula or else by its runs. */
gboolean tz_point_is_overloaded (const TzPoint *self);

typedef struct
{
  /* With its measures named. */
  const TzPlan *plan;
  /* The model as written, on the clock of all the points. */
  TzModel *model;

  /* By factor, of double. */
  GArray *levels[TZ_STUDY_MOST_FACTORS];
  /* The last factor changes fastest. */
  TzPoint *points;
  guint n_points;

  /* The number of each point's first replication, from 1. */
  guint first_replication;

  /*< private >*/
  struct _TzDesign *design;
} TzFindings;

TzFindings *tz_findings_ref (TzFindings *self);
void tz_findings_unref (TzFindings *self);

/* How far apart the points are that differ only in that factor, by one level. */
guint tz_findings_get_stride (const TzFindings *self, guint factor);

/* In the point's replication of that index, from 0; NAN for no value. */
double tz_findings_get_value (const TzFindings *self, guint point, guint replication, guint measure);
/* A point that has stopped has none: the runs before the stop are only those that happened to escape it. */
TzEstimate tz_findings_get_estimate (const TzFindings *self, guint point, guint measure);

/* As tz_plan_find_theory(), at any levels, one for each factor. It parses the model. */
TzTheory *tz_findings_find_theory (const TzFindings *self, const double *levels, GError **error);
/* Whether every point that has been run has a theory. */
gboolean tz_findings_have_formulas (const TzFindings *self);
/* What the point's theory gives for the measure, or NAN. */
double tz_findings_predict (const TzFindings *self, guint point, guint measure);

/* Such as "Gap = 2.5, Tills = 3", with the user's decimal separator; empty without factors. */
char *tz_findings_describe_point (const TzFindings *self, guint point);
/* The same without one factor, which names all the points that differ only in it. */
char *tz_findings_describe_row (const TzFindings *self, guint point, guint omitted_factor);

/* Of `point` minus `base`, over the replications that both have, which share their random numbers. */
TzEstimate tz_findings_compare (const TzFindings *self, guint measure, guint point, guint base);

/* Dimension d is factor d: each is an effect, and so is each pair of them. It takes the
 * replications that all points have, leaving out those that stopped or have none. NULL if that is too few.
 * Shared random numbers make its F test cautious; tz_findings_compare() is the sharper tool. */
TzAnova *tz_findings_analyse_variance (const TzFindings *self, guint measure);

typedef enum
{
  TZ_VERDICT_FAILS,
  /* The means meet the constraints, but a bound lies within an interval. */
  TZ_VERDICT_LIKELY,
  TZ_VERDICT_MEETS,
} TzVerdict;

/* A point that has stopped, or has no results yet, fails. */
TzVerdict tz_findings_judge (const TzFindings *self, guint point);
/* Of the points that do not fail, the first with the best objective; -1 if there is none, or no objective. */
int tz_findings_find_best (const TzFindings *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzFindings, tz_findings_unref)
