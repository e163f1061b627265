#include "export/tz-figure-csv.h"

#include "base/tz-number.h"
#include "export/tz-escape.h"
#include "export/tz-export.h"

GBytes *
tz_figure_data_to_csv (const TzFigureData *self)
{
  /* Without the byte order mark, Excel does not take the file for UTF-8. */
  GString *csv = g_string_new ("\xef\xbb\xbf");
  g_autofree char *half = tz_number_localize (0.5, 1);
  char point = half[1];
  char separator = point == ',' ? ';' : ',';

  for (guint column = 0; column < self->n_columns; column++)
    {
      tz_append_csv_cell (csv, &TZ_CELL_OF_TEXT (self->headings->pdata[column]));
      g_string_append_c (csv, column + 1 < self->n_columns ? separator : '\n');
    }

  for (guint row = 0; row < self->n_rows; row++)
    for (guint column = 0; column < self->n_columns; column++)
      {
        const TzCell *cell = &tz_figure_data_get_row (self, row)[column];
        gsize start = csv->len;

        tz_append_csv_cell (csv, cell);
        if (cell->kind == TZ_CELL_NUMBER)
          g_strdelimit (csv->str + start, ".", point);
        g_string_append_c (csv, column + 1 < self->n_columns ? separator : '\n');
      }

  return g_string_free_to_bytes (csv);
}

gboolean
tz_file_names_csv (GFile *file)
{
  g_autofree char *extension = tz_dup_extension (file);

  return g_str_equal (extension, "csv");
}

gboolean
tz_figure_save_csv (const TzFigure *figure, GFile *file, GError **error)
{
  g_autoptr (TzFigureData) data = tz_figure_data_new (figure);

  return tz_save_made_bytes (file, tz_figure_data_to_csv (data), error);
}
