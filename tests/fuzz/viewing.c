#include "viewing.h"

#include "export/tz-derived-sheets.h"
#include "figure/diagram/tz-diagram.h"
#include "figure/tz-report-figure.h"
#include "fuzz.h"
#include "insight/tz-explanation.h"
#include "insight/tz-observation.h"
#include "wandering.h"

enum
{
  N_ORDERS = 3,
  MOST_EXPORTED_ROWS = 1000,
};

void
view_drawing (const TzDrawing *drawing)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR, NULL);
  cairo_t *cr = cairo_create (surface);

  tz_drawing_draw (drawing, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);

  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

void
view_diagrams (TzModel *model)
{
  for (TzDiagramKind kind = 0; kind < TZ_N_DIAGRAM_KINDS; kind++)
    tz_diagram_unref (tz_diagram_new (model, kind, tz_style_get_light ()));
}

static void
view_report (const TzModel *model, TzReport *report, GRand *random)
{
  g_autoptr (GPtrArray) specs = tz_report_list_figures (report);
  g_autoptr (TzDrawing) drawing = tz_figure_spec_create_drawing (
      specs->pdata[g_rand_int (random) % specs->len], report);
  guint n_rows = 0;

  view_drawing (drawing);
  g_ptr_array_unref (tz_observe (model, report, TRUE));
  g_ptr_array_unref (tz_derive_sheets (&(TzSheetSource){ model, report, &(TzReportList){ 0 } }));

  for (TzSectionKind section = 0; section < TZ_N_SECTIONS; section++)
    {
      n_rows += tz_report_count_rows (report, section);
      for (guint i = 0; i < tz_section_get (section)->n_columns && tz_report_count_rows (report, section) > 0;
           i++)
        fuzz_check_text (tz_row_derive ((TzRow){ report, section, 0 }, i, model));
    }

  if (n_rows <= MOST_EXPORTED_ROWS)
    {
      fuzz_check_text (tz_export_text (report, "", 1));
      fuzz_check_text (tz_export_json (&(TzReportList){ "", &report, 1, 1 }));
    }
}

void
view_run (TzModel *model, guint32 seed)
{
  g_autoptr (TzDebugger) debugger = tz_debugger_new (model, TRUE);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (TzReport) report = NULL;

  for (int i = 0; i < N_ORDERS; i++)
    wander (debugger, random);

  report = tz_simulation_snapshot (tz_debugger_get_simulation (debugger), FALSE);
  view_report (model, report, random);
}
