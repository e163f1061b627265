/* Whole studies, all of them seeded. */

#include "scratch.h"

#include "study/tz-choices.h"
#include "study/tz-replication.h"
#include "study/tz-study.h"

#include <math.h>

#define TILLS                                                                                                \
  "Gap   EQU 5\n"                                                                                            \
  "Count EQU 100\n"                                                                                          \
  "Tills STORAGE 1\n"                                                                                        \
  "      GENERATE (Exponential(1,0,Gap))\n"                                                                  \
  "      QUEUE Line\n"                                                                                       \
  "      ENTER Tills\n"                                                                                      \
  "      DEPART Line\n"                                                                                      \
  "      ADVANCE (Exponential(2,0,4))\n"                                                                     \
  "      LEAVE Tills\n"                                                                                      \
  "      TERMINATE 1\n"                                                                                      \
  "      START Count\n"

/* The clock ends as a sum of 30 intervals whose mean is Gap. */
#define ARRIVALS "Gap EQU 1\n GENERATE (Exponential(1,0,Gap))\n TERMINATE 1\n START 30\n"

/* The factor may be NULL. */
static TzPlan *
new_plan (const char *factor, const char *values, const char *measure)
{
  TzPlan *plan = tz_plan_new ();

  if (factor != NULL)
    g_ptr_array_add (plan->factors, tz_factor_new (factor, values));
  g_ptr_array_add (plan->measures, tz_measure_new (measure));

  return plan;
}

static TzFindings *
conduct_with (const char *text, const TzModelOptions *options, const TzPlan *plan, guint threads)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TzStudy) study = tz_study_start (text, options, plan, &(TzStudyOptions){ threads }, &error);
  TzStudyProgress progress;

  g_assert_no_error (error);
  g_assert_true (tz_study_wait (study, HUGE_VAL));

  progress = tz_study_get_progress (study);
  g_assert_true (progress.is_over && progress.fraction == 1 && progress.runs_done == progress.runs_in_all);
  return tz_study_get_findings (study);
}

static TzFindings *
conduct (const char *text, const TzPlan *plan)
{
  return conduct_with (text, &(TzModelOptions){ 0 }, plan, 2);
}

static double
get_mean (const TzFindings *findings, guint point)
{
  return findings->points[point].estimates[0].mean;
}

static double
find_mean (const char *text, const TzPlan *plan)
{
  g_autoptr (TzFindings) findings = conduct (text, plan);

  g_assert_cmpint (findings->points[0].state, ==, TZ_POINT_FINISHED);
  return get_mean (findings, 0);
}

static void
assert_stops (const char *text, const TzPlan *plan, TzMessage message)
{
  g_autoptr (TzFindings) findings = conduct (text, plan);

  g_assert_cmpint (findings->points[0].state, ==, TZ_POINT_STOPPED);
  g_assert_cmpint (findings->points[0].stop->message, ==, message);
}

static void
test_interval (void)
{
  TzMoments moments = { 0 };
  TzEstimate estimate;

  for (guint i = 1; i <= 5; i++)
    tz_moments_add (&moments, 1e9 + i);
  tz_moments_add (&moments, NAN);
  estimate = tz_moments_estimate (&moments, 0.95);

  /* Tables give 2.776 for four degrees of freedom. */
  g_assert_cmpuint (estimate.count, ==, 5);
  g_assert_cmpfloat_with_epsilon (estimate.high - 1e9, 3 + 2.776 * sqrt (2.5 / 5), 0.001);
  g_assert_cmpfloat_with_epsilon (estimate.low - 1e9, 3 - 2.776 * sqrt (2.5 / 5), 0.001);
}

/* The count's standard deviation is 7. */
static void
test_coverage (void)
{
  g_autoptr (TzPlan) plan = new_plan (NULL, NULL, "AC1");
  guint n_covering = 0;

  plan->replications = 5;
  for (plan->seed = 1; plan->seed <= 1000; plan->seed++)
    {
      g_autoptr (TzFindings) findings = conduct_with (ARRIVALS, &(TzModelOptions){ 0 }, plan, 1);

      n_covering += findings->points[0].estimates[0].low < 30 && findings->points[0].estimates[0].high > 30;
    }

  g_test_message ("%u of 1000 intervals cover the true value", n_covering);
  g_assert_cmpuint (n_covering, >=, 930);
  g_assert_cmpuint (n_covering, <=, 970);
}

