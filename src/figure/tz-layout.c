#include "figure/tz-layout-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* In font sizes. */
#define PANEL_GAP 1.1
#define FOOTER_HEIGHT (TZ_TICK_LENGTH + GAP + 2 * LINE_HEIGHT)
#define LEAST_WIDTH 32.0
#define LEAST_PLOT_HEIGHT 6.0
/* Legends give up rows before a plot gets lower than this. */
#define FAIR_PLOT_HEIGHT 9.0

/* In pixels. */
#define FINEST_GRAIN 2.0
#define GRAIN_PER_CURVE 0.4

/* The more curves share a plot, the more each is smoothed, or none could be followed. */
static void
trace_curves (const TzLayout *self, TzPanel *panel)
{
  double pixels = MAX (FINEST_GRAIN, GRAIN_PER_CURVE * MIN (panel->curves->len, 4 * TZ_N_COLORS));
  TzRange view = { tz_value_limit (self->view.low * self->figure->x_scale),
                   tz_value_limit (self->view.high * self->figure->x_scale) };
  double grain = fmax ((view.high - view.low) / self->width * pixels, G_MINDOUBLE);

  panel->traces = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_trace_free);
  for (guint i = 0; i < panel->curves->len; i++)
    {
      const TzCurve *curve = panel->curves->pdata[i];

      g_ptr_array_add (panel->traces,
                       tz_trace_new (curve, view, tz_figure_get_reset_time (self->figure), grain));
      panel->has_percent_axis |= curve->kind == TZ_CURVE_PERCENT;
    }
}

static TzLabel *
add_note (TzLayout *self, const TzPanel *panel)
{
  guint n_left_out = panel->chart->n_left_out;

  if (n_left_out > 0)
    {
      g_autofree char *text = g_strdup_printf (
          ngettext ("%u less busy one is not shown", "%u less busy ones are not shown", n_left_out),
          n_left_out);

      return tz_layout_add_label (self, TZ_LABEL_NOTE, text);
    }

  if (panel->chart->note)
    return tz_layout_add_label (self, TZ_LABEL_NOTE, panel->chart->note);

  for (guint i = 0; i < panel->traces->len; i++)
    if (((const TzTrace *) panel->traces->pdata[i])->averaged)
      return tz_layout_add_label (self, TZ_LABEL_NOTE, _ ("mean within a min–max band"));

  return NULL;
}

static TzLayout *
create_unplaced (const TzFigure *figure, const TzStyle *style, double width, double scale)
{
  TzLayout *self = g_new0 (TzLayout, 1);

  self->figure = figure;
  self->style = style;
  self->context = tz_label_context_new (style);
  self->scale = MIN (scale, width / ems (self, LEAST_WIDTH));
  self->width = width / self->scale;
  self->labels = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_label_free);
  self->view = tz_range_complete (figure->view, tz_figure_get_extent (figure));
  self->n_panels = figure->charts->len;
  self->panels = g_new0 (TzPanel, self->n_panels);

  for (guint i = 0; i < self->n_panels; i++)
    {
      TzPanel *panel = &self->panels[i];

      panel->chart = figure->charts->pdata[i];
      panel->curves = tz_chart_list_shown (panel->chart);
      trace_curves (self, panel);
      panel->title = tz_layout_add_label (self, TZ_LABEL_TITLE, panel->chart->title);
      panel->note = add_note (self, panel);
      panel->legend = tz_legend_new (panel->curves, style, self->context, self->width);
    }

  return self;
}

/* In font sizes: all but headings, legends and plots. */
static double
get_frame_height (guint n_panels)
{
  return 2 * MARGIN + n_panels * GAP + (n_panels - 1) * PANEL_GAP + FOOTER_HEIGHT;
}

static double
measure_all_but_plots (const TzLayout *self)
{
  double height = ems (self, get_frame_height (self->n_panels));

  for (guint i = 0; i < self->n_panels; i++)
    height += self->panels[i].n_legend_rows * self->panels[i].legend->row_height
              + get_heading_height (self, &self->panels[i]);

  return height;
}

static double
get_plot_height (const TzLayout *self)
{
  return (self->height - measure_all_but_plots (self)) / self->n_panels;
}

static void
complete_legends (TzLayout *self, double width)
{
  for (guint i = 0; i < self->n_panels; i++)
    {
      TzPanel *panel = &self->panels[i];
      double in_one_line = panel->title->box.width + ems (self, HEADING_GAP)
                           + tz_legend_measure_width (panel->legend);

      if (panel->note)
        in_one_line += panel->note->box.width + ems (self, HEADING_GAP);
      panel->n_legend_rows = in_one_line <= width ? 0 : tz_legend_count_rows (panel->legend, width);
    }
}

