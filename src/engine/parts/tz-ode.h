/* Ordinary differential equations, by the Runge–Kutta–Fehlberg 4(5) method. */

#pragma once

#include <glib.h>

/* Returns FALSE to give up. */
typedef gboolean (*TzDerivatives) (double time, const double *values, double *slopes, gpointer data);

/* Moves `values` and `time` on by one step, with a relative error of about 1e-9. A step that reaches `until`
 * ends exactly there. `step_hint` carries the size from one step to the next, and is 0 if unknown.
 *
 * Returns FALSE, with `values` and `time` unchanged, if `derivatives` gave up or the values are not finite.
 */
gboolean tz_ode_step (TzDerivatives derivatives, gpointer data, guint n, double *values, double *time,
                      double until, double *step_hint);
