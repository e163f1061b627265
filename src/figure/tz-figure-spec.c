#include "figure/tz-figure-spec.h"

#include "figure/tz-topic.h"

#include <glib/gi18n.h>

#define PIXELS_PER_POINT (TZ_PIXELS_PER_INCH / 72)

static void
free_chart (gpointer data)
{
  TzChartSpec *chart = data;

  g_ptr_array_unref (chart->series);
  g_ptr_array_unref (chart->hidden);
  g_free (chart->title);
  g_free (chart->value_title);
  g_free (chart);
}

TzChartSpec *
tz_figure_spec_add_chart (TzFigureSpec *self, TzTopic topic)
{
  TzChartSpec *chart = g_new (TzChartSpec, 1);

  *chart = (TzChartSpec){
    .topic = topic,
    .series = g_ptr_array_new_with_free_func (g_free),
    .hidden = g_ptr_array_new_with_free_func (g_free),
    .range = TZ_RANGE_AUTOMATIC,
  };
  g_ptr_array_add (self->charts, chart);

  return chart;
}

TzFigureSpec *
tz_figure_spec_new (TzFigureKind kind, TzTopic topic)
{
  TzFigureSpec *self = g_new0 (TzFigureSpec, 1);

  self->kind = kind;
  self->charts = g_ptr_array_new_with_free_func (free_chart);
  self->x_range = TZ_RANGE_AUTOMATIC;
  tz_figure_spec_add_chart (self, topic);

  return self;
}

TzFigureSpec *
tz_figure_spec_new_histogram (const char *table)
{
  TzFigureSpec *self = tz_figure_spec_new (TZ_FIGURE_HISTOGRAM, TZ_TOPIC_QUEUES);

  self->table = g_strdup (table);

  return self;
}

static gpointer
copy_text (gconstpointer text, gpointer data)
{
  return g_strdup (text);
}

static gpointer
copy_chart (gconstpointer original, gpointer data)
{
  TzChartSpec *chart = g_memdup2 (original, sizeof *chart);

  chart->series = g_ptr_array_copy (chart->series, copy_text, NULL);
  chart->hidden = g_ptr_array_copy (chart->hidden, copy_text, NULL);
  chart->title = g_strdup (chart->title);
  chart->value_title = g_strdup (chart->value_title);

  return chart;
}

TzFigureSpec *
tz_figure_spec_copy (const TzFigureSpec *self)
{
  TzFigureSpec *copy = g_memdup2 (self, sizeof *self);

  copy->charts = g_ptr_array_copy (self->charts, copy_chart, NULL);
  copy->table = g_strdup (self->table);
  copy->x_title = g_strdup (self->x_title);
  copy->time_unit = g_strdup (self->time_unit);
  copy->font_family = g_strdup (self->font_family);

  return copy;
}

void
tz_figure_spec_free (TzFigureSpec *self)
{
  g_ptr_array_unref (self->charts);
  g_free (self->table);
  g_free (self->x_title);
  g_free (self->time_unit);
  g_free (self->font_family);
  g_free (self);
}

void
tz_figure_spec_copy_look (TzFigureSpec *self, const TzFigureSpec *other)
{
  g_free (self->font_family);
  g_free (self->time_unit);
  self->look = other->look;
  self->font_family = g_strdup (other->font_family);
  self->font_size = other->font_size;
  self->width = other->width;
  self->time_unit = g_strdup (other->time_unit);
  self->time_scale = other->time_scale;
}

static void
set_member (GPtrArray *texts, const char *text, gboolean is_member)
{
  guint index;
  gboolean was_member = g_ptr_array_find_with_equal_func (texts, text, g_str_equal, &index);

  if (is_member && !was_member)
    g_ptr_array_add (texts, g_strdup (text));
  else if (was_member && !is_member)
    g_ptr_array_remove_index (texts, index);
}

void
tz_chart_spec_add_series (TzChartSpec *self, const char *id)
{
  set_member (self->series, id, TRUE);
}

