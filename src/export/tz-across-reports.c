#include "export/tz-across-reports.h"

#include "export/tz-comparison.h"
#include "results/tz-row.h"
#include "study/tz-estimate.h"

#include <glib/gi18n.h>
#include <math.h>

#define CONFIDENCE 0.95

/* A column of a table: one figure of one entity. Its texts are borrowed. */
typedef struct
{
  TzSheetColumn column;
  TzSectionKind kind;
  const char *entity;
  const char *key;
  double (*read) (TzRow row, const char *key);
} Figure;

static double
read_sample_size (TzRow table, const char *key)
{
  TzRow first;

  return tz_row_find (table.report, TZ_SECTION_TABLE_CLASSES, tz_row_get_name (table), &first)
             ? tz_row_sum_frequencies (first, G_MAXUINT)
             : 0;
}

static double
read_variation (TzRow table, const char *key)
{
  return tz_row_get_number (table, "deviation") / fabs (tz_row_get_number (table, "mean"));
}

static double
read_figure (const Figure *self, const TzReport *report)
{
  TzRow row;

  if (tz_row_find (report, self->kind, self->entity, &row))
    return self->read (row, self->key);

  /* These need no definition, and a report has them only once they have been used. */
  return self->kind == TZ_SECTION_QUEUES || self->kind == TZ_SECTION_FACILITIES
                 || self->kind == TZ_SECTION_USER_CHAINS || self->kind == TZ_SECTION_SAVEVALUES
             ? 0
             : (double) NAN;
}

static Figure
make_figure (TzSectionKind kind, const char *entity, const char *key)
{
  const TzColumn *column = &tz_section_get (kind)->columns[tz_section_find_column (kind, key)];

  return (Figure){
    { _ (column->title), column->heading, column->decimals }, kind, entity, key, tz_row_get_number
  };
}

static void
append (GArray *figures, Figure figure)
{
  g_array_append_val (figures, figure);
}

/* NULL if the later report is a replication of the earlier. */
static char *
tell_apart (const TzReportList *list, guint earlier, guint later)
{
  const TzReport *one = list->reports[earlier], *other = list->reports[later];

  earlier += list->first_number;
  later += list->first_number;

  if (one->n_clears == other->n_clears)
    return g_strdup_printf (_ ("No CLEAR stands between reports %u and %u."), earlier, later);
  if (one->setup.course != other->setup.course)
    return g_strdup_printf (_ ("The runs of reports %u and %u differ in their START counts or RESETs."),
                            earlier, later);
  if (one->setup.definitions != other->setup.definitions)
    return g_strdup_printf (_ ("A block or a definition was changed between reports %u and %u."), earlier,
                            later);
  if (one->setup.data != other->setup.data)
    return g_strdup_printf (
        _ ("The runs of reports %u and %u began with different savevalues, matrices, logic switches or variables."),
        earlier, later);
  if (one->setup.seeds != 0 && one->setup.seeds == other->setup.seeds)
    return g_strdup_printf (_ ("The runs of reports %u and %u have the same seeds."), earlier, later);

  return NULL;
}

/* Why the reports are not replications, or NULL if they are. */
static char *
find_obstacle (const TzReportList *list)
{
  char *obstacle = NULL;

  for (guint later = 1; later < list->n_reports && obstacle == NULL; later++)
    for (guint earlier = later; earlier-- > 0 && obstacle == NULL;)
      obstacle = tell_apart (list, earlier, later);

  return obstacle;
}

