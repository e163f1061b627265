/* Writing what `study` has found. */

#pragma once

#include "cli/tz-job.h"
#include "study/tz-findings.h"

typedef enum
{
  TZ_STUDY_OUTPUT_TEXT,
  TZ_STUDY_OUTPUT_JSON,
  TZ_STUDY_OUTPUT_CSV,
  TZ_STUDY_OUTPUT_XLSX,
  TZ_STUDY_OUTPUT_PICTURES,
  TZ_STUDY_OUTPUT_DOCUMENT,
} TzStudyOutput;

/* From --format, --raw and the output file's extension. */
gboolean tz_study_output_choose (const TzArguments *arguments, TzStudyOutput *output, GError **error);

/* To the output file, or else to standard output. */
gboolean tz_study_output_write (TzStudyOutput self, const TzArguments *arguments, const TzOutcome *source,
                                const TzFindings *findings, GError **error);
