/* From the options of `study` to its plan. */

#pragma once

#include "cli/tz-job.h"
#include "study/tz-study.h"

extern const TzOption tz_study_options[];

/* With neither --vary nor --measure, it starts from the plan that is saved beside the model. */
TzPlan *tz_read_study_options (const TzArguments *arguments, const TzOutcome *source, TzStudyOptions *options,
                               GError **error);
