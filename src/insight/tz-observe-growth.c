/* A queue that is still growing. */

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
      const TzSeries *series = length >= fmax (longest, TZ_LEAST_TREND) ? tz_row_find_series (row, line->series) : NULL;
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

static TzObservation *
observe (const TzEvidence *evidence, const Line lines[2])
{
  TzRow row = { 0 };
  double pace = 0;
  double length = find_growing (evidence->report, lines, &row, &pace);
  g_autofree char *reached = tz_number_localize (length, 0);
  g_autofree char *rate = tz_number_localize (pace, MAX (tz_number_choose_decimals (pace) - 2, 0));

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
