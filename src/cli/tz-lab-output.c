#include "cli/tz-lab-output.h"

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

gboolean
tz_read_parts (const TzArguments *arguments, TzParts *parts, GError **error)
{
  const char *only = tz_arguments_get (arguments, "parts");

  *parts = only != NULL ? 0 : tz_parts_get_usual ();
  return add_parts ("--parts", only, parts, error)
         && add_parts ("--with", tz_arguments_get (arguments, "with"), parts, error);
}

gboolean
tz_write_lab (const TzArguments *arguments, const TzOutcome *outcome, TzLab lab, GError **error)
{
  g_autofree char *model_name = g_filename_display_basename (arguments->models[0]);
  g_autofree char *additions = tz_job_list_additions (arguments);
  const GPtrArray *reports = outcome->reports;

  lab.model_name = model_name;
  lab.text = outcome->text;
  lab.model = outcome->model;
  lab.additions = additions;
  lab.run = tz_outcome_get_origin (outcome);
  if (reports != NULL)
    lab.all_reports = (TzReportList){ model_name, (TzReport **) reports->pdata, reports->len,
                                      outcome->number + 1 - reports->len };

  return tz_lab_save (&lab, arguments->output, error);
}
