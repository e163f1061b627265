#include "figure/tz-layout-private.h"

#include <glib/gi18n.h>
#include <math.h>

/* In font sizes. */
#define PANEL_GAP 1.1
#define FOOTER_HEIGHT (TZ_TICK_LENGTH + GAP / 2 + 2 * LINE_HEIGHT)
#define LEAST_WIDTH 32.0
#define LEAST_PLOT_HEIGHT 6.0
/* Legends give up rows before a plot gets lower than this. */
#define FAIR_PLOT_HEIGHT 9.0
#define LEAST_TIME_TICK_DISTANCE 4.5

/* In pixels. */
#define FINEST_GRAIN 2.0
#define GRAIN_PER_CURVE 0.4

static double
get_end_time (const TzLayout *self)
{
  double end = MAX (self->figure->end_time, self->figure->report->end_time);

  return end > (double) G_MINFLOAT ? end : 1;
}

/* The more curves share a plot, the more each is smoothed, or none could be followed. */
static GPtrArray *
trace_curves (const TzLayout *self, const TzChart *chart)
{
  GPtrArray *traces = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_trace_free);
  double pixels = MAX (FINEST_GRAIN, GRAIN_PER_CURVE * MIN (chart->curves->len, 4 * TZ_N_COLORS));
  double grain = get_end_time (self) / self->width * pixels;

  for (guint i = 0; i < chart->curves->len; i++)
    g_ptr_array_add (traces, tz_trace_new (&g_array_index (chart->curves, TzCurve, i),
                                           self->figure->report->start_time, grain));

  return traces;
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

  for (guint i = 0; i < panel->traces->len; i++)
    if (((const TzTrace *) panel->traces->pdata[i])->averaged)
      return tz_layout_add_label (self, TZ_LABEL_NOTE, _("mean within a min–max band"));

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
  self->n_panels = figure->charts->len;
  self->panels = g_new0 (TzPanel, self->n_panels);

  for (guint i = 0; i < self->n_panels; i++)
    {
      TzPanel *panel = &self->panels[i];

      panel->chart = figure->charts->pdata[i];
      panel->traces = trace_curves (self, panel->chart);
      panel->title = tz_layout_add_label (self, TZ_LABEL_TITLE, panel->chart->title);
      panel->note = add_note (self, panel);
      panel->legend = tz_legend_new (panel->chart, style, self->context, self->width);
    }

  return self;
}

/* In font sizes: all but legends and plots. */
static double
get_frame_height (guint n_panels)
{
  return 2 * MARGIN + n_panels * (LINE_HEIGHT + GAP) + (n_panels - 1) * PANEL_GAP + FOOTER_HEIGHT;
}

static double
measure_all_but_plots (const TzLayout *self)
{
  double height = ems (self, get_frame_height (self->n_panels));

  for (guint i = 0; i < self->n_panels; i++)
    height += self->panels[i].n_legend_rows * self->panels[i].legend->row_height;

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

static double
measure_widest_tick (const TzLayout *self, const TzAxis *axis)
{
  /* Digits are equally wide, so the longest label is at an end. */
  const guint ends[] = { 0, axis->n_ticks - 1 };
  double width = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      g_autofree char *text = tz_axis_format_tick (axis, ends[i]);
      g_autoptr (TzLabel) label = tz_label_new (self->context, TZ_LABEL_ITEM, text);

      width = MAX (width, label->box.width);
    }

  return width;
}

static void
fit_time_axis (TzLayout *self, double left)
{
  TzAxisFlags flags = self->figure->report->clock == TZ_CLOCK_INTEGER ? TZ_AXIS_WHOLE_TICKS : 0;
  double room = self->width - ems (self, MARGIN) - left;
  TzAxis *axis = &self->time_axis;

  for (guint n_intervals = (guint) MIN (room / ems (self, LEAST_TIME_TICK_DISTANCE), 12);; n_intervals--)
    {
      double widest;

      *axis = tz_axis_fit (0, get_end_time (self), n_intervals, flags);
      widest = measure_widest_tick (self, axis);
      axis->from = left;
      axis->to = self->width - ems (self, MARGIN) - widest / 2;
      if (n_intervals <= 1 || tz_axis_place (axis, axis->step) - left >= widest + ems (self, HEADING_GAP))
        return;
    }
}

