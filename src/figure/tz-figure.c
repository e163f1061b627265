#include "figure/tz-figure.h"

#include "figure/tz-layout.h"

#include <glib/gi18n.h>

/* Shares of the axis. */
#define MARGIN_OF_POINTS 0.04
#define ROOM_AFTER_FULL_BAR 0.09

typedef struct
{
  TzFigure *figure;
  TzStyle style;
  char *font_family;
} Sheet;

TzFigure *
tz_figure_new (TzReport *report)
{
  TzFigure *self = g_new0 (TzFigure, 1);

  self->charts = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_chart_free);
  self->x_title = g_strdup (_ ("Model time"));
  self->x_scale = 1;
  self->open_ends = self->view = TZ_RANGE_AUTOMATIC;
  if (report)
    {
      self->report = tz_report_ref (report);
      self->end_time = report->end_time;
    }

  return self;
}

TzFigure *
tz_figure_new_xy (const char *title, const char *x_title, const char *y_title)
{
  TzFigure *self = tz_figure_new (NULL);

  self->domain = TZ_DOMAIN_POINTS;
  g_free (self->x_title);
  self->x_title = g_strdup (x_title);
  g_ptr_array_add (self->charts, tz_chart_new (title, y_title, TZ_UNIT_ANY));

  return self;
}

void
tz_figure_free (TzFigure *self)
{
  g_ptr_array_unref (self->charts);
  g_clear_pointer (&self->report, tz_report_unref);
  g_free (self->x_title);
  g_free (self);
}

/* Hidden curves count too, so that the axis stays as they are switched. */
static TzRange
measure_data (const TzFigure *self)
{
  TzRange range = TZ_RANGE_AUTOMATIC;

  for (guint i = 0; i < self->charts->len; i++)
    {
      const TzChart *chart = self->charts->pdata[i];

      for (guint j = 0; j < chart->curves->len; j++)
        {
          const TzCurve *curve = &g_array_index (chart->curves, TzCurve, j);

          for (guint k = 0; k < curve->data->len; k++)
            {
              tz_range_take_in (&range, tz_curve_get (curve, k)->x);
              if (tz_curve_has_boxes (curve))
                tz_range_take_in (&range, tz_curve_get (curve, k)->x_end);
            }
        }
    }

  return isnan (range.low) ? (TzRange){ 0, 1 } : range;
}

TzRange
tz_figure_get_extent (const TzFigure *self)
{
  TzRange range = { 0, 1 + ROOM_AFTER_FULL_BAR };
  double margin = 0;

  if (self->domain == TZ_DOMAIN_RUN)
    {
      double end = MAX (self->end_time, self->report->end_time);

      range.high = end > (double) G_MINFLOAT ? end : 1;
    }
  else if (self->domain != TZ_DOMAIN_SHARE)
    range = measure_data (self);

  if (self->domain == TZ_DOMAIN_START && range.low <= range.high / 2)
    range.low = 0;
  else if (self->domain == TZ_DOMAIN_POINTS)
    margin = (range.high - range.low) * MARGIN_OF_POINTS;

  return (TzRange){ tz_value_limit ((range.low - margin) / self->x_scale),
                    tz_value_limit ((range.high + margin) / self->x_scale) };
}

double
tz_figure_get_reset_time (const TzFigure *self)
{
  return self->domain == TZ_DOMAIN_RUN ? self->report->start_time : 0;
}

void
tz_figure_draw (const TzFigure *self, const TzStyle *style, cairo_t *cr, double width, double height)
{
  if (self->charts->len > 0 && width >= 1 && height >= 1)
    {
      g_autoptr (TzLayout) layout = tz_layout_new (self, style, width, height);

      tz_layout_draw (layout, cr);
    }
}

double
tz_figure_measure_height (const TzFigure *self, const TzStyle *style, double width)
{
  return self->charts->len > 0 && width >= 1 ? tz_layout_measure_height (self, style, width) : 0;
}

static void
draw_sheet (gconstpointer data, cairo_t *cr, double width, double height)
{
  const Sheet *sheet = data;

  tz_figure_draw (sheet->figure, &sheet->style, cr, width, height);
}

static void
free_sheet (gpointer data)
{
  Sheet *sheet = data;

  tz_figure_free (sheet->figure);
  g_free (sheet->font_family);
  g_free (sheet);
}

TzDrawing *
tz_figure_to_drawing (TzFigure *self, const TzStyle *style, double width, double height)
{
  Sheet *sheet = g_new (Sheet, 1);

  *sheet = (Sheet){ self, *style, g_strdup (style->font_family) };
  sheet->style.font_family = sheet->font_family;
  if (height == 0)
    height = ceil (tz_figure_measure_height (self, style, width * TZ_PIXELS_PER_MILLIMETRE)
                   / TZ_PIXELS_PER_MILLIMETRE);

  return tz_drawing_new (width, height, draw_sheet, sheet, free_sheet);
}
