/* What queueing theory says of a model, and which of the model's results it says it of. */

#pragma once

#include "lang/tz-model.h"
#include "results/tz-report.h"
#include "study/theory/tz-queueing.h"

/* A system that the user picked. The texts are borrowed. */
typedef struct
{
  TzQueueingKind kind;
  /* Numbers, or arithmetic on the model's EQU names and storages, so that they follow a study's factors. */
  const char *parameters[TZ_N_QUEUEING_PARAMETERS];
} TzTheoryChoice;

/* It does not refer to the model, and threads may share it. */
typedef struct
{
  TzQueueing system;
  /* As tz_queueing_solve() gives them. */
  double figures[TZ_N_QUANTITIES];
  /* What measures each in the model, such as "QT$Line" or "FR$Till/1000". NULL if nothing does. */
  char *expressions[TZ_N_QUANTITIES];

  /*< private >*/
  GHashTable *limits;
} TzTheory;

/* NULL unless the model is certainly one of the systems. `reason`, if given, then gets a sentence that says
 * what does not fit. Set `replicated` for a study, whose random streams are always independent. */
TzTheory *tz_theory_recognize (const TzModel *model, gboolean replicated, char **reason);

/* The model need not fit. NULL, with the error set, if a parameter has no acceptable value. */
TzTheory *tz_theory_choose (const TzModel *model, const TzTheoryChoice *choice, GError **error);

void tz_theory_free (TzTheory *self);

/* The value that an expression tends to in a long run: "QT$Line", "SR$Tills/1000", "N$Lost/N1",
 * "QT$Line+FT$Till". NAN if theory does not know it, or there is no steady state. */
double tz_theory_predict (const TzTheory *self, const char *expression);

/* The quantity as a run of the model found it, or NAN. */
double tz_theory_measure (const TzTheory *self, TzQuantity quantity, const TzReport *report);

/* By how many per cent the simulated value is above the theory's; NAN if that is 0 or either is NAN. */
double tz_theory_compare (double simulated, double predicted);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TzTheory, tz_theory_free)
