#include "figure/tz-marks.h"

#include "figure/tz-pen.h"

#define BAND_OPACITY 0.34
/* In pixels. Steps whose corners are closer than this are drawn thinner, or they would blot. */
#define CROWDED_POINT_DISTANCE 1.5
#define LEAST_MARKER_DISTANCE 10.0
#define LINE_MARKER_DISTANCE 90.0
#define ERROR_CAP 3.0
/* How far a marker or a line's width may reach out of the plot. */
#define OVERHANG 4.5

typedef struct
{
  const TzLayout *layout;
  const TzPanel *panel;
  cairo_t *cr;
} Canvas;

static void
draw_band (const Canvas *canvas, const TzCurve *curve, const TzTrace *trace)
{
  const TzStyle *style = canvas->layout->style;

  for (guint i = 0; i < trace->band->len; i++)
    {
      const TzSpread *spread = &g_array_index (trace->band, TzSpread, i);
      double left = tz_layout_place_x (canvas->layout, spread->start);
      double right = tz_layout_place_x (canvas->layout, spread->end);
      double top = tz_panel_place_y (canvas->panel, curve, spread->high);
      /* However brief a peak was, it shows. */
      double width = MAX (right - left, 1 / canvas->layout->scale);

      cairo_rectangle (canvas->cr, (left + right - width) / 2, top, width,
                       tz_panel_place_y (canvas->panel, curve, spread->low) - top);
    }

  /* Bands add up, and must not drown the lines. */
  tz_set_source_color (canvas->cr, tz_style_get_pen_color (style, curve->pen),
                       BAND_OPACITY * (style->monochrome ? 0.7 : 1) / pow (canvas->panel->curves->len, 0.7));
  cairo_fill (canvas->cr);
}

/* The markers of different pens take turns, so that lines that run together still show theirs. */
static void
mark_line (const Canvas *canvas, const TzCurve *curve, const TzTrace *trace)
{
  double next = canvas->panel->plot.x + LINE_MARKER_DISTANCE * (0.1 + fmod (curve->pen * 0.618, 1));

  for (guint i = 1; i < trace->line->len; i++)
    {
      const TzTracePoint *point = &g_array_index (trace->line, TzTracePoint, i);
      double left = tz_layout_place_x (canvas->layout, point[-1].time);
      double right = tz_layout_place_x (canvas->layout, point->time);

      while (next < right)
        {
          double value = point[-1].value + (point->value - point[-1].value) * (next - left) / (right - left);

          tz_pen_draw_line_marker (canvas->layout->style, canvas->cr, curve->pen, next,
                                   tz_panel_place_y (canvas->panel, curve, value));
          next += LINE_MARKER_DISTANCE;
        }
    }
}

static void
draw_line (const Canvas *canvas, const TzCurve *curve, const TzTrace *trace)
{
  const TzStyle *style = canvas->layout->style;
  cairo_t *cr = canvas->cr;
  double x = 0;
  double y = 0;

  for (guint i = 0; i < trace->line->len; i++)
    {
      const TzTracePoint *point = &g_array_index (trace->line, TzTracePoint, i);

      x = tz_layout_place_x (canvas->layout, point->time);
      y = tz_panel_place_y (canvas->panel, curve, point->value);
      if (point->detached)
        cairo_move_to (cr, x, y);
      else
        cairo_line_to (cr, x, y);
    }

  tz_style_use_pen (style, cr, curve->pen);
  if (curve->kind == TZ_CURVE_STEPS && x - canvas->panel->plot.x < trace->line->len * CROWDED_POINT_DISTANCE)
    cairo_set_line_width (cr, style->line_width * 2 / 3);
  cairo_stroke (cr);

  /* A run that took no time has a value, but no line to show it. */
  if (trace->line->len > 0 && x - canvas->panel->plot.x < style->line_width)
    tz_pen_draw_marker (style, cr, curve->pen, x, y);
  else if (tz_pen_marks_lines (style, curve->pen))
    mark_line (canvas, curve, trace);
}

