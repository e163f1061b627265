/* INTEGRATE: variables that change continuously while the clock moves from one event to the next. */

#pragma once

#include "engine/evaluator/tz-instruction.h"

typedef struct
{
  GArray *variables;
  guint n_on;
  double step_hint;
} TzIntegrator;

void tz_integrator_init (TzIntegrator *self);
void tz_integrator_clear (TzIntegrator *self);

/* Takes one step. FALSE, with or without a stop, if the next event is not to be taken yet. */
gboolean tz_integrator_reach_next_event (TzSimulation *sim);
