#include "figure/diagram/tz-form.h"

#include <math.h>

#define PADDING 5.0
#define ORNAMENT TZ_FORM_ORNAMENT
#define POLYGON(cr, ...)                                                                                     \
  trace_polygon (cr, (const double[]){ __VA_ARGS__ }, G_N_ELEMENTS (((const double[]){ __VA_ARGS__ })))

enum
{
  N_SLOTS = 5,
  DASH = 4,
};

static void
trace_polygon (cairo_t *cr, const double *coordinates, gsize length)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i < length; i += 2)
    cairo_line_to (cr, coordinates[i], coordinates[i + 1]);
  cairo_close_path (cr);
}

static void
trace_line (cairo_t *cr, double x0, double y0, double x1, double y1)
{
  cairo_move_to (cr, x0, y0);
  cairo_line_to (cr, x1, y1);
}

static void
trace_arc (cairo_t *cr, double x, double y, double x_radius, double y_radius, double from, double to)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, x_radius, y_radius);
  cairo_arc (cr, 0, 0, 1, from, to);
  cairo_restore (cr);
}

static void
trace_rounded (cairo_t *cr, double width, double height, double largest_radius)
{
  double radius = MIN (MIN (width, height) / 2, largest_radius);

  cairo_arc (cr, width - radius, radius, radius, -G_PI_2, 0);
  cairo_arc (cr, width - radius, height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, radius, height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, radius, radius, radius, G_PI, -G_PI_2);
  cairo_close_path (cr);
}

static void
trace_outline (TzForm form, double w, double h, cairo_t *cr)
{
  switch (form)
    {
    case TZ_FORM_ROUNDED:
      trace_rounded (cr, w, h, ORNAMENT);
      break;
    case TZ_FORM_STADIUM:
      trace_rounded (cr, w, h, h);
      break;
    case TZ_FORM_ELLIPSE:
    case TZ_FORM_STROKED_RING:
      trace_arc (cr, w / 2, h / 2, w / 2, h / 2, 0, 2 * G_PI);
      break;
    case TZ_FORM_DIAMOND:
    case TZ_FORM_HALVED_DIAMOND:
      POLYGON (cr, w / 2, 0, w, h / 2, w / 2, h, 0, h / 2);
      break;
    case TZ_FORM_TRIANGLE:
    case TZ_FORM_DOUBLE_TRIANGLE:
      POLYGON (cr, w / 2, 0, w, h, 0, h);
      break;
    case TZ_FORM_DOME:
      trace_arc (cr, w / 2, h, w / 2, h, G_PI, 2 * G_PI);
      cairo_close_path (cr);
      break;
    case TZ_FORM_GENERATOR:
      cairo_arc (cr, h / 2, h / 2, h / 2, G_PI_2, -G_PI / 6);
      cairo_line_to (cr, w, h / 4);
      cairo_line_to (cr, w, h);
      cairo_close_path (cr);
      break;
    case TZ_FORM_POINTED_BOX:
      POLYGON (cr, 0, h / 2, ORNAMENT, 0, w, 0, w, h, ORNAMENT, h);
      break;
    case TZ_FORM_ROOFED_BOX:
      cairo_rectangle (cr, ORNAMENT, 0, w - 2 * ORNAMENT, h);
      break;
    case TZ_FORM_STACK:
      cairo_rectangle (cr, 0, ORNAMENT / 2, w - ORNAMENT / 2, h - ORNAMENT / 2);
      break;
    default:
      cairo_rectangle (cr, 0, 0, w, h);
    }
}

