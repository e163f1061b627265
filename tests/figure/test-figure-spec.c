#include "samples.h"

#include "base/tz-language.h"
#include "export/tz-figure-csv.h"
#include "figure/tz-readout.h"

#include <string.h>

static char *
write_keys (const TzFigureSpec *spec)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  tz_figure_spec_save (spec, file, "Chart");

  return g_key_file_to_data (file, NULL, NULL);
}

static GKeyFile *
parse_keys (const char *text)
{
  GKeyFile *file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_data (file, text, strlen (text), 0, NULL));

  return file;
}

/* This text is what users have stored. */
static void
test_round_trip (void)
{
  static const char text[] =
      "[Chart]\nKind=time\nStyle=print\nWindow=2.5\nXTitle=\nTimeUnit=год\nTimeScale=60\nXLow=-1\n"
      "Font=Noto Serif\nFontSize=12\nWidth=120\nHeight=80\n"
      "Topic1=moving\nHidden1=facility:JOE;\nTitle1=\\sa=<b>\\n\nHigh1=0\n"
      "Topic2=expressions\nSeries2=expression:Q$A\\;1;expression:N1;\nValueTitle2=L\n";
  g_autoptr (GKeyFile) file = parse_keys (text);
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_load (file, "Chart");
  g_autoptr (TzFigureSpec) copy = tz_figure_spec_copy (spec);
  g_auto (GStrv) expressions = tz_figure_spec_list_expressions (spec);
  g_autofree char *written = NULL;

  g_assert_cmpstrv (expressions, ((const char *[]){ "Q$A;1", "N1", NULL }));
  g_assert_true (tz_figure_spec_get_style (spec, TRUE).monochrome);
  g_assert_cmpfloat_with_epsilon (tz_figure_spec_get_style (spec, TRUE).font_size, 16, 1e-9);

  g_clear_pointer (&spec, tz_figure_spec_free);
  written = write_keys (copy);
  g_assert_cmpstr (written, ==, text);
}

static void
test_odd_keys (void)
{
  g_autoptr (GKeyFile) file = parse_keys (
      "[A]\nKind=bars\nWidth=wide\nHeight=-3\nXLow=nan\nLater=1\n[B]\nKind=pie\n");
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_load (file, "A");
  g_autofree char *written = NULL;

  g_assert_null (tz_figure_spec_load (file, "B"));
  g_assert_null (tz_figure_spec_load (file, "C"));
  tz_figure_spec_save (spec, file, "A");
  written = g_key_file_to_data (file, NULL, NULL);
  g_assert_true (g_str_has_prefix (written, "[A]\nKind=bars\nLater=1\n"));
}

static TzReport *
create_report (void)
{
  static const double steps[][2] = { { 0, 0 }, { 30, 2 }, { 90, 1 } };
  TzReport *report = samples_new_report (0, 120);

  samples_add_steps (report, TZ_SERIES_QUEUE, "LINE", steps, G_N_ELEMENTS (steps));
  samples_add_constant (report, TZ_SERIES_QUEUE, "HALL", 7);

  return report;
}

static void
test_text_stays_text (void)
{
  static const GMarkupParser parser = { 0 };
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, NULL, NULL);
  g_autoptr (TzReport) report = create_report ();
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_QUEUES);
  TzChartSpec *chart = spec->charts->pdata[0];
  g_autoptr (TzFigure) figure = NULL;
  g_autoptr (TzLayout) layout = NULL;
  g_autoptr (TzFigureData) data = NULL;
  g_autoptr (TzDrawing) drawing = NULL;
  g_autoptr (GBytes) csv = NULL;
  g_autoptr (GBytes) svg = NULL;
  static const char expected[] =
      "\xef\xbb\xbf\"'=1+1, h\";\"'=<script>&\"\": LINE\"\n0;0\n0,5;2\n1,5;1\n2;1\n";

  chart->title = g_strdup ("=<script>&\"");
  spec->x_title = g_strdup ("=1+1");
  spec->time_unit = g_strdup ("h");
  spec->time_scale = 60;
  tz_chart_spec_set_hidden (chart, "queue:HALL", TRUE);
  figure = tz_figure_new_for_spec (spec, report);

  data = tz_figure_data_new (figure);
  tz_language_init ("uk");
  csv = tz_figure_data_to_csv (data);
  tz_language_init ("en");
  g_assert_cmpmem (g_bytes_get_data (csv, NULL), g_bytes_get_size (csv), expected, sizeof expected - 1);

  layout = tz_layout_new (figure, tz_style_get_light (), 600, 400);
  g_assert_cmpstr (pango_layout_get_text (layout->panels[0].title->layout), ==, chart->title);
  g_assert_cmpfloat (layout->panels[0].value_axis.high, ==, 2);

  drawing = tz_figure_spec_create_drawing (spec, report);
  svg = tz_drawing_encode (drawing, TZ_IMAGE_SVG, NULL);
  g_assert_true (g_markup_parse_context_parse (context, g_bytes_get_data (svg, NULL),
                                               (gssize) g_bytes_get_size (svg), NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  g_assert_null (g_strstr_len (g_bytes_get_data (svg, NULL), (gssize) g_bytes_get_size (svg), "<script"));
}

static void
test_pointer (void)
{
  g_autoptr (TzReport) report = create_report ();
  g_autoptr (TzFigureSpec) spec = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_QUEUES);
  g_autoptr (TzFigure) figure = tz_figure_new_for_spec (spec, report);
  g_autoptr (TzLayout) whole = tz_layout_new (figure, tz_style_get_light (), 600, 400);
  double x = tz_layout_place_x (whole, 60);
  g_autoptr (TzReadout) readout = tz_layout_read (whole, x, tz_axis_place (&whole->panels[0].value_axis, 6));
  g_autoptr (TzLayout) zoomed = NULL;

  g_assert_cmpstr (readout->heading, ==, "Model time: 60");
  g_assert_cmpstr (g_array_index (readout->readings, TzReading, 0).label, ==, "HALL");
  g_assert_cmpstr (g_array_index (readout->readings, TzReading, 1).value, ==, "2");
  g_assert_null (tz_layout_read (whole, 1, 1));

  figure->view = tz_layout_zoom (whole, x, 4);
  g_assert_cmpfloat_with_epsilon (figure->view.low, 45, 1e-9);
  g_assert_cmpfloat_with_epsilon (figure->view.high, 75, 1e-9);
  zoomed = tz_layout_new (figure, tz_style_get_light (), 600, 400);
  g_assert_cmpfloat (((TzTrace *) zoomed->panels[0].traces->pdata[0])->low, ==, 2);
  g_assert_cmpfloat_with_epsilon (tz_layout_pan (zoomed, -1e4).low, 90, 1e-9);
  g_assert_true (isnan (tz_layout_zoom (zoomed, x, 0.1).low));
}

