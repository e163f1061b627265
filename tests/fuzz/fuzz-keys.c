/* Any bytes can stand in the file beside a model, in a draft and in the session. The figures that they
 * describe can be drawn, and the study is laid out or refused. */

#include "fuzz.h"

#include "engine/tz-simulation.h"
#include "figure/tz-figure-list.h"
#include "figure/tz-report-figure.h"
#include "files/tz-draft.h"
#include "files/tz-session.h"
#include "files/tz-sidecar.h"
#include "study/tz-design.h"
#include "viewing.h"

#define MODEL                                                                                                \
  "Gap EQU 5\nDesks STORAGE 2\nWait QTABLE Line,0,2,6\nGENERATE (Exponential(1,0,Gap))\nQUEUE Line\n"        \
  "ENTER Desks\nDEPART Line\nADVANCE 8,4\nLEAVE Desks\nSEIZE Till\nADVANCE 2\nRELEASE Till\n"                \
  "SAVEVALUE Sum+,M1\nTERMINATE 1\nSTART 5\nRESET\nSTART 20\n"

static TzReport *
get_report (void)
{
  static TzReport *report;

  if (report == NULL)
    {
      g_autoptr (TzModel) model = tz_model_parse (MODEL, &(TzModelOptions){ 0 });
      g_autoptr (TzSimulation) simulation = tz_simulation_new (model,
                                                               &(TzRunOptions){ .record_series = TRUE });

      g_assert_cmpint (tz_simulation_run (simulation, G_MAXINT), ==, TZ_RUN_FINISHED);
      report = tz_simulation_snapshot (simulation, FALSE);
    }

  return report;
}

static void
use_figures (GKeyFile *keys)
{
  g_autoptr (GPtrArray) figures = tz_figure_list_new (get_report (), keys);

  for (guint i = 0; i < figures->len; i++)
    {
      const TzListedFigure *figure = figures->pdata[i];
      g_autoptr (TzDrawing) drawing = NULL;

      if (!tz_listed_figure_is_kept (figure, keys))
        continue;

      fuzz_check_text (tz_figure_spec_get_name (figure->spec));
      g_strfreev (tz_figure_spec_list_expressions (figure->spec));
      drawing = tz_figure_spec_create_drawing (figure->spec, get_report ());
      view_drawing (drawing);
      tz_listed_figure_keep (figure, keys);
    }
}

static void
use_plan (GKeyFile *keys)
{
  g_autoptr (TzPlan) plan = tz_plan_load (keys);
  g_autoptr (TzDesign) design = NULL;
  g_autoptr (GError) error = NULL;

  if (plan == NULL)
    return;

  design = tz_design_new (MODEL, &(TzModelOptions){ 0 }, plan, &error);
  g_assert_true (design != NULL || g_utf8_validate (error->message, -1, NULL));
  tz_plan_save (plan, keys);
}

static void
use_sidecar (void)
{
  g_autoptr (GFile) model = fuzz_locate ("model.gpss");
  g_autoptr (GKeyFile) keys = tz_sidecar_load (model, NULL);
  g_autoptr (GKeyFile) copy = NULL;

  if (keys == NULL)
    return;

  use_figures (keys);
  use_plan (keys);

  /* What would be saved can be read again. */
  copy = tz_sidecar_copy (keys);
  g_assert_true (g_key_file_has_key (copy, "Tranzakt", "version", NULL));
}

static void
use_draft (gpointer draft, gpointer data)
{
  g_autoptr (TzUnsaved) unsaved = tz_draft_read (draft);

  if (unsaved != NULL)
    g_bytes_unref (tz_text_encode (unsaved->content.text, &unsaved->content.format, NULL));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GPtrArray) drafts = NULL;

  fuzz_write ("model.gpss.tranzakt", data, size);
  use_sidecar ();

  fuzz_write ("tranzakt/session.ini", data, size);
  tz_session_free (tz_session_load ());

  fuzz_write ("tranzakt/drafts/1.draft", data, size);
  drafts = tz_draft_claim_abandoned ();
  g_ptr_array_foreach (drafts, use_draft, NULL);

  return 0;
}
