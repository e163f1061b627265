/* Each table of draws from a known distribution against it: the moments, the frequencies and the χ² test. */

#pragma once

#include "export/tz-derived-sheets.h"

void tz_add_fit_sheets (GPtrArray *sheets, const TzSheetSource *source);