static TzSheet *
tabulate_reports (const TzReportList *list, const char *name, const GArray *figures)
{
  g_autofree char *title = g_strdup_printf (_ ("%s in each report"), name);
  g_autofree TzCell *cells = g_new (TzCell, 2 + figures->len);
  TzSheetColumn end = make_figure (TZ_SECTION_SUMMARY, NULL, "end_time").column;
  TzSheet *sheet = tz_sheet_new (title);

  tz_sheet_add_column (sheet, _ ("Report"), NULL, 0);
  tz_sheet_add_column (sheet, end.title, end.heading, end.decimals);
  for (guint i = 0; i < figures->len; i++)
    {
      const TzSheetColumn *column = &g_array_index (figures, Figure, i).column;

      tz_sheet_add_column (sheet, column->title, column->heading, column->decimals);
    }

  for (guint report = 0; report < list->n_reports; report++)
    {
      cells[0] = TZ_CELL_OF_NUMBER (list->first_number + report);
      cells[1] = TZ_CELL_OF_NUMBER (list->reports[report]->end_time);
      for (guint i = 0; i < figures->len; i++)
        cells[2 + i] = tz_cell_if_finite (
            read_figure (&g_array_index (figures, Figure, i), list->reports[report]));
      tz_sheet_add_row (sheet, cells);
    }

  return sheet;
}

static void
add_estimate (TzSheet *sheet, const TzSheet *reports, guint column)
{
  g_autofree char *name = tz_sheet_describe_column (reports, column);
  TzMoments moments = { 0 };
  TzEstimate estimate;

  for (guint i = 0; i < tz_sheet_count_rows (reports); i++)
    if (tz_sheet_get_row (reports, i)[column].kind == TZ_CELL_NUMBER)
      tz_moments_add (&moments, tz_sheet_get_row (reports, i)[column].number);

  estimate = tz_moments_estimate (&moments, CONFIDENCE);
  tz_sheet_add_row (
      sheet, (TzCell[]){ TZ_CELL_OF_TEXT (name), tz_cell_if_finite (estimate.mean),
                         tz_cell_if_finite (estimate.deviation), tz_cell_if_finite (estimate.low),
                         tz_cell_if_finite (estimate.high),
                         tz_cell_if_finite (tz_estimate_count_needed (estimate, TZ_USUAL_PRECISION)) });
}

static TzSheet *
tabulate_estimates (const char *name, const TzSheet *reports)
{
  g_autofree char *title = g_strdup_printf (_ ("%s: means of the runs"), name);
  g_autofree char *low = g_strdup_printf (_ ("Lower bound, %s %%"), "95");
  g_autofree char *high = g_strdup_printf (_ ("Upper bound, %s %%"), "95");
  g_autofree char *needed = g_strdup_printf (_ ("Runs needed for ±%s %%"), "5");
  TzSheet *sheet = tz_sheet_new (title);

  tz_sheet_add_column (sheet, _ ("Measure"), NULL, 0);
  tz_sheet_add_column (sheet, _ ("Mean"), NULL, 3);
  tz_sheet_add_column (sheet, C_ ("narrow column", "Std. dev."), NULL, 3);
  tz_sheet_add_column (sheet, low, NULL, 3);
  tz_sheet_add_column (sheet, high, NULL, 3);
  tz_sheet_add_column (sheet, needed, NULL, 0);
  for (guint column = 2; column < reports->columns->len; column++)
    add_estimate (sheet, reports, column);

  return sheet;
}

/* Where the tables go, and what they are made from. */
typedef struct
{
  GPtrArray *all;
  const TzReportList *list;
  gboolean are_replications;
  gboolean has_left_out;
} Filling;

static void
add_across (const Filling *self, const char *name, const GArray *figures)
{
  TzAcross *across = g_new0 (TzAcross, 1);

  across->name = g_strdup (name);
  across->reports = tabulate_reports (self->list, name, figures);
  if (self->are_replications)
    across->estimates = tabulate_estimates (name, across->reports);
  g_ptr_array_add (self->all, across);
}

static void
add_entity (const Filling *self, TzSectionKind kind, const char *entity)
{
  g_autoptr (GArray) figures = g_array_new (FALSE, FALSE, sizeof (Figure));
  g_autofree char *name = tz_section_name_entity (kind, entity);

  if (kind == TZ_SECTION_TABLES)
    append (figures, (Figure){ { _ ("Sample size") }, kind, entity, .read = read_sample_size });
  for (const char *const *key = tz_section_list_measures (kind); *key != NULL; key++)
    append (figures, make_figure (kind, entity, *key));
  if (kind == TZ_SECTION_TABLES)
    append (figures,
            (Figure){ { _ ("Coefficient of variation"), NULL, 3 }, kind, entity, .read = read_variation });

  add_across (self, name, figures);
}

