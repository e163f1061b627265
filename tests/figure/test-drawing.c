#include "samples.h"

#include "figure/tz-layout.h"

#include <string.h>

typedef struct
{
  GFile *folder;
  GFile *file;
  /* The drawing owns the figure. */
  TzFigure *figure;
  TzDrawing *drawing;
} Fixture;

/* One peak, a millionth of the run long, in a queue that is otherwise empty. */
static void
set_up (Fixture *fixture, gconstpointer name)
{
  g_autofree char *path = g_dir_make_tmp (NULL, NULL);
  g_autoptr (TzReport) report = samples_new_report (0, 1e6);
  TzSeries *series = samples_add_walk (report, TZ_SERIES_QUEUE, "<b>A&B", 1000000, 1);

  for (gsize i = 0; i < series->n_segments; i++)
    series->segments[i] = (TzSegment){ .start = i, .high = i == 345678 ? 10 : 0 };

  fixture->folder = g_file_new_for_path (path);
  fixture->file = g_file_get_child (fixture->folder, name);
  fixture->figure = samples_new_first (report);
  fixture->drawing = tz_figure_to_drawing (fixture->figure, tz_style_get_light (), TZ_PAGE_WIDTH, 0);
  g_assert_true (g_file_set_contents (g_file_peek_path (fixture->file), "old", -1, NULL));
}

/* The folder can be deleted only if saving left nothing else in it. */
static void
tear_down (Fixture *fixture, gconstpointer name)
{
  g_assert_true (g_file_delete (fixture->file, NULL, NULL));
  g_assert_true (g_file_delete (fixture->folder, NULL, NULL));
  g_object_unref (fixture->file);
  g_object_unref (fixture->folder);
  tz_drawing_free (fixture->drawing);
}

static char *
save_and_load (Fixture *fixture, GError **error)
{
  gboolean saved = tz_drawing_save (fixture->drawing, fixture->file, error);
  char *contents = NULL;

  g_assert_true (saved == (error == NULL));
  g_assert_true (g_file_load_contents (fixture->file, NULL, &contents, NULL, NULL, NULL));

  return contents;
}

static gboolean
has_blue_near (cairo_surface_t *image, int x, int y)
{
  const guint32 *row = (const guint32 *) (cairo_image_surface_get_data (image)
                                          + (gsize) y * cairo_image_surface_get_stride (image));

  for (int i = x - 8; i <= x + 8; i++)
    if ((row[i] & 0xff) > (row[i] >> 16 & 0xff) + 30)
      return TRUE;

  return FALSE;
}

static void
test_png (Fixture *fixture, gconstpointer name)
{
  /* 11811 dots to the metre both ways, and the checksum. */
  static const char resolution[] = "\0\0\0\x09pHYs\0\0\x2e\x23\0\0\x2e\x23\x01\x78\xa5\x3f\x76";
  const TzStyle *style = tz_style_get_light ();
  g_autofree char *contents = save_and_load (fixture, NULL);
  cairo_surface_t *image = cairo_image_surface_create_from_png (g_file_peek_path (fixture->file));
  g_autoptr (TzLayout) layout = tz_layout_new (fixture->figure, style,
                                               TZ_PAGE_WIDTH * TZ_PIXELS_PER_MILLIMETRE,
                                               fixture->drawing->height * TZ_PIXELS_PER_MILLIMETRE);
  double scale = 300 / TZ_PIXELS_PER_INCH;
  int y = (int) (tz_axis_place (&layout->panels[0].value_axis, 9.9) * scale);

  g_assert_cmpmem (contents + 33, sizeof resolution - 1, resolution, sizeof resolution - 1);
  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 1949);
  g_assert_true (has_blue_near (image, (int) (tz_axis_place (&layout->x_axis, 345678) * scale), y));
  g_assert_false (has_blue_near (image, (int) (tz_axis_place (&layout->x_axis, 400000) * scale), y));
  cairo_surface_destroy (image);
}

static void
test_svg (Fixture *fixture, gconstpointer name)
{
  static const GMarkupParser parser = { 0 };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);
  g_autofree char *contents = save_and_load (fixture, NULL);

  g_assert_true (g_markup_parse_context_parse (context, contents, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  g_assert_nonnull (strstr (contents, "width=\"467."));
  g_assert_cmpuint (strlen (contents), <, 200000);
}

static void
test_pdf (Fixture *fixture, gconstpointer name)
{
  g_autofree char *contents = save_and_load (fixture, NULL);

  g_assert_true (g_str_has_prefix (contents, "%PDF-"));
}

static void
test_other_extension (Fixture *fixture, gconstpointer name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = save_and_load (fixture, &error);

  g_assert_error (error, TZ_DRAWING_ERROR, TZ_DRAWING_ERROR_UNKNOWN_FORMAT);
  g_assert_nonnull (strstr (error->message, name));
  g_assert_nonnull (strstr (error->message, ".png, .svg or .pdf"));
  g_assert_cmpstr (contents, ==, "old");
  g_assert_false (tz_image_format_for_file (fixture->file, NULL, NULL));
}

static void
test_missing_folder (Fixture *fixture, gconstpointer name)
{
  g_autoptr (GFile) file = g_file_resolve_relative_path (fixture->folder, "missing/chart.svg");
  g_autoptr (GError) error = NULL;

  g_assert_false (tz_drawing_save (fixture->drawing, file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_assert_nonnull (strstr (error->message, "chart.svg"));
}

int
main (int argc, char **argv)
{
  samples_init_test (&argc, &argv);
  g_test_add ("/drawing/png", Fixture, "chart.png", set_up, test_png, tear_down);
  g_test_add ("/drawing/svg", Fixture, "chart.svg", set_up, test_svg, tear_down);
  g_test_add ("/drawing/pdf", Fixture, "CHART.PDF", set_up, test_pdf, tear_down);
  g_test_add ("/drawing/other-extension", Fixture, "chart.jpg", set_up, test_other_extension, tear_down);
  g_test_add ("/drawing/no-extension", Fixture, "png", set_up, test_other_extension, tear_down);
  g_test_add ("/drawing/missing-folder", Fixture, "chart.svg", set_up, test_missing_folder, tear_down);

  return g_test_run ();
}
