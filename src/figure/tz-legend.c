#include "figure/tz-legend.h"

#include "figure/tz-marks.h"

#include <glib/gi18n.h>

/* In font sizes. A sample is long enough to show a dash pattern twice. */
#define SAMPLE_LENGTH 2.0
#define SAMPLE_GAP 0.4
#define COLUMN_GAP 1.2
#define ROW_SPACING 1.15

TzLegend *
tz_legend_new (const GPtrArray *curves, const TzStyle *style, PangoContext *context, double width)
{
  TzLegend *self = g_new0 (TzLegend, 1);
  /* A few names may be long, but many must share their rows. */
  double longest_name = width * (curves->len <= 4 ? 0.6 : curves->len <= 12 ? 0.42 : 0.22);

  self->curves = curves;
  self->style = style;
  self->context = context;
  self->names = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_label_free);

  for (guint i = 0; i < curves->len; i++)
    {
      TzLabel *name = tz_label_new (context, TZ_LABEL_ITEM, ((const TzCurve *) curves->pdata[i])->label);

      tz_label_limit (name, longest_name);
      self->row_height = MAX (self->row_height, name->box.height * ROW_SPACING);
      g_ptr_array_add (self->names, name);
    }

  return self;
}

void
tz_legend_free (TzLegend *self)
{
  g_ptr_array_unref (self->names);
  g_free (self);
}

static double
get_indent (const TzLegend *self)
{
  return (SAMPLE_LENGTH + SAMPLE_GAP) * self->style->font_size;
}

static double
get_gap (const TzLegend *self)
{
  return COLUMN_GAP * self->style->font_size;
}

/* With the gap that follows. */
static double
measure_entry (const TzLegend *self, guint index)
{
  const TzLabel *name = self->names->pdata[index];

  return get_indent (self) + name->box.width + get_gap (self);
}

static double
measure_column (const TzLegend *self)
{
  double width = 0;

  for (guint i = 0; i < self->names->len; i++)
    width = MAX (width, measure_entry (self, i));

  return width;
}

double
tz_legend_measure_width (const TzLegend *self)
{
  double width = -get_gap (self);

  for (guint i = 0; i < self->names->len; i++)
    width += measure_entry (self, i);

  return MAX (width, 0);
}

static guint
count_columns (const TzLegend *self, double width)
{
  if (tz_legend_measure_width (self) <= width)
    return MAX (self->names->len, 1);

  return (guint) MAX ((width + get_gap (self)) / measure_column (self), 1);
}

guint
tz_legend_count_rows (const TzLegend *self, double width)
{
  guint n_columns = count_columns (self, width);

  return (self->names->len + n_columns - 1) / n_columns;
}

/* Frees places at the end of the last row until the count of the missing names fits there. */
static TzLabel *
make_room_for_rest (TzLegend *self, double width, guint n_columns, guint n_rows)
{
  for (guint column = n_columns - 1;; column--)
    {
      double x = column * measure_column (self);
      guint n_missing = self->names->len - (n_rows - 1) * n_columns - column;
      /* Translators: ends a legend that has no room for all names. */
      g_autofree char *text = g_strdup_printf (ngettext ("and %u more", "and %u more", n_missing), n_missing);
      g_autoptr (TzLabel) rest = tz_label_new (self->context, TZ_LABEL_NOTE, text);

      if (column == 0 || x + rest->box.width <= width)
        {
          self->n_shown = self->names->len - n_missing;
          rest->box.x = x;
          return g_steal_pointer (&rest);
        }
    }
}

void
tz_legend_place (TzLegend *self, double x, double y, double width, guint n_rows, GPtrArray *labels)
{
  guint n_columns = count_columns (self, width);
  double column_width = measure_column (self);
  double offset = 0;

  self->n_shown = self->names->len;
  if (self->names->len > n_rows * n_columns)
    {
      TzLabel *rest = make_room_for_rest (self, width, n_columns, n_rows);

      rest->box.x += x;
      rest->box.y = y + (n_rows - 0.5) * self->row_height - rest->box.height / 2;
      g_ptr_array_add (labels, rest);
    }

  for (guint i = 0; i < self->n_shown; i++)
    {
      TzLabel *name = self->names->pdata[i];
      guint row = i / n_columns;

      if (i % n_columns == 0)
        offset = 0;
      name->box.x = x + offset + get_indent (self);
      name->box.y = y + (row + 0.5) * self->row_height - name->box.height / 2;
      /* A single row has no columns to keep in line. */
      offset += n_columns == self->names->len ? measure_entry (self, i) : column_width;
    }
}

void
tz_legend_draw (const TzLegend *self, cairo_t *cr)
{
  for (guint i = 0; i < self->n_shown; i++)
    {
      const TzLabel *name = self->names->pdata[i];

      tz_marks_draw_sample (self->curves->pdata[i], self->style, cr, name->box.x - get_indent (self),
                            name->box.y + name->box.height / 2, SAMPLE_LENGTH * self->style->font_size);
      tz_label_draw (name, self->style, cr);
    }
}
