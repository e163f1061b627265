/* The Study view: a form that plans sweeps and replications, and what they found. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_STUDY_VIEW (tz_study_view_get_type ())
G_DECLARE_FINAL_TYPE (TzStudyView, tz_study_view, TZ, STUDY_VIEW, AdwBin)

GtkWidget *tz_study_view_new (TzViewContext *context);

/* Makes an EQU or a storage a factor. */
void tz_study_view_vary (TzStudyView *self, const char *name);

/* Starts replications of the model as it is, unless a study is under way. `report` is as in TzPlan. */
void tz_study_view_replicate (TzStudyView *self, const char *measure, guint report);
