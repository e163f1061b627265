/* The series that a chart has or could have, each with a check mark that switches it on and off. */

#pragma once

#include "figure/tz-figure-spec.h"
#include "figure/tz-figure.h"

#include <adwaita.h>

#define TZ_TYPE_SERIES_LIST (tz_series_list_get_type ())
G_DECLARE_FINAL_TYPE (TzSeriesList, tz_series_list, TZ, SERIES_LIST, AdwBin)

/* `spec` is edited in place, and `chart` is what it gave. `offered` has more ids to choose from, or is NULL.
 */
void tz_series_list_show (TzSeriesList *self, TzChartSpec *spec, const TzChart *chart, GPtrArray *offered);
