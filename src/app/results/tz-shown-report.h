/* What the views of a run's results are given to show. */

#pragma once

#include "app/document/tz-analysis.h"
#include "engine/tz-record.h"
#include "results/tz-report.h"

typedef struct
{
  TzReport *report;
  /* The text and the model that were run. */
  TzAnalysis *source;
  /* Counts from 1 within the run. */
  guint number;
  /* A newer snapshot will replace it in a moment. */
  gboolean live;
  /* Where the time axis should end, if that is known and still ahead; else 0. */
  double end_time;

  /* For a replay: whether it is the moment at which the run stands and not a report that the model printed,
   * how far the run has got, and its record, which may be NULL. */
  gboolean is_snapshot;
  guint64 steps;
  TzRecord *record;
} TzShownReport;

/* Assigns, keeping references. `other` may be NULL. */
static inline void
tz_shown_report_set (TzShownReport *self, const TzShownReport *other)
{
  TzShownReport old = *self;

  *self = other != NULL ? *other : (TzShownReport){ 0 };
  if (self->report != NULL)
    tz_report_ref (self->report);
  if (self->source != NULL)
    tz_analysis_ref (self->source);
  if (self->record != NULL)
    tz_record_ref (self->record);
  g_clear_pointer (&old.record, tz_record_unref);
  g_clear_pointer (&old.report, tz_report_unref);
  g_clear_pointer (&old.source, tz_analysis_unref);
}
