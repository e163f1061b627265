#include "export/tz-derived-sheets.h"

#include "export/tz-fit-sheets.h"
#include "export/tz-traffic-sheets.h"
#include "export/tz-trend-sheet.h"

/* Each appends its sheets, which may be empty. The window and the documents show them in this order. */
static void (*const makers[]) (GPtrArray *sheets, const TzSheetSource *source) = {
  tz_add_traffic_sheets,
  tz_add_fit_sheets,
  tz_add_trend_sheet,
};

GPtrArray *
tz_derive_sheets (const TzSheetSource *source)
{
  GPtrArray *sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_sheet_free);

  for (gsize i = 0; i < G_N_ELEMENTS (makers); i++)
    makers[i](sheets, source);

  for (guint i = sheets->len; i > 0; i--)
    if (tz_sheet_count_rows (sheets->pdata[i - 1]) == 0)
      g_ptr_array_remove_index (sheets, i - 1);

  return sheets;
}
