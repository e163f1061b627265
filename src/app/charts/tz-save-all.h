/* Saves every figure of the selected report into a folder that it asks for. */

#pragma once

#include "app/common/tz-activity.h"
#include "app/results/tz-view-context.h"

void tz_save_all_figures (TzActivityBar *bar, TzViewContext *context, const char *extension);
