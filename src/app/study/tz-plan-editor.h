/* What a plan says beyond factors, measures and replications: precision, warm-up, theory and the best point.
 */

#pragma once

#include "app/study/tz-study-draft.h"

#include <adwaita.h>

#define TZ_TYPE_PLAN_EDITOR (tz_plan_editor_get_type ())
G_DECLARE_FINAL_TYPE (TzPlanEditor, tz_plan_editor, TZ, PLAN_EDITOR, GtkBox)

/* It edits the plan in place, and must not outlive the draft's next "restructured". */
GtkWidget *tz_plan_editor_new (TzStudyDraft *draft);
