/* A plan that has been checked against its model. A study and its findings share it, counted atomically. */

#pragma once

#include "lang/tz-model.h"
#include "study/tz-plan.h"

typedef struct _TzDesign
{
  TzPlan *plan;
  TzModel *model;
  GArray *levels[TZ_STUDY_MOST_FACTORS];
  guint n_points;
  /* The most that a point can have. */
  guint most_replications;

  /* The study adds to these under its lock, and never changes what findings may have seen. */
  double *values;
  GPtrArray *theories;

  /*< private >*/
  char *text;
  GStrv commands;
  GStrv assignments;
} TzDesign;

TzDesign *tz_design_new (const char *text, const TzModelOptions *options, const TzPlan *plan, GError **error);
TzDesign *tz_design_ref (TzDesign *self);
void tz_design_unref (TzDesign *self);

void tz_design_get_levels (const TzDesign *self, guint point, double levels[TZ_STUDY_MOST_FACTORS]);
/* A value for each measure. Replications count from 0 here. */
double *tz_design_get_values (const TzDesign *self, guint point, guint replication);

TzModel *tz_design_parse (const TzDesign *self, const double *levels);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzDesign, tz_design_unref)
