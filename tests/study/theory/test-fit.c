/* The expected figures come from the closed forms of the distribution functions, and from printed tables of
 * χ². */

#include "engine/tz-inspection.h"
#include "engine/tz-simulation.h"
#include "study/theory/tz-fit.h"

#define WORLD "* tranzakt: dialect=world\n"
#define WHOLE "* tranzakt: dialect=world clock=integer\n"
#define CLASSIC "* tranzakt: dialect=classic\n"
#define TABLE(argument) "Tab TABLE " argument ",1,1,4\n"
#define THROUGH(blocks) " GENERATE 1\n" blocks " TABULATE Tab\n TERMINATE 1\n START 20\n"
#define DRAWN(argument) WORLD TABLE (argument) THROUGH ("")
#define DRAW "(Exponential(1,0,2))"

static TzSimulation *
begin (const char *text)
{
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });

  if (model->has_errors)
    g_error ("This model has errors:\n%s", text);

  return tz_simulation_new (model, &(TzRunOptions){ 0 });
}

static TzReport *
run (const char *text)
{
  g_autoptr (TzSimulation) simulation = begin (text);

  g_assert_cmpint (tz_simulation_run (simulation, G_MAXINT64), ==, TZ_RUN_FINISHED);
  return tz_simulation_snapshot (simulation, FALSE);
}

static void
test_known (void)
{
  /* The share is that of the second class, from 1 to 2. */
  const struct
  {
    const char *text;
    const char *name;
    double mean;
    double variance;
    double share;
  } cases[] = {
    { DRAWN ("(Uniform(1,5,0))"), "uniform distribution", 2.5, 25.0 / 12, 0.2 },
    { DRAWN ("(1+Uniform(1,0,1)#4)"), "uniform distribution", 3, 16.0 / 12, 0.25 },
    { WORLD "Flat FUNCTION RN1,C2\n0,0/1,8\n" TABLE ("FN$Flat") THROUGH (""), "uniform distribution", 4,
      64.0 / 12, 0.125 },
    { DRAWN (DRAW), "exponential distribution", 2, 4, exp (-0.5) - exp (-1) },
    { DRAWN ("(Exponential(1,1,2))"), "shifted exponential distribution", 3, 4, 1 - exp (-0.5) },
    { DRAWN ("(Gamma(1,0,1,2))"), "Erlang distribution of order 2", 2, 2, 2 * exp (-1) - 3 * exp (-2) },
    { WORLD "Mean EQU 2\nPhase VARIABLE Exponential(1,0,Mean)\n" TABLE (
          "((V$Phase+V$Phase+Exponential(2,0,2))/2)") THROUGH (""),
      "Erlang distribution of order 3", 3, 3, 2.5 * exp (-1) - 5 * exp (-2) },
    { DRAWN ("(Gamma(1,0,1,0.5))"), "gamma distribution", 0.5, 0.5, erf (G_SQRT2) - erf (1) },
    { DRAWN ("(Normal(1,0,0.6)+Normal(1,1,0.8))"), "normal distribution", 1, 1, erf (1 / G_SQRT2) / 2 },
    { DRAWN ("(LogNormal(1,0,0,1))"), "lognormal distribution", sqrt (G_E), (G_E - 1) * G_E,
      erf (G_LN2 / G_SQRT2) / 2 },
    { DRAWN ("(Weibull(1,0,1,2))"), "Weibull distribution", sqrt (G_PI) / 2, 1 - G_PI / 4,
      exp (-1) - exp (-4) },
    { DRAWN ("(Triangular(1,0,3,1))"), "triangular distribution", 4.0 / 3, 7.0 / 18, 0.5 },
    { DRAWN ("(DUniform(1,1,6))"), "discrete uniform distribution", 3.5, 35.0 / 12, 1.0 / 6 },
    { DRAWN ("(Poisson(1,3))"), "Poisson distribution", 3, 3, 4.5 * exp (-3) },
    { DRAWN ("(Geometric(1,0.5))"), "geometric distribution", 1, 2, 0.125 },
    { DRAWN ("(RN1/200)"), "discrete uniform distribution", 2.4975, 83333.25 / 40000, 0.2 },
    { CLASSIC TABLE ("RN2") THROUGH (""), "discrete uniform distribution", 499.5, 83333.25, 0.001 },
    { WORLD TABLE ("P$Work") THROUGH (" ASSIGN Work," DRAW "\n ASSIGN Kind,7\n"), "exponential distribution",
      2, 4, exp (-0.5) - exp (-1) },
    { WORLD TABLE ("X1") THROUGH ("Here SAVEVALUE 1," DRAW "\n ASSIGN 1,7\n"), "exponential distribution", 2,
      4, exp (-0.5) - exp (-1) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TzReport) report = run (cases[i].text);
      g_autoptr (TzHypothesis) hypothesis = tz_hypothesis_new (report, "TAB");
      g_autofree char *name = NULL;

      g_test_message ("%s", cases[i].text);
      g_assert_nonnull (hypothesis);
      name = tz_law_get_name (hypothesis->law);
      g_assert_cmpstr (name, ==, cases[i].name);
      g_assert_cmpfloat_with_epsilon (hypothesis->law.mean, cases[i].mean, 1e-9);
      g_assert_cmpfloat_with_epsilon (hypothesis->law.variance, cases[i].variance, 1e-9);
      g_assert_cmpfloat_with_epsilon (hypothesis->shares[1], cases[i].share, 1e-9);
    }
}

