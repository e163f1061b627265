#include "engine/parts/tz-distributions.h"

#include "engine/tz-costs.h"

#define MATHLIB_STANDALONE
#include <Rmath.h>

/* Past these, counting trials one by one takes too long, or exp (-mean) underflows. */
#define MOST_TRIALS 10000
#define MOST_SUCCESSES 1000
#define LARGEST_COUNTED_MEAN 700

/* A rarer event is off by more than a hundredth when decided by a whole number of millionths. */
#define RAREST_TRIAL 1e-4

/* Past this mean or shape, sums lose the digits that the exact methods need, and the law is all but normal.
 */
#define NEARLY_NORMAL 1e12

/* Doubles hold every whole number up to here. */
#define LARGEST_COUNT 0x1p53

/* Strictly between 0 and 1, and fine enough to reach rare counts through a quantile function. */
static double
draw_fine_uniform (TzStream *stream)
{
  double high = tz_stream_below (stream, 1 << 24);
  double low = tz_stream_below (stream, 1 << 24);

  return (high + (low + 0.5) * 0x1p-24) * 0x1p-24;
}

/* Marsaglia's polar method. */
static double
draw_normal (TzStream *stream)
{
  double *spare = tz_stream_get_normal_spare (stream);
  double held = *spare;
  double v1, v2, w, y;

  if (!isnan (held))
    {
      *spare = NAN;
      return held;
    }

  do
    {
      v1 = 2 * tz_stream_uniform (stream) - 1;
      v2 = 2 * tz_stream_uniform (stream) - 1;
      w = v1 * v1 + v2 * v2;
    }
  while (w >= 1 || w == 0);

  y = sqrt (-2 * log (w) / w);
  *spare = v2 * y;
  return v1 * y;
}

/* Ahrens and Dieter's algorithm GS. */
static double
draw_gamma_below_one (TzStream *stream, double shape)
{
  double b = (G_E + shape) / G_E;

  for (;;)
    {
      double p = b * tz_stream_positive (stream);
      double y = p <= 1 ? pow (p, 1 / shape) : -log ((b - p) / shape);

      if (tz_stream_uniform (stream) <= (p <= 1 ? exp (-y) : pow (y, shape - 1)))
        return y;
    }
}

/* Cheng's algorithm GB. */
static double
draw_gamma_above_one (TzStream *stream, double shape)
{
  double a = 1 / sqrt (2 * shape - 1);

  for (;;)
    {
      double u1 = tz_stream_positive (stream);
      double u2 = tz_stream_positive (stream);
      double v = a * log (u1 / (1 - u1));
      double y = shape * exp (v);
      double z = u1 * u1 * u2;
      double w = (shape - log (4)) + (shape + 1 / a) * v - y;

      if (w + 1 + log (4.5) - 4.5 * z >= 0 || w >= log (z))
        return y;
    }
}

static double
draw_gamma (TzStream *stream, double shape)
{
  if (shape < 1)
    return draw_gamma_below_one (stream, shape);
  if (shape == 1)
    return tz_stream_exponential (stream);
  if (shape <= NEARLY_NORMAL)
    return draw_gamma_above_one (stream, shape);
  return shape + sqrt (shape) * draw_normal (stream);
}

static double
draw_gamma_ratio (TzStream *stream, double shape1, double shape2)
{
  double first = draw_gamma (stream, shape1);
  double second = draw_gamma (stream, shape2);

  /* With tiny shapes both can underflow. One then dwarfs the other, with odds of shape1 to shape2. */
  if (first == 0 && second == 0)
    return tz_stream_uniform (stream) < shape1 / (shape1 + shape2) ? HUGE_VAL : 0;

  return first / second;
}

static double
draw_laplace (TzStream *stream)
{
  double u = tz_stream_positive (stream);

  return u <= 0.5 ? log (2 * u) : -log (2 * (1 - u));
}

static double
draw_odds (TzStream *stream)
{
  double u = tz_stream_positive (stream);

  return u / (1 - u);
}

static double
draw_geometric (TzStream *stream, double p)
{
  /* log1p() is the more accurate, but the other has GPSS World's last bit. */
  return floor (tz_stream_exponential (stream) / -(p < RAREST_TRIAL ? log1p (-p) : log (1 - p)));
}

