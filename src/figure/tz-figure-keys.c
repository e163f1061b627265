/* A figure's spec as a group of a key file. The words and keys here are stored, and so never change. */

#include "figure/tz-topic.h"

static const char *const kind_words[] = {
  [TZ_FIGURE_OVER_TIME] = "time",
  [TZ_FIGURE_HISTOGRAM] = "histogram",
  [TZ_FIGURE_UTILIZATION_BARS] = "bars",
  [TZ_FIGURE_TIMING] = "timing",
};

typedef enum
{
  FIELD_TEXT,
  FIELD_TEXTS,
  /* Above 0, or 0 for the default. */
  FIELD_SIZE,
  FIELD_COUNT,
  /* Any number, or NAN for the default. */
  FIELD_BOUND,
} FieldType;

typedef struct
{
  const char *key;
  FieldType type;
  gsize offset;
} Field;

static const Field figure_fields[] = {
  { "Table", FIELD_TEXT, offsetof (TzFigureSpec, table) },
  { "Transactions", FIELD_COUNT, offsetof (TzFigureSpec, n_transactions) },
  { "Window", FIELD_SIZE, offsetof (TzFigureSpec, window) },
  { "XTitle", FIELD_TEXT, offsetof (TzFigureSpec, x_title) },
  { "TimeUnit", FIELD_TEXT, offsetof (TzFigureSpec, time_unit) },
  { "TimeScale", FIELD_SIZE, offsetof (TzFigureSpec, time_scale) },
  { "XLow", FIELD_BOUND, offsetof (TzFigureSpec, x_range.low) },
  { "XHigh", FIELD_BOUND, offsetof (TzFigureSpec, x_range.high) },
  { "Font", FIELD_TEXT, offsetof (TzFigureSpec, font_family) },
  { "FontSize", FIELD_SIZE, offsetof (TzFigureSpec, font_size) },
  { "Width", FIELD_SIZE, offsetof (TzFigureSpec, width) },
  { "Height", FIELD_SIZE, offsetof (TzFigureSpec, height) },
  { NULL },
};

/* Their keys end in the chart's number, as in Title1. */
static const Field chart_fields[] = {
  { "Series", FIELD_TEXTS, offsetof (TzChartSpec, series) },
  { "Hidden", FIELD_TEXTS, offsetof (TzChartSpec, hidden) },
  { "Title", FIELD_TEXT, offsetof (TzChartSpec, title) },
  { "ValueTitle", FIELD_TEXT, offsetof (TzChartSpec, value_title) },
  { "Low", FIELD_BOUND, offsetof (TzChartSpec, range.low) },
  { "High", FIELD_BOUND, offsetof (TzChartSpec, range.high) },
  { NULL },
};

char *
tz_figure_spec_get_id (const TzFigureSpec *self)
{
  const TzChartSpec *first = self->charts->pdata[0];

  if (self->kind == TZ_FIGURE_OVER_TIME)
    return g_strdup (tz_topic_get_info (first->topic)->word);

  return g_strjoin ("-", kind_words[self->kind], self->kind == TZ_FIGURE_HISTOGRAM ? self->table : NULL,
                    NULL);
}

static char *
make_key (const char *stem, guint number)
{
  return number > 0 ? g_strdup_printf ("%s%u", stem, number) : g_strdup (stem);
}

static void
remove_fields (const Field *fields, guint number, GKeyFile *file, const char *group)
{
  for (const Field *field = fields; field->key; field++)
    {
      g_autofree char *key = make_key (field->key, number);

      g_key_file_remove_key (file, group, key, NULL);
    }
}

static void
save_fields (gconstpointer owner, const Field *fields, guint number, GKeyFile *file, const char *group)
{
  for (const Field *field = fields; field->key; field++)
    {
      g_autofree char *key = make_key (field->key, number);
      gconstpointer value = (const char *) owner + field->offset;
      const GPtrArray *texts = field->type == FIELD_TEXTS ? *(GPtrArray *const *) value : NULL;

      if (field->type == FIELD_TEXT && *(char *const *) value)
        g_key_file_set_string (file, group, key, *(char *const *) value);
      else if (texts && texts->len > 0)
        g_key_file_set_string_list (file, group, key, (const char *const *) texts->pdata, texts->len);
      else if (field->type == FIELD_COUNT && *(const guint *) value > 0)
        g_key_file_set_uint64 (file, group, key, *(const guint *) value);
      else if ((field->type == FIELD_SIZE && *(const double *) value > 0)
               || (field->type == FIELD_BOUND && isfinite (*(const double *) value)))
        g_key_file_set_double (file, group, key, *(const double *) value);
    }
}

