#include "results/tz-row.h"

#include "base/tz-number.h"

#include <math.h>
#include <string.h>

const TzCell *
tz_row_get_cell (TzRow self, const char *key)
{
  return &tz_report_get_row (self.report, self.section,
                             self.index)[tz_section_find_column (self.section, key)];
}

double
tz_row_get_number (TzRow self, const char *key)
{
  const TzCell *cell = tz_row_get_cell (self, key);

  return cell->kind == TZ_CELL_NUMBER ? cell->number : (double) NAN;
}

const char *
tz_row_get_name (TzRow self)
{
  const TzCell *first = tz_report_get_row (self.report, self.section, self.index);

  return first->kind == TZ_CELL_TEXT ? first->text : NULL;
}

gboolean
tz_row_find (const TzReport *report, TzSectionKind section, const char *name, TzRow *found)
{
  TZ_FOR_EACH_ROW (row, report, section)
    if (g_strcmp0 (tz_row_get_name (row), name) == 0)
      {
        *found = row;
        return TRUE;
      }

  return FALSE;
}

const TzSeries *
tz_row_find_series (TzRow self, TzSeriesKind kind)
{
  return tz_report_find_series (self.report, kind, tz_row_get_name (self));
}

double
tz_row_sum_frequencies (TzRow first, guint end)
{
  double sum = 0;

  end = MIN (end, tz_report_count_rows (first.report, first.section));
  for (TzRow row = first; row.index < end && g_str_equal (tz_row_get_name (row), tz_row_get_name (first));
       row.index++)
    sum += tz_row_get_number (row, "frequency");

  return sum;
}

char *
tz_cell_describe (const TzCell *self, int decimals)
{
  if (self->kind == TZ_CELL_NUMBER)
    return tz_number_localize (self->number, decimals);

  return g_strdup (self->kind == TZ_CELL_TEXT ? self->text : "");
}

static TzCell
read_as_number (const TzCell *cell)
{
  if (cell->kind == TZ_CELL_TEXT && cell->text[strspn (cell->text, "0123456789")] == '\0')
    return TZ_CELL_OF_NUMBER (g_ascii_strtod (cell->text, NULL));

  return *cell;
}

int
tz_cell_compare (const TzCell *self, const TzCell *other)
{
  TzCell a = read_as_number (self);
  TzCell b = read_as_number (other);

  if (a.kind != b.kind || a.kind == TZ_CELL_EMPTY)
    return (int) a.kind - (int) b.kind;

  return a.kind == TZ_CELL_TEXT ? g_utf8_collate (a.text, b.text)
                                : (a.number > b.number) - (a.number < b.number);
}
