/* What a model offers to vary and to measure, read from it without a run. */

#pragma once

#include "lang/tz-model.h"
#include "study/tz-plan.h"

typedef struct
{
  /* As spelt in the model. */
  char *name;
  gboolean is_capacity;
  /* The model's own; NAN unless it is a constant. */
  double value;
  /* It is defined by another name, which is then the better one to vary. */
  gboolean is_alias;
  /* It is 0 or 1, and is a priority or is compared with one of those by a TEST. */
  gboolean is_switch;
} TzFactorChoice;

/* Of TzFactorChoice, in text order. An EQU that only numbers an entity is left out. */
GPtrArray *tz_list_factors (const TzModel *model);

/* Of TzMeasure, the most often wanted first. */
GPtrArray *tz_list_measures (const TzModel *model);

/* A queue's mean time or length, or a utilization: what a study takes unless told otherwise. */
gboolean tz_measure_is_usual (const TzMeasure *self);

/* Gives each measure the title, kind and entity under which the model lists its expression, if it does. */
void tz_plan_name_measures (TzPlan *self, const TzModel *model);
