/* Saving that may give a workbook. It stands apart, so that only its callers are linked with libxlsxwriter.
 */

#include "export/tz-export.h"

#include "export/tz-sheet.h"
#include "files/tz-text-file.h"

#include <glib/gi18n.h>

gboolean
tz_export_save (const TzReportList *list, TzExportFormat format, GFile *file, GError **error)
{
  if (format == TZ_EXPORT_XLSX)
    return tz_save_made_bytes (file, tz_export_xlsx (list, error), error);

  return tz_export_save_text (list, format, file, error);
}

gboolean
tz_sheet_save (TzSheet *self, GFile *file, GError **error)
{
  g_autofree char *extension = tz_dup_extension (file);
  g_autofree char *text = NULL;

  if (g_str_equal (extension, "xlsx"))
    return tz_save_made_bytes (file, tz_sheets_to_xlsx (&self, 1, error), error);
  if (!g_str_equal (extension, "csv"))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                           _ ("The file’s name must end in .xlsx or .csv."));
      return FALSE;
    }

  text = tz_sheet_to_csv (self);
  return tz_text_file_save (file, text, &TZ_TEXT_FORMAT_DEFAULT, error);
}
