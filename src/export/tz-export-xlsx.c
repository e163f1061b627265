/* A worksheet for each section that has rows. Several reports share it, so that they can be compared. */

#include "export/tz-export.h"

#include "export/tz-derived-sheets.h"

#include <glib/gi18n.h>
#include <string.h>

static TzSheet *
gather_section (const TzReportList *list, TzSectionKind kind)
{
  const TzSection *section = tz_section_get (kind);
  g_autofree TzCell *cells = g_new (TzCell, 1 + section->n_columns);
  TzSheet *sheet = tz_sheet_new (_ (section->title));
  gboolean numbered = list->n_reports > 1;

  if (numbered)
    tz_sheet_add_column (sheet, _ ("Report"), NULL, 0);
  tz_sheet_add_section_columns (sheet, kind);

  for (guint i = 0; i < list->n_reports; i++)
    for (guint row = 0; row < tz_report_count_rows (list->reports[i], kind); row++)
      {
        cells[0] = TZ_CELL_OF_NUMBER (list->first_number + i);
        memcpy (cells + 1, tz_report_get_row (list->reports[i], kind, row),
                section->n_columns * sizeof *cells);
        tz_sheet_add_row (sheet, numbered ? cells : cells + 1);
      }

  return sheet;
}

static void
add_section (GPtrArray *sheets, const TzReportList *list, TzSectionKind kind)
{
  g_autoptr (TzSheet) sheet = gather_section (list, kind);

  if (tz_sheet_count_rows (sheet) > 0)
    g_ptr_array_add (sheets, g_steal_pointer (&sheet));
}

GBytes *
tz_export_xlsx (const TzReportList *list, GError **error)
{
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_sheet_free);

  /* The workbook opens on what a lab asks about. */
  for (guint i = 0; i < TZ_N_SECTIONS; i++)
    {
      TzSectionKind kind = tz_section_get_nth_to_read (i);

      if (kind == TZ_SECTION_BLOCKS && list->n_reports == 1 && list->reports[0]->model != NULL)
        g_ptr_array_extend_and_steal (
            sheets, tz_derive_sheets (&(TzSheetSource){ list->reports[0]->model, list->reports[0], list }));
      add_section (sheets, list, kind);
    }

  return tz_sheets_to_xlsx ((TzSheet **) sheets->pdata, sheets->len, error);
}
