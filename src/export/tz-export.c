#include "export/tz-export.h"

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
    }

  g_return_val_if_reached (NULL);
}
