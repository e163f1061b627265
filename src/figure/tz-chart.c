#include "figure/tz-chart.h"

static void
clear_datum (gpointer data)
{
  TzDatum *datum = data;

  g_free (datum->text);
}

static void
clear_curve (gpointer data)
{
  TzCurve *curve = data;

  g_free (curve->label);
  g_free (curve->id);
  g_array_unref (curve->data);
}

TzChart *
tz_chart_new (const char *title, const char *value_title, TzUnit unit)
{
  TzChart *self = g_new0 (TzChart, 1);

  self->title = g_strdup (title);
  self->value_title = g_strdup (value_title);
  self->unit = unit;
  self->range = TZ_RANGE_AUTOMATIC;
  self->rows = g_ptr_array_new_with_free_func (g_free);
  self->curves = g_array_new (FALSE, FALSE, sizeof (TzCurve));
  g_array_set_clear_func (self->curves, clear_curve);

  return self;
}

void
tz_chart_free (TzChart *self)
{
  g_free (self->title);
  g_free (self->value_title);
  g_free (self->note);
  g_free (self->placeholder);
  g_ptr_array_unref (self->rows);
  g_array_unref (self->curves);
  g_free (self);
}

TzCurve *
tz_chart_add_curve (TzChart *self, TzCurveKind kind, const char *id, const char *label)
{
  TzCurve curve = {
    .kind = kind,
    .label = g_strdup (label),
    .pen = self->curves->len,
    .id = g_strdup (id),
    .data = g_array_new (FALSE, FALSE, sizeof (TzDatum)),
    .thickness = 0.72,
  };

  g_array_set_clear_func (curve.data, clear_datum);
  g_array_append_val (self->curves, curve);

  return &g_array_index (self->curves, TzCurve, self->curves->len - 1);
}

void
tz_curve_add (TzCurve *self, TzDatum datum)
{
  datum.text = g_strdup (datum.text);
  g_array_append_val (self->data, datum);
}

GPtrArray *
tz_chart_list_shown (const TzChart *self)
{
  GPtrArray *shown = g_ptr_array_new ();

  for (guint i = 0; i < self->curves->len; i++)
    if (!g_array_index (self->curves, TzCurve, i).hidden)
      g_ptr_array_add (shown, &g_array_index (self->curves, TzCurve, i));

  return shown;
}
