#include "export/tz-export.h"

#include "files/tz-bytes.h"
#include "files/tz-text-file.h"

#include <string.h>

gsize
tz_report_count_cells (const TzReport *report)
{
  gsize count = 0;

  for (TzSectionKind kind = 0; kind < TZ_N_SECTIONS; kind++)
    count += (gsize) tz_report_count_rows (report, kind) * tz_section_get (kind)->n_columns;

  return count;
}

static char *
export_texts (const TzReportList *list)
{
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < list->n_reports; i++)
    {
      g_autofree char *text = tz_export_text (list->reports[i], list->model_name, list->first_number + i);

      g_string_append (all, text);
    }

  return g_string_free (all, FALSE);
}

char *
tz_export (const TzReportList *list, TzExportFormat format)
{
  switch (format)
    {
    case TZ_EXPORT_TEXT:
      return export_texts (list);
    case TZ_EXPORT_JSON:
      return tz_export_json (list);
    case TZ_EXPORT_CSV:
      return tz_export_csv (list);
    case TZ_EXPORT_XLSX:
      break;
    }

  g_return_val_if_reached (NULL);
}

gboolean
tz_save_made_bytes (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) owned = bytes;
  g_autofree char *name = g_file_get_parse_name (file);

  if (owned != NULL && tz_bytes_write (file, owned, error))
    return TRUE;

  tz_bytes_prefix_write_error (error, name);
  return FALSE;
}

gboolean
tz_export_save_text (const TzReportList *list, TzExportFormat format, GFile *file, GError **error)
{
  g_autofree char *text = tz_export (list, format);

  return tz_text_file_save (file, text, &TZ_TEXT_FORMAT_DEFAULT, error);
}

gboolean
tz_export_find_format (const char *name, TzExportFormat *format)
{
  static const struct
  {
    const char *name;
    TzExportFormat format;
  } formats[] = {
    { "text", TZ_EXPORT_TEXT }, { "txt", TZ_EXPORT_TEXT },  { "json", TZ_EXPORT_JSON },
    { "csv", TZ_EXPORT_CSV },   { "xlsx", TZ_EXPORT_XLSX },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (name, formats[i].name) == 0)
      {
        *format = formats[i].format;
        return TRUE;
      }

  return FALSE;
}

char *
tz_dup_extension (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = strrchr (name, '.');

  return g_ascii_strdown (dot != NULL ? dot + 1 : "", -1);
}
