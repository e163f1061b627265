/* One factor of a plan: its name and its values. */

#pragma once

#include "app/study/tz-study-draft.h"

#include <adwaita.h>

#define TZ_TYPE_FACTOR_FIELD (tz_factor_field_get_type ())
G_DECLARE_FINAL_TYPE (TzFactorField, tz_factor_field, TZ, FACTOR_FIELD, GtkBox)

/* It is hidden until the plan has the factors before `index`. */
GtkWidget *tz_factor_field_new (TzStudyDraft *draft, guint index);