static void
shorten_legends (TzLayout *self)
{
  while (get_plot_height (self) < ems (self, FAIR_PLOT_HEIGHT))
    {
      TzPanel *longest = self->panels;

      for (guint i = 1; i < self->n_panels; i++)
        if (self->panels[i].n_legend_rows > longest->n_legend_rows)
          longest = &self->panels[i];
      if (longest->n_legend_rows <= 1)
        return;
      longest->n_legend_rows--;
    }
}

/* Places plots that begin at `left`, and gives where they must begin for the value axes to have room. */
static double
place_plots (TzLayout *self, double left)
{
  double y = ems (self, MARGIN);
  double widest_title = 0;
  double widest_tick = 0;
  double widest_x_tick = tz_layout_fit_x_axis (self, left);

  complete_legends (self, self->x_axis.to - left);
  shorten_legends (self);

  for (guint i = 0; i < self->n_panels; i++)
    {
      TzPanel *panel = &self->panels[i];
      g_autoptr (TzLabel) title = NULL;
      double tick_width;

      panel->top = y;
      y += get_heading_height (self, panel) + ems (self, GAP)
           + panel->n_legend_rows * panel->legend->row_height;
      panel->plot = (cairo_rectangle_t){ left, y, self->x_axis.to - left, get_plot_height (self) };
      y += panel->plot.height + ems (self, PANEL_GAP);

      tz_layout_fit_value_axis (self, panel);
      title = tz_layout_create_value_title (self, panel);
      tick_width = tz_layout_measure_ticks (self, panel, &panel->value_axis);
      widest_title = MAX (widest_title, *panel->chart->value_title ? title->box.width + ems (self, GAP) : 0);
      widest_tick = MAX (widest_tick, tick_width);
    }

  return ceil (
      MAX (widest_title + widest_tick + ems (self, MARGIN + 1.5 * GAP + TZ_TICK_LENGTH), widest_x_tick / 2));
}

/* The plots' width sets the legends' rows, those the plots' height, that the ticks, and the ticks the width.
 * So the left margin grows until it suffices, which it mostly does at the second try. */
static void
settle_plots (TzLayout *self)
{
  double left = 0;
  double needed = ems (self, 4);

  while (needed > left)
    {
      left = needed;
      needed = place_plots (self, left);
    }
}

TzLayout *
tz_layout_new (const TzFigure *figure, const TzStyle *style, double width, double height)
{
  guint n_panels = figure->charts->len;
  double least_height;
  TzLayout *self;

  g_return_val_if_fail (n_panels > 0 && width > 0 && height > 0, NULL);

  least_height = (get_frame_height (n_panels) + n_panels * (2 * LINE_HEIGHT + LEAST_PLOT_HEIGHT))
                 * style->font_size;
  self = create_unplaced (figure, style, width, MIN (height / least_height, 1));
  self->height = height / self->scale;
  settle_plots (self);
  tz_layout_place_labels (self);

  return self;
}

/* In font sizes. Many charts or rows get less each, so that they still fit on a page. */
static double
get_full_plot_height (const TzLayout *self)
{
  guint n_rows = self->panels[0].chart->rows->len;

  if (n_rows > 0)
    return MAX ((n_rows + 0.2) * (n_rows <= 20 ? 2 : 1.4), FAIR_PLOT_HEIGHT + 0.1);

  return self->n_panels == 1 ? 19 : self->n_panels == 2 ? 14 : FAIR_PLOT_HEIGHT + 0.5;
}

double
tz_layout_measure_height (const TzFigure *figure, const TzStyle *style, double width)
{
  g_autoptr (TzLayout) self = create_unplaced (figure, style, width, 1);
  double plots_height = ems (self, get_full_plot_height (self)) * self->n_panels;
  double height = plots_height;

  /* Legends are shortened while the height is too small, so it too grows until it suffices. */
  while (height > self->height)
    {
      self->height = height;
      settle_plots (self);
      complete_legends (self, self->panels[0].plot.width);
      height = ceil (measure_all_but_plots (self) + plots_height);
    }

  return ceil (self->height * self->scale);
}

void
tz_layout_free (TzLayout *self)
{
  for (guint i = 0; i < self->n_panels; i++)
    {
      g_ptr_array_unref (self->panels[i].curves);
      g_ptr_array_unref (self->panels[i].traces);
      tz_legend_free (self->panels[i].legend);
    }
  g_free (self->panels);
  g_ptr_array_unref (self->labels);
  g_object_unref (self->context);
  g_free (self);
}