/* As the chart of a warm-up has. */
static void
test_level_over_time (void)
{
  g_autoptr (TzReport) report = create_report ();
  g_autoptr (TzFigure) figure = samples_new_first (report);
  TzCurve *level = tz_chart_add_curve (figure->charts->pdata[0], TZ_CURVE_SMOOTH, "level", "Level");
  g_autoptr (TzLayout) layout = NULL;
  g_autoptr (TzReadout) readout = NULL;
  g_autoptr (TzFigureData) data = NULL;

  tz_curve_add (level, (TzDatum){ 30, 3 });
  tz_curve_add (level, (TzDatum){ 120, 3 });
  layout = tz_layout_new (figure, tz_style_get_light (), 600, 400);
  readout = tz_layout_read (layout, tz_layout_place_x (layout, 60), 200);
  data = tz_figure_data_new (figure);

  g_assert_cmpuint (readout->readings->len, ==, 2);
  g_assert_cmpuint (data->n_columns, ==, 3);
}

static void
test_points (void)
{
  g_autoptr (TzFigure) figure = tz_figure_new_xy ("Wait", "ρ", "w");
  TzChart *chart = figure->charts->pdata[0];
  TzCurve *curve = tz_chart_add_curve (chart, TZ_CURVE_POINTS, "model", "Model");
  g_autoptr (TzLayout) layout = NULL;
  g_autoptr (TzReadout) readout = NULL;

  tz_curve_add (curve, (TzDatum){ 0.5, 1, 0.25 });
  tz_curve_add (curve, (TzDatum){ 0.9, 8, 4.5 });
  curve = tz_chart_add_curve (chart, TZ_CURVE_SMOOTH, "theory", "Theory");
  for (int i = 10; i <= 20; i++)
    tz_curve_add (curve, (TzDatum){ i / 20.0, i < 20 ? i / (20.0 - i) / 2 : HUGE_VAL });

  layout = tz_layout_new (figure, tz_style_get_light (), 600, 400);
  readout = tz_layout_read (layout, tz_layout_place_x (layout, 0.8),
                            tz_axis_place (&layout->panels[0].value_axis, 8));
  g_assert_cmpfloat (layout->panels[0].value_axis.high, >=, 12.5);
  g_assert_cmpfloat (layout->panels[0].value_axis.high, <, 20);
  g_assert_cmpstr (readout->heading, ==, "ρ: 0.9");
  g_assert_cmpstr (g_array_index (readout->readings, TzReading, 0).value, ==, "8 ± 4.5");
}

int
main (int argc, char **argv)
{
  samples_init_test (&argc, &argv);
  g_test_add_func ("/figure-spec/round-trip", test_round_trip);
  g_test_add_func ("/figure-spec/odd-keys", test_odd_keys);
  g_test_add_func ("/figure-spec/text-stays-text", test_text_stays_text);
  g_test_add_func ("/figure-spec/pointer", test_pointer);
  g_test_add_func ("/figure-spec/level-over-time", test_level_over_time);
  g_test_add_func ("/figure-spec/points", test_points);

  return g_test_run ();
}
