#include "cli/tz-job.h"
#include "cli/tz-print.h"

#include <glib/gi18n.h>

enum
{
  /* A file is made whole in memory, and JSON takes some hundreds of bytes for each figure. */
  MOST_FIGURES = 5000000
};

typedef struct
{
  GPtrArray *reports;
  gsize n_figures;
} Harvest;

static gboolean
choose_format (const TzArguments *arguments, TzExportFormat *format)
{
  g_autofree char *extension = NULL;

  *format = arguments->format;
  if (arguments->has_format || arguments->output == NULL)
    return TRUE;

  extension = tz_dup_extension (arguments->output);
  return *extension == '\0' || tz_export_find_format (extension, format);
}

static void
print_report (TzReport *report, guint number, gpointer model_name)
{
  g_autofree char *text = tz_export_text (report, model_name, number);

  tz_print (stdout, "%s", text);
}

static void
keep_report (TzReport *report, guint number, gpointer data)
{
  Harvest *harvest = data;

  harvest->n_figures += tz_report_count_cells (report);
  if (harvest->n_figures <= MOST_FIGURES)
    g_ptr_array_add (harvest->reports, tz_report_ref (report));
}

/* A document is written whole, so its reports wait for the end. Those made before a stop are kept. */
static TzExitStatus
run_into_document (const TzArguments *arguments, const char *model_name, TzExportFormat format)
{
  g_autoptr (GPtrArray) reports = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_report_unref);
  Harvest harvest = { reports };
  TzExitStatus status = tz_job_run (arguments, TZ_JOB_REPORTS, keep_report, &harvest);
  TzReportList list = { model_name, (TzReport **) reports->pdata, reports->len,
                        MAX (1, arguments->report_number) };
  TzSaveFunc save = format == TZ_EXPORT_XLSX ? arguments->save_workbook : tz_export_save_text;
  g_autoptr (GError) error = NULL;

  if (harvest.n_figures > MOST_FIGURES)
    return tz_print_failure (_ (
        "The reports hold too many figures for one file. Choose a report with --run, or print them as text."));
  if (status != TZ_EXIT_DONE && reports->len == 0)
    return status;

  if (arguments->output == NULL)
    {
      g_autofree char *document = tz_export (&list, format);

      tz_print (stdout, "%s", document);
    }
  else if (!save (&list, format, arguments->output, &error))
    return tz_print_failure (error->message);

  return status;
}

static TzExitStatus
run (const TzArguments *arguments)
{
  g_autofree char *model_name = g_filename_display_basename (arguments->models[0]);
  TzExportFormat format;

  if (!choose_format (arguments, &format))
    return tz_print_failure (
        _ ("The output file’s extension names no format. Use .txt, .json, .csv or .xlsx, or give --format."));
  if (format == TZ_EXPORT_XLSX && arguments->output == NULL)
    return tz_print_failure (_ ("Name the file to write, as in -o results.xlsx."));
  if (format == TZ_EXPORT_XLSX && arguments->save_workbook == NULL)
    return TZ_EXIT_NEEDS_FULL_PROGRAM;

  if (format == TZ_EXPORT_TEXT && arguments->output == NULL)
    return tz_job_run (arguments, TZ_JOB_REPORTS, print_report, model_name);

  return run_into_document (arguments, model_name, format);
}

const TzSubcommand tz_run_subcommand = {
  .name = "run",
  .takes = TZ_TAKES_RUN_OPTIONS | TZ_TAKES_FORMAT,
  .main = run,
  .summary = N_ ("Run a model and print its reports"),
};
