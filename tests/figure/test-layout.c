#include "samples.h"

#include "base/tz-language.h"
#include "figure/tz-layout.h"

#include <math.h>

/* Boxes may touch. */
#define SLACK 0.01

static gboolean
overlap (const cairo_rectangle_t *a, const cairo_rectangle_t *b)
{
  return MIN (a->x + a->width, b->x + b->width) - MAX (a->x, b->x) > SLACK
         && MIN (a->y + a->height, b->y + b->height) - MAX (a->y, b->y) > SLACK;
}

static const char *
get_text (const TzLabel *label)
{
  return pango_layout_get_text (label->layout);
}

static GPtrArray *
list_labels (const TzLayout *layout)
{
  GPtrArray *labels = g_ptr_array_new ();

  g_ptr_array_extend (labels, layout->labels, NULL, NULL);
  for (const TzPanel *panel = layout->panels; panel < layout->panels + layout->n_panels; panel++)
    for (guint i = 0; i < panel->legend->n_shown; i++)
      g_ptr_array_add (labels, panel->legend->names->pdata[i]);

  return labels;
}

static const TzLabel *
find_label (const TzLayout *layout, const char *text)
{
  g_autoptr (GPtrArray) labels = list_labels (layout);

  for (guint i = 0; i < labels->len; i++)
    if (g_str_equal (get_text (labels->pdata[i]), text))
      return labels->pdata[i];

  return NULL;
}

static void
assert_clean_in (const TzFigure *figure, const TzStyle *style, double width, double height)
{
  g_autoptr (TzLayout) layout = tz_layout_new (figure, style, width, height);
  g_autoptr (GPtrArray) labels = list_labels (layout);

  for (guint i = 0; i < labels->len; i++)
    {
      const TzLabel *label = labels->pdata[i];

      g_assert_cmpfloat (MIN (label->box.x, label->box.y), >=, 0);
      g_assert_cmpfloat ((label->box.x + label->box.width) * layout->scale, <=, width);
      g_assert_cmpfloat ((label->box.y + label->box.height) * layout->scale, <=, height);
      if (label->role == TZ_LABEL_UPRIGHT_TITLE)
        g_assert_false (pango_layout_is_ellipsized (label->layout));

      for (guint j = 0; j < i; j++)
        if (overlap (&label->box, &((const TzLabel *) labels->pdata[j])->box))
          g_test_fail_printf ("“%s” overlaps “%s” at %g×%g", get_text (label), get_text (labels->pdata[j]),
                              width, height);
      for (guint j = 0; j < layout->n_panels; j++)
        if (overlap (&label->box, &layout->panels[j].plot) && !g_str_equal (get_text (label), "RESET")
            && !label->backed && label->role != TZ_LABEL_SMALL)
          g_test_fail_printf ("“%s” covers a plot at %g×%g", get_text (label), width, height);
    }
}

static void
assert_clean (const TzFigure *figure, double width, double height)
{
  assert_clean_in (figure, tz_style_get_light (), width, height);
  assert_clean_in (figure, tz_style_get_print (), width, height);
}

static void
test_every_kind (gconstpointer language)
{
  static const char text[] =
      "Hall STORAGE 3\nStay TABLE M1,0.25,2.5,40\nWait QTABLE Line,0,1000000,3\n"
      "GENERATE 4,3\nQUEUE Line\nENTER Hall\nDEPART Line\nASSIGN 1,(XN1@70+1)\nSEIZE P1\n"
      "ADVANCE 5,4\nRELEASE P1\nSEIZE The_long_name_of_a_station_by_the_river\nADVANCE 3,2\n"
      "RELEASE The_long_name_of_a_station_by_the_river\nLEAVE Hall\nSAVEVALUE Sum-,M1\n"
      "TABULATE Stay\nTERMINATE 1\nSTART 50,NP\nRESET\nSTART 300\n";
  g_autoptr (TzModel) model = samples_parse (text);
  g_autoptr (TzReport) report = samples_run (model);
  g_autoptr (GPtrArray) specs = tz_report_list_figures (report);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  tz_language_init (language);
  g_assert_cmpuint (specs->len, ==, 9);
  for (guint i = 0; i < specs->len; i++)
    {
      TzFigureSpec *spec = specs->pdata[i];
      g_autoptr (TzReport) replayed = NULL;
      g_autoptr (TzFigure) figure = NULL;

      spec->n_transactions = 40;
      replayed = samples_replay (model, spec, 1);
      figure = tz_figure_new_for_spec (spec, replayed);
      for (guint round = 0; round < 12; round++)
        {
          TzRange all = tz_figure_get_extent (figure);
          double span = (all.high - all.low) * pow (10, -g_rand_double_range (random, 0, 8));
          double low = g_rand_double_range (random, all.low, all.high - span);

          assert_clean (figure, g_rand_int_range (random, 100, 1400), g_rand_int_range (random, 50, 900));
          figure->view = round % 2 ? TZ_RANGE_AUTOMATIC : (TzRange){ low, low + span };
        }
    }
  tz_language_init ("en");
}