static double
count_poisson (TzStream *stream, double mean)
{
  double bound = exp (-mean);
  double product = 1;
  int n_draws = 0;

  while (product >= bound)
    {
      double u = tz_stream_uniform (stream);

      /* A 0 cuts the count short. Only GPSS World's own sequence is worth that. */
      if (TZ_UNLIKELY (u == 0) && tz_stream_is_modern (stream))
        continue;

      product *= u;
      n_draws++;
    }

  return n_draws - 1;
}

static gboolean
is_poisson_counted (double mean)
{
  return mean >= RAREST_TRIAL && mean <= LARGEST_COUNTED_MEAN;
}

static gboolean
is_binomial_counted (double n, double p)
{
  return n <= MOST_TRIALS && (p == 0 || p == 1 || MIN (p, 1 - p) >= RAREST_TRIAL);
}

static gboolean
is_negative_binomial_counted (double n, double p)
{
  return n <= MOST_SUCCESSES && (p == 1 || 1 - p >= RAREST_TRIAL);
}

static double
draw_poisson (TzStream *stream, double mean)
{
  if (is_poisson_counted (mean))
    return count_poisson (stream, mean);
  if (mean <= NEARLY_NORMAL)
    return qpois (draw_fine_uniform (stream), mean, TRUE, FALSE);
  return isinf (mean) ? mean : round (mean + sqrt (mean) * draw_normal (stream));
}

static double
sample_beta (TzStream *stream, const double *a)
{
  return a[0] + (a[1] - a[0]) / (1 + 1 / draw_gamma_ratio (stream, a[2], a[3]));
}

static double
sample_binomial (TzStream *stream, const double *a)
{
  double n = trunc (a[0]);
  double p = a[1];
  double rarer = MIN (p, 1 - p);
  int n_successes = 0;

  if (!is_binomial_counted (n, p))
    {
      /* The quantile function is at its surest when it counts the rarer outcome. */
      double count = qbinom (draw_fine_uniform (stream), n, rarer, TRUE, FALSE);

      return rarer == p ? count : n - count;
    }

  for (int i = 0; i < n; i++)
    n_successes += tz_stream_uniform (stream) < p;
  return n_successes;
}

static double
sample_discrete_uniform (TzStream *stream, const double *a)
{
  return trunc (a[0]) + floor ((trunc (a[1]) - trunc (a[0]) + 1) * tz_stream_uniform (stream));
}

static double
sample_exponential (TzStream *stream, const double *a)
{
  return a[0] + a[1] * tz_stream_exponential (stream);
}

static double
sample_largest_value (TzStream *stream, const double *a)
{
  return a[0] - a[1] * log (tz_stream_exponential (stream));
}

static double
sample_smallest_value (TzStream *stream, const double *a)
{
  return a[0] + a[1] * log (tz_stream_exponential (stream));
}

static double
sample_gamma (TzStream *stream, const double *a)
{
  return a[0] + a[1] * draw_gamma (stream, a[2]);
}

static double
sample_geometric (TzStream *stream, const double *a)
{
  return draw_geometric (stream, a[0]);
}

/* Michael, Schucany and Haas's method, with the larger root found first, as it needs no subtraction. */
static double
sample_inverse_gaussian (TzStream *stream, const double *a)
{
  double z = draw_normal (stream);
  double w = z * z * a[1] / a[2] / 2;
  double root = 1 + w + sqrt (w) * sqrt (w + 2);

  return a[0] + (tz_stream_uniform (stream) < 1 / (1 + root) ? a[1] * root : a[1] / root);
}

static double
sample_inverse_weibull (TzStream *stream, const double *a)
{
  return a[0] + a[1] * pow (tz_stream_exponential (stream), -1 / a[2]);
}

static double
sample_laplace (TzStream *stream, const double *a)
{
  return a[0] + a[1] * draw_laplace (stream);
}

static double
sample_logistic (TzStream *stream, const double *a)
{
  return a[0] + a[1] * log (draw_odds (stream));
}

static double
sample_log_laplace (TzStream *stream, const double *a)
{
  return a[0] + a[1] * exp (draw_laplace (stream) / a[2]);
}

static double
sample_log_logistic (TzStream *stream, const double *a)
{
  return a[0] + a[1] * pow (draw_odds (stream), 1 / a[2]);
}

