/* A figure's numbers as a file. */

#pragma once

#include "figure/tz-figure-data.h"

/* For a spreadsheet in the user's language: with decimal commas, semicolons part the fields. */
GBytes *tz_figure_data_to_csv (const TzFigureData *self);
