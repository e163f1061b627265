/* Draws a layout: for each plot its grid, curves and axes, and then all text. */

#include "figure/tz-marks.h"

static void
add_line (cairo_t *cr, double x, double y, double dx, double dy)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, dx, dy);
}

static void
add_upright_ticks (const TzAxis *axis, cairo_t *cr, double y, double length)
{
  for (guint i = 0; i < axis->n_ticks; i++)
    add_line (cr, tz_axis_place (axis, tz_axis_get_tick (axis, i)), y, 0, length);
}

static void
add_level_ticks (const TzAxis *axis, cairo_t *cr, double x, double length)
{
  for (guint i = 0; i < axis->n_ticks; i++)
    add_line (cr, x, tz_axis_place (axis, tz_axis_get_tick (axis, i)), length, 0);
}

/* Upright and level edges are sharp, and quick, on whole pixels. Vector files ignore this. A rule is a pixel
 * wide also in a figure that is scaled down, since a thinner line could vanish. */
static void
begin_rules (const TzLayout *layout, cairo_t *cr, guint32 color)
{
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_set_line_width (cr, 1 / layout->scale);
  tz_set_source_color (cr, color, 1);
}

static void
end_rules (cairo_t *cr)
{
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_grid (const TzLayout *layout, const TzPanel *panel, cairo_t *cr)
{
  const cairo_rectangle_t *plot = &panel->plot;

  begin_rules (layout, cr, layout->style->grid);
  if (layout->figure->class_width == 0)
    add_upright_ticks (&layout->x_axis, cr, plot->y, plot->height);
  if (panel->chart->unit != TZ_UNIT_ROWS)
    add_level_ticks (&panel->value_axis, cr, plot->x, plot->width);
  end_rules (cr);
}

static void
draw_axes (const TzLayout *layout, const TzPanel *panel, cairo_t *cr)
{
  const cairo_rectangle_t *plot = &panel->plot;
  double tick_length = TZ_TICK_LENGTH * layout->style->font_size;

  begin_rules (layout, cr, layout->style->faint);
  add_upright_ticks (&layout->x_axis, cr, plot->y + plot->height, tick_length);
  add_level_ticks (&panel->value_axis, cr, plot->x, -tick_length);
  add_level_ticks (&panel->percent_axis, cr, plot->x + plot->width, tick_length);
  add_line (cr, plot->x, plot->y, 0, plot->height);
  cairo_rel_line_to (cr, plot->width, 0);
  if (panel->has_percent_axis)
    cairo_rel_line_to (cr, 0, -plot->height);
  end_rules (cr);
}

/* The time before it, which the report's figures leave out, is shaded. */
static void
draw_reset (const TzLayout *layout, const TzPanel *panel, cairo_t *cr)
{
  static const double dashes[] = { 4, 3 };
  const cairo_rectangle_t *plot = &panel->plot;
  double x = tz_layout_place_x (layout, tz_figure_get_reset_time (layout->figure));

  begin_rules (layout, cr, layout->style->faint);
  tz_set_source_color (cr, layout->style->faint, layout->style->monochrome ? 0.05 : 0.09);
  cairo_rectangle (cr, plot->x, plot->y, CLAMP (x - plot->x, 0, plot->width), plot->height);
  cairo_fill (cr);

  tz_set_source_color (cr, layout->style->faint, 1);
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  if (tz_layout_shows_reset (layout))
    add_line (cr, x, plot->y, 0, plot->height);
  end_rules (cr);
}

void
tz_layout_draw (const TzLayout *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_scale (cr, self->scale, self->scale);
  tz_set_source_color (cr, self->style->background, 1);
  cairo_rectangle (cr, 0, 0, self->width, self->height);
  cairo_fill (cr);

  for (const TzPanel *panel = self->panels; panel < self->panels + self->n_panels; panel++)
    {
      if (panel->curves->len > 0)
        draw_grid (self, panel, cr);
      if (tz_figure_get_reset_time (self->figure) > 0)
        draw_reset (self, panel, cr);
      tz_marks_draw (self, panel, cr);
      draw_axes (self, panel, cr);
      tz_legend_draw (panel->legend, cr);
    }
  for (guint i = 0; i < self->labels->len; i++)
    tz_label_draw (self->labels->pdata[i], self->style, cr);
  cairo_restore (cr);
}
