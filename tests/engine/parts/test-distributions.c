#include "engine/parts/tz-distributions.h"

#define MATHLIB_STANDALONE
#include <Rmath.h>

enum
{
  N_DRAWS = 10000,
  /* The distance is measured at every so many of the sorted draws. */
  STRIDE = 10,
};

/* A true sample passes this Kolmogorov–Smirnov distance once in 10,000 tries. */
#define CRITICAL_DISTANCE (2.23 / sqrt (N_DRAWS))

typedef struct
{
  TzProcedure procedure;
  double arguments[4];
} Call;

#define CALL(id, ...)                                                                                        \
  {                                                                                                          \
    TZ_PROCEDURE_##id, { __VA_ARGS__ }                                                                       \
  }

/* Every distribution, by each of its algorithms. */
static const Call calls[] = {
  CALL (BETA, 1, 5, 2, 3),     CALL (BETA, 0, 1, 0.5, 0.7), CALL (BETA, 0, 1, 1, 4),
  CALL (BINOMIAL, 12, 0.3),    CALL (BINOMIAL, 1e6, 0.3),   CALL (BINOMIAL, 1e6, 0.9),
  CALL (BINOMIAL, 1e7, 2e-7),  CALL (BINOMIAL, 9000, 9e-5), CALL (DUNIFORM, -3, 6),
  CALL (EXPONENTIAL, 1, 3),    CALL (EXTVALA, 1, 3),        CALL (EXTVALB, 1, 3),
  CALL (GAMMA, 0, 3, 0.4),     CALL (GAMMA, 1, 3, 1),       CALL (GAMMA, 1, 3, 1.1),
  CALL (GAMMA, 1, 3, 40),      CALL (GAMMA, 0, 1, 1e12),    CALL (GAMMA, 0, 1, 1e14),
  CALL (GEOMETRIC, 0.2),       CALL (GEOMETRIC, 1e-20),     CALL (INVGAUSS, 1, 3, 2),
  CALL (INVWEIBULL, 1, 3, 2),  CALL (LAPLACE, 1, 3),        CALL (LOGISTIC, 1, 3),
  CALL (LOGLAPLACE, 1, 3, 2),  CALL (LOGLOGIS, 1, 3, 2),    CALL (LOGNORMAL, 1, 2, 0.5),
  CALL (NEGBINOM, 4, 0.3),     CALL (NEGBINOM, 5000, 0.3),  CALL (NEGBINOM, 5000, 0.999),
  CALL (NORMAL, 1, 3),         CALL (PARETO, 2, 3),         CALL (PEARSON5, 1, 3, 2),
  CALL (PEARSON6, 1, 3, 2, 4), CALL (POISSON, 0.5),         CALL (POISSON, 60),
  CALL (POISSON, 800),         CALL (POISSON, 1e9),         CALL (POISSON, 1e13),
  CALL (TRIANGULAR, 1, 9, 3),  CALL (TRIANGULAR, 1, 9, 1),  CALL (TRIANGULAR, 1, 9, 9),
  CALL (UNIFORM, 1, 9),        CALL (WEIBULL, 1, 3, 2),
};

static double
inverse_gaussian_cdf (double x, double mean, double shape)
{
  double root = sqrt (shape / x);

  return pnorm (root * (x / mean - 1), 0, 1, TRUE, FALSE)
         + exp (2 * shape / mean) * pnorm (-root * (x / mean + 1), 0, 1, TRUE, FALSE);
}

