/* The terms of a report's figures. A report has only the quotients, so the sums are worked back from them. */

#include "base/tz-number.h"
#include "insight/tz-explanation.h"
#include "lang/tz-tree.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#define ROUNDING 1e-6

/* The pattern has @1 and @2 for the two terms, which are given in words and in numbers. */
typedef struct
{
  const char *pattern;
  const char *words[2];
  double numbers[2];
} Formula;

#define QUOTIENT "@1 ÷ @2"
#define NO_FORMULA ((Formula){ 0 })

static gboolean
is_close (double a, double b)
{
  return fabs (a - b) <= ROUNDING * fmax (fabs (a), fabs (b));
}

static const char *
get_heading (TzRow row, const char *key)
{
  return tz_section_get (row.section)->columns[tz_section_find_column (row.section, key)].heading;
}

static Formula
divide_by_time (TzRow row, const char *words, double area, double time)
{
  /* Translators: this and the following are terms of formulas, as in "UTIL. = busy time ÷ run time". */
  const char *whole = _ ("run time");

  return (Formula){ QUOTIENT,
                    { words, is_close (time, row.report->end_time) ? whole : _ ("time since RESET") },
                    { area, time } };
}

/* A facility, queue or user chain. RESET may have spared it, so the report's start need not be its own. */
static Formula
derive_from_area (TzRow row, const char *key)
{
  gboolean is_facility = row.section == TZ_SECTION_FACILITIES;
  const char *words = is_facility ? _ ("busy time") : _ ("total wait");
  const char *mean_key = is_facility ? "utilization" : "mean_content";
  double entries = tz_row_get_number (row, "entries");
  double area = tz_row_get_number (row, "mean_time") * entries;
  double mean = tz_row_get_number (row, mean_key);

  if (g_str_equal (key, mean_key) && mean > 0)
    return divide_by_time (row, words, area, area / mean);
  if (g_str_equal (key, "mean_time"))
    return (Formula){ QUOTIENT, { words, get_heading (row, "entries") }, { area, entries } };
  if (g_str_equal (key, "mean_nonzero_time"))
    return (Formula){ QUOTIENT,
                      { words, "(ENTRY − ENTRY(0))" },
                      { area, entries - tz_row_get_number (row, "zero_entries") } };

  return NO_FORMULA;
}

/* Only the series can tell whether the last RESET spared a storage. */
static Formula
derive_mean_use (TzRow row)
{
  const TzSeries *series = tz_row_find_series (row, TZ_SERIES_STORAGE);
  const double starts[] = { row.report->start_time, 0 };
  double mean = tz_row_get_number (row, "mean_content");

  for (gsize i = 0; i < G_N_ELEMENTS (starts) && series != NULL; i++)
    if (is_close (tz_series_get_mean (series, starts[i]), mean))
      {
        double time = row.report->end_time - starts[i];

        return divide_by_time (row, _ ("busy time of all units"), mean * time, time);
      }

  return NO_FORMULA;
}

static Formula
derive_for_storage (TzRow row, const char *key)
{
  double capacity = tz_row_get_number (row, "capacity");

  if (g_str_equal (key, "utilization"))
    return (Formula){ QUOTIENT, { "AVE.C.", "CAP." }, { tz_row_get_number (row, "mean_content"), capacity } };
  if (g_str_equal (key, "remaining"))
    return (Formula){ "@1 − @2",
                      { "CAP.", _ ("units in use") },
                      { capacity, capacity - tz_row_get_number (row, key) } };

  return g_str_equal (key, "mean_content") ? derive_mean_use (row) : NO_FORMULA;
}

/* A weight counts in the frequencies, but in the mean only if the table is a weighted one. */
static gboolean
may_ignore_weights (const TzModel *model)
{
  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      if (statement->verb == TZ_VERB_TABULATE && statement->operands[TZ_B] != NULL)
        return TRUE;
    }

  return FALSE;
}

static Formula
derive_for_table (TzRow row, const char *key, const TzModel *model)
{
  double value = tz_row_get_number (row, key);
  double count;
  TzRow first;

  if (!tz_row_find (row.report, TZ_SECTION_TABLE_CLASSES, tz_row_get_name (row), &first))
    return NO_FORMULA;

  count = tz_row_sum_frequencies (first, G_MAXUINT);
  if (g_str_equal (key, "cumulative_percent"))
    return (Formula){ "100 × @1 ÷ @2",
                      { _ ("frequencies up to here"), _ ("all frequencies") },
                      { tz_row_sum_frequencies (first, row.index + 1), count } };
  if (may_ignore_weights (model))
    return NO_FORMULA;
  if (g_str_equal (key, "mean"))
    return (Formula){ QUOTIENT, { _ ("sum of the values"), _ ("their number") }, { value * count, count } };
  if (g_str_equal (key, "deviation"))
    return (
        Formula){ "√(@1 ÷ @2)", { "Σ(x − MEAN)²", "(n − 1)" }, { value * value * (count - 1), count - 1 } };

  return NO_FORMULA;
}

static Formula
find_formula (TzRow row, const char *key, const TzModel *model)
{
  switch (row.section)
    {
    case TZ_SECTION_FACILITIES:
    case TZ_SECTION_QUEUES:
    case TZ_SECTION_USER_CHAINS:
      return derive_from_area (row, key);
    case TZ_SECTION_STORAGES:
      return derive_for_storage (row, key);
    case TZ_SECTION_TABLES:
    case TZ_SECTION_TABLE_CLASSES:
      return derive_for_table (row, key, model);
    default:
      return NO_FORMULA;
    }
}

static char *
fill_in (const char *pattern, const char *first, const char *second)
{
  GString *text = g_string_new (pattern);

  g_string_replace (text, "@1", first, 1);
  g_string_replace (text, "@2", second, 1);
  return g_string_free (text, FALSE);
}

/* With enough digits for a calculator to give the report's figure. */
static char *
write_term (double number)
{
  g_autofree char *rounded = tz_number_to_fixed (number, MAX (3, tz_number_choose_decimals (number)));

  return tz_number_localize_exactly (g_ascii_strtod (rounded, NULL));
}

static char *
write_formula (const Formula *formula, const TzColumn *column, double value)
{
  g_autofree char *first = write_term (formula->numbers[0]);
  g_autofree char *second = write_term (formula->numbers[1]);
  g_autofree char *words = fill_in (formula->pattern, formula->words[0], formula->words[1]);
  g_autofree char *numbers = fill_in (formula->pattern, first, second);
  g_autofree char *result = tz_number_localize (value, column->decimals);

  return g_strjoin (" = ", column->heading, words, numbers, result, NULL);
}

char *
tz_row_derive (TzRow row, guint column, const TzModel *model)
{
  const TzColumn *about = &tz_section_get (row.section)->columns[column];
  Formula formula = find_formula (row, about->key, model);

  /* The report has 0 where there is nothing to divide by. */
  if (formula.pattern == NULL || !isfinite (formula.numbers[0])
      || (strstr (formula.pattern, "÷") != NULL && formula.numbers[1] <= 0))
    return NULL;

  return write_formula (&formula, about, tz_row_get_number (row, about->key));
}
