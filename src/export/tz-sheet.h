/* A table of any origin, and the ways to hand it to a spreadsheet or a word processor. */

#pragma once

#include "results/tz-report.h"

#include <gio/gio.h>

/* For a column that mixes counts and means: a whole number has none, and any other has 3. */
#define TZ_DECIMALS_UNLESS_WHOLE (-3)

typedef struct
{
  /* In the user's language. */
  const char *title;
  /* The standard report's name for it, or NULL. */
  const char *heading;
  /* Shown of a number. Files for programs and spreadsheets keep every digit. */
  int decimals;
} TzSheetColumn;

/* All its texts are plain, and are copies of those it was given. */
typedef struct
{
  const char *title;
  /* Of TzSheetColumn. */
  GArray *columns;

  /*< private >*/
  GArray *cells;
  GStringChunk *texts;
} TzSheet;

TzSheet *tz_sheet_new (const char *title);
TzSheet *tz_sheet_new_for_section (const TzReport *report, TzSectionKind kind);
/* With its title and columns, and no rows. */
TzSheet *tz_sheet_new_like (const TzSheet *self);
TzSheet *tz_sheet_copy (const TzSheet *self);
void tz_sheet_free (TzSheet *self);

/* Every column comes before the first row, which has a cell for each. */
void tz_sheet_add_column (TzSheet *self, const char *title, const char *heading, int decimals);
void tz_sheet_add_section_columns (TzSheet *self, TzSectionKind kind);
void tz_sheet_add_row (TzSheet *self, const TzCell *cells);

/* Empty otherwise. */
TzCell tz_cell_if_finite (double number);

guint tz_sheet_count_rows (const TzSheet *self);
const TzCell *tz_sheet_get_row (const TzSheet *self, guint row);

static inline const TzSheetColumn *
tz_sheet_get_column (const TzSheet *self, guint column)
{
  return &g_array_index (self->columns, TzSheetColumn, column);
}

/* Gives a filled column the decimals that show its smallest number to three digits. */
void tz_sheet_fit_decimals (TzSheet *self, guint column);
int tz_sheet_count_decimals (const TzSheet *self, guint column, double number);

/* "Mean wait (AVE.TIME)" */
char *tz_sheet_describe_column (const TzSheet *self, guint column);
/* Rounded, with the decimal separator of the user's language. */
char *tz_sheet_describe_cell (const TzSheet *self, guint row, guint column);

/* For programs: commas, decimal points and every digit. */
char *tz_sheet_to_csv (const TzSheet *self);

/* For the clipboard, with numbers as they are shown: text parted by tabs, and a page of HTML. */
char *tz_sheet_to_text (const TzSheet *self);
char *tz_sheet_to_html (const TzSheet *self);

/* A workbook with a worksheet for each. */
GBytes *tz_sheets_to_xlsx (TzSheet *const *sheets, guint n_sheets, GError **error);

/* As CSV or XLSX, by the file's extension. Any other is refused, so a model is never overwritten. */
gboolean tz_sheet_save (TzSheet *self, GFile *file, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzSheet, tz_sheet_free)
