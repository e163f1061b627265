/* The plan that the form edits. Until the user first changes or runs it, it follows the model; from then on
 * it is kept beside the model.
 *
 * Signals: "edited" after any change, and before that "restructured" if its factors, measures or offer differ
 * or it is another plan altogether. */

#pragma once

#include "app/results/tz-view-context.h"
#include "app/study/tz-study-offer.h"

enum
{
  TZ_FACTORS_IN_FORM = 4
};

#define TZ_TYPE_STUDY_DRAFT (tz_study_draft_get_type ())
G_DECLARE_FINAL_TYPE (TzStudyDraft, tz_study_draft, TZ, STUDY_DRAFT, GObject)

TzStudyDraft *tz_study_draft_new (TzViewContext *context);

/* Both are borrowed until the main loop next turns. */
TzPlan *tz_study_draft_get_plan (TzStudyDraft *self);
const TzStudyOffer *tz_study_draft_get_offer (TzStudyDraft *self);

/* Call one after changing the plan; the second if a factor or measure came or went. */
void tz_study_draft_commit (TzStudyDraft *self);
void tz_study_draft_commit_structure (TzStudyDraft *self);

/* Makes a copy of `plan` the form's, unless the user has a plan of their own. */
gboolean tz_study_draft_propose (TzStudyDraft *self, const TzPlan *plan);

/* Works out the offer anew, on another thread, if the text has changed. */
void tz_study_draft_refresh (TzStudyDraft *self);

/* Makes it a factor, as soon as the present text has been read. */
void tz_study_draft_vary (TzStudyDraft *self, const char *name);
