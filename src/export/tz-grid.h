/* A sheet set for a page: numbers are spelt out, and columns have widths. */

#pragma once

#include "export/tz-ruler.h"
#include "export/tz-sheet.h"

typedef struct
{
  char *text;
  /* The standard report's name for a column, or NULL. */
  char *heading;
  gboolean is_number;
} TzGridCell;

typedef struct
{
  guint n_columns;
  /* The first row is the header. */
  guint n_rows;
  TzGridCell *cells;
  /* In millimetres. They add up to the page's width. */
  double *widths;
} TzGrid;

/* Of TzGrid. A sheet whose words do not fit the page whole is turned on its side if that helps. Otherwise it
 * is cut into parts that each repeat the first column. */
GPtrArray *tz_grids_new (const TzSheet *sheet, guint n_rows, TzRuler *ruler);
void tz_grid_free (TzGrid *self);

static inline TzGridCell *
tz_grid_get_cell (const TzGrid *self, guint row, guint column)
{
  return &self->cells[(gsize) row * self->n_columns + column];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzGrid, tz_grid_free)
