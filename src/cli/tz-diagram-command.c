#include "cli/tz-job.h"
#include "cli/tz-print.h"
#include "figure/diagram/tz-diagram.h"

#include <glib/gi18n.h>

static void
keep_report (TzReport *report, guint number, gpointer data)
{
  TzReport **last = data;

  g_clear_pointer (last, tz_report_unref);
  *last = tz_report_ref (report);
}

/* TZ_N_DIAGRAM_KINDS if there is none of that name. */
static TzDiagramKind
find_kind (const char *name)
{
  TzDiagramKind kind = 0;

  while (name != NULL && kind < TZ_N_DIAGRAM_KINDS && !g_str_equal (name, tz_diagram_kind_get_name (kind)))
    kind++;

  return kind;
}

static TzExitStatus
diagram (const TzArguments *arguments)
{
  const char *kind_name = tz_arguments_get (arguments, "kind");
  TzDiagramKind kind = find_kind (kind_name);
  const TzStyle *style = tz_arguments_get (arguments, "print") != NULL ? tz_style_get_print ()
                                                                       : tz_style_get_light ();
  g_autoptr (GError) error = NULL;
  g_autoptr (TzModel) model = NULL;
  g_autoptr (TzReport) report = NULL;
  g_autoptr (TzDiagram) drawn = NULL;
  g_autoptr (GPtrArray) pages = NULL;
  TzExitStatus status;

  if (arguments->output == NULL)
    return tz_print_failure (_ ("Name the file to draw into, as in -o diagram.pdf."));
  if (!tz_image_format_for_file (arguments->output, NULL, &error)
      || !tz_arguments_require (kind < TZ_N_DIAGRAM_KINDS, "--kind", kind_name, "blocks, scheme, flowchart",
                                &error))
    return tz_print_failure (error->message);

  status = tz_job_load (arguments, arguments->models[0], stderr, &model);
  if (model != NULL && (tz_arguments_get (arguments, "counts") != NULL || arguments->report_number != 0))
    status = tz_job_run_model (arguments, model, TZ_JOB_REPORTS, keep_report, &report);
  if (status != TZ_EXIT_DONE)
    return status;

  drawn = tz_diagram_new (model, kind, style);
  pages = tz_diagram_create_drawings (drawn, style, report);
  if (pages->len == 0)
    return tz_print_failure (_ ("The model has no blocks to draw."));
  if (!tz_drawing_save_pages ((TzDrawing **) pages->pdata, pages->len, arguments->output, &error))
    return tz_print_failure (error->message);

  return TZ_EXIT_DONE;
}

const TzSubcommand tz_diagram_subcommand = {
  .name = "diagram",
  .takes = TZ_TAKES_RUN_OPTIONS,
  .options =
      (const TzOption[]){
          { "kind", "blocks|scheme|flowchart",
            N_ ("The block diagram, which is the default, the structural scheme or the flowchart") },
          { "counts", NULL, N_ ("Run the model, and show its counts and loads") },
          { "print", NULL, N_ ("Draw in black and white, with a serif font") },
          { 0 },
      },
  .main = diagram,
  .summary = N_ ("Draw a model’s block diagram, structural scheme or flowchart"),
};
