#include "figure/tz-chart.h"

static void
clear_curve (gpointer data)
{
  TzCurve *curve = data;

  g_free (curve->label);
}

TzChart *
tz_chart_new (const char *title, const char *value_title, TzUnit unit)
{
  TzChart *self = g_new0 (TzChart, 1);

  self->title = g_strdup (title);
  self->value_title = g_strdup (value_title);
  self->unit = unit;
  self->curves = g_array_new (FALSE, FALSE, sizeof (TzCurve));
  g_array_set_clear_func (self->curves, clear_curve);

  return self;
}

void
tz_chart_free (TzChart *self)
{
  g_free (self->title);
  g_free (self->value_title);
  g_free (self->placeholder);
  g_array_unref (self->curves);
  g_free (self);
}

void
tz_chart_add_curve (TzChart *self, TzCurveKind kind, const TzSeries *series, const char *label)
{
  TzCurve curve = { .kind = kind, .series = series, .label = g_strdup (label), .pen = self->curves->len };

  g_array_append_val (self->curves, curve);
}
