/* The few figures that a lab asks for first: those of the busiest server and of the longest queue. */

#pragma once

#include "results/tz-report.h"

#include <adwaita.h>

#define TZ_TYPE_KEY_FIGURES (tz_key_figures_get_type ())
G_DECLARE_FINAL_TYPE (TzKeyFigures, tz_key_figures, TZ, KEY_FIGURES, GtkBox)

void tz_key_figures_show (TzKeyFigures *self, const TzReport *report);