static void
assert_same_on_any_threads (const char *text, const TzPlan *plan)
{
  g_autoptr (TzFindings) alone = conduct_with (text, &(TzModelOptions){ 0 }, plan, 1);

  for (guint threads = 2; threads <= 8; threads *= 2)
    {
      g_autoptr (TzFindings) shared = conduct_with (text, &(TzModelOptions){ 0 }, plan, threads);

      for (guint i = 0; i < alone->n_points; i++)
        {
          const TzPoint *one = &alone->points[i];
          const TzPoint *other = &shared->points[i];

          g_assert_cmpint (one->state, ==, other->state);
          g_assert_cmpmem (one->values, one->n_replications * sizeof (double), other->values,
                           other->n_replications * sizeof (double));
          g_assert_true (one->n_replications < 2 || one->estimates[0].high == other->estimates[0].high);
        }
    }
}

static void
test_threads (void)
{
  g_autoptr (TzPlan) plan = new_plan ("Gap", "5:8", "QT$Line");

  assert_same_on_any_threads (TILLS, plan);
  plan->precision = 0.15;
  assert_same_on_any_threads (TILLS, plan);
}

static void
test_common_numbers (void)
{
  g_autoptr (TzPlan) plan = new_plan ("Gap", "1,1.01", "AC1");
  g_autoptr (TzFindings) findings = conduct (ARRIVALS, plan);
  TzEstimate difference = tz_findings_compare (findings, 0, 1, 0);

  for (guint i = 0; i < plan->replications; i++)
    g_assert_cmpfloat_with_epsilon (findings->points[1].values[i], 1.01 * findings->points[0].values[i],
                                    1e-9);

  /* Pairing shows a difference that the points' own intervals hide. */
  g_assert_cmpfloat (findings->points[1].estimates[0].low, <, get_mean (findings, 0));
  g_assert_cmpfloat (difference.low, >, 0);
  g_assert_cmpfloat_with_epsilon (difference.mean, 0.01 * get_mean (findings, 0), 1e-9);
}

static void
test_own_seeds (void)
{
  g_autoptr (TzPlan) plan = new_plan (NULL, NULL, "AC1");
  g_autoptr (TzFindings) findings = conduct (" RMULT 7\n" ARRIVALS, plan);

  g_assert_cmpfloat (findings->points[0].estimates[0].deviation, >, 1);
}

static void
test_failing_point (void)
{
  static const char text[] =
      "Spread EQU 1\n GENERATE 1\n ADVANCE (Normal(1,10,Spread))\n TERMINATE 1\n START 20\n";
  g_autoptr (TzPlan) plan = new_plan ("Spread", "0.1, 3.3, 0.2", "AC1");
  g_autoptr (TzFindings) findings = NULL;

  plan->replications = 200;
  findings = conduct (text, plan);

  g_assert_cmpint (findings->points[1].state, ==, TZ_POINT_STOPPED);
  g_assert_cmpint (findings->points[1].stop->message, ==, TZ_MESSAGE_NEGATIVE_TIME);
  g_assert_cmpuint (findings->points[1].stop->span.start.line, ==, 2);
  g_assert_cmpuint (findings->points[1].n_replications, >, 0);
  g_assert_cmpint (tz_findings_judge (findings, 1), ==, TZ_VERDICT_FAILS);
  g_assert_cmpuint (findings->points[2].n_replications, ==, 200);
  assert_same_on_any_threads (text, plan);
}

static void
test_cancel (void)
{
  g_autoptr (TzPlan) plan = new_plan ("Count", "10, 2000000000", "AC1");
  g_autoptr (TzStudy) study = tz_study_start (TILLS, &(TzModelOptions){ 0 }, plan, NULL, NULL);
  g_autoptr (TzFindings) findings = NULL;

  while (tz_study_get_progress (study).runs_done < 10)
    g_assert_false (tz_study_wait (study, 0.001));
  g_assert_cmpfloat (tz_study_get_progress (study).seconds_left, >, 0);

  tz_study_cancel (study);
  g_assert_true (tz_study_wait (study, HUGE_VAL));
  findings = tz_study_get_findings (study);
  g_clear_pointer (&study, tz_study_free);

  g_assert_cmpint (findings->points[0].state, ==, TZ_POINT_FINISHED);
  g_assert_cmpfloat (findings->points[0].values[9], >, 0);
  g_assert_cmpint (findings->points[1].state, ==, TZ_POINT_UNFINISHED);
  g_assert_cmpuint (findings->points[1].n_replications, ==, 0);
}

