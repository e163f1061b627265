/* How figures look. Lengths, here and in the whole layer, are in pixels of 1/96 inch. */

#pragma once

#include <cairo.h>
#include <glib.h>

#define TZ_PIXELS_PER_INCH 96.0

enum
{
  TZ_N_COLORS = 8,
  TZ_N_PRINT_DASHES = 4,
};

/* The pen for what matters less than the rest. */
#define TZ_PEN_FAINT G_MAXUINT

/* Colours are 0xRRGGBB. Copy a style to change a part of it. */
typedef struct
{
  const char *font_family;
  double font_size;
  double line_width;
  /* Dashes, hatching and markers tell things apart, and colour does not. */
  gboolean monochrome;

  guint32 background;
  guint32 text;
  /* Axes, marks and notes. */
  guint32 faint;
  guint32 grid;
  guint32 palette[TZ_N_COLORS];
} TzStyle;

const TzStyle *tz_style_get_light (void);
const TzStyle *tz_style_get_dark (void);
/* Black on white, in a serif font. */
const TzStyle *tz_style_get_print (void);

/* A pen is a colour and, once the colours have run out, a dash pattern. They are numbered from 0. */
guint32 tz_style_get_pen_color (const TzStyle *self, guint pen);
void tz_style_use_pen (const TzStyle *self, cairo_t *cr, guint pen);

void tz_set_source_color (cairo_t *cr, guint32 color, double opacity);
