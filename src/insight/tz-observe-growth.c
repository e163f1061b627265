/* A queue that is still growing, and one that grew and drained. */

#include "base/tz-number.h"
#include "insight/tz-observation-private.h"
#include "insight/tz-trend.h"

#include <glib/gi18n.h>

typedef struct
{
  TzSectionKind section;
  TzSeriesKind series;
  const char *length_key;
} Line;

static const Line queues[] = {
  { TZ_SECTION_QUEUES, TZ_SERIES_QUEUE, "content" },
  { TZ_SECTION_USER_CHAINS, TZ_SERIES_USER_CHAIN, "content" },
}, servers[] = {
  { TZ_SECTION_FACILITIES, TZ_SERIES_FACILITY_WAITING, "delay" },
  { TZ_SECTION_STORAGES, TZ_SERIES_STORAGE_WAITING, "delay" },
};

/* Gives the length of the longest that grows, or 0. */
static double
find_growing (const TzReport *report, const Line lines[2], TzRow *found, double *pace)
{
  double longest = 0;

  for (const Line *line = lines; line < lines + 2; line++)
    TZ_FOR_EACH_ROW (row, report, line->section)
      {
        double length = tz_row_get_number (row, line->length_key);
        const TzSeries *series = length >= fmax (longest, TZ_LEAST_TREND)
                                     ? tz_row_find_series (row, line->series)
                                     : NULL;
        TzTrend growth;

        if (series != NULL && tz_trend_find_growth (series, report->start_time, &growth))
          {
            longest = length;
            *found = row;
            *pace = growth.rate;
          }
      }

  return longest;
}

/* To two digits. */
static char *
write_rate (double rate)
{
  return tz_number_localize (fabs (rate), MAX (tz_number_choose_decimals (rate) - 2, 0));
}

static TzObservation *
observe (const TzEvidence *evidence, const Line lines[2])
{
  TzRow row = { 0 };
  double pace = 0;
  double length = find_growing (evidence->report, lines, &row, &pace);
  g_autofree char *reached = tz_number_localize (length, 0);
  g_autofree char *rate = write_rate (pace);

  if (length == 0)
    return NULL;

  return tz_observation_new (
      TZ_OBSERVATION_GROWTH, tz_row_find_origin (row, evidence->model),
      lines == queues
          ? _ (
              "The queue %s has reached %s and is still growing, by about %s a unit of time, so its means depend on the length of the run.")
          : _ ("The number waiting for %s has reached %s and is still growing, by about %s a unit of time."),
      tz_row_get_name (row), reached, rate);
}

TzObservation *
tz_observe_growth (const TzEvidence *evidence)
{
  TzObservation *self = observe (evidence, queues);

  return self != NULL ? self : observe (evidence, servers);
}

static TzObservation *
describe_rush (const TzEvidence *evidence, TzRow row, TzTrend rise, TzTrend fall)
{
  g_autofree char *rise_rate = write_rate (rise.rate);
  g_autofree char *rise_end = tz_number_localize_briefly (rise.end);
  g_autofree char *fall_rate = write_rate (fall.rate);
  g_autofree char *fall_end = tz_number_localize_briefly (fall.end);

  return tz_observation_new (
      TZ_OBSERVATION_RUSH, tz_row_find_origin (row, evidence->model),
      _ ("The queue %s grew by about %s a unit of time until %s, and then drained by about %s until %s."),
      tz_row_get_name (row), rise_rate, rise_end, fall_rate, fall_end);
}

/* Of the first that had one. A rush that was over before the RESET has left no mark on the figures. */
TzObservation *
tz_observe_rush (const TzEvidence *evidence)
{
  const TzReport *report = evidence->report;

  for (const Line *line = queues; line < queues + G_N_ELEMENTS (queues); line++)
    TZ_FOR_EACH_ROW (row, report, line->section)
      {
        const TzSeries *series = tz_row_get_number (row, "maximum") >= TZ_LEAST_TREND
                                     ? tz_row_find_series (row, line->series)
                                     : NULL;
        TzTrend trends[TZ_N_TRENDS];

        if (series != NULL && tz_trends_find (series, report->start_time, trends) >= 2
            && trends[1].kind == TZ_TREND_DRAINS && trends[1].end > report->start_time)
          return describe_rush (evidence, row, trends[0], trends[1]);
      }

  return NULL;
}
