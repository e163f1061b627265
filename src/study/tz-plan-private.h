/* What the files that read and check a plan share. */

#pragma once

#include "study/tz-plan.h"

/* GPSS ignores the case of letters, in any alphabet. */
gboolean tz_is_same_name (const char *name, const char *other);

/* Sets TZ_STUDY_ERROR_PLAN, and is FALSE. */
#define tz_refuse_plan(error, ...)                                                                           \
  (g_set_error (error, TZ_STUDY_ERROR, TZ_STUDY_ERROR_PLAN, __VA_ARGS__), FALSE)
