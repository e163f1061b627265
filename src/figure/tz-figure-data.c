#include "figure/tz-figure-data.h"

#include "figure/tz-axis.h"
#include "figure/tz-sampler.h"

#include <glib/gi18n.h>

enum
{
  /* With more changes than this, a run is cut into even stretches. */
  MOST_EXACT_ROWS = 20000,
  N_STRETCHES = 2000,
  SHOWN_DIGITS = 7,
};

static void
add_heading (TzFigureData *self, const char *first, const char *second)
{
  g_ptr_array_add (self->headings, second && *second && *first ? g_strdup_printf ("%s: %s", first, second)
                                                               : g_strconcat (first, second, NULL));
}

static void
add_number (TzFigureData *self, double number)
{
  TzCell cell = isfinite (number) ? TZ_CELL_OF_NUMBER (number) : TZ_CELL_NONE;

  g_array_append_val (self->cells, cell);
}

static void
add_text (TzFigureData *self, const char *text)
{
  TzCell cell = TZ_CELL_OF_TEXT (g_string_chunk_insert_const (self->texts, text));

  g_array_append_val (self->cells, cell);
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
sort_unique (GArray *numbers)
{
  guint n_kept = 0;

  g_array_sort (numbers, compare_numbers);
  for (guint i = 0; i < numbers->len; i++)
    if (n_kept == 0 || g_array_index (numbers, double, i) != g_array_index (numbers, double, n_kept - 1))
      g_array_index (numbers, double, n_kept++) = g_array_index (numbers, double, i);
  g_array_set_size (numbers, n_kept);
}

static GArray *
list_times (const TzReport *report, const GArray *samplers, gboolean *exact)
{
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));
  gsize n_changes = 0;

  *exact = TRUE;
  for (guint i = 0; i < samplers->len; i++)
    {
      const TzSeries *series = g_array_index (samplers, TzSampler, i).curve->series;

      n_changes += series->n_segments;
      *exact = *exact && series->exact && n_changes <= MOST_EXACT_ROWS;
      for (gsize j = 0; *exact && j < series->n_segments; j++)
        g_array_append_val (times, series->segments[j].start);
    }

  if (!*exact)
    {
      g_array_set_size (times, N_STRETCHES);
      for (guint i = 0; i < N_STRETCHES; i++)
        g_array_index (times, double, i) = report->end_time / N_STRETCHES * i;
    }
  g_array_append_val (times, report->start_time);
  g_array_append_val (times, report->end_time);
  sort_unique (times);

  return times;
}

/* A row holds from its time until the next one's. Reference lines are left out. */
static void
tabulate_run (TzFigureData *self, const TzFigure *figure)
{
  g_autoptr (GArray) samplers = g_array_new (FALSE, FALSE, sizeof (TzSampler));
  g_autoptr (GPtrArray) titles = g_ptr_array_new ();
  g_autoptr (GArray) times = NULL;
  gboolean exact;

  for (guint i = 0; i < figure->charts->len; i++)
    {
      const TzChart *chart = figure->charts->pdata[i];
      g_autoptr (GPtrArray) curves = tz_chart_list_shown (chart);

      for (guint j = 0; j < curves->len; j++)
        {
          TzSampler sampler = { curves->pdata[j], figure->report->start_time };

          if (!sampler.curve->series)
            continue;
          g_array_append_val (samplers, sampler);
          g_ptr_array_add (titles, *chart->title ? chart->title : chart->value_title);
        }
    }
  times = list_times (figure->report, samplers, &exact);

  add_heading (self, figure->x_title, NULL);
  for (guint i = 0; i < samplers->len; i++)
    {
      const TzCurve *curve = g_array_index (samplers, TzSampler, i).curve;

      add_heading (self, titles->pdata[i], curve->label);
      if (!exact && curve->kind == TZ_CURVE_STEPS)
        {
          add_heading (self, C_ ("column", "Minimum"), curve->label);
          add_heading (self, C_ ("column", "Maximum"), curve->label);
        }
    }

  for (guint row = 0; row < times->len; row++)
    {
      double time = g_array_index (times, double, row);

      add_number (self, time / figure->x_scale);
      for (guint i = 0; i < samplers->len; i++)
        {
          TzSampler *sampler = &g_array_index (samplers, TzSampler, i);
          gboolean has_band = !exact && sampler->curve->kind == TZ_CURVE_STEPS;

          /* Of two runs on one chart, one may end sooner. */
          if (time > sampler->curve->series->end)
            for (int n_left = has_band ? 3 : 1; n_left > 0; n_left--)
              add_number (self, NAN);
          else if (has_band)
            {
              TzSegment all = tz_series_summarize (
                  sampler->curve->series, time, g_array_index (times, double, MIN (row + 1, times->len - 1)));

              add_number (self, all.mean);
              add_number (self, all.low);
              add_number (self, all.high);
            }
          else
            add_number (self, tz_sampler_get (sampler, time));
        }
    }
}

