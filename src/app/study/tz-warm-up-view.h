/* A suggested warm-up on the chart of a few trial runs. Its buttons activate "study.close-warm-up". */

#pragma once

#include "app/study/tz-study-draft.h"

#include <adwaita.h>

#define TZ_TYPE_WARM_UP_VIEW (tz_warm_up_view_get_type ())
G_DECLARE_FINAL_TYPE (TzWarmUpView, tz_warm_up_view, TZ, WARM_UP_VIEW, GtkBox)

/* Starts the trial runs, which end when the view does. */
GtkWidget *tz_warm_up_view_new (TzViewContext *context, TzStudyDraft *draft);
