#include "figure/tz-figure-file.h"

#include "figure/tz-drawing.h"

static void
draw (gconstpointer figure, cairo_t *cr, double width, double height)
{
  tz_figure_draw (figure, tz_style_get_light (), cr, width, height);
}

gboolean
tz_figure_check_file_name (GFile *file, GError **error)
{
  return tz_image_format_for_file (file, NULL, error);
}

gboolean
tz_figure_save (const TzFigure *self, GFile *file, GError **error)
{
  double height = tz_figure_measure_height (self, tz_style_get_light (),
                                            TZ_PAGE_WIDTH * TZ_PIXELS_PER_MILLIMETRE);
  g_autoptr (TzDrawing) drawing = tz_drawing_new (TZ_PAGE_WIDTH, height / TZ_PIXELS_PER_MILLIMETRE, draw,
                                                  (gpointer) self, NULL);

  return tz_drawing_save (drawing, file, error);
}