/* All curves of a histogram have a datum for each class. */
static void
tabulate_classes (TzFigureData *self, const TzFigure *figure, const TzChart *chart, const GPtrArray *curves)
{
  const TzCurve *columns = &g_array_index (chart->curves, TzCurve, 0);

  add_heading (self, _ ("Above"), NULL);
  add_heading (self, _ ("Up to"), NULL);
  for (guint i = 0; i < curves->len; i++)
    add_heading (self, ((const TzCurve *) curves->pdata[i])->label, NULL);

  for (guint row = 0; row < columns->data->len; row++)
    {
      const TzDatum *class = tz_curve_get (columns, row);

      add_number (self, class->x == figure->open_ends.low ? (double) NAN : class->x / figure->x_scale);
      add_number (self,
                  class->x_end == figure->open_ends.high ? (double) NAN : class->x_end / figure->x_scale);
      for (guint i = 0; i < curves->len; i++)
        add_number (self, tz_curve_get (curves->pdata[i], row)->y);
    }
}

typedef struct
{
  const TzCurve *curve;
  const TzDatum *datum;
} Entry;

static int
compare_entries (gconstpointer a, gconstpointer b)
{
  const TzDatum *first = ((const Entry *) a)->datum;
  const TzDatum *second = ((const Entry *) b)->datum;

  return first->y != second->y ? compare_numbers (&first->y, &second->y)
                               : compare_numbers (&first->x, &second->x);
}

static GArray *
list_entries (const GPtrArray *curves)
{
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  for (guint i = 0; i < curves->len; i++)
    for (guint j = 0; j < ((const TzCurve *) curves->pdata[i])->data->len; j++)
      {
        Entry entry = { curves->pdata[i], tz_curve_get (curves->pdata[i], j) };

        g_array_append_val (entries, entry);
      }

  return entries;
}

static void
tabulate_rows (TzFigureData *self, const TzFigure *figure, const TzChart *chart, const GPtrArray *curves)
{
  gboolean has_stays = figure->domain != TZ_DOMAIN_SHARE;
  g_autoptr (GArray) entries = list_entries (curves);

  add_heading (self, *chart->value_title ? chart->value_title : _ ("Name"), NULL);
  if (has_stays)
    {
      add_heading (self, C_ ("column", "Where"), NULL);
      add_heading (self, C_ ("column", "From"), NULL);
    }
  add_heading (self, has_stays ? C_ ("column", "Until") : figure->x_title, NULL);

  g_array_sort (entries, compare_entries);
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      add_text (self, chart->rows->pdata[(guint) entry->datum->y]);
      if (has_stays)
        {
          add_text (self, entry->curve->label);
          add_number (self, entry->datum->x / figure->x_scale);
        }
      add_number (self, entry->datum->x_end / figure->x_scale);
    }
}

static void
tabulate_points (TzFigureData *self, const TzFigure *figure, const TzChart *chart, const GPtrArray *curves)
{
  g_autoptr (GArray) entries = list_entries (curves);

  add_heading (self, C_ ("column", "Series"), NULL);
  add_heading (self, figure->x_title, NULL);
  add_heading (self, chart->value_title, NULL);
  add_heading (self, "±", NULL);

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      add_text (self, entry->curve->label);
      add_number (self, entry->datum->x / figure->x_scale);
      add_number (self, entry->datum->y);
      add_number (self, entry->datum->error > 0 ? entry->datum->error : (double) NAN);
    }
}

TzFigureData *
tz_figure_data_new (const TzFigure *figure)
{
  const TzChart *chart = figure->charts->pdata[0];
  g_autoptr (GPtrArray) curves = tz_chart_list_shown (chart);
  TzFigureData *self = g_new0 (TzFigureData, 1);

  self->headings = g_ptr_array_new_with_free_func (g_free);
  self->cells = g_array_new (FALSE, FALSE, sizeof (TzCell));
  self->texts = g_string_chunk_new (256);

  if (figure->domain == TZ_DOMAIN_RUN)
    tabulate_run (self, figure);
  else if (figure->class_width > 0)
    tabulate_classes (self, figure, chart, curves);
  else if (chart->unit == TZ_UNIT_ROWS)
    tabulate_rows (self, figure, chart, curves);
  else
    tabulate_points (self, figure, chart, curves);

  self->n_columns = self->headings->len;
  self->n_rows = self->cells->len / self->n_columns;

  return self;
}

void
tz_figure_data_free (TzFigureData *self)
{
  g_ptr_array_unref (self->headings);
  g_array_unref (self->cells);
  g_string_chunk_free (self->texts);
  g_free (self);
}

const TzCell *
tz_figure_data_get_row (const TzFigureData *self, guint row)
{
  g_return_val_if_fail (row < self->n_rows, NULL);

  return &g_array_index (self->cells, TzCell, (gsize) row * self->n_columns);
}

char *
tz_figure_data_format (const TzCell *cell)
{
  if (cell->kind == TZ_CELL_NUMBER)
    return tz_value_format (cell->number, SHOWN_DIGITS);

  return g_strdup (cell->kind == TZ_CELL_TEXT ? cell->text : "");
}
