#include "export/tz-filler.h"

#include "base/tz-number.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  MOST_DECIMALS = 9
};

TzFiller
tz_filler_begin (const char *title)
{
  return (TzFiller){ tz_sheet_new (title), g_array_new (FALSE, FALSE, sizeof (TzCell)) };
}

static void
put (TzFiller *self, TzCell cell)
{
  g_array_append_val (self->row, cell);
  if (self->row->len == self->sheet->columns->len)
    {
      tz_sheet_add_row (self->sheet, (const TzCell *) self->row->data);
      g_array_set_size (self->row, 0);
    }
}

void
tz_filler_put_number (TzFiller *self, double number)
{
  put (self, tz_cell_if_finite (number));
}

void
tz_filler_put_text (TzFiller *self, const char *text)
{
  put (self, text != NULL ? TZ_CELL_OF_TEXT (text) : TZ_CELL_NONE);
}

void
tz_filler_add_column (TzFiller *self, const char *title, int decimals)
{
  tz_sheet_add_column (self->sheet, title, NULL, decimals);
}

TzSheet *
tz_filler_finish (TzFiller *self)
{
  g_array_unref (self->row);
  if (tz_sheet_count_rows (self->sheet) == 0)
    g_clear_pointer (&self->sheet, tz_sheet_free);

  return self->sheet;
}

int
tz_count_level_decimals (const GArray *levels)
{
  int decimals = 0;

  for (guint i = 0; i < levels->len; i++)
    decimals = MAX (decimals, tz_number_count_decimals (g_array_index (levels, double, i), MOST_DECIMALS));

  return decimals;
}

int
tz_choose_decimals (double largest)
{
  return MAX (TZ_USUAL_DECIMALS, tz_number_choose_decimals (largest) - 1);
}

int
tz_choose_measure_decimals (const TzFindings *findings, guint measure)
{
  double largest = 0;

  for (guint i = 0; i < findings->n_points; i++)
    largest = fmax (largest, fabs (tz_findings_get_estimate (findings, i, measure).mean));

  return tz_choose_decimals (largest);
}

TzFiller
tz_filler_begin_points (const TzFindings *findings, const char *title)
{
  TzFiller self = tz_filler_begin (title);

  for (guint i = 0; i < findings->plan->factors->len; i++)
    tz_filler_add_column (&self, tz_plan_get_factor (findings->plan, i)->name,
                          tz_count_level_decimals (findings->levels[i]));

  return self;
}

void
tz_filler_put_levels (TzFiller *self, const TzFindings *findings, guint point)
{
  for (guint i = 0; i < findings->plan->factors->len; i++)
    tz_filler_put_number (self, findings->points[point].levels[i]);
}

void
tz_filler_add_interval_columns (TzFiller *self, const TzFindings *findings, const char *title, int decimals)
{
  g_autofree char *percent = tz_number_localize_briefly (100 * findings->plan->confidence);
  g_autofree char *low = g_strdup_printf (_ ("Lower bound, %s %%"), percent);
  g_autofree char *high = g_strdup_printf (_ ("Upper bound, %s %%"), percent);

  tz_filler_add_column (self, title, decimals);
  tz_filler_add_column (self, low, decimals);
  tz_filler_add_column (self, high, decimals);
}

void
tz_filler_put_interval (TzFiller *self, TzEstimate estimate)
{
  tz_filler_put_number (self, estimate.mean);
  tz_filler_put_number (self, estimate.low);
  tz_filler_put_number (self, estimate.high);
}

void
tz_filler_add_theory_columns (TzFiller *self, int decimals)
{
  tz_filler_add_column (self, _ ("Theory"), decimals);
  tz_filler_add_column (self, _ ("Difference, %"), TZ_PERCENT_DECIMALS);
}

void
tz_filler_put_theory (TzFiller *self, double simulated, double predicted)
{
  tz_filler_put_number (self, predicted);
  tz_filler_put_number (self, tz_theory_compare (simulated, predicted));
}
