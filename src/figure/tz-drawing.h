/* A picture of a fixed size on paper, be it a chart or a page of a diagram, and its forms as a file. */

#pragma once

#include "figure/tz-style.h"

#include <gio/gio.h>

#define TZ_MILLIMETRES_PER_INCH 25.4
#define TZ_PIXELS_PER_MILLIMETRE (TZ_PIXELS_PER_INCH / TZ_MILLIMETRES_PER_INCH)
/* In millimetres: an A4 page less the margins that lab reports have. */
#define TZ_PAGE_WIDTH 165.0

#define TZ_DRAWING_ERROR (tz_drawing_error_quark ())

typedef enum
{
  TZ_DRAWING_ERROR_UNKNOWN_FORMAT,
  TZ_DRAWING_ERROR_CANNOT_DRAW,
} TzDrawingError;

typedef enum
{
  /* At 300 dpi, which the file records; at less if it would be too large to open. */
  TZ_IMAGE_PNG,
  TZ_IMAGE_SVG,
  TZ_IMAGE_PDF,
} TzImageFormat;

/* Fills the rectangle from (0, 0), background included. Here lengths are in pixels of 1/96 inch. */
typedef void (*TzDrawFunc) (gconstpointer data, cairo_t *cr, double width, double height);

typedef struct
{
  /* In millimetres. */
  double width;
  double height;

  TzDrawFunc draw;
  gpointer data;
  GDestroyNotify free_data;
} TzDrawing;

GQuark tz_drawing_error_quark (void);

/* `free_data` may be NULL. */
TzDrawing *tz_drawing_new (double width, double height, TzDrawFunc draw, gpointer data,
                           GDestroyNotify free_data);
void tz_drawing_free (TzDrawing *self);

void tz_drawing_draw (const TzDrawing *self, cairo_t *cr);

GBytes *tz_drawing_encode (const TzDrawing *self, TzImageFormat format, GError **error);

/* From the file's extension. `format` may be NULL, to tell a mistake before a long run. */
gboolean tz_image_format_for_file (GFile *file, TzImageFormat *format, GError **error);

/* In the format that the extension names. On failure an existing file stays as it was. */
gboolean tz_drawing_save (const TzDrawing *self, GFile *file, GError **error);
gboolean tz_drawing_save_pages (TzDrawing *const *pages, guint n_pages, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzDrawing, tz_drawing_free)
