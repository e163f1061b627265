#include "study/tz-strain.h"

#include "results/tz-row.h"

#include <math.h>

/* A queue that grows evenly ends at twice its mean. A settled one ends above this in one run of four. */
#define CROWDED_RATIO 1.4
#define LEAST_CROWD 5
/* With time to spare at every server, a crowd is only waiting for something, such as a bus. */
#define BUSY_UTILIZATION 0.85

#define LEAST_RUNS 5
#define LEAST_CROWDED_SHARE 0.8

static double
find_most (const TzReport *report, TzSectionKind section, const char *key)
{
  double most = NAN;

  TZ_FOR_EACH_ROW (row, report, section)
    most = fmax (most, tz_row_get_number (row, key));

  return most;
}

static double
add_up_queues (const TzReport *report, const char *key)
{
  double sum = 0;

  TZ_FOR_EACH_ROW (row, report, TZ_SECTION_QUEUES)
    sum += tz_row_get_number (row, key);
  TZ_FOR_EACH_ROW (row, report, TZ_SECTION_USER_CHAINS)
    sum += tz_row_get_number (row, key);

  return sum;
}

TzStrain
tz_strain_read (const TzReport *report)
{
  double utilization = fmax (find_most (report, TZ_SECTION_FACILITIES, "utilization"),
                             find_most (report, TZ_SECTION_STORAGES, "utilization"));
  double crowd = add_up_queues (report, "content");

  return (TzStrain){ utilization, utilization >= BUSY_UTILIZATION && crowd >= LEAST_CROWD
                                      && crowd > CROWDED_RATIO * add_up_queues (report, "mean_content") };
}

gboolean
tz_strain_proves_growth (guint n_crowded, guint n_runs)
{
  return n_runs >= LEAST_RUNS && n_crowded >= LEAST_CROWDED_SHARE * n_runs;
}
