#include "figure/tz-report-charts.h"

#include "figure/tz-axis.h"

#include <glib/gi18n.h>

typedef struct
{
  /* An open end is NAN. */
  TzRange bounds;
  double frequency;
  double percent;
} Class;

static double
get_number (const TzReport *report, TzSectionKind section, guint row, const char *key)
{
  const TzCell *cell = tz_report_get_cell (report, section, row, key);

  return cell->kind == TZ_CELL_NUMBER ? cell->number : (double) NAN;
}

static GArray *
read_classes (const TzReport *report, const char *table)
{
  const TzSectionKind section = TZ_SECTION_TABLE_CLASSES;
  GArray *classes = g_array_new (FALSE, FALSE, sizeof (Class));

  for (guint row = 0; row < tz_report_count_rows (report, section); row++)
    if (g_strcmp0 (tz_report_get_row (report, section, row)->text, table) == 0)
      {
        Class class = { { get_number (report, section, row, "low"),
                          get_number (report, section, row, "high") },
                        get_number (report, section, row, "frequency"),
                        get_number (report, section, row, "cumulative_percent") };

        g_array_append_val (classes, class);
      }

  return classes;
}

static char *
summarize (const TzFigure *figure, const char *table)
{
  const TzReport *report = figure->report;

  for (guint row = 0; row < tz_report_count_rows (report, TZ_SECTION_TABLES); row++)
    if (g_str_equal (tz_report_get_row (report, TZ_SECTION_TABLES, row)->text, table))
      {
        g_autofree char *mean = tz_value_format (
            get_number (report, TZ_SECTION_TABLES, row, "mean") / figure->x_scale, 4);
        g_autofree char *deviation = tz_value_format (
            get_number (report, TZ_SECTION_TABLES, row, "deviation") / figure->x_scale, 4);

        return g_strdup_printf (_ ("mean %s; standard deviation %s"), mean, deviation);
      }

  return NULL;
}

/* The report tells the width only through a class that has both ends. */
static void
measure_classes (TzFigure *figure, const GArray *classes)
{
  const Class *first = &g_array_index (classes, Class, 0);
  const Class *last = &g_array_index (classes, Class, classes->len - 1);
  double bound = fmax (first->bounds.low, first->bounds.high);
  double width =
      g_array_index (classes, Class, classes->len > 1 && isnan (first->bounds.low) ? 1 : 0).bounds.high
      - (isnan (first->bounds.low) ? first->bounds.high : first->bounds.low);

  figure->class_bound = isnan (bound) ? 0 : bound;
  figure->class_width = width > 0 ? width : fmax (fabs (figure->class_bound) / 2, 1);
  if (isnan (first->bounds.low))
    figure->open_ends.low = figure->class_bound - figure->class_width;
  if (isnan (last->bounds.high))
    figure->open_ends.high = fmax (last->bounds.low, figure->class_bound) + figure->class_width;
}

static char *
name_class (const TzFigure *figure, const Class *class)
{
  g_autofree char *low = tz_value_format (
      isnan (class->bounds.low) ? -HUGE_VAL : class->bounds.low / figure->x_scale, 9);
  g_autofree char *high = tz_value_format (
      isnan (class->bounds.high) ? HUGE_VAL : class->bounds.high / figure->x_scale, 9);

  return g_strdup_printf ("(%s; %s%c", low, high, isnan (class->bounds.high) ? ')' : ']');
}

static void
add_curves (TzFigure *figure, TzChart *chart, const GArray *classes)
{
  TzCurve *columns;
  TzCurve *cumulative;

  tz_chart_add_curve (chart, TZ_CURVE_COLUMNS, "frequency", _ ("Frequency"));
  cumulative = tz_chart_add_curve (chart, TZ_CURVE_PERCENT, "cumulative", _ ("Cumulative per cent"));
  columns = cumulative - 1;

  for (guint i = 0; i < classes->len; i++)
    {
      const Class *class = &g_array_index (classes, Class, i);
      TzRange drawn = { isnan (class->bounds.low) ? figure->open_ends.low : class->bounds.low,
                        isnan (class->bounds.high) ? figure->open_ends.high : class->bounds.high };
      g_autofree char *name = name_class (figure, class);

      tz_curve_add (columns, (TzDatum){ drawn.low, class->frequency, .x_end = drawn.high, .text = name });
      tz_curve_add (cumulative, (TzDatum){ drawn.high, class->percent, .text = name });
    }
}

TzChart *
tz_figure_add_histogram (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec)
{
  g_autoptr (GArray) classes = read_classes (figure->report, spec->table);
  TzChart *chart = tz_figure_add_chart (figure, spec, chart_spec, C_ ("axis", "Value"), _ ("Frequency"),
                                        TZ_UNIT_COUNT);

  figure->domain = TZ_DOMAIN_DATA;
  figure->whole_x = FALSE;
  chart->placeholder = g_strdup (_ ("The table has no entries"));
  if (classes->len > 0)
    {
      chart->note = summarize (figure, spec->table);
      measure_classes (figure, classes);
      add_curves (figure, chart, classes);
    }

  return chart;
}