static double
sample_lognormal (TzStream *stream, const double *a)
{
  return a[0] + exp (a[1] + a[2] * draw_normal (stream));
}

static double
sample_negative_binomial (TzStream *stream, const double *a)
{
  double n = trunc (a[0]);
  double p = a[1];
  double n_failures = 0;

  /* The law is also that of a Poisson count whose mean has a gamma distribution. */
  if (!is_negative_binomial_counted (n, p))
    return draw_poisson (stream, draw_gamma (stream, n) * (1 - p) / p);

  for (int i = 0; i < n; i++)
    n_failures += draw_geometric (stream, p);
  return n_failures;
}

static double
sample_normal (TzStream *stream, const double *a)
{
  return a[0] + a[1] * draw_normal (stream);
}

static double
sample_pareto (TzStream *stream, const double *a)
{
  return a[0] * pow (tz_stream_positive (stream), -1 / a[1]);
}

static double
sample_pearson5 (TzStream *stream, const double *a)
{
  return a[0] + a[1] / draw_gamma (stream, a[2]);
}

static double
sample_pearson6 (TzStream *stream, const double *a)
{
  return a[0] + a[1] * draw_gamma_ratio (stream, a[2], a[3]);
}

static double
sample_poisson (TzStream *stream, const double *a)
{
  return draw_poisson (stream, a[0]);
}

static double
sample_triangular (TzStream *stream, const double *a)
{
  double range = a[1] - a[0];
  double mode = range > 0 ? (a[2] - a[0]) / range : 0;
  double u = tz_stream_uniform (stream);

  return a[0] + range * (u <= mode ? sqrt (mode * u) : 1 - sqrt ((1 - mode) * (1 - u)));
}

static double
sample_uniform (TzStream *stream, const double *a)
{
  return a[0] + (a[1] - a[0]) * tz_stream_uniform (stream);
}

static double
sample_weibull (TzStream *stream, const double *a)
{
  return a[0] + a[1] * pow (tz_stream_exponential (stream), 1 / a[2]);
}

static gint64
estimate_gamma (const double *a)
{
  return TZ_COST_OF_GAMMA;
}

static gint64
estimate_poisson (const double *a)
{
  return is_poisson_counted (a[0]) ? (gint64) a[0] / TZ_TRIALS_PER_STEP : TZ_COST_OF_QUANTILE;
}

static gint64
estimate_binomial (const double *a)
{
  return is_binomial_counted (trunc (a[0]), a[1]) ? (gint64) a[0] / TZ_TRIALS_PER_STEP : TZ_COST_OF_QUANTILE;
}

/* Each success takes a logarithm. */
static gint64
estimate_negative_binomial (const double *a)
{
  return is_negative_binomial_counted (trunc (a[0]), a[1]) ? (gint64) a[0] / 2 : TZ_COST_OF_QUANTILE;
}

typedef enum
{
  NO_MORE,
  ANY,
  POSITIVE,
  NOT_NEGATIVE,
  /* The second argument, not below the first. */
  UPPER_BOUND,
  /* The third argument, between the first two. */
  WITHIN_BOUNDS,
  TRIALS,
  SUCCESSES,
  PROBABILITY,
  POSITIVE_PROBABILITY,
} Domain;

