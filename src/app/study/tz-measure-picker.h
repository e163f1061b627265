/* A button that names a plan's measures, and opens a list to tick them in or type another. */

#pragma once

#include "app/study/tz-study-draft.h"

#include <adwaita.h>

#define TZ_TYPE_MEASURE_PICKER (tz_measure_picker_get_type ())
G_DECLARE_FINAL_TYPE (TzMeasurePicker, tz_measure_picker, TZ, MEASURE_PICKER, AdwBin)

/* Once. */
void tz_measure_picker_edit (TzMeasurePicker *self, TzStudyDraft *draft);
