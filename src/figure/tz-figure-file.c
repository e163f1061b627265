#include "figure/tz-figure-file.h"

#include "files/tz-bytes.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>
#include <zlib.h>

#define MILLIMETRES_PER_INCH 25.4
#define POINTS_PER_PIXEL (72 / TZ_PIXELS_PER_INCH)
#define PNG_DOTS_PER_INCH 300
/* 165 mm: an A4 page less the margins that lab reports have. */
#define PAGE_WIDTH 624.0

typedef cairo_status_t (*Encoder) (const TzFigure *figure, double height, GByteArray *bytes);

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);

  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
draw_scaled (const TzFigure *figure, cairo_surface_t *surface, double scale, double height)
{
  cairo_t *cr = cairo_create (surface);
  cairo_status_t status;

  cairo_scale (cr, scale, scale);
  tz_figure_draw (figure, tz_style_get_light (), cr, PAGE_WIDTH, height);
  status = cairo_status (cr);
  cairo_destroy (cr);

  return status;
}

/* Cairo records no resolution, and a word processor then shows the picture three times too large. The chunk
 * that holds it goes after the signature and the header chunk, whose sizes are fixed. */
static void
record_resolution (GByteArray *png)
{
  const guint position = 8 + 25;
  const guint32 dots_per_metre = GUINT32_TO_BE (
      (guint32) lround (PNG_DOTS_PER_INCH * 1000 / MILLIMETRES_PER_INCH));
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

static cairo_status_t
encode_png (const TzFigure *figure, double height, GByteArray *bytes)
{
  double scale = PNG_DOTS_PER_INCH / TZ_PIXELS_PER_INCH;
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) (PAGE_WIDTH * scale),
                                                         (int) (height * scale));
  cairo_status_t status = draw_scaled (figure, surface, scale, height);

  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  if (status == CAIRO_STATUS_SUCCESS)
    record_resolution (bytes);
  cairo_surface_destroy (surface);

  return status;
}

/* Takes the surface over. */
static cairo_status_t
draw_page (const TzFigure *figure, cairo_surface_t *surface, double height)
{
  cairo_status_t status = draw_scaled (figure, surface, POINTS_PER_PIXEL, height);

  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);

  return status;
}

static cairo_status_t
encode_svg (const TzFigure *figure, double height, GByteArray *bytes)
{
  cairo_surface_t *surface = cairo_svg_surface_create_for_stream (
      append_bytes, bytes, PAGE_WIDTH * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL);

  /* The default differs between versions of Cairo. */
  cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);

  return draw_page (figure, surface, height);
}

static cairo_status_t
encode_pdf (const TzFigure *figure, double height, GByteArray *bytes)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_bytes, bytes, PAGE_WIDTH * POINTS_PER_PIXEL, height * POINTS_PER_PIXEL);

  return draw_page (figure, surface, height);
}

static Encoder
find_encoder (GFile *file, GError **error)
{
  static const struct
  {
    const char *extension;
    Encoder encode;
  } formats[] = { { ".png", encode_png }, { ".svg", encode_svg }, { ".pdf", encode_pdf } };
  g_autofree char *name = g_file_get_parse_name (file);
  const char *extension = strrchr (name, '.');

  for (gsize i = 0; extension && i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (extension, formats[i].extension) == 0)
      return formats[i].encode;

  g_set_error (error, TZ_FIGURE_ERROR, TZ_FIGURE_ERROR_UNKNOWN_FORMAT,
               _("Cannot save a chart as “%s”: the name must end in .png, .svg or .pdf."), name);

  return NULL;
}

gboolean
tz_figure_check_file_name (GFile *file, GError **error)
{
  return find_encoder (file, error) != NULL;
}

gboolean
tz_figure_save (const TzFigure *self, GFile *file, GError **error)
{
  Encoder encode = find_encoder (file, error);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (GBytes) contents = NULL;
  cairo_status_t status;

  if (!encode)
    return FALSE;

  status = encode (self, tz_figure_measure_height (self, tz_style_get_light (), PAGE_WIDTH), bytes);
  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error (error, TZ_FIGURE_ERROR, TZ_FIGURE_ERROR_CANNOT_DRAW,
                   _("Cannot draw the chart: %s"), cairo_status_to_string (status));
      return FALSE;
    }

  contents = g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  if (!tz_bytes_write (file, contents, error))
    {
      g_autofree char *name = g_file_get_parse_name (file);

      tz_bytes_prefix_write_error (error, name);
      return FALSE;
    }

  return TRUE;
}
