/* The ranges and ticks of a layout's axes, and where values fall on them. */

#include "figure/tz-layout-private.h"

/* In font sizes. */
#define LEAST_X_TICK_DISTANCE 4.5
#define MOST_ROW_HEIGHT 4.0
#define LEAST_CLASS_TICK_DISTANCE 2.6
/* In pixels. Cairo's coordinates wrap around not far beyond this. */
#define FARTHEST 1e6

char *
tz_layout_format_x_tick (const TzLayout *self, guint index)
{
  const TzAxis *axis = &self->x_axis;
  double tick = tz_axis_get_tick (axis, index) * self->figure->x_scale;
  double tolerance = self->figure->class_width / 2;

  /* Most tables hold times, for which the first class does begin at 0. */
  if (fabs (tick - self->figure->open_ends.low) < tolerance && fabs (tick) >= tolerance)
    return g_strdup ("−∞");
  if (fabs (tick - self->figure->open_ends.high) < tolerance)
    return g_strdup ("∞");

  return tz_axis_format_tick (axis, index);
}

TzLabel *
tz_layout_create_tick (const TzLayout *self, const TzPanel *panel, const TzAxis *axis, guint index)
{
  g_autofree char *text = NULL;
  TzLabel *label;

  if (panel->chart->unit == TZ_UNIT_ROWS)
    text = g_strdup (panel->chart->rows->pdata[(guint) tz_axis_get_tick (axis, index)]);
  else
    text = tz_axis_format_tick (axis, index);

  if (axis == &panel->percent_axis)
    {
      g_autofree char *number = g_steal_pointer (&text);

      text = g_strconcat (number, "%", NULL);
    }

  label = tz_label_new (self->context, TZ_LABEL_ITEM, text);
  tz_label_limit (label, self->width * 0.3);

  return label;
}

double
tz_layout_measure_ticks (const TzLayout *self, const TzPanel *panel, const TzAxis *axis)
{
  /* Digits are equally wide, so the longest number is at an end. */
  guint stride = panel->chart->unit == TZ_UNIT_ROWS || axis->n_ticks < 2 ? 1 : axis->n_ticks - 1;
  double width = 0;

  for (guint i = 0; i < axis->n_ticks; i += stride)
    {
      g_autoptr (TzLabel) label = tz_layout_create_tick (self, panel, axis, i);

      width = MAX (width, label->box.width);
    }

  return width;
}

static double
measure_x_ticks (const TzLayout *self)
{
  const guint ends[] = { 0, self->x_axis.n_ticks - 1 };
  double width = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      g_autofree char *text = tz_axis_format_tick (&self->x_axis, ends[i]);
      g_autoptr (TzLabel) label = tz_label_new (self->context, TZ_LABEL_ITEM, text);

      width = MAX (width, label->box.width);
    }

  return width;
}

double
tz_layout_fit_x_axis (TzLayout *self, double left)
{
  const TzFigure *figure = self->figure;
  TzAxisFlags flags = figure->whole_x && figure->x_scale == 1 ? TZ_AXIS_WHOLE_TICKS : 0;
  gboolean has_classes = figure->class_width > 0;
  double right = self->width - ems (self, MARGIN);
  double most = has_classes ? MIN ((right - left) / ems (self, LEAST_CLASS_TICK_DISTANCE), 20)
                            : MIN ((right - left) / ems (self, LEAST_X_TICK_DISTANCE), 12);
  double reserved = 0;
  TzAxis *axis = &self->x_axis;

  for (guint i = 0; i < self->n_panels; i++)
    if (self->panels[i].has_percent_axis)
      reserved = ems (self, TZ_TICK_LENGTH + GAP + 2.8);

  for (guint n_intervals = (guint) MAX (most, 1);; n_intervals--)
    {
      double widest;

      *axis = tz_axis_fit (self->view.low, self->view.high, n_intervals, flags);
      if (has_classes)
        tz_axis_align (axis, figure->class_bound / figure->x_scale, figure->class_width / figure->x_scale,
                       n_intervals);
      widest = measure_x_ticks (self);
      axis->from = left;
      axis->to = right - MAX (widest / 2, reserved);
      if (tz_axis_place (axis, axis->low + axis->step) - left >= widest + ems (self, 1))
        return widest;
      if (n_intervals <= 1)
        {
          axis->n_ticks = 1;
          return widest;
        }
    }
}