static double
cdf (const Call *call, double x)
{
  const double *a = call->arguments;
  double z = (x - a[0]) / a[1];

  switch (call->procedure)
    {
    case TZ_PROCEDURE_BETA:
      return pbeta ((x - a[0]) / (a[1] - a[0]), a[2], a[3], TRUE, FALSE);
    case TZ_PROCEDURE_BINOMIAL:
      return pbinom (x, a[0], a[1], TRUE, FALSE);
    case TZ_PROCEDURE_DUNIFORM:
      return (x - a[0] + 1) / (a[1] - a[0] + 1);
    case TZ_PROCEDURE_EXPONENTIAL:
      return pexp (z, 1, TRUE, FALSE);
    case TZ_PROCEDURE_EXTVALA:
      return exp (-exp (-z));
    case TZ_PROCEDURE_EXTVALB:
      return 1 - exp (-exp (z));
    case TZ_PROCEDURE_GAMMA:
      return pgamma (z, a[2], 1, TRUE, FALSE);
    case TZ_PROCEDURE_GEOMETRIC:
      return pgeom (x, a[0], TRUE, FALSE);
    case TZ_PROCEDURE_INVGAUSS:
      return inverse_gaussian_cdf (x - a[0], a[1], a[2]);
    case TZ_PROCEDURE_INVWEIBULL:
      return exp (-pow (z, -a[2]));
    case TZ_PROCEDURE_LAPLACE:
      return z < 0 ? exp (z) / 2 : 1 - exp (-z) / 2;
    case TZ_PROCEDURE_LOGISTIC:
      return plogis (z, 0, 1, TRUE, FALSE);
    case TZ_PROCEDURE_LOGLAPLACE:
      return z < 1 ? pow (z, a[2]) / 2 : 1 - pow (z, -a[2]) / 2;
    case TZ_PROCEDURE_LOGLOGIS:
      return 1 / (1 + pow (z, -a[2]));
    case TZ_PROCEDURE_LOGNORMAL:
      return plnorm (x - a[0], a[1], a[2], TRUE, FALSE);
    case TZ_PROCEDURE_NEGBINOM:
      return pnbinom (x, a[0], a[1], TRUE, FALSE);
    case TZ_PROCEDURE_NORMAL:
      return pnorm (z, 0, 1, TRUE, FALSE);
    case TZ_PROCEDURE_PARETO:
      return 1 - pow (a[0] / x, a[1]);
    case TZ_PROCEDURE_PEARSON5:
      return pgamma (1 / z, a[2], 1, FALSE, FALSE);
    case TZ_PROCEDURE_PEARSON6:
      return pbeta (z / (1 + z), a[2], a[3], TRUE, FALSE);
    case TZ_PROCEDURE_POISSON:
      return ppois (x, a[0], TRUE, FALSE);
    case TZ_PROCEDURE_TRIANGULAR:
      return x < a[2] ? pow (x - a[0], 2) / (a[1] - a[0]) / (a[2] - a[0])
                      : 1 - pow (a[1] - x, 2) / (a[1] - a[0]) / (a[1] - a[2]);
    case TZ_PROCEDURE_UNIFORM:
      return punif (x, a[0], a[1], TRUE, FALSE);
    case TZ_PROCEDURE_WEIBULL:
      return pweibull (z, a[2], 1, TRUE, FALSE);
    default:
      g_assert_not_reached ();
    }
}

static int
compare_doubles (const void *a, const void *b)
{
  double first = *(const double *) a;
  double second = *(const double *) b;

  return (first > second) - (first < second);
}

static double *
draw_sorted (const Call *call, TzRandomMode mode, gsize n)
{
  g_autoptr (TzRandom) random = tz_random_new (mode, 1);
  TzStream *stream = tz_random_get_stream (random, 1);
  double *draws = g_new (double, n);

  g_assert_true (tz_distribution_accepts (call->procedure, call->arguments));
  for (gsize i = 0; i < n; i++)
    {
      draws[i] = tz_distribution_get_sampler (call->procedure) (stream, call->arguments);
      g_assert_false (isnan (draws[i]));
      if (tz_distribution_is_discrete (call->procedure))
        g_assert_cmpfloat (draws[i], ==, floor (draws[i]));
    }

  qsort (draws, n, sizeof (double), compare_doubles);
  return draws;
}

static double
measure_distance (const Call *law, const double *draws)
{
  double distance = 0;

  for (gsize i = 0; i < N_DRAWS; i += STRIDE)
    {
      double gap;

      while (i + 1 < N_DRAWS && draws[i + 1] == draws[i])
        i++;

      gap = fabs (cdf (law, draws[i]) - (i + 1.0) / N_DRAWS);
      g_assert_false (isnan (gap));
      distance = fmax (distance, gap);
    }

  return distance;
}

static void
test_fit (gconstpointer data)
{
  const Call *call = data;

  for (TzRandomMode mode = TZ_RANDOM_WORLD; mode <= TZ_RANDOM_INDEPENDENT; mode++)
    {
      g_autofree double *draws = draw_sorted (call, mode, N_DRAWS);
      g_autofree double *wrong = g_new (double, N_DRAWS);

      g_assert_cmpfloat (measure_distance (call, draws), <, CRITICAL_DISTANCE);

      /* The same test must reject the sample once its top tenth is gone. */
      for (gsize i = 0; i < N_DRAWS; i++)
        wrong[i] = draws[i * 9 / 10];
      g_assert_cmpfloat (measure_distance (call, wrong), >, CRITICAL_DISTANCE);
    }
}

