#include "cli/tz-print.h"

#include <glib/gi18n.h>

/* Editors and scripts look for these words, so they stay in English. */
static const char *const severity_names[] = {
  [TZ_SEVERITY_NOTE] = "note",
  [TZ_SEVERITY_WARNING] = "warning",
  [TZ_SEVERITY_ERROR] = "error",
};

void
tz_print (FILE *stream, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list values;

  va_start (values, format);
  text = g_strdup_vprintf (format, values);
  va_end (values);

  /* Flushing keeps reports and messages in order where both go to one pipe. */
  (void) fputs (text, stream);
  (void) fflush (stream);
}

TzExitStatus
tz_print_failure (const char *message)
{
  tz_print (stderr, "tranzakt-cli: %s\n", message);
  return TZ_EXIT_USAGE;
}

void
tz_print_remark (FILE *stream, const char *model_path, TzSeverity severity, const char *text,
                 const char *code)
{
  g_autofree char *place = g_filename_display_name (model_path);

  tz_print (stream, "%s: %s: %s [%s]\n", place, severity_names[severity], text, code);
}

/* An included file is named from the model's folder, which need not be the current one. */
static char *
name_place (const char *model_path, TzSpan span)
{
  g_autofree char *folder = g_path_get_dirname (model_path);
  g_autofree char *path = NULL;

  if (span.file == NULL)
    path = g_strdup (model_path);
  else if (g_str_equal (span.file, "--command") || g_str_equal (folder, ".")
           || g_path_is_absolute (span.file))
    path = g_strdup (span.file);
  else
    path = g_build_filename (folder, span.file, NULL);

  return g_strdup_printf ("%s:%u:%u", path, span.start.line + 1, span.start.column + 1);
}

void
tz_print_diagnostic (FILE *stream, const char *model_path, const TzDiagnostic *diagnostic)
{
  g_autofree char *place = name_place (model_path, diagnostic->span);
  g_autofree char *description = tz_diagnostic_describe (diagnostic);
  g_autoptr (GString) text = g_string_new (description);

  if (diagnostic->has_related)
    {
      g_autofree char *related = name_place (model_path, diagnostic->related);

      g_string_append_c (text, ' ');
      g_string_append_printf (text, _ ("See also %s."), related);
    }

  tz_print_remark (stream, place, diagnostic->severity, text->str, tz_diagnostic_get_code (diagnostic));
}
