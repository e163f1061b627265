/* The sections of a lab report on theory and on a study. */

#pragma once

#include "export/tz-lab-paper.h"

/* The run's figures beside the formulas'. Nothing if the model fits none. */
void tz_lab_add_theory (const TzLab *self, TzPaper *paper);
void tz_lab_add_study (const TzLab *self, TzPaper *paper);