static void
add_section (Filling *self, TzSectionKind kind)
{
  const char *const *keys = tz_section_list_measures (kind);
  g_autoptr (GArray) shared = g_array_new (FALSE, FALSE, sizeof (Figure));
  guint n_entities = 0;

  TZ_FOR_EACH_ROW (row, self->list->reports[self->list->n_reports - 1], kind)
    {
      const char *entity = tz_row_get_name (row);
      Figure figure = make_figure (kind, entity, keys[0]);

      if (entity == NULL || ++n_entities > TZ_MOST_ENTITIES_ACROSS)
        continue;

      figure.column.title = entity;
      if (keys[1] == NULL)
        append (shared, figure);
      else
        add_entity (self, kind, entity);
    }

  self->has_left_out |= n_entities > TZ_MOST_ENTITIES_ACROSS;
  if (shared->len > 0)
    add_across (self, _ (tz_section_get (kind)->title), shared);
}

static void
free_across (gpointer data)
{
  g_autofree TzAcross *self = data;

  g_free (self->name);
  tz_sheet_free (self->reports);
  g_clear_pointer (&self->estimates, tz_sheet_free);
}

TzAcrossList *
tz_across_list_new (const TzReportList *list)
{
  /* What a lab asks about comes first. */
  static const TzSectionKind kinds[] = { TZ_SECTION_QUEUES, TZ_SECTION_FACILITIES,  TZ_SECTION_STORAGES,
                                         TZ_SECTION_TABLES, TZ_SECTION_USER_CHAINS, TZ_SECTION_SAVEVALUES,
                                         TZ_SECTION_BLOCKS };
  TzAcrossList *self = g_atomic_rc_box_new (TzAcrossList);
  g_autofree char *obstacle = find_obstacle (list);
  Filling filling = { g_ptr_array_new_with_free_func (free_across), list, obstacle == NULL };
  GString *note = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (kinds) && list->n_reports > 1; i++)
    add_section (&filling, kinds[i]);

  if (obstacle != NULL)
    g_string_printf (note, "%s %s ", obstacle,
                     _ ("So they are not replications, and no confidence intervals are given."));
  if (filling.has_left_out)
    g_string_append_printf (note, _ ("Only the first %d entities of each kind are shown."),
                            TZ_MOST_ENTITIES_ACROSS);

  *self = (TzAcrossList){ filling.all, g_strchomp (g_string_free (note, FALSE)) };
  return self;
}

TzAcrossList *
tz_across_list_ref (TzAcrossList *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_list (gpointer data)
{
  TzAcrossList *self = data;

  g_ptr_array_unref (self->items);
  g_free (self->note);
}

void
tz_across_list_unref (TzAcrossList *self)
{
  g_atomic_rc_box_release_full (self, clear_list);
}

GPtrArray *
tz_across_list_get_sheets (const TzAcrossList *self)
{
  GPtrArray *sheets = g_ptr_array_new ();

  for (guint i = 0; i < self->items->len; i++)
    {
      const TzAcross *across = self->items->pdata[i];

      g_ptr_array_add (sheets, across->reports);
      if (across->estimates != NULL)
        g_ptr_array_add (sheets, across->estimates);
    }

  return sheets;
}

gboolean
tz_across_list_save (const TzAcrossList *self, GFile *file, GError **error)
{
  g_autoptr (GPtrArray) sheets = tz_across_list_get_sheets (self);
  g_autofree char *extension = tz_dup_extension (file);

  if (!g_str_equal (extension, "xlsx"))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                           _ ("The file’s name must end in .xlsx."));
      return FALSE;
    }

  return tz_save_made_bytes (file, tz_sheets_to_xlsx ((TzSheet *const *) sheets->pdata, sheets->len, error),
                             error);
}