void
tz_chart_spec_add_expression (TzChartSpec *self, const char *expression)
{
  g_autofree char *id = tz_series_id_new (TZ_SERIES_EXPRESSION, expression);

  tz_chart_spec_add_series (self, id);
}

void
tz_chart_spec_set_hidden (TzChartSpec *self, const char *id, gboolean hidden)
{
  set_member (self->hidden, id, hidden);
}

char *
tz_figure_spec_get_default_title (const TzFigureSpec *self, const TzChartSpec *chart)
{
  switch (self->kind)
    {
    case TZ_FIGURE_OVER_TIME:
      return g_strdup (tz_chart_topic_get_title (chart->topic));
    case TZ_FIGURE_HISTOGRAM:
      return g_strdup_printf (C_ ("chart", "Histogram of %s"), self->table ? self->table : "");
    case TZ_FIGURE_UTILIZATION_BARS:
      return g_strdup (C_ ("chart", "Utilization of servers"));
    case TZ_FIGURE_TIMING:
      return g_strdup (C_ ("chart", "Timing diagram"));
    }

  g_return_val_if_reached (NULL);
}

/* A default title that follows another goes on its sentence. */
static char *
name_chart (const TzFigureSpec *self, guint index)
{
  const TzChartSpec *chart = self->charts->pdata[index];
  g_autofree char *title = tz_figure_spec_get_default_title (self, chart);

  if (chart->title && *chart->title)
    return g_strdup (chart->title);

  return index > 0 ? g_utf8_strdown (title, -1) : g_steal_pointer (&title);
}

char *
tz_figure_spec_get_name (const TzFigureSpec *self)
{
  char *name = name_chart (self, 0);

  for (guint i = 1; i < self->charts->len; i++)
    {
      g_autofree char *first = name;
      g_autofree char *next = name_chart (self, i);

      name = i + 1 < self->charts->len ? g_strconcat (first, ", ", next, NULL)
                                       : g_strdup_printf (C_ ("between titles", "%s and %s"), first, next);
    }

  return name;
}

GStrv
tz_figure_spec_list_expressions (const TzFigureSpec *self)
{
  GPtrArray *expressions = g_ptr_array_new ();

  for (guint i = 0; i < self->charts->len; i++)
    {
      const TzChartSpec *chart = self->charts->pdata[i];

      for (guint j = 0; j < chart->series->len; j++)
        {
          TzSeriesKind kind;
          const char *name = tz_series_id_parse (chart->series->pdata[j], &kind);

          if (name && kind == TZ_SERIES_EXPRESSION)
            set_member (expressions, name, TRUE);
        }
    }
  g_ptr_array_add (expressions, NULL);

  return (GStrv) g_ptr_array_free (expressions, FALSE);
}

guint
tz_figure_spec_count_timed (const TzFigureSpec *self)
{
  if (self->kind != TZ_FIGURE_TIMING)
    return 0;

  return self->n_transactions > 0 ? MIN (self->n_transactions, TZ_MOST_TIMED_TRANSACTIONS)
                                  : TZ_DEFAULT_TIMED_TRANSACTIONS;
}

gboolean
tz_figure_spec_needs_replay (const TzFigureSpec *self)
{
  g_auto (GStrv) expressions = tz_figure_spec_list_expressions (self);

  return expressions[0] != NULL || self->kind == TZ_FIGURE_TIMING;
}

TzStyle
tz_figure_spec_get_style (const TzFigureSpec *self, gboolean dark)
{
  TzStyle style = dark ? *tz_style_get_dark () : *tz_style_get_light ();

  if (self->look == TZ_LOOK_PRINT)
    style = *tz_style_get_print ();
  if (self->font_family && *self->font_family)
    style.font_family = self->font_family;
  if (self->font_size > 0)
    style.font_size = CLAMP (self->font_size, TZ_LEAST_FONT_SIZE, TZ_MOST_FONT_SIZE) * PIXELS_PER_POINT;

  return style;
}
