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
    put (panel->note,
         plot->x + (*panel->chart->title ? panel->title->box.width + ems (self, HEADING_GAP - GAP) : 0),
         middle + ems (self, 0.08), 0, 0.5);

  if (panel->n_legend_rows == 0)
    tz_legend_place (panel->legend, plot->x + plot->width - legend_width,
                     middle - panel->legend->row_height / 2, legend_width, 1, self->labels);
  else
    tz_legend_place (panel->legend, plot->x, panel->top + get_heading_height (self, panel), plot->width,
                     panel->n_legend_rows, self->labels);
}

static void
label_ticks (TzLayout *self, const TzPanel *panel, const TzAxis *axis, double x, double align_x)
{
  for (guint i = 0; i < axis->n_ticks; i++)
    {
      TzLabel *label = tz_layout_create_tick (self, panel, axis, i);

      put (label, x, tz_axis_place (axis, tz_axis_get_tick (axis, i)), align_x, 0.5);
      g_ptr_array_add (self->labels, label);
    }
}

/* A text that has no room is left out: the readout and the table have it too. */
static void
label_box (TzLayout *self, const TzPanel *panel, const TzCurve *curve, const TzDatum *datum)
{
  g_autoptr (TzLabel) label = NULL;
  cairo_rectangle_t box;

  if (!datum->text || !tz_layout_place_box (self, panel, curve, datum, &box))
    return;

  label = tz_label_new (self->context, curve->kind == TZ_CURVE_BARS ? TZ_LABEL_ITEM : TZ_LABEL_SMALL,
                        datum->text);
  if (label->box.height > box.height / curve->thickness)
    return;

  if (curve->kind == TZ_CURVE_BARS)
    put (label, MIN (box.x + box.width + ems (self, GAP), self->width - ems (self, GAP) - label->box.width),
         box.y + box.height / 2, 0, 0.5);
  else if (label->box.width + ems (self, 2 * GAP) <= box.width && label->box.height * 0.9 <= box.height)
    put (label, box.x + box.width / 2, box.y + box.height / 2, 0.5, 0.5);
  else
    return;

  label->backed = curve->kind == TZ_CURVE_BARS || self->style->monochrome || curve->pen >= TZ_N_COLORS;
  g_ptr_array_add (self->labels, g_steal_pointer (&label));
}

static void
label_plot (TzLayout *self, const TzPanel *panel)
{
  const cairo_rectangle_t *plot = &panel->plot;

  g_ptr_array_add (self->labels, tz_layout_create_value_title (self, panel));
  label_ticks (self, panel, &panel->value_axis, plot->x - ems (self, TZ_TICK_LENGTH + GAP), 1);
  label_ticks (self, panel, &panel->percent_axis, plot->x + plot->width + ems (self, TZ_TICK_LENGTH + GAP),
               0);

  for (guint i = 0; i < panel->curves->len && panel->chart->unit == TZ_UNIT_ROWS; i++)
    {
      const TzCurve *curve = panel->curves->pdata[i];

      for (guint j = 0; j < curve->data->len; j++)
        label_box (self, panel, curve, tz_curve_get (curve, j));
    }

  if (panel->chart->curves->len == 0 && panel->chart->placeholder)
    {
      TzLabel *label = tz_layout_add_label (self, TZ_LABEL_NOTE, panel->chart->placeholder);

      tz_label_limit (label, plot->width);
      put (label, plot->x + plot->width / 2, plot->y + plot->height / 2, 0.5, 0.5);
    }
}

static void
label_x_axis (TzLayout *self)
{
  const cairo_rectangle_t *plot = &self->panels[self->n_panels - 1].plot;
  const TzAxis *axis = &self->x_axis;
  double y = plot->y + plot->height + ems (self, TZ_TICK_LENGTH + GAP);
  TzLabel *title = tz_layout_add_label (self, TZ_LABEL_AXIS_TITLE, self->figure->x_title);

  for (guint i = 0; i < axis->n_ticks; i++)
    {
      g_autofree char *text = tz_layout_format_x_tick (self, i);

      put (tz_layout_add_label (self, TZ_LABEL_ITEM, text), tz_axis_place (axis, tz_axis_get_tick (axis, i)),
           y, 0.5, 0);
    }

  tz_label_limit (title, plot->width);
  put (title, plot->x + plot->width / 2, y + ems (self, LINE_HEIGHT), 0.5, 0);
}

static void
label_reset (TzLayout *self)
{
  /* A keyword, and so the same in every language. */
  TzLabel *label = tz_layout_add_label (self, TZ_LABEL_NOTE, "RESET");
  double x = tz_layout_place_x (self, tz_figure_get_reset_time (self->figure));
  double y = self->panels[0].plot.y;

  if (x + ems (self, GAP) + label->box.width <= self->x_axis.to)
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
  label_x_axis (self);
  if (tz_layout_shows_reset (self))
    label_reset (self);
}
