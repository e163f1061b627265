/* The median processor time of a redraw, layout included, onto an image of 1000 by 600 pixels. */

#include "samples.h"

#include <time.h>

enum
{
  WIDTH = 1000,
  HEIGHT = 600,
  N_REDRAWS = 41,
  MEDIAN = N_REDRAWS / 2
};

/* In microseconds. Other work on the machine hardly changes it. */
static gint64
get_processor_time (void)
{
  return (gint64) clock () * G_USEC_PER_SEC / CLOCKS_PER_SEC;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static void
measure (cairo_t *cr, const char *name, TzReport *report)
{
  g_autoptr (GPtrArray) specs = tz_report_list_figures (report);

  for (guint i = 0; i < specs->len; i++)
    {
      g_autoptr (TzFigure) figure = tz_figure_new_for_spec (specs->pdata[i], report);
      g_autofree char *id = tz_figure_spec_get_id (specs->pdata[i]);
      gint64 times[N_REDRAWS];

      if (tz_figure_spec_needs_replay (specs->pdata[i]))
        continue;

      for (guint j = 0; j < N_REDRAWS; j++)
        {
          gint64 start = get_processor_time ();

          tz_figure_draw (figure, tz_style_get_light (), cr, WIDTH, HEIGHT);
          times[j] = get_processor_time () - start;
        }
      qsort (times, N_REDRAWS, sizeof *times, compare_times);
      g_print ("%-28s %-16s median %5.1f ms, least %5.1f ms\n", name, id, times[MEDIAN] / 1000.0,
               times[0] / 1000.0);
    }
}

int
main (void)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (TzModel) model = samples_parse (
      "Stay TABLE M1,5,5,30\nGENERATE (Exponential(1,0,1))\nQUEUE Line\nSEIZE Joe\n"
      "DEPART Line\nADVANCE (Exponential(1,0,0.9))\nRELEASE Joe\nTABULATE Stay\nTERMINATE 1\nSTART 50000000\n");
  g_autoptr (TzReport) run = samples_run (model);
  g_autoptr (TzReport) four = samples_new_shop ("TILL", 4, 16000, 0, 1e6);
  g_autoptr (TzReport) thirty = samples_new_shop ("TILL", 30, 16000, 0, 1e6);

  measure (cr, "10^8 arrivals and departures", run);
  measure (cr, "4 queues and servers", four);
  measure (cr, "30 queues and servers", thirty);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  return 0;
}
