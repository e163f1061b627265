/* Any model runs a bounded number of steps without harm, in both dialects. It comes to the same figures when
 * cut into small budgets, and when a probe makes every transaction move carefully. */

#include "fuzz.h"

#include "engine/tz-inspection.h"
#include "viewing.h"

#define DATA "12\n3.5\nword\n"

enum
{
  SHORT_RUN = 2000,
  /* For a text that begins with a semicolon: enough to fill the chains and the event queue. */
  LONG_RUN = 30000,
  /* A report uses up a slice. */
  BUDGET = LONG_RUN + 5 * TZ_RUN_SLICE,
  /* Of a longer section, a sample is compared. */
  MOST_ROWS = 100,
  ALL_EVENTS = 2 * TZ_EVENT_CLEARED - 1,
};

static gboolean
look_on (const TzEvent *event, gpointer data)
{
  return FALSE;
}

static void
append_row (GString *text, const TzCell *cells, guint n_cells)
{
  for (const TzCell *cell = cells; cell < cells + n_cells; cell++)
    if (cell->kind == TZ_CELL_NUMBER)
      g_string_append_printf (text, "%a ", cell->number);
    else
      g_string_append_printf (text, "%s ", cell->kind == TZ_CELL_TEXT ? cell->text : "-");
  g_string_append_c (text, '\n');
}

/* Takes the report. */
static void
append_report (GString *text, TzReport *report)
{
  for (TzSectionKind section = 0; section < TZ_N_SECTIONS; section++)
    {
      guint n_rows = tz_report_count_rows (report, section);

      for (guint row = 0; row < n_rows; row += 1 + n_rows / MOST_ROWS)
        append_row (text, tz_report_get_row (report, section, row), tz_section_get (section)->n_columns);
    }
  tz_report_unref (report);
}

static void
append_message (GString *text, const TzDiagnostic *diagnostic)
{
  g_autofree char *message = tz_diagnostic_describe (diagnostic);

  g_string_append_printf (text, "%u: %s\n", diagnostic->span.start.line, message);
}

static char *
describe (TzSimulation *simulation)
{
  GString *text = g_string_new (NULL);

  for (TzReport *report; (report = tz_simulation_take_report (simulation)) != NULL;)
    append_report (text, report);
  append_report (text, tz_simulation_snapshot (simulation, TRUE));

  for (TzDiagnostic *note; (note = tz_simulation_take_note (simulation)) != NULL; tz_diagnostic_unref (note))
    append_message (text, note);
  if (tz_simulation_get_stop (simulation) != NULL)
    append_message (text, tz_simulation_get_stop (simulation));

  return g_string_free (text, FALSE);
}

/* As a replay it writes no file, so that every run finds the same folder. */
static TzSimulation *
begin (TzModel *model, gboolean record_series)
{
  return tz_simulation_new (model, &(TzRunOptions){ record_series, .replayed_steps = G_MAXUINT64 });
}

static void
check_run (TzModel *model, guint64 n_steps)
{
  g_autoptr (TzSimulation) whole = begin (model, FALSE);
  gboolean has_arrived = tz_simulation_run_to (whole, n_steps, BUDGET);
  guint64 last_step = has_arrived ? n_steps : tz_simulation_get_moment (whole).steps;
  g_autofree char *expected = describe (whole);

  for (int is_probed = FALSE; is_probed <= TRUE; is_probed++)
    {
      g_autoptr (TzSimulation) other = begin (model, !is_probed);
      g_autofree char *found = NULL;

      if (is_probed)
        tz_simulation_set_probe (other, (TzEventKind) ALL_EVENTS, look_on, NULL);
      for (gint64 call = 0; !tz_simulation_run_to (other, last_step, is_probed ? BUDGET : 1 + call % 23);
           call++)
        g_assert_cmpint (call, <=, BUDGET);

      found = describe (other);
      g_assert_cmpstr (found, ==, expected);
    }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = fuzz_dup_text (data, size);
  g_autoptr (GFile) directory = fuzz_locate ("lab");
  g_autoptr (TzFolder) folder = NULL;

  if (!g_file_query_exists (directory, NULL))
    fuzz_write ("lab/data.txt", DATA, strlen (DATA));
  folder = tz_folder_new (directory);

  for (TzDialect dialect = TZ_DIALECT_WORLD; dialect <= TZ_DIALECT_CLASSIC; dialect++)
    {
      g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ dialect, .folder = folder });

      if (!model->has_errors)
        check_run (model, *text == ';' ? LONG_RUN : SHORT_RUN);
    }

  /* With no folder, since a debugger writes files. */
  if (size % 4 == 0)
    {
      g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });

      if (!model->has_errors)
        view_run (model, g_str_hash (text));
    }

  return 0;
}
