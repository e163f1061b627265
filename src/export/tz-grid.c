#include "export/tz-grid.h"

#include "figure/tz-drawing.h"

/* In millimetres, with a little to spare. */
#define CELL_PADDING 3.5
/* A longer word would leave no room for another column, and so is broken. */
#define WIDEST_WORD (0.7 * TZ_PAGE_WIDTH)
/* In case the document is opened with a wider font than it was measured for. */
#define SAFE_WIDENING 1.25

/* What a column needs if its text is wrapped at every blank, and if at none. */
typedef struct
{
  double least;
  double most;
} Need;

static TzGrid *
new_grid (guint n_rows, guint n_columns)
{
  TzGrid *self = g_new (TzGrid, 1);

  *self = (TzGrid){ n_columns, n_rows, g_new0 (TzGridCell, (gsize) n_rows * n_columns),
                    g_new0 (double, n_columns) };
  return self;
}

void
tz_grid_free (TzGrid *self)
{
  for (gsize i = 0; i < (gsize) self->n_rows * self->n_columns; i++)
    {
      g_free (self->cells[i].text);
      g_free (self->cells[i].heading);
    }
  g_free (self->cells);
  g_free (self->widths);
  g_free (self);
}

/* Row 0 is the header. */
static TzGridCell
spell_cell (const TzSheet *sheet, guint row, guint column)
{
  const TzSheetColumn *it = tz_sheet_get_column (sheet, column);

  if (row == 0)
    return (TzGridCell){ g_strdup (it->title), g_strdup (it->heading) };

  return (TzGridCell){ tz_sheet_describe_cell (sheet, row - 1, column), NULL,
                       tz_sheet_get_row (sheet, row - 1)[column].kind == TZ_CELL_NUMBER };
}

/* The first column, then those from `first` up to but not including `end`. */
static TzGrid *
new_part (const TzSheet *sheet, guint n_rows, guint first, guint end)
{
  TzGrid *self = new_grid (1 + n_rows, 1 + end - first);

  for (guint row = 0; row < self->n_rows; row++)
    for (guint column = 0; column < self->n_columns; column++)
      *tz_grid_get_cell (self, row, column) = spell_cell (sheet, row, column == 0 ? 0 : first + column - 1);

  return self;
}

static TzGrid *
new_turned (const TzSheet *sheet, guint n_rows)
{
  TzGrid *self = new_grid (sheet->columns->len, 1 + n_rows);

  for (guint measure = 0; measure < self->n_rows; measure++)
    {
      tz_grid_get_cell (self, measure, 0)->text = tz_sheet_describe_column (sheet, measure);
      for (guint item = 1; item < self->n_columns; item++)
        *tz_grid_get_cell (self, measure, item) = spell_cell (sheet, item, measure);
    }

  return self;
}

static void
make_room (Need *need, TzRuler *ruler, const char *text, gboolean is_bold)
{
  double word = CELL_PADDING;
  double line = CELL_PADDING;

  for (; text != NULL && *text != '\0'; text = g_utf8_next_char (text))
    {
      double width = tz_ruler_measure (ruler, g_utf8_get_char (text), is_bold);

      word = *text == ' ' ? CELL_PADDING : word + width;
      line += width;
      need->least = MAX (need->least, MIN (word, WIDEST_WORD));
    }
  need->most = MAX (need->most, line);
}

static Need
measure_column (const TzGrid *self, guint column, TzRuler *ruler)
{
  Need need = { CELL_PADDING, CELL_PADDING };

  for (guint row = 0; row < self->n_rows; row++)
    {
      make_room (&need, ruler, tz_grid_get_cell (self, row, column)->text, row == 0);
      make_room (&need, ruler, tz_grid_get_cell (self, row, column)->heading, FALSE);
    }

  return need;
}

/* Spare room goes first to keeping words whole in a wider font, then to the text that would wrap, and then to
 * all columns alike. */
static gboolean
fit_widths (TzGrid *self, TzRuler *ruler)
{
  g_autofree Need *needs = g_new (Need, self->n_columns);
  Need total = { 0 };
  double narrowest = 0;

  for (guint i = 0; i < self->n_columns; i++)
    {
      needs[i] = measure_column (self, i, ruler);
      narrowest += needs[i].least;
    }

  for (guint i = 0; i < self->n_columns; i++)
    {
      needs[i].least *= MIN (SAFE_WIDENING, TZ_PAGE_WIDTH / narrowest);
      needs[i].most = MAX (needs[i].most, needs[i].least);
      total.least += needs[i].least;
      total.most += needs[i].most;
    }

  for (guint i = 0; i < self->n_columns; i++)
    if (total.most <= TZ_PAGE_WIDTH)
      self->widths[i] = needs[i].most + (TZ_PAGE_WIDTH - total.most) / self->n_columns;
    else if (total.least < TZ_PAGE_WIDTH)
      self->widths[i] = needs[i].least
                        + (needs[i].most - needs[i].least) * (TZ_PAGE_WIDTH - total.least)
                              / (total.most - total.least);
    else
      self->widths[i] = needs[i].least;

  return narrowest <= TZ_PAGE_WIDTH;
}

/* Into parts with nearly equal numbers of columns. Gives whether all fit. */
static gboolean
cut (GPtrArray *grids, const TzSheet *sheet, guint n_rows, guint n_parts, TzRuler *ruler)
{
  guint n_others = sheet->columns->len - 1;
  gboolean fits = TRUE;

  g_ptr_array_set_size (grids, 0);
  for (guint i = 0; i < n_parts; i++)
    {
      TzGrid *part = new_part (sheet, n_rows, 1 + n_others * i / n_parts, 1 + n_others * (i + 1) / n_parts);

      fits &= fit_widths (part, ruler);
      g_ptr_array_add (grids, part);
    }

  return fits;
}

GPtrArray *
tz_grids_new (const TzSheet *sheet, guint n_rows, TzRuler *ruler)
{
  GPtrArray *grids = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_grid_free);
  g_autoptr (TzGrid) turned = NULL;

  if (cut (grids, sheet, n_rows, 1, ruler))
    return grids;

  turned = new_turned (sheet, n_rows);
  if (fit_widths (turned, ruler))
    {
      g_ptr_array_set_size (grids, 0);
      g_ptr_array_add (grids, g_steal_pointer (&turned));
      return grids;
    }

  for (guint n_parts = 2; n_parts < sheet->columns->len; n_parts++)
    if (cut (grids, sheet, n_rows, n_parts, ruler))
      break;

  return grids;
}
