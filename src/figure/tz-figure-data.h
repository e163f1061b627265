/* The numbers behind a figure's visible curves, as a table. */

#pragma once

#include "figure/tz-figure.h"

typedef struct
{
  guint n_columns;
  guint n_rows;
  /* Translated, one for each column. */
  GPtrArray *headings;

  /*< private >*/
  GArray *cells;
  GStringChunk *texts;
} TzFigureData;

/* It does not refer to the figure. */
TzFigureData *tz_figure_data_new (const TzFigure *figure);
void tz_figure_data_free (TzFigureData *self);

const TzCell *tz_figure_data_get_row (const TzFigureData *self, guint row);

/* A cell in the user's language. */
char *tz_figure_data_format (const TzCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzFigureData, tz_figure_data_free)
