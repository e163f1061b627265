/* What the views of a run's results are given to show. */

#pragma once

#include "results/tz-report.h"

typedef struct
{
  TzReport *report;
  /* Counts from 1 within the run. */
  guint number;
  /* A newer snapshot will replace it in a moment. */
  gboolean live;
  /* Where the time axis should end, if that is known and still ahead; else 0. */
  double end_time;
} TzShownReport;

/* Assigns, keeping a reference to the report. `other` may be NULL. */
static inline void
tz_shown_report_set (TzShownReport *self, const TzShownReport *other)
{
  TzReport *old = self->report;

  *self = other != NULL ? *other : (TzShownReport){ 0 };
  if (self->report != NULL)
    tz_report_ref (self->report);
  g_clear_pointer (&old, tz_report_unref);
}
