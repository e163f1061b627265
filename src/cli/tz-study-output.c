#include "cli/tz-study-output.h"

#include "cli/tz-lab-output.h"
#include "cli/tz-print.h"
#include "export/tz-escape.h"
#include "export/tz-study-data.h"
#include "export/tz-study-sheets.h"
#include "figure/tz-report-figure.h"
#include "figure/tz-study-figure.h"

#include <glib/gi18n.h>
#include <string.h>

static gboolean
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, message);
  return FALSE;
}

gboolean
tz_study_output_choose (const TzArguments *arguments, TzStudyOutput *output, GError **error)
{
  static const TzStudyOutput by_format[] = {
    [TZ_EXPORT_TEXT] = TZ_STUDY_OUTPUT_TEXT,
    [TZ_EXPORT_JSON] = TZ_STUDY_OUTPUT_JSON,
    [TZ_EXPORT_CSV] = TZ_STUDY_OUTPUT_CSV,
    [TZ_EXPORT_XLSX] = TZ_STUDY_OUTPUT_XLSX,
  };
  g_autofree char *extension = arguments->output != NULL ? tz_dup_extension (arguments->output)
                                                         : g_strdup ("");
  gboolean is_raw = tz_arguments_get (arguments, "raw") != NULL;
  TzExportFormat format = arguments->format;
  TzPaperFormat paper_format;
  TzParts parts;

  if (arguments->has_format || *extension == '\0' || tz_export_find_format (extension, &format))
    *output = is_raw && format == TZ_EXPORT_TEXT ? TZ_STUDY_OUTPUT_CSV : by_format[format];
  else if (tz_image_format_for_file (arguments->output, NULL, NULL))
    *output = TZ_STUDY_OUTPUT_PICTURES;
  else if (tz_paper_format_for_file (arguments->output, &paper_format, NULL))
    *output = TZ_STUDY_OUTPUT_DOCUMENT;
  else
    return refuse (
        _ ("The output file’s extension names no format. Use .txt, .json, .csv, .xlsx, .png, .svg, .pdf, .docx or .html."),
        error);

  if (is_raw && *output != TZ_STUDY_OUTPUT_CSV && *output != TZ_STUDY_OUTPUT_JSON)
    return refuse (_ ("--raw writes CSV or JSON only."), error);
  if (*output == TZ_STUDY_OUTPUT_XLSX && arguments->output == NULL)
    return refuse (_ ("Name the file to write, as in -o results.xlsx."), error);

  return tz_read_parts (arguments, &parts, error);
}

/* Text */

/* Row 0 is the header. */
static char *
describe_cell (const TzSheet *sheet, guint row, guint column)
{
  g_autofree char *text = row == 0 ? tz_sheet_describe_column (sheet, column)
                                   : tz_sheet_describe_cell (sheet, row - 1, column);

  return tz_escape_controls (text);
}

static void
append_sheet (GString *text, const TzSheet *sheet)
{
  guint n_rows = tz_sheet_count_rows (sheet) + 1;
  guint n_columns = sheet->columns->len;
  g_autofree glong *widths = g_new0 (glong, n_columns);
  g_autofree gboolean *has_numbers = g_new0 (gboolean, n_columns);

  for (guint row = 0; row < n_rows; row++)
    for (guint column = 0; column < n_columns; column++)
      {
        g_autofree char *cell = describe_cell (sheet, row, column);

        widths[column] = MAX (widths[column], g_utf8_strlen (cell, -1));
        has_numbers[column] |= row > 0 && tz_sheet_get_row (sheet, row - 1)[column].kind == TZ_CELL_NUMBER;
      }

  g_string_append_printf (text, "\n%s\n", sheet->title);
  for (guint row = 0; row < n_rows; row++)
    {
      g_autoptr (GString) line = g_string_new (NULL);

      for (guint column = 0; column < n_columns; column++)
        {
          g_autofree char *cell = describe_cell (sheet, row, column);
          int padding = (int) (widths[column] - g_utf8_strlen (cell, -1));
          int before = has_numbers[column] ? padding : 0;

          g_string_append_printf (line, "  %*s%s%*s", before, "", cell, padding - before, "");
        }
      g_string_append_printf (text, "%s\n", g_strchomp (line->str));
    }
}

