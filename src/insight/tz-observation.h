/* The few things about a run that a teacher would point at. Where the evidence is weak, there are none. */

#pragma once

#include "lang/tz-model.h"
#include "results/tz-report.h"

typedef enum
{
  /* These three are warnings, and the rest are notes. */
  TZ_OBSERVATION_EARLY_END,
  TZ_OBSERVATION_GROWTH,
  TZ_OBSERVATION_OVERFLOW,
  TZ_OBSERVATION_BOTTLENECK,
  TZ_OBSERVATION_LOSSES,
  TZ_OBSERVATION_RUSH,
  TZ_OBSERVATION_SMALL_SAMPLE,
} TzObservationKind;

typedef struct
{
  TzObservationKind kind;
  /* Plain text in the user's language. */
  char *text;

  gboolean has_place;
  TzSpan place;

  /* What can be done about it, in the user's language, or NULL. It is one of the two that follow. */
  char *remedy;
  /* Of TzEdit, in text order: together they mend the model. It may be empty. */
  GArray *edits;
  /* The expression to replicate, or NULL. */
  char *measure;
} TzObservation;

/* Of TzObservation, at most one of each kind and in that order. `model` is the one that was run. The report
 * `is_final` if a START ran to its end, and was not cut short by the user or a mistake. For any thread. */
GPtrArray *tz_observe (const TzModel *model, const TzReport *report, gboolean is_final);
