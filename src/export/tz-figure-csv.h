/* A figure's numbers as a file. */

#pragma once

#include "figure/tz-figure-data.h"

/* For a spreadsheet in the user's language: with decimal commas, semicolons part the fields. */
GBytes *tz_figure_data_to_csv (const TzFigureData *self);

/* Whether the file's extension asks for a figure's numbers, and not for its picture. */
gboolean tz_file_names_csv (GFile *file);
/* On failure an existing file stays as it was. */
gboolean tz_figure_save_csv (const TzFigure *figure, GFile *file, GError **error);