static const struct
{
  TzSampler sampler;
  Domain domains[5];
  gboolean discrete;
  TzEstimator estimator;
} distributions[TZ_N_PROCEDURES] = {
  [TZ_PROCEDURE_BETA] = { sample_beta,
                          { ANY, UPPER_BOUND, POSITIVE, POSITIVE },
                          .estimator = estimate_gamma },
  [TZ_PROCEDURE_BINOMIAL] = { sample_binomial,
                              { TRIALS, PROBABILITY },
                              .discrete = TRUE,
                              .estimator = estimate_binomial },
  [TZ_PROCEDURE_DUNIFORM] = { sample_discrete_uniform, { ANY, UPPER_BOUND }, .discrete = TRUE },
  [TZ_PROCEDURE_EXPONENTIAL] = { sample_exponential, { ANY, NOT_NEGATIVE } },
  [TZ_PROCEDURE_EXTVALA] = { sample_largest_value, { ANY, POSITIVE } },
  [TZ_PROCEDURE_EXTVALB] = { sample_smallest_value, { ANY, POSITIVE } },
  [TZ_PROCEDURE_GAMMA] = { sample_gamma, { ANY, POSITIVE, POSITIVE }, .estimator = estimate_gamma },
  [TZ_PROCEDURE_GEOMETRIC] = { sample_geometric, { POSITIVE_PROBABILITY }, .discrete = TRUE },
  [TZ_PROCEDURE_INVGAUSS] = { sample_inverse_gaussian, { ANY, POSITIVE, POSITIVE } },
  [TZ_PROCEDURE_INVWEIBULL] = { sample_inverse_weibull, { ANY, POSITIVE, POSITIVE } },
  [TZ_PROCEDURE_LAPLACE] = { sample_laplace, { ANY, POSITIVE } },
  [TZ_PROCEDURE_LOGISTIC] = { sample_logistic, { ANY, POSITIVE } },
  [TZ_PROCEDURE_LOGLAPLACE] = { sample_log_laplace, { ANY, POSITIVE, POSITIVE } },
  [TZ_PROCEDURE_LOGLOGIS] = { sample_log_logistic, { ANY, POSITIVE, POSITIVE } },
  [TZ_PROCEDURE_LOGNORMAL] = { sample_lognormal, { ANY, ANY, POSITIVE } },
  [TZ_PROCEDURE_NEGBINOM] = { sample_negative_binomial,
                              { SUCCESSES, POSITIVE_PROBABILITY },
                              .discrete = TRUE,
                              .estimator = estimate_negative_binomial },
  [TZ_PROCEDURE_NORMAL] = { sample_normal, { ANY, POSITIVE } },
  [TZ_PROCEDURE_PARETO] = { sample_pareto, { POSITIVE, POSITIVE } },
  [TZ_PROCEDURE_PEARSON5] = { sample_pearson5, { ANY, POSITIVE, POSITIVE }, .estimator = estimate_gamma },
  [TZ_PROCEDURE_PEARSON6] = { sample_pearson6,
                              { ANY, POSITIVE, POSITIVE, POSITIVE },
                              .estimator = estimate_gamma },
  [TZ_PROCEDURE_POISSON] = { sample_poisson,
                             { NOT_NEGATIVE },
                             .discrete = TRUE,
                             .estimator = estimate_poisson },
  [TZ_PROCEDURE_TRIANGULAR] = { sample_triangular, { ANY, UPPER_BOUND, WITHIN_BOUNDS } },
  /* Real models give the bounds in either order. */
  [TZ_PROCEDURE_UNIFORM] = { sample_uniform, { ANY, ANY } },
  [TZ_PROCEDURE_WEIBULL] = { sample_weibull, { ANY, POSITIVE, POSITIVE } },
};

TzSampler
tz_distribution_get_sampler (TzProcedure procedure)
{
  return distributions[procedure].sampler;
}

TzEstimator
tz_distribution_get_estimator (TzProcedure procedure)
{
  return distributions[procedure].estimator;
}

static gboolean
is_in_domain (Domain domain, double value, const double *arguments)
{
  switch (domain)
    {
    case POSITIVE:
      return value > 0;
    case NOT_NEGATIVE:
      return value >= 0;
    case UPPER_BOUND:
      return value >= arguments[0] && isfinite (value - arguments[0]);
    case WITHIN_BOUNDS:
      return value >= arguments[0] && value <= arguments[1];
    case TRIALS:
      return value >= 0 && value <= LARGEST_COUNT;
    case SUCCESSES:
      return value >= 1 && value <= LARGEST_COUNT;
    case PROBABILITY:
      return value >= 0 && value <= 1;
    case POSITIVE_PROBABILITY:
      return value > 0 && value <= 1;
    default:
      return TRUE;
    }
}

gboolean
tz_distribution_accepts (TzProcedure procedure, const double *arguments)
{
  const Domain *domains = distributions[procedure].domains;

  for (int i = 0; domains[i] != NO_MORE; i++)
    if (!isfinite (arguments[i]) || !is_in_domain (domains[i], arguments[i], arguments))
      return FALSE;

  return TRUE;
}

gboolean
tz_distribution_is_discrete (TzProcedure procedure)
{
  return distributions[procedure].discrete;
}
