#include "cli/tz-job.h"
#include "cli/tz-print.h"
#include "export/tz-lab-paper.h"

#include <glib/gi18n.h>

/* Adds the parts that the option names. `list` may be NULL. */
static gboolean
add_parts (const char *option, const char *list, TzParts *parts, GError **error)
{
  g_autofree char *choices = g_strjoinv (", ", (GStrv) tz_part_names);
  g_auto (GStrv) names = NULL;
  gboolean are_known;

  if (list == NULL)
    return TRUE;

  names = g_strsplit (list, ",", -1);
  are_known = *names != NULL;
  for (GStrv name = names; *name != NULL; name++)
    are_known &= g_strv_contains (tz_part_names, g_strstrip (*name));
  *parts |= tz_parts_from_names ((const char *const *) names);

  return tz_arguments_require (are_known, option, list, choices, error);
}

static TzExitStatus
save (const TzArguments *arguments, const TzOutcome *outcome, TzLab lab)
{
  g_autofree char *model_name = g_filename_display_basename (arguments->models[0]);
  g_autofree char *additions = tz_job_list_additions (arguments);
  g_autoptr (GKeyFile) keys = tz_job_load_keys (arguments->models[0]);
  g_autoptr (GError) error = NULL;

  lab.model_name = model_name;
  lab.text = outcome->text;
  lab.model = outcome->model;
  lab.additions = additions;
  lab.keys = keys;
  lab.run = tz_outcome_get_origin (outcome);
  lab.all_reports = (TzReportList){ model_name, (TzReport **) outcome->reports->pdata, outcome->reports->len,
                                    outcome->number + 1 - outcome->reports->len };

  return tz_lab_save (&lab, arguments->output, &error) ? TZ_EXIT_DONE : tz_print_failure (error->message);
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
  const char *parts = tz_arguments_get (arguments, "parts");
  const char *style = tz_arguments_get (arguments, "style");
  const char *earlier = tz_arguments_get (arguments, "compare-with");
  TzLab lab = { .parts = parts != NULL ? 0 : tz_parts_get_usual (), .monochrome = style != NULL };
  g_auto (TzOutcome) outcome = { 0 };
  g_autoptr (GError) error = NULL;
  TzPaperFormat format;
  TzExitStatus status;

  if (arguments->output == NULL)
    return tz_print_failure (_ ("Name the file to write, as in -o report.docx."));
  if (!tz_paper_format_for_file (arguments->output, &format, &error)
      || !tz_arguments_require (style == NULL || g_str_equal (style, "print"), "--style", style, "print",
                                &error)
      || !add_parts ("--parts", parts, &lab.parts, &error)
      || !add_parts ("--with", tz_arguments_get (arguments, "with"), &lab.parts, &error))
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
  { "parts", N_("LIST"), N_("Only these, parted by commas:"), tz_part_names },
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