/* The sum's deviation is 18 % of its mean, so 2 % takes about 320 replications. */
static void
test_precision (void)
{
  g_autoptr (TzPlan) plan = new_plan (NULL, NULL, "AC1");
  g_autoptr (TzFindings) enough = NULL;
  g_autoptr (TzFindings) capped = NULL;

  plan->precision = 0.02;
  enough = conduct (ARRIVALS, plan);
  g_assert_cmpint (enough->points[0].state, ==, TZ_POINT_FINISHED);
  g_assert_cmpfloat (enough->points[0].estimates[0].high, <=, 1.02 * get_mean (enough, 0));
  g_assert_cmpuint (enough->points[0].n_replications, <, 450);

  plan->most_replications = 50;
  capped = conduct (ARRIVALS, plan);
  g_assert_cmpint (capped->points[0].state, ==, TZ_POINT_IMPRECISE);
  g_assert_cmpuint (capped->points[0].n_replications, ==, 50);
}

static void
test_best (void)
{
  g_autoptr (TzPlan) plan = new_plan ("Tills", "4:1", "QT$Line");
  TzConstraint *constraint = tz_constraint_new ("qt$line", FALSE, 3);
  g_autoptr (TzFindings) clear = NULL;
  g_autoptr (TzFindings) close = NULL;
  g_autoptr (TzFindings) hopeless = NULL;

  g_ptr_array_add (plan->constraints, constraint);
  plan->objective = g_strdup ("Tills");
  clear = conduct (TILLS, plan);
  g_assert_cmpint (tz_findings_find_best (clear), ==, 2);
  g_assert_cmpint (tz_findings_judge (clear, 2), ==, TZ_VERDICT_MEETS);

  constraint->bound = get_mean (clear, 2);
  close = conduct (TILLS, plan);
  g_assert_cmpint (tz_findings_judge (close, 2), ==, TZ_VERDICT_LIKELY);

  constraint->bound = -1;
  hopeless = conduct (TILLS, plan);
  g_assert_cmpint (tz_findings_find_best (hopeless), ==, -1);
}

static void
test_variance (void)
{
  g_autoptr (TzPlan) plan = new_plan ("Gap", "1:3", "AC1");
  g_autoptr (TzFindings) findings = NULL;
  g_autoptr (TzAnova) anova = NULL;
  const TzAnovaRow *effects;

  g_ptr_array_add (plan->factors, tz_factor_new ("Idle", "1,2"));
  findings = conduct ("Idle EQU 1\n" ARRIVALS, plan);
  anova = tz_findings_analyse_variance (findings, 0);
  effects = &g_array_index (anova->effects, TzAnovaRow, 0);

  g_assert_cmpuint (anova->effects->len, ==, 3);
  g_assert_cmpuint (anova->error.degrees_of_freedom, ==, 54);
  g_assert_cmpuint (effects[0].degrees_of_freedom, ==, 2);
  g_assert_cmpfloat (effects[0].f, >, effects[0].critical_f);
  g_assert_cmpfloat_with_epsilon (effects[1].f, 0, 1e-9);
}

#define TICKS " GENERATE 10\n TERMINATE 1\n"

static void
test_moment_of_measure (void)
{
  g_autoptr (TzPlan) plan = new_plan (NULL, NULL, "C1");

  g_assert_cmpfloat (find_mean (TICKS " START 1\n START 2\n CLEAR\n", plan), ==, 30);
  g_assert_cmpfloat (find_mean (TICKS " START 4,NP\n", plan), ==, 40);

  plan->warm_up = 15;
  g_assert_cmpfloat (find_mean (TICKS " START 4\n", plan), ==, 25);
  assert_stops (TICKS " START 1\n", plan, TZ_MESSAGE_ENDS_IN_WARM_UP);

  plan->warm_up = 0;
  plan->report = 2;
  g_assert_cmpfloat (find_mean (TICKS " START 1\n START 1\n START 1\n", plan), ==, 20);
  assert_stops (TICKS " START 1\n", plan, TZ_MESSAGE_TOO_FEW_REPORTS);
}

