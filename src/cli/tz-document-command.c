#include "cli/tz-lab-output.h"
#include "cli/tz-print.h"

#include <glib/gi18n.h>

static TzExitStatus
save (const TzArguments *arguments, const TzOutcome *outcome, TzLab lab)
{
  g_autoptr (GKeyFile) keys = tz_job_load_keys (arguments->models[0]);
  g_autoptr (GError) error = NULL;

  lab.keys = keys;
  return tz_write_lab (arguments, outcome, lab, &error) ? TZ_EXIT_DONE : tz_print_failure (error->message);
}

/* The other model is read and run as the first is, but keeps its own values, so that --set can be the change.
 */
static TzExitStatus
save_with_comparison (const TzArguments *arguments, const TzOutcome *outcome, TzLab lab, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  TzArguments for_earlier = *arguments;
  g_auto (TzOutcome) earlier = { 0 };
  TzExitStatus status;

  for_earlier.models = (char *[]){ (char *) path, NULL };
  for_earlier.assignments = NULL;
  status = tz_job_run_to_outcome (&for_earlier, &earlier);
  if (status != TZ_EXIT_DONE)
    return status;

  lab.parts |= TZ_PART_BIT (TZ_PART_COMPARISON);
  lab.earlier = &(
      TzKeptRun){ .text = earlier.text, .report = earlier.report, .report_number = earlier.number };
  lab.earlier_name = name;
  return save (arguments, outcome, lab);
}

static TzExitStatus
document (const TzArguments *arguments)
{
  const char *style = tz_arguments_get (arguments, "style");
  const char *earlier = tz_arguments_get (arguments, "compare-with");
  TzLab lab = { .monochrome = style != NULL };
  g_auto (TzOutcome) outcome = { 0 };
  g_autoptr (GError) error = NULL;
  TzPaperFormat format;
  TzExitStatus status;

  if (arguments->output == NULL)
    return tz_print_failure (_ ("Name the file to write, as in -o report.docx."));
  if (!tz_paper_format_for_file (arguments->output, &format, &error)
      || !tz_arguments_require (style == NULL || g_str_equal (style, "print"), "--style", style, "print",
                                &error)
      || !tz_read_parts (arguments, &lab.parts, &error))
    return tz_print_failure (error->message);
  if (earlier == NULL && (lab.parts & TZ_PART_BIT (TZ_PART_COMPARISON)))
    return tz_print_failure (_ ("Name the model to compare with, as in --compare-with old.gpss."));

  status = tz_job_run_to_outcome (arguments, &outcome);
  if (status != TZ_EXIT_DONE)
    return status;

  return earlier != NULL ? save_with_comparison (arguments, &outcome, lab, earlier)
                         : save (arguments, &outcome, lab);
}

/* clang-format off */
static const TzOption options[] = {
  { "parts", N_("LIST"), N_("Only these parts of a document, parted by commas:"), tz_part_names },
  { "with", N_("LIST"), N_("These parts as well as the usual ones") },
  { "compare-with", N_("MODEL"), N_("Add a comparison with this model, which is run without --set") },
  { "style", "print", N_("All pictures in black and white") },
  { NULL },
};

const TzSubcommand tz_document_subcommand = {
  .name = "document",
  .takes = TZ_TAKES_RUN_OPTIONS,
  .options = options,
  .main = document,
  .summary = N_("Run a model and write a lab report as DOCX or HTML"),
};
/* clang-format on */