static void
test_uncertain (void)
{
  static const char *const texts[] = {
    DRAWN ("M1"),
    DRAWN ("5"),
    DRAWN ("(Exponential(1,0,AC1))"),
    DRAWN ("(Exponential(1,0,1)+Exponential(1,0,2))"),
    DRAWN ("(Uniform(1,0,1)+Uniform(1,0,1))"),
    DRAWN ("(Int(Uniform(1,0,4)))"),
    DRAWN ("(RN1@4)"),
    DRAWN ("(DUniform(1,1,30)#0.1)"),
    WORLD TABLE (DRAW) " GENERATE 1\n TABULATE Tab,2\n TERMINATE 1\n START 20\n",
    WORLD TABLE (DRAW) THROUGH (" ASSIGN 1,Tab\n TABULATE P1,3\n"),
    WORLD TABLE (DRAW) THROUGH ("") TABLE ("(Uniform(1,0,4))") " START 20\n",
    WORLD "Mean EQU 2\n" TABLE ("(Exponential(1,0,Mean))") THROUGH ("") "Mean EQU 3\n START 20\n",
    WORLD "Next VARIABLE " DRAW "\n" TABLE ("V$Next") THROUGH ("") "Next VARIABLE RN1\n START 20\n",
    WHOLE "Next FVARIABLE " DRAW "\n" TABLE ("V$Next") THROUGH (""),
    WHOLE "Flat FUNCTION RN1,C2\n0,0/1,8\n" TABLE ("FN$Flat") THROUGH (""),
    CLASSIC "Part VARIABLE RN1/200\n" TABLE ("V$Part") THROUGH (""),
    CLASSIC TABLE ("RN1-") THROUGH (""),
    /* A stored value that is repeated, changed, sifted or delayed. */
    WORLD TABLE ("(P1+P1)") THROUGH (" ASSIGN 1," DRAW "\n"),
    WORLD TABLE ("P1") THROUGH (" ASSIGN 1," DRAW "\n TABULATE Tab\n"),
    WORLD TABLE ("P1") THROUGH (" ASSIGN 1," DRAW "\n ASSIGN 1+,1\n"),
    WORLD TABLE ("P1") THROUGH (" ASSIGN 1," DRAW "\n TEST L P1,3\n"),
    WORLD TABLE ("P1") THROUGH (" ASSIGN 1," DRAW "\n ADVANCE P1\n"),
    WORLD TABLE ("X1") " GENERATE 1\n SAVEVALUE 1," DRAW "\nBack TABULATE Tab\n TRANSFER .5,,Back\n"
                       " TERMINATE 1\n START 20\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (TzReport) report = run (texts[i]);
      g_autoptr (TzHypothesis) hypothesis = tz_hypothesis_new (report, "TAB");

      g_test_message ("%s", texts[i]);
      g_assert_cmpstr (tz_report_get_row (report, TZ_SECTION_TABLES, 0)->text, ==, "TAB");
      g_assert_null (hypothesis);
    }
}

static void
test_console (void)
{
  g_autoptr (TzSimulation) simulation = begin (DRAWN (DRAW));
  g_autoptr (TzReport) report = NULL;

  g_assert_true (tz_simulation_command (simulation, TABLE ("RN1"), NULL));
  while (tz_simulation_run (simulation, G_MAXINT64) != TZ_RUN_FINISHED)
    continue;

  report = tz_simulation_snapshot (simulation, FALSE);
  g_assert_null (tz_hypothesis_new (report, "TAB"));
}

/* In binary, 0.4 lies above 0.1 + 3 × 0.1 by the table's arithmetic, so the classes differ in size. */
static void
test_values_on_bounds (void)
{
  g_autoptr (TzReport) drawn = run (WORLD "Tab TABLE (RN1/1000),0.1,0.1,10\n" THROUGH (""));
  g_autoptr (TzReport) every = run (WORLD
                                    "Tab TABLE ((XN1-1)/1000),0.1,0.1,10\n" THROUGH ("") " START 980\n");
  g_autoptr (TzHypothesis) hypothesis = tz_hypothesis_new (drawn, "TAB");
  g_autoptr (TzFit) fit = tz_fit_new (hypothesis, every);

  g_assert_cmpuint (fit->degrees_of_freedom, ==, 9);
  g_assert_cmpfloat (fit->statistic, <, 1e-20);
}

/* The values 1 to 40 against an exponential distribution of mean 10. Classes of 5 expect 15.74, 9.55, 5.79,
 * 3.51, 2.13, 1.29, 0.78, 0.48 and 0.73 of them, so all from the fourth on make one group. */
