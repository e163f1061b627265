/* Runs a study, and passes its findings to the context as they come. The widget itself is the strip with the
 * progress, the time left and Cancel. Emits "changed" when it starts, fails or ends. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_STUDY_BAR (tz_study_bar_get_type ())
G_DECLARE_FINAL_TYPE (TzStudyBar, tz_study_bar, TZ, STUDY_BAR, GtkBox)

/* Of the text as it is now. The plan is copied. It must not be busy. */
void tz_study_bar_start (TzStudyBar *self, TzViewContext *context, const TzPlan *plan);
gboolean tz_study_bar_is_busy (TzStudyBar *self);

/* Why the last study did not start, or NULL. */
const char *tz_study_bar_get_refusal (TzStudyBar *self);
