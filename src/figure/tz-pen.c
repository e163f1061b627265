#include "figure/tz-pen.h"

#include <math.h>

/* In pixels. */
#define MARKER_RADIUS 3.0
#define HATCH_DISTANCE 5.0

typedef enum
{
  HATCH_RISING = 1 << 0,
  HATCH_FALLING = 1 << 1,
  HATCH_UPRIGHT = 1 << 2,
  HATCH_LEVEL = 1 << 3,
} Hatch;

/* Regular polygons, sized to look alike. One of no corners is a circle. */
static const struct
{
  int n_corners;
  double turn;
  double size;
} shapes[] = { { 0, 0, 1 }, { 4, G_PI_4, 1.3 }, { 3, 0, 1.35 }, { 4, 0, 1.3 }, { 3, G_PI, 1.35 } };

static const Hatch hatches[] = {
  HATCH_RISING,  HATCH_RISING | HATCH_FALLING, 0,           HATCH_FALLING,
  HATCH_UPRIGHT, HATCH_UPRIGHT | HATCH_LEVEL,  HATCH_LEVEL,
};

static void
draw_shape (const TzStyle *style, cairo_t *cr, guint32 color, guint number, double x, double y)
{
  gsize shape = number % G_N_ELEMENTS (shapes);
  gboolean hollow = (number / G_N_ELEMENTS (shapes) + (style->monochrome ? shape : 0)) % 2 == 1;
  double radius = MARKER_RADIUS * shapes[shape].size;

  cairo_save (cr);
  cairo_new_path (cr);
  if (shapes[shape].n_corners == 0)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  for (int i = 0; i < shapes[shape].n_corners; i++)
    {
      double angle = shapes[shape].turn + 2 * G_PI * i / shapes[shape].n_corners;

      cairo_line_to (cr, x + radius * sin (angle), y - radius * cos (angle));
    }
  cairo_close_path (cr);

  tz_set_source_color (cr, hollow ? style->background : color, 1);
  cairo_fill_preserve (cr);
  tz_set_source_color (cr, color, 1);
  cairo_set_dash (cr, NULL, 0, 0);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  cairo_restore (cr);
}

void
tz_pen_draw_marker (const TzStyle *style, cairo_t *cr, guint pen, double x, double y)
{
  draw_shape (style, cr, tz_style_get_pen_color (style, pen), pen, x, y);
}

gboolean
tz_pen_marks_lines (const TzStyle *style, guint pen)
{
  return style->monochrome && pen >= TZ_N_PRINT_DASHES;
}

void
tz_pen_draw_line_marker (const TzStyle *style, cairo_t *cr, guint pen, double x, double y)
{
  draw_shape (style, cr, tz_style_get_pen_color (style, pen), pen / TZ_N_PRINT_DASHES - 1, x, y);
}

/* Lines, and not a pattern, which vector files would turn into a blurred picture. */
static void
draw_hatching (cairo_t *cr, Hatch hatch, double distance)
{
  static const double angles[] = { G_PI_4, -G_PI_4, 0, G_PI_2 };
  double left, top, right, bottom;
  int n_lines;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  n_lines = (int) ceil (hypot (right - left, bottom - top) / 2 / distance);

  for (gsize i = 0; i < G_N_ELEMENTS (angles); i++)
    {
      if (!(hatch & 1U << i))
        continue;

      cairo_save (cr);
      cairo_translate (cr, (left + right) / 2, (top + bottom) / 2);
      cairo_rotate (cr, angles[i]);
      for (int line = -n_lines; line <= n_lines; line++)
        {
          cairo_move_to (cr, line * distance, -n_lines * distance);
          cairo_rel_line_to (cr, 0, 2 * n_lines * distance);
        }
      cairo_restore (cr);
    }
  cairo_set_line_width (cr, 0.6);
  cairo_stroke (cr);
}

void
tz_pen_fill (const TzStyle *style, cairo_t *cr, guint pen, gboolean pale)
{
  guint32 color = tz_style_get_pen_color (style, pen);
  guint n_hatches = style->monochrome ? G_N_ELEMENTS (hatches) : TZ_N_COLORS;
  /* When the hatches or colours have run out, they come again on grey or under hatching. */
  guint round = pen == TZ_PEN_FAINT ? 0 : pen / n_hatches;
  cairo_path_t *outline = cairo_copy_path (cr);

  cairo_save (cr);
  tz_set_source_color (cr, style->background, 1);
  cairo_fill_preserve (cr);
  if (pen == TZ_PEN_FAINT)
    tz_set_source_color (cr, color, 0.22);
  else
    tz_set_source_color (cr, color, style->monochrome ? 0.13 * (round % 4) : pale ? 0.4 : 0.8);
  cairo_fill_preserve (cr);

  cairo_save (cr);
  cairo_clip (cr);
  tz_set_source_color (cr, style->text, 1);
  if (pen != TZ_PEN_FAINT && (style->monochrome || round > 0))
    draw_hatching (cr, hatches[(style->monochrome ? pen : round - 1) % G_N_ELEMENTS (hatches)],
                   HATCH_DISTANCE);
  cairo_restore (cr);

  cairo_append_path (cr, outline);
  tz_set_source_color (cr, color, 1);
  cairo_set_line_width (cr, 0.9);
  cairo_stroke (cr);
  cairo_restore (cr);
  cairo_path_destroy (outline);
}
