#include "base/tz-number.h"
#include "engine/parts/tz-anova.h"

#include <glib/gi18n.h>
#include <math.h>

enum
{
  N_COLUMNS = 6,
  COLUMN_GAP = 2,
};

/* `cells` go row by row. The first column is set to the left and the others to the right. */
static void
append_table (GString *text, const GPtrArray *cells)
{
  glong widths[N_COLUMNS] = { 0 };

  for (guint i = 0; i < cells->len; i++)
    widths[i % N_COLUMNS] = MAX (widths[i % N_COLUMNS], g_utf8_strlen (cells->pdata[i], -1));

  for (guint row = 0; row < cells->len; row += N_COLUMNS)
    {
      const char *title = cells->pdata[row];
      int n_blanks = widths[0] - g_utf8_strlen (title, -1);

      g_string_append (text, title);
      for (guint column = 1; column < N_COLUMNS; column++)
        {
          const char *cell = cells->pdata[row + column];

          n_blanks += COLUMN_GAP + widths[column] - g_utf8_strlen (cell, -1);
          if (*cell != '\0')
            {
              g_string_append_printf (text, "%*s%s", n_blanks, "", cell);
              n_blanks = 0;
            }
        }
      g_string_append_c (text, '\n');
    }
}

static GPtrArray *
start_table (const char *const headings[N_COLUMNS])
{
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < N_COLUMNS; i++)
    g_ptr_array_add (cells, g_strdup (headings[i]));
  return cells;
}

static char *
format_figure (double figure)
{
  return isfinite (figure) ? tz_number_to_fixed (figure, 3) : g_strdup ("");
}

/* "AB" for an effect, and "A1 B2" for a treatment, which has `levels`. */
static char *
name_factors (guint factors, const guint *levels)
{
  GString *name = g_string_new (NULL);

  for (int d = 0; d < TZ_ANOVA_MOST_DIMENSIONS; d++)
    if (factors >> d & 1)
      {
        g_string_append_c (name, 'A' + d);
        if (levels != NULL)
          g_string_append_printf (name, "%u ", levels[d] + 1);
      }

  return g_strchomp (g_string_free (name, FALSE));
}

static void
add_source (GPtrArray *cells, const char *name, const TzAnovaRow *row)
{
  g_ptr_array_add (cells, g_strdup (name));
  g_ptr_array_add (cells, format_figure (row->sum_of_squares));
  g_ptr_array_add (cells, g_strdup_printf ("%u", row->degrees_of_freedom));
  g_ptr_array_add (cells, format_figure (row->mean_square));
  g_ptr_array_add (cells, format_figure (row->f));
  g_ptr_array_add (cells, format_figure (row->critical_f));
}

static void
append_sources (GString *text, const TzAnova *self)
{
  const char *headings[] = {
    _ ("Source of variance"), _ ("Sum of squares"), _ ("Degrees of freedom"), _ ("Mean square"), "F",
    _ ("Critical F (5 %)"),
  };
  g_autoptr (GPtrArray) cells = start_table (headings);

  for (guint i = 0; i < self->effects->len; i++)
    {
      const TzAnovaRow *effect = &g_array_index (self->effects, TzAnovaRow, i);
      g_autofree char *name = name_factors (effect->factors, NULL);

      add_source (cells, name, effect);
    }
  add_source (cells, _ ("Residual error"), &self->error);
  add_source (cells, _ ("Total variation"), &self->total);

  append_table (text, cells);
}

static void
append_treatments (GString *text, const TzAnova *self)
{
  const char *headings[] = {
    _ ("Factor levels"), _ ("Observations"), _ ("Mean"),
    _ ("Minimum"),       _ ("Maximum"),      _ ("Confidence interval (95 %)"),
  };
  g_autoptr (GPtrArray) cells = start_table (headings);

  for (guint i = 0; i < self->treatments->len; i++)
    {
      const TzAnovaTreatment *treatment = &g_array_index (self->treatments, TzAnovaTreatment, i);
      g_autofree char *low = format_figure (treatment->low);
      g_autofree char *high = format_figure (treatment->high);

      g_ptr_array_add (cells, name_factors (self->factors, treatment->levels));
      g_ptr_array_add (cells, g_strdup_printf ("%u", treatment->count));
      g_ptr_array_add (cells, format_figure (treatment->mean));
      g_ptr_array_add (cells, format_figure (treatment->minimum));
      g_ptr_array_add (cells, format_figure (treatment->maximum));
      g_ptr_array_add (cells, g_strdup_printf ("%s … %s", low, high));
    }

  append_table (text, cells);
}

char *
tz_anova_to_text (const TzAnova *self)
{
  GString *text = g_string_new (NULL);
  g_autofree char *mean = format_figure (self->grand_mean);
  g_autofree char *standard_error = format_figure (self->standard_error);

  append_sources (text, self);
  g_string_append_c (text, '\n');
  append_treatments (text, self);
  g_string_append_c (text, '\n');
  g_string_append_printf (text, _ ("Grand mean %s, standard error %s"), mean, standard_error);

  return g_string_free (text, FALSE);
}
