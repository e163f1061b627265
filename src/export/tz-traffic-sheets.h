/* Where the transactions went: the refusals, the ways out of each branch, and the throughput. */

#pragma once

#include "export/tz-derived-sheets.h"

void tz_add_traffic_sheets (GPtrArray *sheets, const TzSheetSource *source);
