#include "figure/tz-report-charts.h"

#include "figure/diagram/tz-wording.h"
#include "figure/tz-axis.h"
#include "results/tz-row.h"
#include "study/theory/tz-hypothesis.h"

#include <glib/gi18n.h>

enum
{
  /* With more classes, their markers would run together. */
  MOST_MARKED_CLASSES = 50
};

typedef struct
{
  /* An open end is NAN. */
  TzRange bounds;
  double frequency;
  double percent;
} Class;

static GArray *
read_classes (const TzReport *report, const char *table)
{
  GArray *classes = g_array_new (FALSE, FALSE, sizeof (Class));

  TZ_FOR_EACH_ROW (row, report, TZ_SECTION_TABLE_CLASSES)
    if (g_strcmp0 (tz_row_get_name (row), table) == 0)
      {
        Class class = { { tz_row_get_number (row, "low"), tz_row_get_number (row, "high") },
                        tz_row_get_number (row, "frequency"),
                        tz_row_get_number (row, "cumulative_percent") };

        g_array_append_val (classes, class);
      }

  return classes;
}

static char *
summarize (const TzFigure *figure, TzRow table)
{
  g_autofree char *mean = tz_value_format (tz_row_get_number (table, "mean") / figure->x_scale, 4);
  g_autofree char *deviation = tz_value_format (tz_row_get_number (table, "deviation") / figure->x_scale, 4);

  return g_strdup_printf (_ ("mean %s; standard deviation %s"), mean, deviation);
}

static gboolean
restarts_transit_time (const TzModel *model)
{
  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      if (statement->verb == TZ_VERB_MARK && statement->operands[TZ_A] == NULL)
        return TRUE;
    }

  return FALSE;
}

/* What the table's values are. */
static char *
name_argument (const TzModel *model, const char *table)
{
  const TzStatement *definition = model != NULL ? tz_table_find_definition (model, table) : NULL;
  const TzNode *argument = definition != NULL ? definition->operands[TZ_A] : NULL;
  g_autofree char *text = NULL;

  if (argument == NULL)
    return g_strdup (C_ ("axis", "Value"));

  text = tz_word_operand (argument, model->dialect);
  if (definition->verb == TZ_VERB_QTABLE)
    return g_strdup_printf (C_ ("axis", "Wait in queue %s"), text);
  if (definition->sign < 0)
    return g_strdup_printf (C_ ("axis", "Change in %s"), text);
  if (tz_node_get_keyword (argument) == TZ_KEYWORD_IA)
    return g_strdup (C_ ("axis", "Time between arrivals"));
  if (tz_node_get_keyword (argument) == TZ_KEYWORD_RT)
    return g_strdup (C_ ("axis", "Arrivals in a period"));
  if (tz_node_is_sna (argument, TZ_SNA_M1))
    return g_strdup (restarts_transit_time (model) ? C_ ("axis", "Transit time M1")
                                                   : C_ ("axis", "Time in the system"));

  return g_steal_pointer (&text);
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
      g_autofree char *name = tz_class_format (class->bounds.low / figure->x_scale,
                                               class->bounds.high / figure->x_scale);

      tz_curve_add (columns, (TzDatum){ drawn.low, class->frequency, .x_end = drawn.high, .text = name });
      tz_curve_add (cumulative, (TzDatum){ drawn.high, class->percent, .text = name });
    }
}

/* A point over the middle of each column. */
static void
add_expected (TzChart *chart, const TzHypothesis *hypothesis, const GArray *classes)
{
  TzCurveKind kind = classes->len <= MOST_MARKED_CLASSES ? TZ_CURVE_MARKERS : TZ_CURVE_SMOOTH;
  TzCurve *expected = tz_chart_add_curve (chart, kind, "expected", _ ("Expected frequency"));
  const TzCurve *columns = &g_array_index (chart->curves, TzCurve, 0);
  double size = 0;

  for (guint i = 0; i < classes->len; i++)
    size += g_array_index (classes, Class, i).frequency;

  for (guint i = 0; i < classes->len; i++)
    {
      const TzDatum *column = tz_curve_get (columns, i);
      guint index = tz_hypothesis_find_class (hypothesis, g_array_index (classes, Class, i).bounds.high);

      tz_curve_add (expected, (TzDatum){ (column->x + column->x_end) / 2, size * hypothesis->shares[index],
                                         .text = column->text });
    }
}

TzChart *
tz_figure_add_histogram (TzFigure *figure, const TzFigureSpec *spec, const TzChartSpec *chart_spec)
{
  const TzReport *report = figure->report;
  g_autoptr (GArray) classes = read_classes (report, spec->table);
  g_autoptr (TzHypothesis) hypothesis = NULL;
  g_autofree char *x_title = name_argument (report->model, spec->table);
  TzChart *chart = tz_figure_add_chart (figure, spec, chart_spec, x_title, _ ("Frequency"), TZ_UNIT_COUNT);
  TzRow table;

  figure->domain = TZ_DOMAIN_DATA;
  figure->whole_x = FALSE;
  chart->placeholder = g_strdup (_ ("The table has no entries"));
  if (classes->len == 0 || !tz_row_find (report, TZ_SECTION_TABLES, spec->table, &table))
    return chart;

  chart->note = summarize (figure, table);
  measure_classes (figure, classes);
  add_curves (figure, chart, classes);
  hypothesis = tz_hypothesis_new (report, spec->table);
  if (hypothesis != NULL)
    add_expected (chart, hypothesis, classes);

  return chart;
}