static gboolean
place_point (const Canvas *canvas, const TzCurve *curve, guint index, double *x, double *y)
{
  const TzDatum *datum = index < curve->data->len ? tz_curve_get (curve, index) : NULL;

  if (!datum || !isfinite (datum->x) || !isfinite (datum->y))
    return FALSE;

  *x = tz_layout_place_x (canvas->layout, datum->x);
  *y = tz_panel_place_y (canvas->panel, curve, datum->y);

  return TRUE;
}

/* The harmonic mean of the slopes on both sides, or 0 at a peak, keeps a curve from overshooting. NAN at
 * an end. */
static double
get_slope (const Canvas *canvas, const TzCurve *curve, guint index, double x, double y)
{
  double other_x, other_y;
  double before = (double) NAN;
  double after = (double) NAN;

  if (index > 0 && place_point (canvas, curve, index - 1, &other_x, &other_y) && other_x < x)
    before = (y - other_y) / (x - other_x);
  if (place_point (canvas, curve, index + 1, &other_x, &other_y) && other_x > x)
    after = (other_y - y) / (other_x - x);

  if (isnan (before) || isnan (after))
    return (double) NAN;

  return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

/* The first and last pieces are parabolas, which go on bending as their neighbours do. */
static void
add_smooth_piece (const Canvas *canvas, const TzCurve *curve, guint index, double x, double y)
{
  double last_x, last_y, third, secant, first, second;

  cairo_get_current_point (canvas->cr, &last_x, &last_y);
  third = (x - last_x) / 3;
  secant = third > 0 ? (y - last_y) / (x - last_x) : 0;
  first = get_slope (canvas, curve, index - 1, last_x, last_y);
  second = get_slope (canvas, curve, index, x, y);
  if (isnan (first))
    first = isnan (second) ? secant : 2 * secant - second;
  if (isnan (second))
    second = 2 * secant - first;

  cairo_curve_to (canvas->cr, last_x + third, last_y + third * first, x - third, y - third * second, x, y);
}

static void
use_line_pen (const TzStyle *style, cairo_t *cr, const TzCurve *curve)
{
  static const double dashes[] = { 6, 3 };

  tz_style_use_pen (style, cr, curve->pen);
  /* Markers tell these apart, and a reference curve is the one that is dashed. */
  if (!curve->series)
    cairo_set_dash (cr, dashes, curve->kind == TZ_CURVE_SMOOTH ? G_N_ELEMENTS (dashes) : 0, 0);
}

static void
join_points (const Canvas *canvas, const TzCurve *curve)
{
  double x, y, last_x, last_y;

  for (guint i = 0; i < curve->data->len; i++)
    {
      if (!place_point (canvas, curve, i, &x, &y))
        continue;

      if (i == 0 || !place_point (canvas, curve, i - 1, &last_x, &last_y))
        cairo_move_to (canvas->cr, x, y);
      else if (curve->kind == TZ_CURVE_SMOOTH)
        add_smooth_piece (canvas, curve, i, x, y);
      else
        cairo_line_to (canvas->cr, x, y);
    }
  use_line_pen (canvas->layout->style, canvas->cr, curve);
  cairo_stroke (canvas->cr);
}

static void
draw_error_bar (const Canvas *canvas, const TzCurve *curve, const TzDatum *datum, double x)
{
  double top = tz_panel_place_y (canvas->panel, curve, datum->y + datum->error);
  double bottom = tz_panel_place_y (canvas->panel, curve, datum->y - datum->error);
  cairo_t *cr = canvas->cr;

  cairo_move_to (cr, x, top);
  cairo_line_to (cr, x, bottom);
  cairo_move_to (cr, x - ERROR_CAP, top);
  cairo_rel_line_to (cr, 2 * ERROR_CAP, 0);
  cairo_move_to (cr, x - ERROR_CAP, bottom);
  cairo_rel_line_to (cr, 2 * ERROR_CAP, 0);
  use_line_pen (canvas->layout->style, cr, curve);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

static void
draw_points (const Canvas *canvas, const TzCurve *curve)
{
  gboolean crowded = curve->data->len * LEAST_MARKER_DISTANCE > canvas->panel->plot.width;
  double x, y;

  if (curve->kind != TZ_CURVE_MARKERS)
    join_points (canvas, curve);
  if (curve->kind == TZ_CURVE_SMOOTH || (curve->kind == TZ_CURVE_PERCENT && crowded))
    return;

  for (guint i = 0; i < curve->data->len; i++)
    if (place_point (canvas, curve, i, &x, &y))
      {
        if (tz_curve_get (curve, i)->error > 0)
          draw_error_bar (canvas, curve, tz_curve_get (curve, i), x);
        tz_pen_draw_marker (canvas->layout->style, canvas->cr, curve->pen, x, y);
      }
}

static void
draw_boxes (const Canvas *canvas, const TzCurve *curve)
{
  cairo_rectangle_t box;

  for (guint i = 0; i < curve->data->len; i++)
    if (tz_layout_place_box (canvas->layout, canvas->panel, curve, tz_curve_get (curve, i), &box)
        && box.height > 0)
      cairo_rectangle (canvas->cr, box.x, box.y, box.width, box.height);
  tz_pen_fill (canvas->layout->style, canvas->cr, curve->pen, curve->kind != TZ_CURVE_BARS);
}

void
tz_marks_draw (const TzLayout *layout, const TzPanel *panel, cairo_t *cr)
{
  const Canvas canvas = { layout, panel, cr };
  const cairo_rectangle_t *plot = &panel->plot;

  /* Upright and level edges are sharp, and quick, on whole pixels. Vector files ignore this. */
  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_rectangle (cr, plot->x - OVERHANG, plot->y, plot->width + 2 * OVERHANG, plot->height);
  cairo_clip (cr);
  for (guint i = 0; i < panel->curves->len; i++)
    draw_band (&canvas, panel->curves->pdata[i], panel->traces->pdata[i]);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  cairo_set_miter_limit (cr, 1.5);
  for (guint i = 0; i < panel->curves->len; i++)
    {
      const TzCurve *curve = panel->curves->pdata[i];

      cairo_save (cr);
      if (curve->series)
        draw_line (&canvas, curve, panel->traces->pdata[i]);
      else if (tz_curve_has_boxes (curve))
        draw_boxes (&canvas, curve);
      else
        draw_points (&canvas, curve);
      cairo_restore (cr);
    }
  cairo_restore (cr);
}

void
tz_marks_draw_sample (const TzCurve *curve, const TzStyle *style, cairo_t *cr, double x, double y,
                      double length)
{
  cairo_save (cr);
  if (tz_curve_has_boxes (curve))
    {
      double height = curve->thickness * style->font_size * 1.1;

      cairo_rectangle (cr, x, y - height / 2, length, height);
      tz_pen_fill (style, cr, curve->pen, curve->kind != TZ_CURVE_BARS);
    }
  else if (curve->kind != TZ_CURVE_MARKERS)
    {
      use_line_pen (style, cr, curve);
      /* A thin line's colour is hard to make out. */
      if (curve->series && !style->monochrome)
        cairo_set_line_width (cr, style->line_width * 1.5);
      cairo_move_to (cr, x, y);
      cairo_rel_line_to (cr, length, 0);
      cairo_stroke (cr);
    }

  if (curve->series && tz_pen_marks_lines (style, curve->pen))
    tz_pen_draw_line_marker (style, cr, curve->pen, x + length * 0.85, y);
  else if (!curve->series && !tz_curve_has_boxes (curve) && curve->kind != TZ_CURVE_SMOOTH)
    tz_pen_draw_marker (style, cr, curve->pen, x + length / 2, y);
  cairo_restore (cr);
}
