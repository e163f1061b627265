/* What the observers share. Each gives NULL if it has nothing to say. */

#pragma once

#include "insight/tz-observation.h"
#include "insight/tz-origin.h"
#include "lang/assist/tz-source.h"
#include "lang/tz-flow.h"

typedef struct
{
  const TzModel *model;
  const TzFlow *flow;
  const TzReport *report;
} TzEvidence;

/* `place` may be NULL. */
TzObservation *tz_observation_new (TzObservationKind kind, const TzStatement *place, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

TzObservation *tz_observe_early_end (const TzEvidence *evidence);
TzObservation *tz_observe_growth (const TzEvidence *evidence);
TzObservation *tz_observe_overflow (const TzEvidence *evidence);
TzObservation *tz_observe_bottleneck (const TzEvidence *evidence);
TzObservation *tz_observe_losses (const TzEvidence *evidence);
TzObservation *tz_observe_small_sample (const TzEvidence *evidence);

/* 0 if the report has no block of that number. */
double tz_count_entries (const TzReport *report, guint block);

/* Fills `means` with those of `n` equal stretches from `start` to the series' end. */
void tz_series_cut (const TzSeries *series, double start, double *means, guint n);
