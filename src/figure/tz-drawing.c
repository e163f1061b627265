#include "figure/tz-drawing.h"

#include "files/tz-bytes.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <png.h>
#include <string.h>
#include <zlib.h>

#define POINTS_PER_INCH 72.0
#define PNG_DOTS_PER_INCH 300.0
/* Cairo's images end at 32767 dots a side. */
#define LONGEST_PNG_SIDE 32000.0
#define MOST_PNG_DOTS 1e8

typedef struct
{
  TzDrawing *const *pages;
  guint n_pages;
  /* In inches, with the pages one under another. */
  double width;
  double height;
} Stack;

G_DEFINE_QUARK (tz_drawing_error, tz_drawing_error)

TzDrawing *
tz_drawing_new (double width, double height, TzDrawFunc draw, gpointer data, GDestroyNotify free_data)
{
  TzDrawing self = { width, height, draw, data, free_data };

  return g_memdup2 (&self, sizeof self);
}

void
tz_drawing_free (TzDrawing *self)
{
  if (self->free_data)
    self->free_data (self->data);
  g_free (self);
}

void
tz_drawing_draw (const TzDrawing *self, cairo_t *cr)
{
  cairo_save (cr);
  self->draw (self->data, cr, self->width * TZ_PIXELS_PER_MILLIMETRE,
              self->height * TZ_PIXELS_PER_MILLIMETRE);
  cairo_restore (cr);
}

static Stack
stack_pages (TzDrawing *const *pages, guint n_pages)
{
  Stack stack = { .pages = pages, .n_pages = n_pages };

  for (guint i = 0; i < n_pages; i++)
    {
      stack.width = MAX (stack.width, pages[i]->width / TZ_MILLIMETRES_PER_INCH);
      stack.height += pages[i]->height / TZ_MILLIMETRES_PER_INCH;
    }

  return stack;
}

static cairo_status_t
draw_stack (const Stack *stack, cairo_surface_t *surface, double units_per_inch)
{
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  tz_set_source_color (cr, tz_style_get_light ()->background, 1);
  cairo_paint (cr);
  cairo_scale (cr, units_per_inch / TZ_PIXELS_PER_INCH, units_per_inch / TZ_PIXELS_PER_INCH);
  for (guint i = 0; i < stack->n_pages; i++)
    {
      tz_drawing_draw (stack->pages[i], cr);
      cairo_translate (cr, 0, stack->pages[i]->height * TZ_PIXELS_PER_MILLIMETRE);
    }
  status = cairo_status (cr);
  cairo_destroy (cr);

  return status;
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

/* Without a resolution, which libpng's plain call does not record, a word processor shows the picture three
 * times too large. The chunk that holds it goes after the signature and the header chunk, whose sizes are
 * fixed. */
static void
record_resolution (GByteArray *png, double dots_per_inch)
{
  const guint position = 8 + 25;
  const guint32 dots_per_metre = GUINT32_TO_BE (
      (guint32) lround (dots_per_inch * 1000 / TZ_MILLIMETRES_PER_INCH));
  /* The data's length, the type, the resolution across and down, its unit, and a checksum. */
  guint8 chunk[21] = { 0, 0, 0, 9, 'p', 'H', 'Y', 's', [16] = 1 };
  guint32 checksum;

  memcpy (chunk + 8, &dots_per_metre, sizeof dots_per_metre);
  memcpy (chunk + 12, &dots_per_metre, sizeof dots_per_metre);
  checksum = GUINT32_TO_BE ((guint32) crc32 (0, chunk + 4, 13));
  memcpy (chunk + 17, &checksum, sizeof checksum);

  g_byte_array_set_size (png, png->len + sizeof chunk);
  memmove (png->data + position + sizeof chunk, png->data + position, png->len - sizeof chunk - position);
  memcpy (png->data + position, chunk, sizeof chunk);
}

/* Takes the surface over, and gives the first failure. */
static cairo_status_t
finish (cairo_surface_t *surface, cairo_status_t status)
{
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  return status;
}

/* Cairo's own writer tries every filter on every row, which took most of the time of a whole document. */
static cairo_status_t
compress_image (cairo_surface_t *surface, GByteArray *bytes)
{
  png_image image = {
    .version = PNG_IMAGE_VERSION,
    .width = cairo_image_surface_get_width (surface),
    .height = cairo_image_surface_get_height (surface),
    .format = PNG_FORMAT_RGB,
    .flags = PNG_IMAGE_FLAG_FAST,
  };
  gsize n_dots = (gsize) image.width * image.height;
  g_autofree guint8 *samples = g_malloc_n (n_dots, 3);
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX (image);
  g_autofree guint8 *compressed = g_malloc (size);
  const guint32 *dots;

  /* Rows of four-byte dots have no padding. */
  cairo_surface_flush (surface);
  dots = (gconstpointer) cairo_image_surface_get_data (surface);
  for (gsize i = 0; i < n_dots; i++)
    {
      samples[3 * i] = (guint8) (dots[i] >> 16);
      samples[3 * i + 1] = (guint8) (dots[i] >> 8);
      samples[3 * i + 2] = (guint8) dots[i];
    }

  if (!png_image_write_to_memory (&image, compressed, &size, FALSE, samples, 0, NULL))
    return CAIRO_STATUS_PNG_ERROR;

  return append_bytes (bytes, compressed, (guint) size);
}

static cairo_status_t
encode_png (const Stack *stack, GByteArray *bytes)
{
  double dots_per_inch = fmin (PNG_DOTS_PER_INCH, fmin (LONGEST_PNG_SIDE / MAX (stack->width, stack->height),
                                                        sqrt (MOST_PNG_DOTS / stack->width / stack->height)));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24,
                                                         (int) lround (stack->width * dots_per_inch),
                                                         (int) lround (stack->height * dots_per_inch));
  cairo_status_t status = draw_stack (stack, surface, dots_per_inch);

  if (status == CAIRO_STATUS_SUCCESS)
    status = compress_image (surface, bytes);
  if (status == CAIRO_STATUS_SUCCESS)
    record_resolution (bytes, dots_per_inch);

  return finish (surface, status);
}

