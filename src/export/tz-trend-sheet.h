/* The rates at which queues grow and drain, and the times from which they have settled. */

#pragma once

#include "export/tz-derived-sheets.h"

void tz_add_trend_sheet (GPtrArray *sheets, const TzSheetSource *source);
