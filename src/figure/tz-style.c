#include "figure/tz-style.h"

/* The palettes follow Okabe and Ito's for colour-blind readers, less the yellow that is lost on white. */
static const TzStyle light = {
  .font_family = "sans-serif",
  .font_size = 12,
  .line_width = 1.5,
  .background = 0xffffff,
  .text = 0x1c1c1c,
  .faint = 0x666666,
  .grid = 0xe4e4e4,
  .palette = { 0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x222222, 0x882255 },
};

static const TzStyle dark = {
  .font_family = "sans-serif",
  .font_size = 12,
  .line_width = 1.5,
  .background = 0x1e1e1e,
  .text = 0xeeeeee,
  .faint = 0xa4a4a4,
  .grid = 0x383838,
  .palette = { 0x3d9be0, 0xf07828, 0x1fbf92, 0xe39bc4, 0xf0d442, 0xa3dcff, 0xeeeeee, 0xc2497f },
};

static const TzStyle print = {
  .font_family = "Times New Roman, serif",
  .font_size = 44 / 3.0,
  .line_width = 1.3,
  .monochrome = TRUE,
  .background = 0xffffff,
  .grid = 0xdddddd,
};

static const struct
{
  int length;
  double dashes[6];
} patterns[] = {
  { 0 },
  { 2, { 6, 3 } },
  { 2, { 2, 2.5 } },
  { 4, { 8, 2.5, 2, 2.5 } },
  { 2, { 13, 4 } },
  { 6, { 7, 2, 2, 2, 2, 2 } },
};

const TzStyle *
tz_style_get_light (void)
{
  return &light;
}

const TzStyle *
tz_style_get_dark (void)
{
  return &dark;
}

const TzStyle *
tz_style_get_print (void)
{
  return &print;
}

guint32
tz_style_get_pen_color (const TzStyle *self, guint pen)
{
  return pen == TZ_PEN_FAINT ? self->faint : self->palette[pen % TZ_N_COLORS];
}

void
tz_style_use_pen (const TzStyle *self, cairo_t *cr, guint pen)
{
  gsize pattern = self->monochrome ? pen % TZ_N_PRINT_DASHES : pen / TZ_N_COLORS % G_N_ELEMENTS (patterns);

  tz_set_source_color (cr, tz_style_get_pen_color (self, pen), 1);
  cairo_set_dash (cr, patterns[pattern].dashes, patterns[pattern].length, 0);
  cairo_set_line_width (cr, self->line_width);
}

void
tz_set_source_color (cairo_t *cr, guint32 color, double opacity)
{
  cairo_set_source_rgba (cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0,
                         opacity);
}
