/* What a study varies, what it measures and how often it repeats. Plain data, which the user edits freely. */

#pragma once

#include "lang/tz-catalogue.h"
#include "study/theory/tz-theory.h"

#define TZ_PLAN_NO_THEORY "none"

#define TZ_STUDY_ERROR (tz_study_error_quark ())
GQuark tz_study_error_quark (void);

typedef enum
{
  /* The plan is wrong, or past a limit. */
  TZ_STUDY_ERROR_PLAN,
  /* The model has errors, or no START. */
  TZ_STUDY_ERROR_MODEL,
} TzStudyError;

enum
{
  TZ_STUDY_MOST_FACTORS = 6,
  TZ_STUDY_MOST_MEASURES = 100,
  TZ_STUDY_MOST_POINTS = 10000,
  TZ_STUDY_MOST_REPLICATIONS = 1000000,
  /* Points times replications times measures. Each takes 8 bytes. */
  TZ_STUDY_MOST_VALUES = 20000000,
  TZ_STUDY_MOST_THREADS = 1024,
};

typedef struct
{
  /* Of an EQU or a storage, as the user spelt it. */
  char *name;
  /* As typed: a list of numbers and ranges, such as "1, 2, 4", "2:10:0.5" or "2..10 step 0.5". Where
   * semicolons part the list, a comma is a decimal point. */
  char *values;
} TzFactor;

typedef enum
{
  TZ_MEASURE_EXPRESSION,
  /* Of a queue or user chain. */
  TZ_MEASURE_WAIT,
  TZ_MEASURE_QUEUE_LENGTH,
  TZ_MEASURE_LONGEST_QUEUE,
  TZ_MEASURE_SHARE_WAITING,
  /* Of a queue that is left only after the service. */
  TZ_MEASURE_STAY,
  TZ_MEASURE_NUMBER_STAYING,
  /* Of a facility or storage. Utilization is from 0 to 1. */
  TZ_MEASURE_UTILIZATION,
  TZ_MEASURE_SERVICE_TIME,
  TZ_MEASURE_BUSY_UNITS,
  /* Of either, or of a block in a closed loop. */
  TZ_MEASURE_THROUGHPUT,
  /* Of a queue together with the server that it leads to. The entity is the queue. */
  TZ_MEASURE_TIME_IN_SYSTEM,
  TZ_MEASURE_NUMBER_IN_SYSTEM,
  /* Of a table of transit times or waits, and of any other. */
  TZ_MEASURE_TABLE_TIME,
  TZ_MEASURE_TABLE_MEAN,
  /* Of a labelled block. The first three divide its entries by the transactions that its GENERATE has
   * made: where only the refused come, within a loop, and anywhere else. */
  TZ_MEASURE_LOSS,
  TZ_MEASURE_BLOCK_VISITS,
  TZ_MEASURE_BLOCK_SHARE,
  TZ_MEASURE_BLOCK_ENTRIES,
  TZ_MEASURE_SAVEVALUE,
} TzMeasureKind;

typedef struct
{
  char *expression;
  /* In the user's language; the expression itself if it has no plain name. */
  char *title;
  TzMeasureKind kind;
  /* The two parts of the title, "Mean wait" and "Line"; NULL for an EXPRESSION. The first is static. */
  const char *quantity;
  char *entity;
} TzMeasure;

typedef struct
{
  /* The expression of one of the plan's measures. */
  char *measure;
  /* Its mean must be at least `bound`, or else at most. */
  gboolean at_least;
  double bound;
} TzConstraint;

typedef struct
{
  /* Of TzFactor, TzMeasure and TzConstraint; the arrays own them. Without factors there is one point. */
  GPtrArray *factors;
  GPtrArray *measures;
  GPtrArray *constraints;

  /* Unless `precision` is 0, a point goes on from `replications` until the half-width of every interval is
   * within that fraction of its mean, or it has `most_replications`. */
  guint replications;
  double precision;
  guint most_replications;

  /* Such as 0.95. */
  double confidence;
  guint32 seed;
  /* The model time at which the statistics begin afresh, or 0. */
  double warm_up;
  /* The report that is measured, from 1; 0 for the last. */
  guint report;

  /* The name of a factor or the expression of a measure, or NULL if no best point is wanted. */
  char *objective;
  gboolean maximizes;

  /* NULL leaves the formula to recognition. Otherwise TZ_PLAN_NO_THEORY, or the name of a TzQueueingKind
   * whose parameters are as in TzTheoryChoice, NULL where they are not given. */
  char *theory;
  char *theory_parameters[TZ_N_QUEUEING_PARAMETERS];
} TzPlan;

TzFactor *tz_factor_new (const char *name, const char *values);
void tz_factor_free (TzFactor *self);
/* Of double, in the order given and without repeats. */
GArray *tz_factor_list_levels (const TzFactor *self, GError **error);

/* Of kind EXPRESSION; tz_plan_name_measures() finds the plain name. */
TzMeasure *tz_measure_new (const char *expression);
TzMeasure *tz_measure_copy (const TzMeasure *self);
void tz_measure_free (TzMeasure *self);

TzConstraint *tz_constraint_new (const char *measure, gboolean at_least, double bound);

/* Ten replications at 95 %, with seed 1. */
TzPlan *tz_plan_new (void);
TzPlan *tz_plan_copy (const TzPlan *self);
void tz_plan_free (TzPlan *self);
/* Whether they would be saved alike. */
gboolean tz_plan_equal (const TzPlan *self, const TzPlan *other);

static inline TzFactor *
tz_plan_get_factor (const TzPlan *self, guint index)
{
  return self->factors->pdata[index];
}

static inline TzMeasure *
tz_plan_get_measure (const TzPlan *self, guint index)
{
  return self->measures->pdata[index];
}

/* The index of the factor or measure, without regard to case; -1 if there is none. */
int tz_plan_find_factor (const TzPlan *self, const char *name);
int tz_plan_find_measure (const TzPlan *self, const char *expression);

/* The system that the plan picks or, if it picks none or is NULL, the one that tz_theory_recognize() finds.
 * NULL if there is none, which is an error only if a picked system's parameters are wrong. */
TzTheory *tz_plan_find_theory (const TzPlan *self, const TzModel *model, gboolean replicated, GError **error);

/* The group "Study" of the file beside the model. Loading gives NULL if there is none; a missing or damaged
 * key keeps its default. Measures come back as expressions: see tz_plan_name_measures(). */
TzPlan *tz_plan_load (GKeyFile *keys);
void tz_plan_save (const TzPlan *self, GKeyFile *keys);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzFactor, tz_factor_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzMeasure, tz_measure_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzPlan, tz_plan_free)
