#include "cli/tz-job.h"
#include "cli/tz-print.h"
#include "figure/tz-figure-file.h"
#include "figure/tz-report-figure.h"

#include <glib/gi18n.h>

static void
keep_last_report (TzReport *report, guint number, gpointer data)
{
  TzReport **last = data;

  g_clear_pointer (last, tz_report_unref);
  *last = tz_report_ref (report);
}

static TzExitStatus
chart (const TzArguments *arguments)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TzReport) report = NULL;
  g_autoptr (TzFigure) figure = NULL;
  TzExitStatus status;

  if (arguments->output == NULL)
    return tz_print_failure (_("Name the file to draw into, as in -o chart.png."));
  if (!tz_figure_check_file_name (arguments->output, &error))
    return tz_print_failure (error->message);

  status = tz_job_run (arguments, TZ_JOB_SERIES, keep_last_report, &report);
  if (status != TZ_EXIT_DONE)
    return status;

  if (arguments->series == NULL)
    figure = tz_figure_new_default (report, TZ_DEFAULT_CHARTS_ALL);
  else
    {
      g_autoptr (TzFigureSpec) spec = tz_figure_spec_new_for_names (
          report, (const char *const *) arguments->series, &error);

      figure = spec ? tz_figure_new_for_spec (spec, report) : NULL;
    }

  if (figure == NULL || !tz_figure_save (figure, arguments->output, &error))
    return tz_print_failure (error->message);

  return TZ_EXIT_DONE;
}

const TzSubcommand tz_chart_subcommand = {
  .name = "chart",
  .takes = TZ_TAKES_RUN_OPTIONS | TZ_TAKES_SERIES,
  .main = chart,
  .summary = N_("Run a model and save its charts as PNG, SVG or PDF"),
  };
