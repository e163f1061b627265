#include "export/tz-comparison.h"

#include <glib/gi18n.h>
#include <math.h>

/* A mean of equal times differs in its last digits with the moments at which they began. */
#define ROUNDING 1e-12

/* The columns that measure something, and not those that name a transaction or tell of one moment. */
typedef struct
{
  TzSectionKind kind;
  const char *keys[8];
} Measures;

static const Measures all_measures[] = {
  { TZ_SECTION_SUMMARY, { "start_time", "end_time" } },
  { TZ_SECTION_FACILITIES, { "entries", "utilization", "mean_time" } },
  { TZ_SECTION_STORAGES, { "capacity", "maximum", "entries", "mean_content", "utilization" } },
  { TZ_SECTION_QUEUES,
    { "maximum", "content", "entries", "zero_entries", "mean_content", "mean_time", "mean_nonzero_time" } },
  { TZ_SECTION_USER_CHAINS, { "maximum", "content", "entries", "mean_content", "mean_time" } },
  { TZ_SECTION_TABLES, { "mean", "deviation" } },
  { TZ_SECTION_SAVEVALUES, { "value" } },
  { TZ_SECTION_LOGIC_SWITCHES, { "value" } },
  { TZ_SECTION_TRANSACTION_GROUPS, { "size" } },
  { TZ_SECTION_NUMERIC_GROUPS, { "size" } },
  { TZ_SECTION_BLOCKS, { "entries" } },
};

typedef struct
{
  TzSheet *sheet;
  const Measures *measures;
  gboolean only_changed;
} Filling;

static gboolean
are_equal (const TzCell *one, const TzCell *other)
{
  if (one->kind != other->kind || one->kind == TZ_CELL_EMPTY)
    return one->kind == other->kind;

  if (one->kind == TZ_CELL_TEXT)
    return g_str_equal (one->text, other->text);

  return one->number == other->number || fabs (one->number - other->number) < ROUNDING * fabs (one->number);
}

gboolean
tz_comparison_row_is_changed (const TzCell *row)
{
  return !are_equal (&row[TZ_COMPARISON_FIRST], &row[TZ_COMPARISON_SECOND]);
}

gboolean
tz_reports_are_alike (const TzReport *one, const TzReport *other)
{
  for (TzSectionKind kind = 0; kind < TZ_N_SECTIONS; kind++)
    {
      guint n_rows = tz_report_count_rows (one, kind);

      if (n_rows != tz_report_count_rows (other, kind))
        return FALSE;

      for (guint row = 0; row < n_rows; row++)
        for (guint i = 0; i < tz_section_get (kind)->n_columns; i++)
          if (!are_equal (&tz_report_get_row (one, kind, row)[i], &tz_report_get_row (other, kind, row)[i]))
            return FALSE;
    }

  return TRUE;
}

static void
subtract (TzCell *row)
{
  const TzCell *first = &row[TZ_COMPARISON_FIRST], *second = &row[TZ_COMPARISON_SECOND];
  double difference;

  if (first->kind != TZ_CELL_NUMBER || second->kind != TZ_CELL_NUMBER)
    return;

  difference = second->number - first->number;
  row[TZ_COMPARISON_DIFFERENCE] = tz_cell_if_finite (difference);
  if (first->number != 0)
    row[TZ_COMPARISON_PERCENT] = tz_cell_if_finite (100 * difference / fabs (first->number));
}

const char *const *
tz_section_list_measures (TzSectionKind kind)
{
  for (gsize i = 0; i < G_N_ELEMENTS (all_measures); i++)
    if (all_measures[i].kind == kind)
      return all_measures[i].keys;

  g_return_val_if_reached (NULL);
}

char *
tz_section_name_entity (TzSectionKind kind, const char *name)
{
  const TzSection *section = tz_section_get (kind);
  guint noun = kind == TZ_SECTION_BLOCKS ? tz_section_find_column (kind, "type") : 0;

  return kind == TZ_SECTION_SUMMARY ? g_strdup (_ (section->title))
                                    : g_strconcat (_ (section->columns[noun].title), " ", name, NULL);
}

/* One of the rows may be NULL. */
static void
add_entity (const Filling *self, const char *name, const TzCell *first, const TzCell *second)
{
  TzSectionKind kind = self->measures->kind;
  g_autofree char *entity = tz_section_name_entity (kind, name);

  for (const char *const *key = self->measures->keys; *key != NULL; key++)
    {
      guint index = tz_section_find_column (kind, *key);
      const TzColumn *column = &tz_section_get (kind)->columns[index];
      g_autofree char *figure = g_strdup_printf ("%s (%s)", _ (column->title), column->heading);
      TzCell row[TZ_N_COMPARISON_COLUMNS] = { TZ_CELL_OF_TEXT (entity), TZ_CELL_OF_TEXT (figure),
                                              first != NULL ? first[index] : TZ_CELL_NONE,
                                              second != NULL ? second[index] : TZ_CELL_NONE };

      subtract (row);
      if (!self->only_changed || tz_comparison_row_is_changed (row))
        tz_sheet_add_row (self->sheet, row);
    }
}

/* NULL for a block without a label. */
static const char *
get_name (TzSectionKind kind, const TzCell *row)
{
  if (kind == TZ_SECTION_SUMMARY)
    return "";

  return row->kind == TZ_CELL_TEXT ? row->text : NULL;
}

static void
add_section (const Filling *self, const TzReport *first, const TzReport *second)
{
  TzSectionKind kind = self->measures->kind;
  g_autoptr (GHashTable) unmatched = g_hash_table_new (g_str_hash, g_str_equal);
  const TzCell *row;
  const char *name;

  for (guint i = 0; i < tz_report_count_rows (second, kind); i++)
    if ((name = get_name (kind, row = tz_report_get_row (second, kind, i))) != NULL)
      g_hash_table_insert (unmatched, (char *) name, (TzCell *) row);

  for (guint i = 0; i < tz_report_count_rows (first, kind); i++)
    if ((name = get_name (kind, row = tz_report_get_row (first, kind, i))) != NULL)
      {
        add_entity (self, name, row, g_hash_table_lookup (unmatched, name));
        g_hash_table_remove (unmatched, name);
      }

  for (guint i = 0; i < tz_report_count_rows (second, kind); i++)
    if ((name = get_name (kind, row = tz_report_get_row (second, kind, i))) != NULL
        && g_hash_table_contains (unmatched, name))
      add_entity (self, name, NULL, row);
}

TzSheet *
tz_comparison_sheet_new (const TzKeptRun *first, const TzKeptRun *second, gboolean only_changed)
{
  g_autofree char *first_name = tz_kept_run_get_name (first);
  g_autofree char *second_name = tz_kept_run_get_name (second);
  TzSheet *sheet = tz_sheet_new (_ ("Comparison of runs"));

  tz_sheet_add_column (sheet, C_ ("comparison", "Entity"), NULL, 0);
  tz_sheet_add_column (sheet, C_ ("comparison", "Figure"), NULL, 0);
  tz_sheet_add_column (sheet, first_name, NULL, TZ_DECIMALS_UNLESS_WHOLE);
  tz_sheet_add_column (sheet, second_name, NULL, TZ_DECIMALS_UNLESS_WHOLE);
  tz_sheet_add_column (sheet, C_ ("comparison", "Difference"), NULL, TZ_DECIMALS_UNLESS_WHOLE);
  tz_sheet_add_column (sheet, "%", NULL, 1);

  for (gsize i = 0; i < G_N_ELEMENTS (all_measures); i++)
    add_section (&(Filling){ sheet, &all_measures[i], only_changed }, first->report, second->report);

  return sheet;
}
