/* What runs along the horizontal axis of a study's charts: a factor, or the load that a factor brings about.
 */

#pragma once

#include "study/tz-findings.h"

/* Names the load where otherwise a factor is named. */
#define TZ_STUDY_AXIS_LOAD_NAME "ρ"

typedef enum
{
  TZ_STUDY_AXIS_FACTOR,
  /* As the points' formulas give it. */
  TZ_STUDY_AXIS_LOAD,
  /* Of the busiest server, where some point has no formula. */
  TZ_STUDY_AXIS_UTILIZATION,
} TzStudyAxisKind;

typedef struct
{
  TzStudyAxisKind kind;
  /* The one that changes along a curve. */
  guint factor;
} TzStudyAxis;

/* The one of that name. If the name is NULL or does not apply, it is the factor with the most levels, or the
 * load if formulas give it and such a factor sets it. It parses the model a few times. */
TzStudyAxis tz_study_axis_choose (const TzFindings *findings, const char *name);

const char *tz_study_axis_get_title (TzStudyAxis self, const TzFindings *findings);
/* NAN until the point has been run, unless the axis is a factor. */
double tz_study_axis_locate (TzStudyAxis self, const TzPoint *point);

/* The name that the user chose, in the file beside the model. Loading gives NULL if there is none. */
char *tz_study_axis_load_name (GKeyFile *keys);
void tz_study_axis_save_name (GKeyFile *keys, const char *name);