void
tz_figure_spec_save (const TzFigureSpec *self, GKeyFile *file, const char *group)
{
  g_key_file_set_string (file, group, "Kind", kind_words[self->kind]);
  g_key_file_remove_key (file, group, "Style", NULL);
  remove_fields (figure_fields, 0, file, group);
  for (guint number = 1; number <= TZ_MOST_STACKED_CHARTS; number++)
    {
      g_autofree char *key = make_key ("Topic", number);

      g_key_file_remove_key (file, group, key, NULL);
      remove_fields (chart_fields, number, file, group);
    }

  if (self->look == TZ_LOOK_PRINT)
    g_key_file_set_string (file, group, "Style", "print");
  save_fields (self, figure_fields, 0, file, group);

  for (guint i = 0; i < self->charts->len; i++)
    {
      const TzChartSpec *chart = self->charts->pdata[i];
      g_autofree char *key = make_key ("Topic", i + 1);

      if (self->kind == TZ_FIGURE_OVER_TIME)
        g_key_file_set_string (file, group, key, tz_topic_get_info (chart->topic)->word);
      save_fields (chart, chart_fields, i + 1, file, group);
    }
}

static void
load_number (gpointer value, FieldType type, GKeyFile *file, const char *group, const char *key)
{
  g_autoptr (GError) error = NULL;
  double number = g_key_file_get_double (file, group, key, &error);

  if (error || !isfinite (number) || (type != FIELD_BOUND && number <= 0))
    return;

  if (type == FIELD_COUNT)
    *(guint *) value = (guint) MIN (number, G_MAXINT);
  else
    *(double *) value = number;
}

static void
load_fields (gpointer owner, const Field *fields, guint number, GKeyFile *file, const char *group)
{
  for (const Field *field = fields; field->key; field++)
    {
      g_autofree char *key = make_key (field->key, number);
      gpointer value = (char *) owner + field->offset;

      if (field->type == FIELD_TEXT)
        *(char **) value = g_key_file_get_string (file, group, key, NULL);
      else if (field->type == FIELD_TEXTS)
        {
          g_auto (GStrv) texts = g_key_file_get_string_list (file, group, key, NULL, NULL);

          for (GStrv text = texts; text && *text; text++)
            g_ptr_array_add (*(GPtrArray **) value, g_strdup (*text));
        }
      else
        load_number (value, field->type, file, group, key);
    }
}

static void
load_stacked_charts (TzFigureSpec *self, GKeyFile *file, const char *group)
{
  g_ptr_array_set_size (self->charts, 0);
  for (guint number = 1; number <= TZ_MOST_STACKED_CHARTS; number++)
    {
      g_autofree char *key = make_key ("Topic", number);
      g_autofree char *word = g_key_file_get_string (file, group, key, NULL);

      for (TzTopic topic = 0; topic < TZ_N_TOPICS; topic++)
        if (g_strcmp0 (word, tz_topic_get_info (topic)->word) == 0)
          load_fields (tz_figure_spec_add_chart (self, topic), chart_fields, number, file, group);
    }
}

TzFigureSpec *
tz_figure_spec_load (GKeyFile *file, const char *group)
{
  g_autofree char *kind = g_key_file_get_string (file, group, "Kind", NULL);
  g_autofree char *style = g_key_file_get_string (file, group, "Style", NULL);
  g_autoptr (TzFigureSpec) self = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (kind_words) && !self; i++)
    if (g_strcmp0 (kind, kind_words[i]) == 0)
      self = tz_figure_spec_new ((TzFigureKind) i, TZ_TOPIC_QUEUES);
  if (!self)
    return NULL;

  self->look = g_strcmp0 (style, "print") == 0 ? TZ_LOOK_PRINT : TZ_LOOK_COLOR;
  load_fields (self, figure_fields, 0, file, group);
  if (self->kind == TZ_FIGURE_OVER_TIME)
    load_stacked_charts (self, file, group);
  else
    load_fields (self->charts->pdata[0], chart_fields, 1, file, group);

  return self->charts->len > 0 ? g_steal_pointer (&self) : NULL;
}
