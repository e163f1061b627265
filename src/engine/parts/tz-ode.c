#include "engine/parts/tz-ode.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define RELATIVE_TOLERANCE 1e-9
/* For values that pass through 0. */
#define ABSOLUTE_TOLERANCE 1e-12
#define FIRST_STEP 1e-3

enum
{
  N_STAGES = 6
};

/* Fehlberg's tableau. */
static const double nodes[N_STAGES] = { 0, 1. / 4, 3. / 8, 12. / 13, 1, 1. / 2 };
static const double stage_weights[N_STAGES][N_STAGES] = {
  { 0 },
  { 1. / 4 },
  { 3. / 32, 9. / 32 },
  { 1932. / 2197, -7200. / 2197, 7296. / 2197 },
  { 439. / 216, -8, 3680. / 513, -845. / 4104 },
  { -8. / 27, 2, -3544. / 2565, 1859. / 4104, -11. / 40 },
};
static const double fifth_order_weights[N_STAGES] = { 16. / 135,      0,        6656. / 12825,
                                                      28561. / 56430, -9. / 50, 2. / 55 };
static const double error_weights[N_STAGES] = { 1. / 360, 0, -128. / 4275, -2197. / 75240, 1. / 50, 2. / 55 };

typedef struct
{
  TzDerivatives derivatives;
  gpointer data;
  gsize n;
  const double *values;
  double time;
  /* A row of `n` for each stage. */
  double *slopes;
  double *trial;
} Problem;

static double
blend_slopes (const Problem *problem, gsize index, const double *weights, gsize n_stages)
{
  double sum = 0;

  for (gsize stage = 0; stage < n_stages; stage++)
    sum += weights[stage] * problem->slopes[stage * problem->n + index];
  return sum;
}

static gboolean
move_trial (const Problem *problem, double step, const double *weights, gsize n_stages)
{
  for (gsize i = 0; i < problem->n; i++)
    {
      problem->trial[i] = problem->values[i] + step * blend_slopes (problem, i, weights, n_stages);
      if (!isfinite (problem->trial[i]))
        return FALSE;
    }

  return TRUE;
}

/* Leaves the new values in `trial`. The error is in tolerances, and infinite if the values overflowed. */
static gboolean
try_step (const Problem *problem, double step, double *error)
{
  *error = HUGE_VAL;
  for (gsize stage = 0; stage < N_STAGES; stage++)
    {
      if (!move_trial (problem, step, stage_weights[stage], stage))
        return TRUE;
      if (!problem->derivatives (problem->time + nodes[stage] * step, problem->trial,
                                 problem->slopes + stage * problem->n, problem->data))
        return FALSE;
    }

  if (!move_trial (problem, step, fifth_order_weights, N_STAGES))
    return TRUE;

  *error = 0;
  for (gsize i = 0; i < problem->n; i++)
    {
      double size = fmax (fabs (problem->values[i]), fabs (problem->trial[i]));
      double estimate = fabs (step * blend_slopes (problem, i, error_weights, N_STAGES));

      *error = fmax (*error, estimate / (ABSOLUTE_TOLERANCE + RELATIVE_TOLERANCE * size));
    }

  return TRUE;
}

gboolean
tz_ode_step (TzDerivatives derivatives, gpointer data, guint n, double *values, double *time, double until,
             double *step_hint)
{
  g_autofree double *scratch = g_new0 (double, (N_STAGES + 1) * (gsize) n + 1);
  Problem problem = { derivatives, data, n, values, *time, .trial = scratch, .slopes = scratch + n };
  /* The clock could not tell a shorter step from none, so this one is taken whatever its error. */
  double shortest = fmax (4 * DBL_EPSILON * fabs (*time), DBL_MIN);
  double wanted = *step_hint > 0 ? *step_hint : FIRST_STEP;

  if (until <= *time)
    return TRUE;

  for (;;)
    {
      double end = fmin (*time + fmax (wanted, shortest), until);
      double step = end - *time;
      double error;
      double next;

      if (!try_step (&problem, step, &error))
        return FALSE;

      next = step * fmin (fmax (0.9 * pow (error, -0.2), 0.1), 5);
      if (error <= 1 || wanted <= shortest)
        {
          if (isinf (error))
            return FALSE;

          memcpy (values, problem.trial, n * sizeof (double));
          *time = end;
          /* A step cut short by `until` says nothing against a longer one. */
          *step_hint = end == until ? fmax (next, wanted) : next;
          return TRUE;
        }

      wanted = fmin (next, 0.9 * wanted);
    }
}
