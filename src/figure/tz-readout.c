#include "figure/tz-readout.h"

#include "figure/tz-sampler.h"

/* In pixels: how far from a thin box the pointer may be, and the stretch that a mean is read over. */
#define REACH 3.0
#define MEAN_WIDTH 2.0
/* As a share of the whole range. */
#define NARROWEST_VIEW 1e-9

enum
{
  VALUE_DIGITS = 4,
  PLACE_DIGITS = 7,
};

typedef struct
{
  TzReading reading;
  double distance;
} Find;

typedef struct
{
  const TzLayout *layout;
  /* In the layout's own pixels. */
  double x;
  double y;
  /* Of Find. */
  GArray *finds;
} Search;

static double
get_value_at (const TzAxis *axis, double place)
{
  return axis->low + (place - axis->from) / (axis->to - axis->from) * (axis->high - axis->low);
}

/* Takes the value over. */
static void
add_find (Search *search, const TzCurve *curve, char *value, double y)
{
  Find find = { { g_strdup (curve->label), value,
                  tz_style_get_pen_color (search->layout->style, curve->pen) },
                fabs (y - search->y) };

  g_array_append_val (search->finds, find);
}

static char *
format_range (double low, double high, int most_digits)
{
  g_autofree char *first = tz_value_format (low, most_digits);
  g_autofree char *last = tz_value_format (high, most_digits);

  return g_strdup_printf ("%s – %s", first, last);
}

static char *
name_place (const TzLayout *layout, double x, int most_digits)
{
  g_autofree char *text = tz_value_format (x, most_digits);

  return g_strconcat (layout->figure->x_title, *layout->figure->x_title ? ": " : "", text, NULL);
}

static void
read_series (Search *search, const TzPanel *panel, guint index, double time)
{
  const TzLayout *layout = search->layout;
  const TzCurve *curve = panel->curves->pdata[index];
  TzSampler sampler = { curve, tz_figure_get_reset_time (layout->figure) };
  double value = tz_sampler_get (&sampler, time);
  char *text;

  if (((const TzTrace *) panel->traces->pdata[index])->averaged)
    {
      double reach = get_value_at (&layout->x_axis, search->x + MEAN_WIDTH / 2) * layout->figure->x_scale
                     - time;
      TzSegment all = tz_series_summarize (curve->series, fmax (time - reach, 0),
                                           fmin (time + reach, curve->series->end));
      g_autofree char *mean = tz_value_format (all.mean, VALUE_DIGITS);
      g_autofree char *range = format_range (all.low, all.high, VALUE_DIGITS);

      value = all.mean;
      text = all.low < all.high ? g_strdup_printf ("%s (%s)", mean, range) : g_steal_pointer (&mean);
    }
  else
    text = tz_value_format (value, VALUE_DIGITS);

  add_find (search, curve, text, tz_panel_place_y (panel, curve, value));
}

static void
read_run (Search *search, TzReadout *readout)
{
  const TzLayout *layout = search->layout;
  double x = get_value_at (&layout->x_axis, search->x);
  double time = x * layout->figure->x_scale;
  /* As many digits as a pixel tells apart. */
  double digits = ceil (log10 (fabs (x) / (get_value_at (&layout->x_axis, search->x + 1) - x))) + 1;

  readout->heading = name_place (layout, x, (int) fmin (fmax (digits, 1), 15));
  for (const TzPanel *panel = layout->panels; panel < layout->panels + layout->n_panels; panel++)
    for (guint i = 0; i < panel->curves->len; i++)
      {
        const TzSeries *series = ((const TzCurve *) panel->curves->pdata[i])->series;

        if (series && time >= 0 && time <= series->end)
          read_series (search, panel, i, time);
      }
}

/* How far the pointer is from the datum. Along a column or a row, all places count as one. */
static double
measure_distance (const Search *search, const TzPanel *panel, const TzCurve *curve, const TzDatum *datum)
{
  cairo_rectangle_t box;
  double distance;

  if (!tz_curve_has_boxes (curve))
    return fabs (tz_layout_place_x (search->layout, datum->x) - search->x);

  if (!tz_layout_place_box (search->layout, panel, curve, datum, &box)
      || (panel->chart->unit == TZ_UNIT_ROWS
          && round (get_value_at (&panel->value_axis, search->y)) != datum->y))
    return HUGE_VAL;

  distance = fabs (box.x + box.width / 2 - search->x) - box.width / 2;

  return distance <= REACH || curve->kind == TZ_CURVE_BARS ? distance : HUGE_VAL;
}

/* A histogram's cumulative curve is read by its classes, where it has columns. */
static const TzDatum *
find_nearest (const Search *search, const TzPanel *panel, const TzCurve **found)
{
  const TzDatum *nearest = NULL;
  double least = HUGE_VAL;

  for (guint i = 0; i < panel->curves->len; i++)
    {
      const TzCurve *curve = panel->curves->pdata[i];

      if (nearest && (curve->kind == TZ_CURVE_PERCENT || curve->kind == TZ_CURVE_SMOOTH))
        continue;

      for (guint j = 0; j < curve->data->len; j++)
        {
          double distance = measure_distance (search, panel, curve, tz_curve_get (curve, j));

          if (distance < least)
            {
              least = distance;
              nearest = tz_curve_get (curve, j);
              *found = curve;
            }
        }
    }

  return nearest;
}