static void
test_missing_values (void)
{
  g_autoptr (TzPlan) ratio = new_plan (NULL, NULL, "1/N$Rare");
  g_autoptr (TzPlan) parameter = new_plan (NULL, NULL, "P1");
  g_autoptr (TzFindings) findings = conduct (
      " GENERATE 1\n TRANSFER .5,,Rare\n TERMINATE 1\nRare TERMINATE 1\n START 1\n", ratio);

  g_assert_cmpuint (findings->points[0].n_replications, ==, 10);
  g_assert_cmpuint (findings->points[0].estimates[0].count, <, 10);
  g_assert_cmpfloat (get_mean (findings, 0), ==, 1);
  assert_stops (TICKS " START 1\n", parameter, TZ_MESSAGE_NOT_MEASURED);
}

static void
test_classic_clock (void)
{
  static const char text[] =
      "Work EQU 1\n GENERATE 3\n SEIZE 1\n ADVANCE Work\n RELEASE 1\n TERMINATE 1\n START 2\n";
  const TzModelOptions options = { TZ_DIALECT_CLASSIC };
  g_autoptr (TzPlan) whole = new_plan ("Work", "1,2", "FR1/1000");
  g_autoptr (TzPlan) mixed = new_plan ("Work", "1,1.5,2", "FT1");
  g_autoptr (TzFindings) on_whole = conduct_with (text, &options, whole, 1);
  g_autoptr (TzFindings) on_mixed = conduct_with (text, &options, mixed, 1);

  g_assert_cmpint (on_whole->model->clock, ==, TZ_CLOCK_INTEGER);
  g_assert_cmpfloat_with_epsilon (get_mean (on_whole, 0), 2.0 / 7, 1e-12);
  g_assert_cmpint (on_mixed->model->clock, ==, TZ_CLOCK_REAL);
  g_assert_cmpfloat (get_mean (on_mixed, 1), ==, 1.5);
}

static void
test_listed_measures (void)
{
  g_autoptr (TzModel) model = tz_model_parse (TILLS, &(TzModelOptions){ 0 });
  g_autoptr (TzPlan) plan = tz_plan_new ();
  g_autoptr (TzFindings) findings = NULL;

  g_ptr_array_extend_and_steal (plan->measures, tz_list_measures (model));
  findings = conduct (TILLS, plan);

  g_assert_cmpuint (plan->measures->len, >, 8);
  for (guint i = 0; i < plan->measures->len; i++)
    g_assert_cmpfloat (findings->points[0].estimates[i].low, >, 0);
  g_assert_cmpfloat_with_epsilon (tz_findings_predict (findings, 0, 0), 16, 1e-9);
}

/* Four servers with uniform times have no formula. Their loads are 1.25, 0.9 and 0.5. */
static void
test_strain (void)
{
  static const char text[] =
      "Work EQU 20\nTills STORAGE 4\n GENERATE (Exponential(1,0,10))\n QUEUE Line\n ENTER Tills\n"
      " DEPART Line\n ADVANCE Work,15\n LEAVE Tills\n TERMINATE 1\n START 1000\n";
  g_autoptr (TzPlan) plan = new_plan ("Work", "50 36 20", "QT$Line");

  for (plan->seed = 1; plan->seed <= 10; plan->seed++)
    {
      g_autoptr (TzFindings) findings = conduct (text, plan);

      g_assert_true (tz_point_is_overloaded (&findings->points[0]));
      g_assert_false (tz_point_is_overloaded (&findings->points[1]));
      g_assert_cmpfloat_with_epsilon (findings->points[2].utilization, 0.5, 0.02);
    }
}

/* Every run ends just before a bus comes, with twice the mean crowd. */
static void
test_crowd_without_growth (void)
{
  static const char text[] =
      " GENERATE 1\n QUEUE Stop\n GATE LS Bus\n SEIZE Door\n DEPART Stop\n RELEASE Door\n TERMINATE\n"
      " GENERATE 60\n LOGIC S Bus\n ADVANCE 0.5\n LOGIC R Bus\n TERMINATE\n"
      " GENERATE 479\n TERMINATE 1\n START 1\n";
  g_autoptr (TzPlan) plan = new_plan (NULL, NULL, "Q$Stop/QA$Stop");
  g_autoptr (TzFindings) findings = conduct (text, plan);

  g_assert_cmpfloat (get_mean (findings, 0), >, 1.9);
  g_assert_false (tz_point_is_overloaded (findings->points));
}