static void
trace_inner_lines (TzForm form, double w, double h, cairo_t *cr)
{
  switch (form)
    {
    case TZ_FORM_HALVED_DIAMOND:
    case TZ_FORM_HALVED_BOX:
      trace_line (cr, 0, h / 2, w, h / 2);
      break;
    case TZ_FORM_DASH_HALVED_BOX:
      for (int x = 0; x + DASH < w; x += 2 * DASH)
        trace_line (cr, x, h / 2, x + DASH, h / 2);
      break;
    case TZ_FORM_DOUBLE_TRIANGLE:
      trace_line (cr, w / 2, DASH, DASH * w / h / 2, h);
      trace_line (cr, w / 2, DASH, w - DASH * w / h / 2, h);
      break;
    case TZ_FORM_STROKED_RING:
      trace_line (cr, w * 0.76, h * 0.24, w, 0);
      break;
    case TZ_FORM_ROOFED_BOX:
      trace_line (cr, w / 2, 0, 0, ORNAMENT * 1.3);
      trace_line (cr, w / 2, 0, w, ORNAMENT * 1.3);
      break;
    case TZ_FORM_ENVELOPE:
      trace_line (cr, 0, 0, w / 2, ORNAMENT);
      trace_line (cr, w, 0, w / 2, ORNAMENT);
      break;
    case TZ_FORM_CROSSED_BOX:
      /* The diagonals stop short of the text. */
      for (int corner = 0; corner < 4; corner++)
        {
          double x = corner % 2 ? w : 0, y = corner < 2 ? h : 0;

          trace_line (cr, x, y, x + (w / 2 - x) * 2 * ORNAMENT / h, y + (h / 2 - y) * 2 * ORNAMENT / h);
        }
      break;
    case TZ_FORM_NOTCHED_BOX:
      trace_line (cr, w, 0, w - ORNAMENT, h / 2);
      trace_line (cr, w, h, w - ORNAMENT, h / 2);
      break;
    case TZ_FORM_SLOTTED_BOX:
      for (int slot = 1; slot < N_SLOTS; slot++)
        trace_line (cr, w * slot / N_SLOTS, 0, w * slot / N_SLOTS, h);
      break;
    case TZ_FORM_STRIPED_BOX:
      trace_line (cr, ORNAMENT, 0, ORNAMENT, h);
      trace_line (cr, w - ORNAMENT, 0, w - ORNAMENT, h);
      break;
    case TZ_FORM_STACK:
      trace_line (cr, ORNAMENT / 2, ORNAMENT / 2, ORNAMENT / 2, 0);
      trace_line (cr, ORNAMENT / 2, 0, w, 0);
      trace_line (cr, w, 0, w, h - ORNAMENT / 2);
      trace_line (cr, w, h - ORNAMENT / 2, w - ORNAMENT / 2, h - ORNAMENT / 2);
      break;
    default:
      break;
    }
}

void
tz_form_trace (TzForm form, const cairo_rectangle_t *box, gboolean upside_down, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, box->x, upside_down ? box->y + box->height : box->y);
  cairo_scale (cr, 1, upside_down ? -1 : 1);
  cairo_new_sub_path (cr);
  trace_outline (form, box->width, box->height, cr);
  trace_inner_lines (form, box->width, box->height, cr);
  cairo_restore (cr);
}

cairo_rectangle_t
tz_form_fit (TzForm form, gboolean upside_down, const cairo_rectangle_t *text, cairo_rectangle_t *box)
{
  double w = text->width + 2 * PADDING, h = text->height + PADDING;
  /* From the centre. */
  double x_shift = 0, y_shift = 0;

  switch (form)
    {
    case TZ_FORM_ELLIPSE:
    case TZ_FORM_STROKED_RING:
      w = MAX (hypot (text->width, text->height) + PADDING, 2.5 * ORNAMENT);
      h = MAX (MIN (w, text->height * 2.6), w * 0.6);
      w = MAX (w, text->width / sqrt (1 - pow (text->height / h, 2)) + PADDING);
      break;
    case TZ_FORM_DIAMOND:
    case TZ_FORM_HALVED_DIAMOND:
      h = MAX (text->height * 2, text->height + 2 * ORNAMENT);
      w = text->width * h / (h - text->height * 0.95) + PADDING;
      break;
    case TZ_FORM_TRIANGLE:
    case TZ_FORM_DOUBLE_TRIANGLE:
      h = text->height + 2 * ORNAMENT;
      w = MAX (text->width * h / (h - text->height) + PADDING, h);
      w += form == TZ_FORM_DOUBLE_TRIANGLE ? 1.5 * DASH * w / h : 0;
      y_shift = ORNAMENT - 1;
      break;
    case TZ_FORM_DOME:
      h = text->height + ORNAMENT;
      w = MAX (text->width / sqrt (1 - pow ((text->height + 1) / h, 2)) + PADDING, 1.6 * h);
      y_shift = ORNAMENT / 2 - 1;
      break;
    case TZ_FORM_GENERATOR:
      h = h * 4 / 3;
      w += h / 3;
      x_shift = h / 6;
      y_shift = h / 8;
      break;
    case TZ_FORM_POINTED_BOX:
    case TZ_FORM_NOTCHED_BOX:
    case TZ_FORM_STRIPED_BOX:
      w += 2 * ORNAMENT;
      break;
    case TZ_FORM_ROOFED_BOX:
    case TZ_FORM_ENVELOPE:
      w += 2 * ORNAMENT;
      h += ORNAMENT;
      y_shift = ORNAMENT / 2;
      break;
    case TZ_FORM_CROSSED_BOX:
      h += 2 * ORNAMENT;
      break;
    case TZ_FORM_ROUNDED:
      w += PADDING;
      break;
    case TZ_FORM_STADIUM:
      w += h / 2;
      break;
    default:
      break;
    }

  *box = (cairo_rectangle_t){ 0, 0, ceil (w), ceil (h) };
  return (cairo_rectangle_t){ (box->width - text->width) / 2 + x_shift,
                              (box->height - text->height) / 2 + (upside_down ? -y_shift : y_shift),
                              text->width, text->height };
}