static char *
format_datum (const TzCurve *curve, const TzDatum *datum)
{
  g_autofree char *value = tz_value_format (datum->y, VALUE_DIGITS);
  g_autofree char *error = tz_value_format (datum->error, VALUE_DIGITS - 1);

  if (datum->error > 0)
    return g_strdup_printf ("%s ± %s", value, error);

  return g_strconcat (value, curve->kind == TZ_CURVE_PERCENT ? "%" : "", NULL);
}

static void
read_alike (Search *search, const TzPanel *panel, const TzDatum *nearest)
{
  for (guint i = 0; i < panel->curves->len; i++)
    {
      const TzCurve *curve = panel->curves->pdata[i];

      for (guint j = 0; j < curve->data->len; j++)
        {
          const TzDatum *datum = tz_curve_get (curve, j);

          if (nearest->text ? g_strcmp0 (datum->text, nearest->text) == 0 : datum->x == nearest->x)
            add_find (search, curve, format_datum (curve, datum), tz_panel_place_y (panel, curve, datum->y));
        }
    }
}

static void
read_data (Search *search, const TzPanel *panel, TzReadout *readout)
{
  const TzLayout *layout = search->layout;
  const TzChart *chart = panel->chart;
  double scale = layout->figure->x_scale;
  const TzCurve *curve = NULL;
  const TzDatum *datum = find_nearest (search, panel, &curve);

  if (!datum)
    return;

  readout->mark.x = tz_layout_place_x (layout, datum->x);
  if (tz_curve_has_boxes (curve))
    tz_layout_place_box (layout, panel, curve, datum, &readout->mark);

  if (chart->unit == TZ_UNIT_ROWS)
    {
      readout->heading = g_strconcat (chart->value_title, *chart->value_title ? " " : "",
                                      chart->rows->pdata[(guint) datum->y], NULL);
      add_find (search, curve,
                curve->kind == TZ_CURVE_BARS
                    ? g_strdup (datum->text)
                    : format_range (datum->x / scale, datum->x_end / scale, PLACE_DIGITS),
                search->y);
    }
  else
    {
      readout->heading = datum->text ? g_strdup (datum->text)
                                     : name_place (layout, datum->x / scale, PLACE_DIGITS);
      read_alike (search, panel, datum);
    }
}

static int
compare_finds (gconstpointer a, gconstpointer b)
{
  double first = ((const Find *) a)->distance;
  double second = ((const Find *) b)->distance;

  return (first > second) - (first < second);
}

static void
clear_reading (gpointer data)
{
  TzReading *reading = data;

  g_free (reading->label);
  g_free (reading->value);
}

TzReadout *
tz_layout_read (const TzLayout *self, double x, double y)
{
  g_autoptr (GArray) finds = g_array_new (FALSE, FALSE, sizeof (Find));
  Search search = { self, x / self->scale, y / self->scale, finds };
  const cairo_rectangle_t *first = &self->panels[0].plot;
  const cairo_rectangle_t *last = &self->panels[self->n_panels - 1].plot;
  g_autoptr (TzReadout) readout = NULL;
  cairo_rectangle_t *mark;

  if (search.x < first->x || search.x > first->x + first->width || search.y < first->y
      || search.y > last->y + last->height)
    return NULL;

  readout = g_new0 (TzReadout, 1);
  readout->readings = g_array_new (FALSE, FALSE, sizeof (TzReading));
  g_array_set_clear_func (readout->readings, clear_reading);
  mark = &readout->mark;
  *mark = (cairo_rectangle_t){ search.x, first->y, 0, last->y + last->height - first->y };

  if (self->figure->domain == TZ_DOMAIN_RUN)
    read_run (&search, readout);
  else
    read_data (&search, self->panels, readout);

  g_array_sort (finds, compare_finds);
  for (guint i = 0; i < finds->len; i++)
    g_array_append_val (readout->readings, g_array_index (finds, Find, i).reading);
  *mark = (cairo_rectangle_t){ mark->x * self->scale, mark->y * self->scale, mark->width * self->scale,
                               mark->height * self->scale };

  return finds->len > 0 ? g_steal_pointer (&readout) : NULL;
}

void
tz_readout_free (TzReadout *self)
{
  g_free (self->heading);
  g_array_unref (self->readings);
  g_free (self);
}

/* A view of everything is automatic, and so goes on growing with a run. */
static TzRange
fit_view (const TzLayout *self, double low, double span)
{
  TzRange extent = tz_figure_get_extent (self->figure);

  if (span >= extent.high - extent.low)
    return TZ_RANGE_AUTOMATIC;

  low = CLAMP (low, extent.low, extent.high - span);

  return (TzRange){ low, low + span };
}

TzRange
tz_layout_zoom (const TzLayout *self, double x, double factor)
{
  const TzAxis *axis = &self->x_axis;
  TzRange extent = tz_figure_get_extent (self->figure);
  double share = fmin (fmax ((x / self->scale - axis->from) / (axis->to - axis->from), 0), 1);
  double old_span = self->view.high - self->view.low;
  double span = fmax (old_span / factor, fmax (fabs (extent.low), fabs (extent.high)) * NARROWEST_VIEW);

  return fit_view (self, self->view.low + share * (old_span - span), span);
}

TzRange
tz_layout_pan (const TzLayout *self, double dx)
{
  double span = self->view.high - self->view.low;

  return fit_view (self, self->view.low - span * dx / self->scale / (self->x_axis.to - self->x_axis.from),
                   span);
}