static void
test_no_files (void)
{
  g_autoptr (GFile) directory = scratch_file (".");
  g_autoptr (GFile) written = scratch_file ("out.txt");
  g_autoptr (TzFolder) folder = tz_folder_new (directory);
  g_autoptr (TzPlan) plan = new_plan (NULL, NULL, "N5");
  g_autoptr (TzFindings) findings = conduct_with (
      " GENERATE 1\n OPEN (\"out.txt\")\n WRITE 1\n CLOSE\n TERMINATE 1\n START 1\n",
      &(TzModelOptions){ .folder = folder }, plan, 2);

  g_assert_cmpfloat (get_mean (findings, 0), ==, 1);
  g_assert_false (g_file_query_exists (written, NULL));
}

static void
test_pilots (void)
{
  g_autoptr (TzModel) model = tz_model_parse (TILLS, &(TzModelOptions){ 0 });
  g_autoptr (GPtrArray) pilots = tz_run_pilots (model, 1, NULL);
  g_autoptr (TzPlan) plan = new_plan (NULL, NULL, "AC1");
  g_autoptr (TzFindings) findings = conduct (TILLS, plan);

  g_assert_cmpuint (pilots->len, ==, 5);
  for (guint i = 0; i < pilots->len; i++)
    {
      g_assert_cmpstr (((TzSeries *) pilots->pdata[i])->name, ==, "LINE");
      g_assert_cmpfloat (((TzSeries *) pilots->pdata[i])->end, ==, findings->points[0].values[i]);
    }
}

static void
test_refusals (void)
{
  static const struct
  {
    const char *factor;
    const char *values;
    const char *measure;
    guint replications;
    const char *message;
  } cases[] = {
    { "Line", "1", "AC1", 1, "Line cannot be varied*" },
    { "gap", "1", "AC1", 1, "gap is varied twice*" },
    { "Tills", "1.5,2", "AC1", 1, "*whole numbers*" },
    { "Tills", "1:101", "AC1", 1, "*too many combinations*" },
    { "Tills", "1", "AC1", 0, "*from 1 to*" },
    { "Tills", "1", "AC1", 200001, "*too large*" },
    { "Tills", "1", "QT$Lane", 1, "*no LANE*" },
    { "Tills", "1", "QT$Line QA$Line", 1, "*cannot be measured*" },
    { "Tills", "1", "", 1, "*cannot be measured*" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TzPlan) plan = new_plan ("Gap", "1:100", cases[i].measure);
      g_autoptr (GError) error = NULL;

      g_ptr_array_add (plan->factors, tz_factor_new (cases[i].factor, cases[i].values));
      plan->replications = cases[i].replications;
      g_assert_null (tz_study_start (TILLS, &(TzModelOptions){ 0 }, plan, NULL, &error));
      if (!g_pattern_match_simple (cases[i].message, error->message))
        g_error ("Wanted %s, got %s", cases[i].message, error->message);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/study/interval", test_interval);
  g_test_add_func ("/study/coverage", test_coverage);
  g_test_add_func ("/study/threads", test_threads);
  g_test_add_func ("/study/common-numbers", test_common_numbers);
  g_test_add_func ("/study/own-seeds", test_own_seeds);
  g_test_add_func ("/study/failing-point", test_failing_point);
  g_test_add_func ("/study/cancel", test_cancel);
  g_test_add_func ("/study/precision", test_precision);
  g_test_add_func ("/study/best", test_best);
  g_test_add_func ("/study/variance", test_variance);
  g_test_add_func ("/study/moment-of-measure", test_moment_of_measure);
  g_test_add_func ("/study/missing-values", test_missing_values);
  g_test_add_func ("/study/classic-clock", test_classic_clock);
  g_test_add_func ("/study/listed-measures", test_listed_measures);
  g_test_add_func ("/study/strain", test_strain);
  g_test_add_func ("/study/crowd-without-growth", test_crowd_without_growth);
  g_test_add_func ("/study/no-files", test_no_files);
  g_test_add_func ("/study/pilots", test_pilots);
  g_test_add_func ("/study/refusals", test_refusals);

  return scratch_run_tests ();
}
