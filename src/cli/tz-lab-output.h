/* What `document` and `study` do alike to write a lab report. */

#pragma once

#include "cli/tz-job.h"
#include "export/tz-lab-paper.h"

/* From --parts and --with. */
gboolean tz_read_parts (const TzArguments *arguments, TzParts *parts, GError **error);

/* Fills in what the arguments and the outcome tell of the lab, and writes it to the output file. */
gboolean tz_write_lab (const TzArguments *arguments, const TzOutcome *outcome, TzLab lab, GError **error);
