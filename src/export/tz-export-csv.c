/* One figure a line, so that every section fits one table that can be filtered or pivoted. */

#include "export/tz-export.h"

#include "export/tz-escape.h"

static void
append_section (GString *csv, const TzReport *report, guint number, TzSectionKind kind)
{
  const TzSection *section = tz_section_get (kind);
  /* The first column names the row, in all sections but this. */
  gboolean named = kind != TZ_SECTION_SUMMARY;

  for (guint row = 0; row < tz_report_count_rows (report, kind); row++)
    {
      const TzCell *cells = tz_report_get_row (report, kind, row);

      for (guint column = named ? 1 : 0; column < section->n_columns; column++)
        {
          g_string_append_printf (csv, "%u,%s,%u,", number, section->key, row + 1);
          if (named)
            tz_append_csv_cell (csv, &cells[0]);
          g_string_append_printf (csv, ",%s,", section->columns[column].key);
          tz_append_csv_cell (csv, &cells[column]);
          g_string_append_c (csv, '\n');
        }
    }
}

char *
tz_export_csv (const TzReportList *list)
{
  GString *csv = g_string_new ("report,section,row,name,column,value\n");

  for (guint i = 0; i < list->n_reports; i++)
    for (TzSectionKind kind = 0; kind < TZ_N_SECTIONS; kind++)
      append_section (csv, list->reports[i], list->first_number + i, kind);

  return g_string_free (csv, FALSE);
}
