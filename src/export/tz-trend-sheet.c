#include "export/tz-trend-sheet.h"

#include "base/tz-number.h"
#include "insight/tz-trend.h"

#include <glib/gi18n.h>

enum
{
  RATE_COLUMN = 4
};

static const char *const courses[TZ_N_TRENDS] = {
  [TZ_TREND_GROWS] = NC_ ("of a queue", "grows"),
  [TZ_TREND_DRAINS] = NC_ ("of a queue", "drains"),
  [TZ_TREND_SETTLED] = NC_ ("of a queue", "has settled"),
};

static void
add_trends (TzSheet *sheet, const TzReport *report, const TzSeries *series, const char *name)
{
  TzTrend trends[TZ_N_TRENDS];
  guint n_trends = tz_trends_find (series, report->start_time, trends);

  for (const TzTrend *trend = trends; trend < trends + n_trends; trend++)
    {
      TzSegment all = tz_series_summarize (series, trend->start, trend->end);

      tz_sheet_add_row (sheet, (TzCell[]){
                                   TZ_CELL_OF_TEXT (name),
                                   TZ_CELL_OF_TEXT (g_dpgettext2 (NULL, "of a queue", courses[trend->kind])),
                                   TZ_CELL_OF_NUMBER (trend->start),
                                   TZ_CELL_OF_NUMBER (trend->end),
                                   tz_cell_if_finite (trend->rate),
                                   TZ_CELL_OF_NUMBER (all.mean),
                               });
    }
}

static void
add_lines (TzSheet *sheet, const TzReport *report, TzSeriesKind one, TzSeriesKind other)
{
  for (guint i = 0; i < report->series->len; i++)
    {
      const TzSeries *series = report->series->pdata[i];

      if (series->kind == one || series->kind == other)
        {
          g_autofree char *waiting = g_strdup_printf (_ ("Waiting for %s"), series->name);

          add_trends (sheet, report, series, one == TZ_SERIES_QUEUE ? series->name : waiting);
        }
    }
}

void
tz_add_trend_sheet (GPtrArray *sheets, const TzSheetSource *source)
{
  TzSheet *sheet = tz_sheet_new (_ ("Growth and settling of queues"));
  int time_decimals = tz_number_choose_decimals (source->report->end_time);

  tz_sheet_add_column (sheet, _ ("Queue"), NULL, 0);
  tz_sheet_add_column (sheet, C_ ("of a queue", "Course"), NULL, 0);
  tz_sheet_add_column (sheet, _ ("Start time"), NULL, time_decimals);
  tz_sheet_add_column (sheet, _ ("End time"), NULL, time_decimals);
  tz_sheet_add_column (sheet, _ ("Change in a unit of time"), NULL, 0);
  tz_sheet_add_column (sheet, _ ("Mean length"), NULL, 3);

  add_lines (sheet, source->report, TZ_SERIES_QUEUE, TZ_SERIES_USER_CHAIN);
  /* Where there are QUEUE blocks, these would repeat them. */
  if (tz_sheet_count_rows (sheet) == 0)
    add_lines (sheet, source->report, TZ_SERIES_FACILITY_WAITING, TZ_SERIES_STORAGE_WAITING);

  tz_sheet_fit_decimals (sheet, RATE_COLUMN);
  g_ptr_array_add (sheets, sheet);
}
