#include "study/theory/tz-law.h"

#include "base/tz-number.h"
#include "engine/parts/tz-distributions.h"

#include <glib/gi18n.h>

#define MATHLIB_STANDALONE
#include <Rmath.h>

/* Scales that differ by a smaller share differ only in rounding. */
#define SCALE_TOLERANCE 1e-12

static double
square (double value)
{
  return value * value;
}

static gboolean
is_constant (TzLaw self)
{
  return self.variance == 0;
}

static TzLaw
standard (TzLawFamily family, double shape, double mean, double variance)
{
  return (TzLaw){ mean, variance, variance > 0 ? family : TZ_LAW_OTHER, shape, 0, 1 };
}

static TzLaw
place (TzLaw self, double shift, double scale)
{
  return (TzLaw){ shift + scale * self.mean,
                  square (scale) * self.variance,
                  scale > 0 ? self.family : TZ_LAW_OTHER,
                  self.shape,
                  shift + scale * self.shift,
                  scale * self.scale };
}

static TzLaw
gamma_of_shape (double shape)
{
  return standard (TZ_LAW_GAMMA, shape, shape, shape);
}

static TzLaw
weibull (double shape)
{
  double mean = tgamma (1 + 1 / shape);

  return shape == 1 ? gamma_of_shape (1)
                    : standard (TZ_LAW_WEIBULL, shape, mean, tgamma (1 + 2 / shape) - square (mean));
}

static TzLaw
lognormal (double deviation)
{
  double spread = square (deviation);

  return standard (TZ_LAW_LOGNORMAL, deviation, exp (spread / 2), expm1 (spread) * exp (spread));
}

static TzLaw
triangular (double mode)
{
  return standard (TZ_LAW_TRIANGULAR, mode, (1 + mode) / 3, (1 - mode + square (mode)) / 18);
}

static TzLaw
discrete_uniform (double count)
{
  return standard (TZ_LAW_DISCRETE_UNIFORM, count, (count - 1) / 2, (square (count) - 1) / 12);
}

static TzLaw
normal (double mean, double deviation)
{
  return place (standard (TZ_LAW_NORMAL, 0, 0, 1), mean, deviation);
}

TzLaw
tz_law_uniform (double first, double second)
{
  return place (standard (TZ_LAW_UNIFORM, 0, 0.5, 1.0 / 12), MIN (first, second), fabs (second - first));
}

TzLaw
tz_law_of_procedure (TzProcedure procedure, const double *arguments)
{
  const double *a = arguments;

  if (!tz_distribution_accepts (procedure, a))
    return TZ_UNKNOWN_LAW;

  switch (procedure)
    {
    case TZ_PROCEDURE_UNIFORM:
      return tz_law_uniform (a[0], a[1]);
    case TZ_PROCEDURE_TRIANGULAR:
      return place (triangular (a[1] > a[0] ? (a[2] - a[0]) / (a[1] - a[0]) : 0), a[0], a[1] - a[0]);
    case TZ_PROCEDURE_EXPONENTIAL:
      return place (gamma_of_shape (1), a[0], a[1]);
    case TZ_PROCEDURE_GAMMA:
      return place (gamma_of_shape (a[2]), a[0], a[1]);
    case TZ_PROCEDURE_WEIBULL:
      return place (weibull (a[2]), a[0], a[1]);
    case TZ_PROCEDURE_NORMAL:
      return normal (a[0], a[1]);
    case TZ_PROCEDURE_LOGNORMAL:
      return place (lognormal (a[2]), a[0], exp (a[1]));
    case TZ_PROCEDURE_DUNIFORM:
      return place (discrete_uniform (trunc (a[1]) - trunc (a[0]) + 1), trunc (a[0]), 1);
    case TZ_PROCEDURE_POISSON:
      return standard (TZ_LAW_POISSON, a[0], a[0], a[0]);
    case TZ_PROCEDURE_GEOMETRIC:
      return standard (TZ_LAW_GEOMETRIC, a[0], (1 - a[0]) / a[0], (1 - a[0]) / square (a[0]));
    default:
      return TZ_UNKNOWN_LAW;
    }
}