static cairo_status_t
encode_svg (const Stack *stack, GByteArray *bytes)
{
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
      append_bytes, bytes, stack->width * POINTS_PER_INCH, stack->height * POINTS_PER_INCH);

  /* The default differs between versions of Cairo. */
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);

  return finish (surface, draw_stack (stack, surface, POINTS_PER_INCH));
}

static cairo_status_t
encode_pdf (const Stack *stack, GByteArray *bytes)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (append_bytes, bytes, 1, 1);
  cairo_status_t status = CAIRO_STATUS_SUCCESS;

  for (guint i = 0; i < stack->n_pages && status == CAIRO_STATUS_SUCCESS; i++)
    {
      Stack page = stack_pages (stack->pages + i, 1);

      cairo_pdf_surface_set_size (surface, page.width * POINTS_PER_INCH, page.height * POINTS_PER_INCH);
      status = draw_stack (&page, surface, POINTS_PER_INCH);
      cairo_surface_show_page (surface);
    }

  return finish (surface, status);
}

static const struct
{
  const char *extension;
  cairo_status_t (*encode) (const Stack *stack, GByteArray *bytes);
} formats[] = {
  [TZ_IMAGE_PNG] = { ".png", encode_png },
  [TZ_IMAGE_SVG] = { ".svg", encode_svg },
  [TZ_IMAGE_PDF] = { ".pdf", encode_pdf },
};

/* A PDF gets a page for each; in the other formats they stand one under another. */
static GBytes *
encode_pages (TzDrawing *const *pages, guint n_pages, TzImageFormat format, GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  Stack stack = stack_pages (pages, n_pages);
  cairo_status_t status;

  g_return_val_if_fail (n_pages > 0, NULL);

  status = formats[format].encode (&stack, bytes);
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, TZ_DRAWING_ERROR, TZ_DRAWING_ERROR_CANNOT_DRAW, _ ("Cannot draw the figure: %s"),
                   cairo_status_to_string (status));
      return NULL;
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
tz_drawing_encode (const TzDrawing *self, TzImageFormat format, GError **error)
{
  return encode_pages ((TzDrawing *const *) &self, 1, format, error);
}

gboolean
tz_image_format_for_file (GFile *file, TzImageFormat *format, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  const char *extension = strrchr (name, '.');

  for (gsize i = 0; extension && i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (extension, formats[i].extension) == 0)
      {
        if (format)
          *format = (TzImageFormat) i;
        return TRUE;
      }

  g_set_error (error, TZ_DRAWING_ERROR, TZ_DRAWING_ERROR_UNKNOWN_FORMAT,
               _ ("Cannot save a picture as “%s”: the name must end in .png, .svg or .pdf."), name);

  return FALSE;
}

gboolean
tz_drawing_save_pages (TzDrawing *const *pages, guint n_pages, GFile *file, GError **error)
{
  g_autoptr (GBytes) contents = NULL;
  TzImageFormat format;

  if (!tz_image_format_for_file (file, &format, error))
    return FALSE;
  contents = encode_pages (pages, n_pages, format, error);
  if (!contents)
    return FALSE;

  if (!tz_bytes_write (file, contents, error))
    {
      g_autofree char *name = g_file_get_parse_name (file);

      tz_bytes_prefix_write_error (error, name);
      return FALSE;
    }

  return TRUE;
}

gboolean
tz_drawing_save (const TzDrawing *self, GFile *file, GError **error)
{
  return tz_drawing_save_pages ((TzDrawing *const *) &self, 1, file, error);
}
