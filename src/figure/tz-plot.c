#include "figure/tz-plot.h"

#include <math.h>

#define BAND_OPACITY 0.34
/* In pixels. Steps whose corners are closer than this are drawn thinner, or they would blot. */
#define CROWDED_POINT_DISTANCE 1.5

/* A pixel wide also in a figure that is scaled down, since a thinner line could vanish. */
static double
get_rule_width (const TzLayout *layout)
{
  return 1 / layout->scale;
}

static void
add_line (cairo_t *cr, double x, double y, double dx, double dy)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, dx, dy);
}

/* From each tick of the two axes, a line that reaches so far into the plot, or out of it if negative. */
static void
add_tick_lines (const TzLayout *layout, const TzPanel *panel, cairo_t *cr, double across, double up)
{
  const cairo_rectangle_t *plot = &panel->plot;
  const TzAxis *times = &layout->time_axis;
  const TzAxis *values = &panel->value_axis;

  for (guint i = 0; i < times->n_ticks; i++)
    add_line (cr, tz_axis_place (times, tz_axis_get_tick (times, i)), plot->y + plot->height, 0, -up);
  for (guint i = 0; i < values->n_ticks; i++)
    add_line (cr, plot->x, tz_axis_place (values, tz_axis_get_tick (values, i)), across, 0);
}

static void
draw_axes (const TzLayout *layout, const TzPanel *panel, cairo_t *cr)
{
  const cairo_rectangle_t *plot = &panel->plot;
  double tick_length = TZ_TICK_LENGTH * layout->style->font_size;

  if (panel->traces->len > 0)
    {
      tz_set_source_color (cr, layout->style->grid, 1);
      add_tick_lines (layout, panel, cr, plot->width, plot->height);
      cairo_stroke (cr);
    }

  tz_set_source_color (cr, layout->style->faint, 1);
  add_tick_lines (layout, panel, cr, -tick_length, -tick_length);
  add_line (cr, plot->x, plot->y, 0, plot->height);
  cairo_rel_line_to (cr, plot->width, 0);
  cairo_stroke (cr);
}

/* The time before it, which the report's figures leave out, is shaded. */
static void
draw_reset (const TzLayout *layout, const TzPanel *panel, cairo_t *cr)
{
  static const double dashes[] = { 4, 3 };
  const cairo_rectangle_t *plot = &panel->plot;
  double x = tz_axis_place (&layout->time_axis, layout->figure->report->start_time);

  tz_set_source_color (cr, layout->style->faint, 0.09);
  cairo_rectangle (cr, plot->x, plot->y, x - plot->x, plot->height);
  cairo_fill (cr);

  tz_set_source_color (cr, layout->style->faint, 1);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  add_line (cr, x, plot->y, 0, plot->height);
  cairo_stroke (cr);
}

static void
add_band (const TzLayout *layout, const TzPanel *panel, const TzTrace *trace, cairo_t *cr)
{
  for (guint i = 0; i < trace->band->len; i++)
    {
      const TzSpread *spread = &g_array_index (trace->band, TzSpread, i);
      double left = tz_axis_place (&layout->time_axis, spread->start);
      double right = tz_axis_place (&layout->time_axis, spread->end);
      double top = tz_axis_place (&panel->value_axis, spread->high);
      /* However brief a peak was, it shows. */
      double width = MAX (right - left, get_rule_width (layout));

      cairo_rectangle (cr, (left + right - width) / 2, top, width,
                       tz_axis_place (&panel->value_axis, spread->low) - top);
    }
}

static void
draw_line (const TzLayout *layout, const TzPanel *panel, const TzCurve *curve, const TzTrace *trace,
           cairo_t *cr)
{
  double x = 0;
  double y = 0;

  for (guint i = 0; i < trace->line->len; i++)
    {
      const TzPoint *point = &g_array_index (trace->line, TzPoint, i);

      x = tz_axis_place (&layout->time_axis, point->time);
      y = tz_axis_place (&panel->value_axis, point->value);
      if (point->detached)
        cairo_move_to (cr, x, y);
      else
        cairo_line_to (cr, x, y);
    }

  tz_style_use_pen (layout->style, cr, curve->pen);
  if (curve->kind == TZ_CURVE_STEPS && x - panel->plot.x < trace->line->len * CROWDED_POINT_DISTANCE)
    cairo_set_line_width (cr, layout->style->line_width * 2 / 3);
  cairo_stroke (cr);

  /* A run that took no time has a value, but no line to show it. */
  if (trace->line->len > 0 && x - panel->plot.x < layout->style->line_width)
    {
      cairo_arc (cr, x, y, 2 * layout->style->line_width, 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

void
tz_plot_draw (const TzLayout *layout, const TzPanel *panel, cairo_t *cr)
{
  const GArray *curves = panel->chart->curves;

  /* Upright and level edges are sharp, and quick, on whole pixels. Vector files ignore this. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_line_width (cr, get_rule_width (layout));
  draw_axes (layout, panel, cr);
  if (layout->figure->report->start_time > 0)
    draw_reset (layout, panel, cr);

  for (guint i = 0; i < curves->len; i++)
    {
      guint32 color = tz_style_get_pen_color (layout->style, g_array_index (curves, TzCurve, i).pen);

      /* Bands add up, and must not drown the lines. */
      tz_set_source_color (cr, color, BAND_OPACITY / pow (curves->len, 0.7));
      add_band (layout, panel, panel->traces->pdata[i], cr);
      cairo_fill (cr);
    }
  cairo_restore (cr);

  cairo_save (cr);
  cairo_set_miter_limit (cr, 1.5);
  for (guint i = 0; i < curves->len; i++)
    draw_line (layout, panel, &g_array_index (curves, TzCurve, i), panel->traces->pdata[i], cr);
  cairo_restore (cr);
}
