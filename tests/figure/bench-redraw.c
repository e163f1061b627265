/* The median time of a redraw, layout included, onto an image of 1000 by 600 pixels. */

#include "samples.h"

enum
{
  WIDTH = 1000,
  HEIGHT = 600,
  N_REDRAWS = 41,
  MEDIAN = N_REDRAWS / 2
};

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static void
measure (cairo_t *cr, guint n_servers, gsize n_steps, TzDefaultCharts charts)
{
  g_autoptr (TzReport) report = samples_new_shop ("TILL", n_servers, n_steps, 0, 1e6);
  g_autoptr (TzFigure) figure = tz_figure_new_default (report, charts);
  gint64 times[N_REDRAWS];

  for (guint i = 0; i < N_REDRAWS; i++)
    {
      gint64 start = g_get_monotonic_time ();

      tz_figure_draw (figure, tz_style_get_light (), cr, WIDTH, HEIGHT);
      times[i] = g_get_monotonic_time () - start;
    }
  qsort (times, N_REDRAWS, sizeof *times, compare_times);

  g_print (
      "%2u queues, %2u facilities, %6" G_GSIZE_FORMAT " segments each: median %5.1f ms, least %5.1f ms\n",
      charts & TZ_DEFAULT_CHART_QUEUES ? n_servers : 0, charts & TZ_DEFAULT_CHART_UTILIZATION ? n_servers : 0,
      n_steps, times[MEDIAN] / 1000.0, times[0] / 1000.0);
}

int
main (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);

  measure (cr, 1, 16000, TZ_DEFAULT_CHARTS_ALL);
  measure (cr, 4, 2000, TZ_DEFAULT_CHARTS_ALL);
  measure (cr, 4, 16000, TZ_DEFAULT_CHARTS_ALL);
  measure (cr, 15, 16000, TZ_DEFAULT_CHARTS_ALL);
  measure (cr, 30, 400, TZ_DEFAULT_CHART_QUEUES);
  measure (cr, 30, 16000, TZ_DEFAULT_CHART_QUEUES);
  measure (cr, 30, 16000, TZ_DEFAULT_CHART_UTILIZATION);
  measure (cr, 30, 16000, TZ_DEFAULT_CHARTS_ALL);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return 0;
}