/* If not all names have room, every second one is given, or every third. */
static void
fit_rows (const TzLayout *self, TzPanel *panel)
{
  guint n_rows = panel->chart->rows->len;
  guint step = (guint) MAX (ceil (n_rows * ems (self, 1.3) / panel->plot.height), 1);
  /* In rows. A few bars stay slim, in the middle of the plot. */
  double margin = fmax ((panel->plot.height / ems (self, MOST_ROW_HEIGHT) - n_rows) / 2, 0.1);

  panel->value_axis = (TzAxis){
    .low = -0.5 - margin,
    .high = n_rows - 0.5 + margin,
    .from = panel->plot.y,
    .to = panel->plot.y + panel->plot.height,
    .step = step,
    .n_ticks = (n_rows + step - 1) / step,
  };
}

static TzRange
measure_values (const TzPanel *panel)
{
  TzUnit unit = panel->chart->unit;
  TzRange range = TZ_RANGE_AUTOMATIC;

  if (unit != TZ_UNIT_ANY)
    range = (TzRange){ 0, unit == TZ_UNIT_AMOUNT ? 0 : 1 };

  for (guint i = 0; i < panel->traces->len; i++)
    {
      const TzTrace *trace = panel->traces->pdata[i];

      if (trace->low <= trace->high)
        {
          tz_range_take_in (&range, trace->low);
          tz_range_take_in (&range, trace->high);
        }
    }

  return isnan (range.low) ? (TzRange){ 0, 0 } : range;
}

/* The first plot keeps a line free at its top for the word RESET. */
void
tz_layout_fit_value_axis (const TzLayout *self, TzPanel *panel)
{
  const TzChart *chart = panel->chart;
  gboolean names_reset = panel == self->panels && tz_figure_get_reset_time (self->figure) > 0;
  /* A line at 0 would be lost in the axis, but columns stand on it. */
  double from = panel->plot.y + panel->plot.height - (self->figure->class_width > 0 ? 0 : ems (self, GAP));
  double to = panel->plot.y + ems (self, names_reset ? LINE_HEIGHT : GAP);
  /* Ticks move apart as a plot grows, so that a large one is not ruled like a ledger. */
  double n_intervals = fmin (fmin ((from - to) / ems (self, LINE_HEIGHT), 4 + (from - to) / ems (self, 6)),
                             10);
  TzAxisFlags flags = chart->unit == TZ_UNIT_COUNT ? TZ_AXIS_WHOLE_TICKS : 0;
  TzRange range;

  if (chart->unit == TZ_UNIT_ROWS)
    {
      fit_rows (self, panel);
      return;
    }

  if (isnan (chart->range.low) && isnan (chart->range.high))
    flags |= TZ_AXIS_ROUND_ENDS;
  range = tz_range_complete (chart->range, measure_values (panel));
  panel->value_axis = tz_axis_fit (range.low, range.high, n_intervals, flags);
  if (panel->has_percent_axis)
    panel->percent_axis = tz_axis_fit (0, 100, n_intervals, 0);

  panel->value_axis.from = panel->percent_axis.from = from;
  panel->value_axis.to = panel->percent_axis.to = to;
}

double
tz_layout_place_x (const TzLayout *self, double x)
{
  double place = tz_axis_place (&self->x_axis, x / self->figure->x_scale);

  return CLAMP (place, -FARTHEST, FARTHEST);
}

double
tz_panel_place_y (const TzPanel *self, const TzCurve *curve, double y)
{
  double place = tz_axis_place (curve->kind == TZ_CURVE_PERCENT ? &self->percent_axis : &self->value_axis, y);

  return CLAMP (place, -FARTHEST, FARTHEST);
}

gboolean
tz_layout_place_box (const TzLayout *self, const TzPanel *panel, const TzCurve *curve, const TzDatum *datum,
                     cairo_rectangle_t *box)
{
  const cairo_rectangle_t *plot = &panel->plot;
  gboolean is_column = curve->kind == TZ_CURVE_COLUMNS;
  double left = fmax (tz_layout_place_x (self, datum->x), plot->x);
  double right = fmin (tz_layout_place_x (self, datum->x_end), plot->x + plot->width);
  /* What takes no time is a stroke across its row. */
  double thickness = datum->x_end > datum->x ? curve->thickness : fmax (curve->thickness, 0.6);
  double top = tz_panel_place_y (panel, curve, is_column ? datum->y : datum->y - thickness / 2);
  double bottom = tz_panel_place_y (panel, curve, is_column ? 0 : datum->y + thickness / 2);

  *box = (cairo_rectangle_t){ left, top, right - left, bottom - top };

  return left <= right;
}

gboolean
tz_layout_shows_reset (const TzLayout *self)
{
  double time = tz_figure_get_reset_time (self->figure) / self->figure->x_scale;

  return time > 0 && time >= self->x_axis.low && time <= self->x_axis.high;
}
