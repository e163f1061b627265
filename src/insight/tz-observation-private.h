/* What the observers share. Each gives NULL if it has nothing to say. */

#pragma once

#include "insight/tz-observation.h"
#include "insight/tz-origin.h"
#include "insight/tz-traffic.h"
#include "lang/assist/tz-source.h"

typedef struct
{
  const TzModel *model;
  const TzFlow *flow;
  const TzTraffic *traffic;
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
TzObservation *tz_observe_rush (const TzEvidence *evidence);
TzObservation *tz_observe_small_sample (const TzEvidence *evidence);
