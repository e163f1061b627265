#include "figure/tz-figure.h"

#include "figure/tz-plot.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (tz_figure_error, tz_figure_error)

TzFigure *
tz_figure_new (TzReport *report)
{
  TzFigure *self = g_new0 (TzFigure, 1);

  self->report = tz_report_ref (report);
  self->charts = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_chart_free);
  self->time_title = g_strdup (_("Model time"));
  self->end_time = report->end_time;

  return self;
}

void
tz_figure_free (TzFigure *self)
{
  g_ptr_array_unref (self->charts);
  tz_report_unref (self->report);
  g_free (self->time_title);
  g_free (self);
}

void
tz_figure_draw (const TzFigure *self, const TzStyle *style, cairo_t *cr, double width, double height)
{
  cairo_save (cr);
  tz_set_source_color (cr, style->background, 1);
  cairo_rectangle (cr, 0, 0, width, height);
  cairo_fill (cr);

  if (self->charts->len > 0 && width >= 1 && height >= 1)
    {
      g_autoptr (TzLayout) layout = tz_layout_new (self, style, width, height);

      cairo_scale (cr, layout->scale, layout->scale);
      for (guint i = 0; i < layout->n_panels; i++)
        {
          tz_plot_draw (layout, &layout->panels[i], cr);
          tz_legend_draw (layout->panels[i].legend, cr);
        }
      for (guint i = 0; i < layout->labels->len; i++)
        tz_label_draw (layout->labels->pdata[i], style, cr);
    }
  cairo_restore (cr);
}

double
tz_figure_measure_height (const TzFigure *self, const TzStyle *style, double width)
{
  return self->charts->len > 0 && width >= 1 ? tz_layout_measure_height (self, style, width) : 0;
}