static void
test_labels_are_clear (gconstpointer language)
{
  static const guint counts[] = { 1, 2, 4, 5, 9, 30, 45 };
  static const char *const prefixes[] = {
    "", "Q", "КАСА_", "THE_LONG_NAME_OF_A_STATION_ON_THE_SECOND_FLOOR_OF_THE_WORKSHOP_BY_THE_RIVER_"
  };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  tz_language_init (language);
  for (guint round = 0; round < 84; round++)
    {
      double end = g_rand_double_range (random, 1, 10) * pow (10, g_rand_int_range (random, -7, 13));
      double reset = g_rand_boolean (random) ? end * g_rand_double_range (random, 0.01, 0.99) : 0;
      g_autoptr (TzReport) report = samples_new_shop (prefixes[round % 4], counts[round % 7],
                                                      g_rand_boolean (random) ? 200 : 2500, reset, end);
      g_autoptr (TzFigure) figure = round % 3 ? samples_new_topic (
                                        report, round % 3 == 1 ? TZ_TOPIC_QUEUES : TZ_TOPIC_UTILIZATION)
                                              : samples_new_first (report);

      assert_clean (figure, 600, 250);
      assert_clean (figure, g_rand_int_range (random, 100, 2000), g_rand_int_range (random, 50, 1200));
    }
  tz_language_init ("en");
}

static void
test_extreme_values (void)
{
  static const double values[] = { 0, 1e-300, -2.5e9, 1e12, G_MAXDOUBLE, -HUGE_VAL, (double) NAN };
  static const char *const specs[] = { "savevalue:a", "savevalue:b", "utilization:joe", NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++)
    for (gsize j = 0; j < G_N_ELEMENTS (values); j++)
      {
        g_autoptr (TzReport) report = samples_new_report (0, j % 2 ? 100 : 0);
        g_autoptr (TzFigure) figure = NULL;

        samples_add_constant (report, TZ_SERIES_SAVEVALUE, "A", values[i]);
        samples_add_constant (report, TZ_SERIES_SAVEVALUE, "B", values[j]);
        samples_add_constant (report, TZ_SERIES_FACILITY, "JOE", 1);
        figure = samples_new_named (report, specs, NULL);
        assert_clean (figure, 600, 250);
      }
}

static void
test_legend_room (void)
{
  g_autoptr (TzReport) report = samples_new_shop ("STATION_", 32, 10, 0, 100);
  g_autoptr (TzFigure) figure = samples_new_first (report);
  const TzStyle *style = tz_style_get_light ();
  g_autoptr (TzLayout) roomy = tz_layout_new (figure, style, 600,
                                              tz_figure_measure_height (figure, style, 600));
  g_autoptr (TzLayout) cramped = tz_layout_new (figure, style, 600, 250);
  g_autofree char *rest = g_strdup_printf ("and %u more", 30 - cramped->panels[0].legend->n_shown);

  g_assert_cmpfloat (roomy->scale, ==, 1);
  g_assert_cmpuint (roomy->panels[0].legend->n_shown, ==, 30);
  g_assert_cmpuint (roomy->panels[1].legend->n_shown, ==, 30);
  g_assert_nonnull (find_label (roomy, "2 less busy ones are not shown"));
  g_assert_nonnull (find_label (cramped, rest));
}

static void
test_growing_run (void)
{
  g_autoptr (TzReport) report = samples_new_shop ("<b>A&B", 1, 10, 0, 120);
  g_autoptr (TzFigure) figure = samples_new_first (report);
  g_autoptr (TzLayout) layout = NULL;

  figure->end_time = 480;
  layout = tz_layout_new (figure, tz_style_get_dark (), 800, 600);

  g_assert_cmpfloat (layout->x_axis.high, ==, 480);
  g_assert_nonnull (find_label (layout, "<b>A&B1"));
  g_assert_null (find_label (layout, "RESET"));
}

static void
test_ukrainian (void)
{
  g_autoptr (TzReport) report = samples_new_shop ("JOE", 1, 100, 30, 120);
  g_autoptr (TzFigure) figure = NULL;
  g_autoptr (TzLayout) layout = NULL;

  tz_language_init ("uk");
  figure = samples_new_first (report);
  layout = tz_layout_new (figure, tz_style_get_light (), 800, 600);
  tz_language_init ("en");

  g_assert_nonnull (find_label (layout, "Довжина черги"));
  g_assert_nonnull (find_label (layout, "Модельний час"));
  g_assert_nonnull (find_label (layout, "0,4"));
  g_assert_nonnull (find_label (layout, "RESET"));
}

int
main (int argc, char **argv)
{
  samples_init_test (&argc, &argv);
  g_test_add_data_func ("/layout/labels-are-clear/en", "en", test_labels_are_clear);
  g_test_add_data_func ("/layout/labels-are-clear/uk", "uk", test_labels_are_clear);
  g_test_add_data_func ("/layout/labels-are-clear/ru", "ru", test_labels_are_clear);
  g_test_add_data_func ("/layout/every-kind/en", "en", test_every_kind);
  g_test_add_data_func ("/layout/every-kind/uk", "uk", test_every_kind);
  g_test_add_func ("/layout/extreme-values", test_extreme_values);
  g_test_add_func ("/layout/legend-room", test_legend_room);
  g_test_add_func ("/layout/growing-run", test_growing_run);
  g_test_add_func ("/layout/ukrainian", test_ukrainian);

  return g_test_run ();
}