/* The first plot keeps a line free at its top for the word RESET. */
static void
fit_value_axis (const TzLayout *self, TzPanel *panel)
{
  gboolean names_reset = panel == self->panels && self->figure->report->start_time > 0;
  double from = panel->plot.y + panel->plot.height - ems (self, GAP);
  double to = panel->plot.y + ems (self, names_reset ? LINE_HEIGHT : GAP);
  /* Ticks move apart as a plot grows, so that a large one is not ruled like a ledger. */
  double n_intervals = MIN ((from - to) / ems (self, LINE_HEIGHT), 4 + (from - to) / ems (self, 6));
  TzUnit unit = panel->chart->unit;
  double low = unit == TZ_UNIT_ANY ? HUGE_VAL : 0;
  double high = unit == TZ_UNIT_ANY ? -HUGE_VAL : 1;

  for (guint i = 0; i < panel->traces->len; i++)
    {
      const TzTrace *trace = panel->traces->pdata[i];

      low = MIN (low, trace->low);
      high = MAX (high, trace->high);
    }
  if (low > high)
    low = high = 0;

  panel->value_axis = tz_axis_fit (low, high, MIN (n_intervals, 10),
                                   TZ_AXIS_ROUND_ENDS | (unit == TZ_UNIT_COUNT ? TZ_AXIS_WHOLE_TICKS : 0));
  panel->value_axis.from = from;
  panel->value_axis.to = to;
}

/* Places plots that begin at `left`, and gives where they must begin for the value axes to have room. */
static double
place_plots (TzLayout *self, double left)
{
  double y = ems (self, MARGIN);
  double widest_title = 0;
  double widest_tick = 0;

  fit_time_axis (self, left);
  complete_legends (self, self->time_axis.to - left);
  shorten_legends (self);

  for (guint i = 0; i < self->n_panels; i++)
    {
      TzPanel *panel = &self->panels[i];
      g_autoptr (TzLabel) title = NULL;
      double tick_width;

      panel->top = y;
      y += ems (self, LINE_HEIGHT + GAP) + panel->n_legend_rows * panel->legend->row_height;
      panel->plot = (cairo_rectangle_t){ left, y, self->time_axis.to - left, get_plot_height (self) };
      y += panel->plot.height + ems (self, PANEL_GAP);

      fit_value_axis (self, panel);
      title = tz_layout_create_value_title (self, panel);
      tick_width = measure_widest_tick (self, &panel->value_axis);
      widest_title = MAX (widest_title, title->box.width);
      widest_tick = MAX (widest_tick, tick_width);
    }

  return ceil (widest_title + widest_tick + ems (self, MARGIN + 2.5 * GAP + TZ_TICK_LENGTH));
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

  least_height = (get_frame_height (n_panels) + n_panels * (LINE_HEIGHT + LEAST_PLOT_HEIGHT))
                 * style->font_size;
  self = create_unplaced (figure, style, width, MIN (height / least_height, 1));
  self->height = height / self->scale;
  settle_plots (self);
  tz_layout_place_labels (self);

  return self;
}

double
tz_layout_measure_height (const TzFigure *figure, const TzStyle *style, double width)
{
  g_autoptr (TzLayout) self = create_unplaced (figure, style, width, 1);
  double plots_height = ems (self, self->n_panels == 1 ? 20 : 15) * self->n_panels;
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
      g_ptr_array_unref (self->panels[i].traces);
      tz_legend_free (self->panels[i].legend);
    }
  g_free (self->panels);
  g_ptr_array_unref (self->labels);
  g_object_unref (self->context);
  g_free (self);
}