static void
test_statistic (void)
{
  g_autoptr (TzReport) drawn = run (WORLD "Tab TABLE (Exponential(1,0,10)),5,5,9\n" THROUGH (""));
  g_autoptr (TzReport) counted = run (WORLD "Tab TABLE XN1,5,5,9\n" THROUGH ("") " START 20\n");
  g_autoptr (TzHypothesis) hypothesis = tz_hypothesis_new (drawn, "TAB");
  g_autoptr (TzFit) fit = tz_fit_new (hypothesis, counted);
  const double expected[] = { 40 * (1 - exp (-0.5)), 40 * (exp (-0.5) - exp (-1)),
                              40 * (exp (-1) - exp (-1.5)), 40 * exp (-1.5) };
  const double observed[] = { 5, 5, 5, 25 };
  const TzFitGroup *groups = &g_array_index (fit->groups, TzFitGroup, 0);
  double sum = 0;

  g_assert_cmpuint (fit->groups->len, ==, G_N_ELEMENTS (expected));
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_assert_cmpfloat (groups[i].observed, ==, observed[i]);
      g_assert_cmpfloat_with_epsilon (groups[i].expected, expected[i], 1e-9);
      sum += observed[i] * observed[i] / expected[i];
    }
  g_assert_true (isnan (groups[0].low) && groups[3].low == 15 && isnan (groups[3].high));

  sum -= 40;
  g_assert_cmpuint (fit->degrees_of_freedom, ==, 3);
  g_assert_cmpfloat_with_epsilon (fit->statistic, sum, 1e-9);
  g_assert_cmpfloat_with_epsilon (fit->critical_value, 7.815, 0.0005);
  g_assert_cmpfloat_with_epsilon (
      fit->p_value / (erfc (sqrt (sum / 2)) + sqrt (2 * sum / G_PI) * exp (-sum / 2)), 1, 1e-9);
}

static void
test_small_sample (void)
{
  g_autoptr (TzReport) report = run (
      WORLD TABLE (DRAW) " GENERATE 1\n TABULATE Tab\n TERMINATE 1\n START 3\n");
  g_autoptr (TzHypothesis) hypothesis = tz_hypothesis_new (report, "TAB");
  g_autoptr (TzFit) fit = tz_fit_new (hypothesis, report);

  g_assert_cmpfloat (fit->size, ==, 3);
  g_assert_cmpuint (fit->groups->len, ==, 1);
  g_assert_true (isnan (fit->p_value));
}

static TzReport *
draw_sample (const char *argument, guint seed)
{
  g_autofree char *text = g_strdup_printf (
      WORLD "Tab TABLE %s,1,1,15\n GENERATE 1\n TABULATE Tab\n TERMINATE 1\n RMULT %u\n START 400\n",
      argument, seed);

  return run (text);
}

/* The share of samples of `actual` for which the distribution of `supposed` is rejected. */
static double
measure_rejections (const char *supposed, const char *actual, guint n_samples)
{
  g_autoptr (GRand) seeds = g_rand_new_with_seed (1);
  g_autoptr (TzReport) first = draw_sample (supposed, 1);
  g_autoptr (TzHypothesis) hypothesis = tz_hypothesis_new (first, "TAB");
  double n_rejected = 0;

  for (guint i = 0; i < n_samples; i++)
    {
      g_autoptr (TzReport) report = draw_sample (actual, g_rand_int_range (seeds, 1, G_MAXINT32));
      g_autoptr (TzFit) fit = tz_fit_new (hypothesis, report);

      n_rejected += fit->statistic > fit->critical_value;
    }

  g_test_message ("%s as %s: %g of %u rejected", actual, supposed, n_rejected, n_samples);
  return n_rejected / n_samples;
}

static void
test_rejections (void)
{
  static const char *const arguments[] = {
    "(Uniform(1,0,12))", "(RN1/100)",      "(Exponential(1,0,4))",
    "(Normal(1,7,2))",   "(Poisson(1,5))", "(Exponential(1,0,2)+Exponential(1,0,2))",
  };

  /* Three standard errors of a share of 5 % in 500 trials. */
  for (gsize i = 0; i < G_N_ELEMENTS (arguments); i++)
    g_assert_cmpfloat_with_epsilon (measure_rejections (arguments[i], arguments[i], 500), 0.05, 0.03);

  /* The means are equal. */
  g_assert_cmpfloat (measure_rejections ("(Exponential(1,0,4))", "(Gamma(1,0,2,2))", 50), >, 0.95);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fit/known", test_known);
  g_test_add_func ("/fit/uncertain", test_uncertain);
  g_test_add_func ("/fit/console", test_console);
  g_test_add_func ("/fit/values-on-bounds", test_values_on_bounds);
  g_test_add_func ("/fit/statistic", test_statistic);
  g_test_add_func ("/fit/small-sample", test_small_sample);
  g_test_add_func ("/fit/rejections", test_rejections);

  return g_test_run ();
}
