/* The few figures that a lab asks for first: those of the busiest server and of the longest queue. */

#pragma once

#include "app/results/tz-view-context.h"

#include <adwaita.h>

#define TZ_TYPE_KEY_FIGURES (tz_key_figures_get_type ())
G_DECLARE_FINAL_TYPE (TzKeyFigures, tz_key_figures, TZ, KEY_FIGURES, GtkBox)

/* Once, before it is shown. */
void tz_key_figures_follow (TzKeyFigures *self, TzViewContext *context);
