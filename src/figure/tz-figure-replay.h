/* Runs a model again for a figure that its first run did not record. */

#pragma once

#include "engine/tz-record.h"
#include "figure/tz-figure-spec.h"
#include "figure/tz-meter.h"
#include "lang/tz-model.h"
#include "results/tz-report.h"

/* A report, and what it takes to reach it again. All is borrowed. */
typedef struct
{
  TzModel *model;
  /* May be NULL. */
  TzRecord *record;
  TzReport *report;
  /* Counts from 1 within the run. */
  guint number;
  /* It is the moment at which the run stands after `steps`, and not a report that the model printed. */
  gboolean is_snapshot;
  /* How far the run has got, or 0 if that is not known. */
  guint64 steps;
} TzOrigin;

/* A reference to the report to draw the figure from: the origin's own if that will do. It may take as long as
 * the run did. Fails on a mistake in an expression, or if it is cancelled. */
TzReport *tz_origin_fetch_report (const TzOrigin *self, const TzFigureSpec *spec, TzMeter meter,
                                  GError **error);