TzLaw
tz_law_add (TzLaw left, TzLaw right)
{
  TzLaw sum = { left.mean + right.mean, left.variance + right.variance };

  if (is_constant (left) || is_constant (right))
    return is_constant (left) ? place (right, left.mean, 1) : place (left, right.mean, 1);
  if (left.family == TZ_LAW_NORMAL && right.family == TZ_LAW_NORMAL)
    return normal (sum.mean, sqrt (sum.variance));
  if (left.family == TZ_LAW_GAMMA && right.family == TZ_LAW_GAMMA
      && fabs (left.scale / right.scale - 1) < SCALE_TOLERANCE)
    return place (gamma_of_shape (left.shape + right.shape), left.shift + right.shift, left.scale);

  return sum;
}

TzLaw
tz_law_multiply (TzLaw left, TzLaw right)
{
  if (is_constant (left) || is_constant (right))
    return is_constant (left) ? place (right, 0, left.mean) : place (left, 0, right.mean);

  return (TzLaw){ left.mean * right.mean, left.variance * (right.variance + square (right.mean))
                                              + right.variance * square (left.mean) };
}

gboolean
tz_law_is_exponential (TzLaw self)
{
  return self.family == TZ_LAW_GAMMA && self.shape == 1 && self.shift == 0;
}

gboolean
tz_law_is_discrete (TzLaw self)
{
  return self.family >= TZ_LAW_DISCRETE_UNIFORM;
}

static double
get_triangular_share (double mode, double bound)
{
  if (bound <= 0 || bound >= 1)
    return bound >= 1;

  return bound <= mode ? square (bound) / mode : 1 - square (1 - bound) / (1 - mode);
}

double
tz_law_get_standard_share (TzLaw self, double bound)
{
  switch (self.family)
    {
    case TZ_LAW_UNIFORM:
      return CLAMP (bound, 0, 1);
    case TZ_LAW_TRIANGULAR:
      return get_triangular_share (self.shape, bound);
    case TZ_LAW_GAMMA:
      return pgamma (bound, self.shape, 1, TRUE, FALSE);
    case TZ_LAW_WEIBULL:
      return pweibull (bound, self.shape, 1, TRUE, FALSE);
    case TZ_LAW_NORMAL:
      return pnorm (bound, 0, 1, TRUE, FALSE);
    case TZ_LAW_LOGNORMAL:
      return plnorm (bound, 0, self.shape, TRUE, FALSE);
    case TZ_LAW_DISCRETE_UNIFORM:
      return CLAMP ((floor (bound) + 1) / self.shape, 0, 1);
    case TZ_LAW_POISSON:
      return ppois (bound, self.shape, TRUE, FALSE);
    case TZ_LAW_GEOMETRIC:
      return pgeom (bound, self.shape, TRUE, FALSE);
    case TZ_LAW_OTHER:
      break;
    }

  g_return_val_if_reached (TZ_UNKNOWN);
}

char *
tz_law_get_name (TzLaw self)
{
  static const char *const names[] = {
    [TZ_LAW_UNIFORM] = N_ ("uniform distribution"),
    [TZ_LAW_TRIANGULAR] = N_ ("triangular distribution"),
    [TZ_LAW_GAMMA] = N_ ("gamma distribution"),
    [TZ_LAW_WEIBULL] = N_ ("Weibull distribution"),
    [TZ_LAW_NORMAL] = N_ ("normal distribution"),
    [TZ_LAW_LOGNORMAL] = N_ ("lognormal distribution"),
    [TZ_LAW_DISCRETE_UNIFORM] = N_ ("discrete uniform distribution"),
    [TZ_LAW_POISSON] = N_ ("Poisson distribution"),
    [TZ_LAW_GEOMETRIC] = N_ ("geometric distribution"),
  };
  g_autofree char *order = tz_number_localize_exactly (self.shape);

  if (self.family != TZ_LAW_GAMMA || self.shape != trunc (self.shape))
    return g_strdup (_ (names[self.family]));
  if (self.shape > 1)
    return g_strdup_printf (_ ("Erlang distribution of order %s"), order);

  return g_strdup (self.shift == 0 ? _ ("exponential distribution") : _ ("shifted exponential distribution"));
}
