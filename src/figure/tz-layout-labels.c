#include "figure/tz-layout-private.h"

TzLabel *
tz_layout_add_label (TzLayout *self, TzLabelRole role, const char *text)
{
  TzLabel *label = tz_label_new (self->context, role, text);

  g_ptr_array_add (self->labels, label);

  return label;
}

/* It stands left of both heading and plot, and so may be as long as the two together. */
TzLabel *
tz_layout_create_value_title (const TzLayout *self, const TzPanel *panel)
{
  TzLabel *label = tz_label_new (self->context, TZ_LABEL_UPRIGHT_TITLE, panel->chart->value_title);
  double bottom = panel->plot.y + panel->plot.height;

  tz_label_limit (label, bottom - panel->top);
  label->box.x = ems (self, MARGIN);
  label->box.y = bottom - MAX ((panel->plot.height + label->box.height) / 2, label->box.height);

  return label;
}

/* `align_x` and `align_y` tell which point of the label goes there: 0 is its left or top, 1 its other end. */
static void
put (TzLabel *label, double x, double y, double align_x, double align_y)
{
  label->box.x = x - label->box.width * align_x;
  label->box.y = y - label->box.height * align_y;
}

static void
place_heading (TzLayout *self, TzPanel *panel)
{
  const cairo_rectangle_t *plot = &panel->plot;
  double middle = panel->top + ems (self, LINE_HEIGHT / 2);
  double legend_width = tz_legend_measure_width (panel->legend);
  double title_room = plot->width;

  if (panel->note)
    {
      tz_label_limit (panel->note,
                      MAX (plot->width - panel->title->box.width - ems (self, HEADING_GAP), plot->width / 3));
      title_room -= panel->note->box.width + ems (self, HEADING_GAP - GAP);
    }
  tz_label_limit (panel->title, title_room);
  put (panel->title, plot->x, middle, 0, 0.5);
  if (panel->note)
    put (panel->note, plot->x + panel->title->box.width + ems (self, HEADING_GAP - GAP),
         middle + ems (self, 0.08), 0, 0.5);

  if (panel->n_legend_rows == 0)
    tz_legend_place (panel->legend, plot->x + plot->width - legend_width,
                     middle - panel->legend->row_height / 2, legend_width, 1, self->labels);
  else
    tz_legend_place (panel->legend, plot->x, panel->top + ems (self, LINE_HEIGHT), plot->width,
                     panel->n_legend_rows, self->labels);
}

static TzLabel *
add_tick_label (TzLayout *self, const TzAxis *axis, guint index)
{
  g_autofree char *text = tz_axis_format_tick (axis, index);

  return tz_layout_add_label (self, TZ_LABEL_ITEM, text);
}

static void
label_plot (TzLayout *self, const TzPanel *panel)
{
  const cairo_rectangle_t *plot = &panel->plot;
  const TzAxis *axis = &panel->value_axis;

  g_ptr_array_add (self->labels, tz_layout_create_value_title (self, panel));
  for (guint i = 0; i < axis->n_ticks; i++)
    put (add_tick_label (self, axis, i), plot->x - ems (self, TZ_TICK_LENGTH + GAP),
         tz_axis_place (axis, tz_axis_get_tick (axis, i)), 1, 0.5);

  if (panel->traces->len == 0 && panel->chart->placeholder)
    {
      TzLabel *label = tz_layout_add_label (self, TZ_LABEL_NOTE, panel->chart->placeholder);

      tz_label_limit (label, plot->width);
      put (label, plot->x + plot->width / 2, plot->y + plot->height / 2, 0.5, 0.5);
    }
}

static void
label_time_axis (TzLayout *self)
{
  const cairo_rectangle_t *plot = &self->panels[self->n_panels - 1].plot;
  const TzAxis *axis = &self->time_axis;
  double y = plot->y + plot->height + ems (self, TZ_TICK_LENGTH + GAP / 2);
  TzLabel *title = tz_layout_add_label (self, TZ_LABEL_AXIS_TITLE, self->figure->time_title);

  for (guint i = 0; i < axis->n_ticks; i++)
    put (add_tick_label (self, axis, i), tz_axis_place (axis, tz_axis_get_tick (axis, i)), y, 0.5, 0);

  tz_label_limit (title, plot->width);
  put (title, plot->x + plot->width / 2, y + ems (self, LINE_HEIGHT), 0.5, 0);
}

static void
label_reset (TzLayout *self)
{
  /* A keyword, and so the same in every language. */
  TzLabel *label = tz_layout_add_label (self, TZ_LABEL_NOTE, "RESET");
  double x = tz_axis_place (&self->time_axis, self->figure->report->start_time);
  double y = self->panels[0].plot.y;

  if (x + ems (self, GAP) + label->box.width <= self->time_axis.to)
    put (label, x + ems (self, GAP), y, 0, 0);
  else
    put (label, x - ems (self, GAP), y, 1, 0);
}

void
tz_layout_place_labels (TzLayout *self)
{
  for (guint i = 0; i < self->n_panels; i++)
    {
      place_heading (self, &self->panels[i]);
      label_plot (self, &self->panels[i]);
    }
  label_time_axis (self);
  if (self->figure->report->start_time > 0)
    label_reset (self);
}