static char *
describe_findings (const TzFindings *findings)
{
  char *sentences[] = { tz_study_describe_method (findings), tz_study_describe_theory (findings),
                        tz_study_describe_best (findings) };
  g_autoptr (GPtrArray) sheets = tz_study_list_sheets (findings);
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (sentences); i++)
    {
      if (sentences[i] != NULL)
        g_string_append_printf (text, "%s\n", sentences[i]);
      g_free (sentences[i]);
    }

  for (guint i = 0; i < sheets->len; i++)
    append_sheet (text, sheets->pdata[i]);

  return g_string_free (text, FALSE);
}

/* Takes `text`. */
static gboolean
write_text (char *text, GFile *file, GError **error)
{
  if (file != NULL)
    return tz_save_made_bytes (file, g_bytes_new_take (text, strlen (text)), error);

  tz_print (stdout, "%s", text);
  g_free (text);
  return TRUE;
}

/* Those beside the model, with the axis that --against names. */
static GKeyFile *
load_keys (const TzArguments *arguments, const TzPlan *plan)
{
  const char *name = tz_arguments_get (arguments, "against");
  GKeyFile *keys = tz_job_load_keys (arguments->models[0]);

  if (name != NULL)
    tz_study_axis_save_name (keys, tz_plan_find_factor (plan, name) >= 0 ? name : TZ_STUDY_AXIS_LOAD_NAME);

  return keys;
}

/* A PDF has a page for each chart; other pictures show the first. */
static gboolean
save_pictures (const TzArguments *arguments, const TzFindings *findings, GError **error)
{
  g_autoptr (GPtrArray) pages = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_drawing_free);
  g_autoptr (TzFigureSpec) look = tz_figure_spec_new (TZ_FIGURE_OVER_TIME, TZ_TOPIC_QUEUES);
  g_autoptr (GKeyFile) keys = load_keys (arguments, findings->plan);
  g_autofree char *axis_name = tz_study_axis_load_name (keys);
  g_autofree char *extension = tz_dup_extension (arguments->output);
  guint n_measures = g_str_equal (extension, "pdf") ? findings->plan->measures->len : 1;
  TzStudyAxis axis = tz_study_axis_choose (findings, axis_name);

  for (guint i = 0; i < n_measures; i++)
    {
      g_autoptr (GArray) measures = tz_study_figure_list_measures (findings, i, axis);

      if (g_array_index (measures, guint, 0) == i)
        g_ptr_array_add (pages, tz_figure_create_drawing (tz_study_figure_new (findings, i, axis), look));
    }

  return tz_drawing_save_pages ((TzDrawing *const *) pages->pdata, pages->len, arguments->output, error);
}

static gboolean
save_document (const TzArguments *arguments, const TzOutcome *source, const TzFindings *findings,
               GError **error)
{
  g_autoptr (GKeyFile) keys = load_keys (arguments, findings->plan);
  TzLab lab = { .keys = keys, .study = findings };

  return tz_read_parts (arguments, &lab.parts, error) && tz_write_lab (arguments, source, lab, error);
}

gboolean
tz_study_output_write (TzStudyOutput self, const TzArguments *arguments, const TzOutcome *source,
                       const TzFindings *findings, GError **error)
{
  g_autofree char *model_name = g_filename_display_basename (arguments->models[0]);
  gboolean is_raw = tz_arguments_get (arguments, "raw") != NULL;
  GFile *file = arguments->output;

  switch (self)
    {
    case TZ_STUDY_OUTPUT_TEXT:
      return write_text (describe_findings (findings), file, error);
    case TZ_STUDY_OUTPUT_JSON:
      return write_text (tz_findings_to_json (findings, model_name, is_raw), file, error);
    case TZ_STUDY_OUTPUT_CSV:
      return write_text (is_raw ? tz_findings_to_raw_csv (findings) : tz_findings_to_csv (findings), file,
                         error);
    case TZ_STUDY_OUTPUT_XLSX:
      return tz_save_made_bytes (file, tz_findings_to_xlsx (findings, error), error);
    case TZ_STUDY_OUTPUT_PICTURES:
      return save_pictures (arguments, findings, error);
    case TZ_STUDY_OUTPUT_DOCUMENT:
      return save_document (arguments, source, findings, error);
    }

  g_assert_not_reached ();
}
