/* A table whose classes end too soon. */

#include "base/tz-number.h"
#include "insight/tz-observation-private.h"

#include <glib/gi18n.h>

enum
{
  LEAST_PERCENT = 20,
  LEAST_VALUES = 10,
  /* A table with fewer is meant to count what is over a threshold. */
  LEAST_CLASSES = 4,
  /* By Cantelli's inequality, at most a tenth of any values lie this many deviations above their mean. */
  REACH = 3,
};

/* Up to 1, 2 or 5 times a power of ten. */
static double
round_width (double width)
{
  double power = pow (10, floor (log10 (width)));
  double digit = width / power;

  return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

static double
evaluate (const TzEvidence *evidence, const TzStatement *table, guint operand)
{
  return tz_constants_evaluate (evidence->flow->constants, table->operands[operand], 0);
}

static gboolean
is_plain_number (const TzNode *node)
{
  return tz_node_is_literal (node) && node->span.file == NULL;
}

static char *
write_bound (double number, double width)
{
  g_autofree char *rounded = tz_number_to_fixed (
      number, MAX (tz_number_choose_decimals (width), tz_number_choose_decimals (number)));

  return tz_number_to_text (g_ascii_strtod (rounded, NULL));
}

/* The number of classes stays, and so does the first bound unless the values begin far above it. */
static void
offer_classes (TzObservation *self, const TzEvidence *evidence, const TzStatement *table, TzRow summary)
{
  double mean = tz_row_get_number (summary, "mean");
  double spread = REACH * tz_row_get_number (summary, "deviation");
  double first = evaluate (evidence, table, TZ_B);
  gboolean moves = mean - spread > first;
  /* The two outer classes are open, and rounding the first bound down may take up another. */
  double n_inner = evaluate (evidence, table, TZ_D) - 2 - moves;
  double width = spread > 0 ? round_width ((mean + spread - fmax (first, mean - spread)) / n_inner)
                            : evaluate (evidence, table, TZ_C);
  g_autofree char *width_text = NULL;

  if (evidence->model->dialect != TZ_DIALECT_WORLD)
    width = ceil (width);
  if (moves)
    first = width * floor ((mean - spread) / width);
  if (!isfinite (first + width) || width <= 0 || !is_plain_number (table->operands[TZ_B])
      || !is_plain_number (table->operands[TZ_C]))
    return;

  width_text = tz_number_localize_briefly (width);
  /* Translators: a button that changes the width of a table's classes. */
  self->remedy = g_strdup_printf (_ ("Use a Width of %s"), width_text);
  tz_edits_add (self->edits, table->operands[TZ_B]->span, write_bound (first, width));
  tz_edits_add (self->edits, table->operands[TZ_C]->span, write_bound (width, width));
}

/* NULL unless it is defined once, with enough classes for a histogram. */
static const TzStatement *
find_histogram (const TzEvidence *evidence, TzRow row)
{
  const TzStatement *table = tz_row_find_origin (row, evidence->model);

  if (table == NULL || (table->verb != TZ_VERB_TABLE && table->verb != TZ_VERB_QTABLE)
      || (table->label->kind == TZ_NODE_NAME
          && tz_constants_get_definition (evidence->flow->constants, table->label) != table))
    return NULL;

  return evaluate (evidence, table, TZ_D) >= LEAST_CLASSES ? table : NULL;
}

static TzObservation *
describe (const TzEvidence *evidence, TzRow last_class, double percent)
{
  const TzStatement *table = find_histogram (evidence, last_class);
  g_autofree char *share = tz_number_localize (floor (percent), 0);
  g_autofree char *bound = tz_number_localize_briefly (tz_row_get_number (last_class, "low"));
  TzObservation *self = tz_observation_new (
      TZ_OBSERVATION_OVERFLOW, table,
      _ ("%s%% of the values of table %s are above %s, where its classes end."), share,
      tz_row_get_name (last_class), bound);
  TzRow summary;

  if (tz_row_find (evidence->report, TZ_SECTION_TABLES, tz_row_get_name (last_class), &summary))
    offer_classes (self, evidence, table, summary);

  return self;
}

TzObservation *
tz_observe_overflow (const TzEvidence *evidence)
{
  TzRow worst = { 0 };
  double most = 0;

  TZ_FOR_EACH_ROW (row, evidence->report, TZ_SECTION_TABLE_CLASSES)
    {
      double count, percent;
      TzRow first;

      if (!isnan (tz_row_get_number (row, "high"))
          || !tz_row_find (row.report, row.section, tz_row_get_name (row), &first))
        continue;

      count = tz_row_sum_frequencies (first, G_MAXUINT);
      percent = 100 * tz_row_get_number (row, "frequency") / count;
      if (count >= LEAST_VALUES && percent >= LEAST_PERCENT && percent > most
          && find_histogram (evidence, row) != NULL)
        {
          most = percent;
          worst = row;
        }
    }

  return most > 0 ? describe (evidence, worst, most) : NULL;
}
