/* A queue that is still growing. A busy but stable queue also wanders far, so the length alone proves
 * nothing: the rises from one stretch of time to the next must stand out from their own scatter. */

#include "base/tz-number.h"
#include "insight/tz-observation-private.h"
#include "study/tz-estimate.h"

#include <glib/gi18n.h>

enum
{
  N_STRETCHES = 24,
  N_LATE_STRETCHES = N_STRETCHES / 4,
  LEAST_RISE = 5,
};

/* In standard errors of the mean rise. */
#define LEAST_SIGNIFICANCE 4.5
/* Of the mean pace. A queue that has reached a limit, or is draining, has less at the end. */
#define LEAST_LATE_PACE 0.25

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

/* If it grows, `pace` gets its mean rise in a unit of time. */
static gboolean
grows_between (const TzSeries *series, double start, double end, double final_length, double *pace)
{
  double means[N_STRETCHES];
  const double *last = &means[N_STRETCHES - 1];
  TzMoments moments = { 0 };
  TzEstimate rise;

  tz_series_cut (series, start, means, N_STRETCHES);
  for (guint i = 1; i < N_STRETCHES; i++)
    tz_moments_add (&moments, means[i] - means[i - 1]);
  rise = tz_moments_estimate (&moments, 0.95);
  *pace = rise.mean * N_STRETCHES / (end - start);

  return *last - means[0] >= LEAST_RISE && rise.mean * sqrt (rise.count) > LEAST_SIGNIFICANCE * rise.deviation
         && fmin (*last, final_length) - last[-N_LATE_STRETCHES]
                > LEAST_LATE_PACE * N_LATE_STRETCHES * rise.mean;
}

/* Gives the length of the longest that grows, or 0. The overload may have begun halfway. */
static double
find_growing (const TzReport *report, const Line lines[2], TzRow *found, double *found_pace)
{
  double middle = (report->start_time + report->end_time) / 2;
  double longest = 0, pace;

  for (const Line *line = lines; line < lines + 2; line++)
    TZ_FOR_EACH_ROW (row, report, line->section)
    {
      double length = tz_row_get_number (row, line->length_key);
      const TzSeries *series = length >= fmax (longest, LEAST_RISE) ? tz_row_find_series (row, line->series)
                                                                    : NULL;

      if (series != NULL
          && (grows_between (series, report->start_time, report->end_time, length, &pace)
              || grows_between (series, middle, report->end_time, length, &pace)))
        {
          longest = length;
          *found = row;
          *found_pace = pace;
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