static void
test_all_are_covered (void)
{
  guint n_covered = 0;
  guint n_samplers = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    n_covered += i == 0 || calls[i].procedure != calls[i - 1].procedure;
  for (TzProcedure procedure = 0; procedure < TZ_N_PROCEDURES; procedure++)
    n_samplers += tz_distribution_get_sampler (procedure) != NULL;

  g_assert_cmpuint (n_covered, ==, 24);
  g_assert_cmpuint (n_samplers, ==, 24);
}

static void
test_certain_results (void)
{
  static const struct
  {
    Call call;
    double result;
  } cases[] = {
    { CALL (BINOMIAL, 5, 0), 0 },   { CALL (BINOMIAL, 5, 1), 5 },      { CALL (BINOMIAL, 1e9, 1), 1e9 },
    { CALL (BINOMIAL, 0, 0.5), 0 }, { CALL (GEOMETRIC, 1), 0 },        { CALL (NEGBINOM, 3, 1), 0 },
    { CALL (NEGBINOM, 1e9, 1), 0 }, { CALL (POISSON, 0), 0 },          { CALL (UNIFORM, 2, 2), 2 },
    { CALL (DUNIFORM, 2, 2), 2 },   { CALL (TRIANGULAR, 2, 2, 2), 2 }, { CALL (EXPONENTIAL, 3, 0), 3 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree double *draws = draw_sorted (&cases[i].call, TZ_RANDOM_WORLD, 100);

      g_assert_cmpfloat (draws[0], ==, cases[i].result);
      g_assert_cmpfloat (draws[99], ==, cases[i].result);
    }
}

static void
test_refusals (void)
{
  static const Call refused[] = {
    CALL (BETA, 2, 1, 1, 1),    CALL (BETA, 0, 1, 1, 0),
    CALL (BINOMIAL, -1, 0.5),   CALL (BINOMIAL, 5, 1.1),
    CALL (BINOMIAL, 1e17, 0.5), CALL (EXPONENTIAL, 0, -1),
    CALL (EXPONENTIAL, NAN, 1), CALL (GAMMA, 0, 1, -1),
    CALL (GEOMETRIC, 0),        CALL (NEGBINOM, 0, 0.5),
    CALL (NORMAL, 5, 0),        CALL (PARETO, 0, 1),
    CALL (POISSON, -1),         CALL (POISSON, HUGE_VAL),
    CALL (TRIANGULAR, 1, 3, 9), CALL (DUNIFORM, -G_MAXDOUBLE, G_MAXDOUBLE),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (tz_distribution_accepts (refused[i].procedure, refused[i].arguments));
}

/* Whatever is accepted must come back, with a number, and without libRmath printing a warning. */
static void
test_extreme_arguments (void)
{
  static const double extremes[] = { 0, 5e-324, 1e-300, 1e-9,   0.5,   1 - 1e-12,
                                     1, 2000,   1e12,   0x1p53, 1e300, G_MAXDOUBLE };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      g_test_trap_assert_stdout ("");
      return;
    }

  for (TzProcedure procedure = 0; procedure < TZ_N_PROCEDURES; procedure++)
    for (int round = 0; round < 600 && tz_distribution_get_sampler (procedure) != NULL; round++)
      {
        Call call = { procedure };

        for (gsize i = 0; i < G_N_ELEMENTS (call.arguments); i++)
          call.arguments[i] = extremes[g_rand_int_range (rand, 0, G_N_ELEMENTS (extremes))];
        if (tz_distribution_accepts (procedure, call.arguments))
          g_free (draw_sorted (&call, TZ_RANDOM_WORLD, 10));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    {
      g_autofree char *path = g_strdup_printf ("/distributions/fit/%zu-%s", i,
                                               tz_procedures[calls[i].procedure].name);

      g_test_add_data_func (path, &calls[i], test_fit);
    }
  g_test_add_func ("/distributions/all-are-covered", test_all_are_covered);
  g_test_add_func ("/distributions/certain-results", test_certain_results);
  g_test_add_func ("/distributions/refusals", test_refusals);
  g_test_add_func ("/distributions/extreme-arguments", test_extreme_arguments);
  return g_test_run ();
}
