#include "export/tz-sheet.h"

#include "base/tz-number.h"
#include "results/tz-row.h"

#include <glib/gi18n.h>
#include <math.h>

static const char *
keep (TzSheet *self, const char *text)
{
  return text != NULL ? g_string_chunk_insert (self->texts, text) : NULL;
}

TzSheet *
tz_sheet_new (const char *title)
{
  TzSheet *self = g_new (TzSheet, 1);

  self->columns = g_array_new (FALSE, FALSE, sizeof (TzSheetColumn));
  self->cells = g_array_new (FALSE, FALSE, sizeof (TzCell));
  self->texts = g_string_chunk_new (1024);
  self->title = keep (self, title);

  return self;
}

TzSheet *
tz_sheet_new_for_section (const TzReport *report, TzSectionKind kind)
{
  TzSheet *self = tz_sheet_new (_ (tz_section_get (kind)->title));

  tz_sheet_add_section_columns (self, kind);
  for (guint row = 0; row < tz_report_count_rows (report, kind); row++)
    tz_sheet_add_row (self, tz_report_get_row (report, kind, row));

  return self;
}

TzSheet *
tz_sheet_new_like (const TzSheet *self)
{
  TzSheet *copy = tz_sheet_new (self->title);

  for (guint i = 0; i < self->columns->len; i++)
    {
      const TzSheetColumn *column = tz_sheet_get_column (self, i);

      tz_sheet_add_column (copy, column->title, column->heading, column->decimals);
    }

  return copy;
}

TzSheet *
tz_sheet_copy (const TzSheet *self)
{
  TzSheet *copy = tz_sheet_new_like (self);

  for (guint row = 0; row < tz_sheet_count_rows (self); row++)
    tz_sheet_add_row (copy, tz_sheet_get_row (self, row));

  return copy;
}

void
tz_sheet_free (TzSheet *self)
{
  g_array_unref (self->columns);
  g_array_unref (self->cells);
  g_string_chunk_free (self->texts);
  g_free (self);
}

void
tz_sheet_add_column (TzSheet *self, const char *title, const char *heading, int decimals)
{
  TzSheetColumn column = { keep (self, title), keep (self, heading), decimals };

  g_return_if_fail (self->cells->len == 0);

  g_array_append_val (self->columns, column);
}

void
tz_sheet_add_section_columns (TzSheet *self, TzSectionKind kind)
{
  const TzSection *section = tz_section_get (kind);

  for (const TzColumn *column = section->columns; column < section->columns + section->n_columns; column++)
    tz_sheet_add_column (self, _ (column->title), column->heading, column->decimals);
}

void
tz_sheet_add_row (TzSheet *self, const TzCell *cells)
{
  for (guint i = 0; i < self->columns->len; i++)
    {
      TzCell cell = cells[i];

      if (cell.kind == TZ_CELL_TEXT)
        cell.text = keep (self, cell.text);
      g_array_append_val (self->cells, cell);
    }
}

TzCell
tz_cell_if_finite (double number)
{
  return isfinite (number) ? TZ_CELL_OF_NUMBER (number) : TZ_CELL_NONE;
}

guint
tz_sheet_count_rows (const TzSheet *self)
{
  return self->cells->len / MAX (1, self->columns->len);
}

const TzCell *
tz_sheet_get_row (const TzSheet *self, guint row)
{
  return &g_array_index (self->cells, TzCell, (gsize) row * self->columns->len);
}

void
tz_sheet_fit_decimals (TzSheet *self, guint column)
{
  int *decimals = &g_array_index (self->columns, TzSheetColumn, column).decimals;

  for (guint row = 0; row < tz_sheet_count_rows (self); row++)
    {
      const TzCell *cell = &tz_sheet_get_row (self, row)[column];

      if (cell->kind == TZ_CELL_NUMBER && cell->number != 0)
        *decimals = MAX (*decimals, tz_number_choose_decimals (cell->number) - 1);
    }
}

int
tz_sheet_count_decimals (const TzSheet *self, guint column, double number)
{
  int decimals = tz_sheet_get_column (self, column)->decimals;

  return decimals == TZ_DECIMALS_UNLESS_WHOLE && number == floor (number) ? 0 : ABS (decimals);
}

char *
tz_sheet_describe_column (const TzSheet *self, guint column)
{
  const TzSheetColumn *it = tz_sheet_get_column (self, column);

  return it->heading != NULL ? g_strdup_printf ("%s (%s)", it->title, it->heading) : g_strdup (it->title);
}

char *
tz_sheet_describe_cell (const TzSheet *self, guint row, guint column)
{
  const TzCell *cell = &tz_sheet_get_row (self, row)[column];

  return tz_cell_describe (cell, tz_sheet_count_decimals (self, column, cell->number));
}
