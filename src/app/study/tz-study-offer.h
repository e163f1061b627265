/* What a model offers to a study, and the study that most likely is wanted of it. */

#pragma once

#include "study/tz-choices.h"

typedef struct
{
  /* Of TzFactor, each with values around the model's own; the likeliest comes first. */
  GPtrArray *factors;
  /* Of TzMeasure. */
  GPtrArray *measures;
  gboolean has_theory;
} TzStudyOffer;

/* For any thread. Without a model it offers nothing. */
TzStudyOffer *tz_study_offer_new (const TzModel *model);
void tz_study_offer_free (TzStudyOffer *self);

/* These give NULL if it is not on offer. */
const TzFactor *tz_study_offer_find_factor (const TzStudyOffer *self, const char *name);
const TzMeasure *tz_study_offer_find_measure (const TzStudyOffer *self, const char *expression);

TzPlan *tz_study_offer_make_plan (const TzStudyOffer *self);
