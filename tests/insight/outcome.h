/* A model run to its end. */

#pragma once

#include "lang/tz-model.h"
#include "results/tz-row.h"

typedef struct
{
  TzModel *model;
  /* The last. */
  TzReport *report;
} Outcome;

/* Seed 0 gives the numbers of a single run. */
Outcome outcome_of (const char *text, guint64 seed);
void outcome_clear (Outcome *self);

TzRow outcome_get_row (const Outcome *self, TzSectionKind section, const char *name);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Outcome, outcome_clear)
