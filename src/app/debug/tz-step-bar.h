/* The controls that walk a run forward and back, and a sentence on where it stands. It appears when a run
 * pauses or stops on a mistake, and stays out of the way of a plain run. */

#pragma once

#include "app/run/tz-runner.h"

#include <adwaita.h>

#define TZ_TYPE_STEP_BAR (tz_step_bar_get_type ())
G_DECLARE_FINAL_TYPE (TzStepBar, tz_step_bar, TZ, STEP_BAR, AdwBin)

/* Once. It adds the actions controls, slow-motion, ask-time, and pause, which also ends slow motion. An
 * ancestor must hold them as "debug". */
void tz_step_bar_follow (TzStepBar *self, TzRunner *runner, GActionMap *actions);
