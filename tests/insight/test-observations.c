/* What is said of a run, and what is not. */

#include "insight/tz-observation.h"
#include "lang/assist/tz-source.h"
#include "outcome.h"
#include "study/tz-estimate.h"

#define SERVE(name, time)                                                                                    \
  " QUEUE " name "s\n SEIZE " name "\n DEPART " name "s\n ADVANCE " time "\n RELEASE " name "\n"
#define TIMER " GENERATE 480\n TERMINATE 1\n START 1\n"

enum
{
  N_SEEDS = 100
};

/* The observation of one kind, and all that it borrows from. */
typedef struct
{
  Outcome run;
  GPtrArray *all;
  const TzObservation *it;
} Remark;

static Remark
remark_on (const char *text, guint64 seed, TzObservationKind kind)
{
  Remark self = { outcome_of (text, seed) };

  self.all = tz_observe (self.run.model, self.run.report, TRUE);
  for (guint i = 0; i < self.all->len; i++)
    if (((TzObservation *) self.all->pdata[i])->kind == kind)
      self.it = self.all->pdata[i];

  return self;
}

static void
remark_clear (Remark *self)
{
  g_ptr_array_unref (self->all);
  outcome_clear (&self->run);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Remark, remark_clear)

/* `line` counts from 1. */
static void
check (const char *text, TzObservationKind kind, const char *expected, guint line)
{
  g_auto (Remark) remark = remark_on (text, 0, kind);

  g_assert_cmpstr (remark.it != NULL ? remark.it->text : NULL, ==, expected);
  g_assert_cmpuint (remark.it != NULL ? remark.it->place.start.line + 1 : 0, ==, line);
}

static char *
mend (const char *text, TzObservationKind kind)
{
  g_auto (Remark) remark = remark_on (text, 0, kind);
  g_autoptr (TzSource) source = tz_source_new (text, remark.run.model);

  g_assert_nonnull (remark.it);
  g_assert_nonnull (remark.it->remedy);
  return tz_source_apply (source, remark.it->edits);
}

static guint
count_accused (int service, int n_customers)
{
  g_autofree char *text = g_strdup_printf (
      " GENERATE (Exponential(1,0,10))\n" SERVE ("Till", "(Exponential(2,0,%d))") " TERMINATE 1\n START %d\n",
      service, n_customers);
  guint count = 0;

  for (guint seed = 1; seed <= N_SEEDS; seed++)
    {
      g_auto (Remark) remark = remark_on (text, seed, TZ_OBSERVATION_GROWTH);

      count += remark.it != NULL;
    }

  g_test_message ("Load %d%%, %d customers: growth in %u of %d runs", 10 * service, n_customers, count,
                  N_SEEDS);
  return count;
}

static void
test_growth_by_load (void)
{
  static const int lengths[] = { 30, 100, 300, 1000, 3000, 20000 };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    g_assert_cmpuint (count_accused (9, lengths[i]), ==, 0);

  g_assert_cmpuint (count_accused (11, 20000), >=, 95);
  g_assert_cmpuint (count_accused (11, 5000), >=, 50);
  g_assert_cmpuint (count_accused (15, 500), >=, 90);
}

static void
test_growth_by_shape (void)
{
  check (
      " GENERATE 10\n" SERVE ("Till", "15") " TERMINATE\n" TIMER, TZ_OBSERVATION_GROWTH,
      "The queue TILLS has reached 15 and is still growing, by about 0.033 a unit of time, so its means depend on the length of the run.",
      2);
  check (" GENERATE 10\n SEIZE Till\n ADVANCE 15\n RELEASE Till\n TERMINATE\n" TIMER, TZ_OBSERVATION_GROWTH,
         "The number waiting for TILL has reached 15 and is still growing, by about 0.033 a unit of time.",
         2);

  /* One has filled its room, and the other is draining. */
  check (" GENERATE 2\n TEST L Q$Tills,80,Away\n" SERVE ("Till", "4") "Away TERMINATE\n" TIMER,
         TZ_OBSERVATION_GROWTH, NULL, 0);
  check (" GENERATE 2,,,200\n" SERVE ("Till", "4") " TERMINATE\n" TIMER, TZ_OBSERVATION_GROWTH, NULL, 0);
}

/* One comes every 2 and one leaves every 5. Of 200, the last comes at 400 and is taken at 997. */
#define RUSH " GENERATE 2,,,200\n" SERVE ("Till", "5") " TERMINATE\n GENERATE 1200\n TERMINATE 1\n"

static void
test_rush (void)
{
  check (
      RUSH " START 1\n", TZ_OBSERVATION_RUSH,
      "The queue TILLS grew by about 0.30 a unit of time until 400, and then drained by about 0.20 until 997.",
      2);
  check (RUSH " START 1,NP\n RESET\n START 1\n", TZ_OBSERVATION_RUSH, NULL, 0);
}

static void
test_bottleneck (void)
{
  check (" GENERATE 10,9\n" SERVE ("Wash", "3") SERVE ("Dry", "9") " TERMINATE 1\n START 1000\n",
         TZ_OBSERVATION_BOTTLENECK,
         "DRY is the bottleneck, with a utilization of 0.900. Next is WASH, with 0.301.", 8);

  /* Alone, level with another, never waited for, and busy only while it waits for another. */
  check (" GENERATE 10,9\n" SERVE ("Dry", "9") " TERMINATE\n" TIMER, TZ_OBSERVATION_BOTTLENECK, NULL, 0);
  check (" GENERATE 10,9\n" SERVE ("Wash", "9") SERVE ("Dry", "9") " TERMINATE\n" TIMER,
         TZ_OBSERVATION_BOTTLENECK, NULL, 0);
  check (" GENERATE 10\n" SERVE ("Wash", "3") SERVE ("Dry", "9") " TERMINATE\n" TIMER,
         TZ_OBSERVATION_BOTTLENECK, NULL, 0);
  check (" GENERATE 10,9\n SEIZE Cart\n ADVANCE 1\n" SERVE ("Dry", "8") " RELEASE Cart\n TERMINATE\n" TIMER,
         TZ_OBSERVATION_BOTTLENECK, NULL, 0);
}

#define TABLE(value, classes)                                                                                \
  "Stay TABLE " value "," classes "\n GENERATE 1\n TABULATE Stay\n TERMINATE 1\n START 200\n"

/* Of the 47 who come every 10 before the timer, each that is served for 15 shuts out the next. */
#define DOOR(choice, rest)                                                                                   \
  " GENERATE 10\n" choice "\nIn SEIZE Joe\n ADVANCE 15\n RELEASE Joe\n" rest                                 \
  " GENERATE 475\n TERMINATE 1\n START 1\n"
#define LOST " turned away 23 of 47, so the loss probability there is 0.489."

static void
test_losses (void)
{
  const TzObservationKind kind = TZ_OBSERVATION_LOSSES;

  check (DOOR (" GATE NU Joe,Away", " TERMINATE\nAway SAVEVALUE Lost+,1\n TERMINATE\n"), kind, "GATE" LOST,
         2);
  check (DOOR (" TRANSFER BOTH,In,Away", "Away TERMINATE\n"), kind, "TRANSFER" LOST, 2);
  check (DOOR (" TEST E F$Joe,1,In\n TERMINATE", " TERMINATE\n"), kind, "TEST" LOST, 2);

  /* Those who are served elsewhere, or leave for another reason, are not refused. */
  check (DOOR (" GATE NU Joe,Away", " TERMINATE\nAway ADVANCE 5\n TERMINATE\n"), kind, NULL, 0);
  check (DOOR (" TEST L AC1,100,Away", "Away TERMINATE\n"), kind, NULL, 0);
  check (DOOR (" TRANSFER .5,In,Away", "Away TERMINATE\n"), kind, NULL, 0);
}

static void
test_overflow (void)
{
  static const char *const texts[] = {
    TABLE ("(Exponential(1,0,500))", "0,25,30"),    TABLE ("(Normal(1,5000,3))", "0,1,4"),
    TABLE ("(Uniform(1,0.01,0.02))", "0,0.001,10"), TABLE ("77", "0,2,10"),
    TABLE ("(Pareto(1,10,1.1))", "-5,1,20"),        "* tranzakt: dialect=classic\n" TABLE ("C1", "5,1,8"),
  };

  check (TABLE ("AC1", "10,10,10"), TZ_OBSERVATION_OVERFLOW,
         "55% of the values of table STAY are above 90, where its classes end.", 1);
  check (TABLE ("AC1", "10,20,10"), TZ_OBSERVATION_OVERFLOW, NULL, 0);
  check (TABLE ("AC1", "10,1,2"), TZ_OBSERVATION_OVERFLOW, NULL, 0);

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *mended = mend (texts[i], TZ_OBSERVATION_OVERFLOW);

      check (mended, TZ_OBSERVATION_OVERFLOW, NULL, 0);
    }
}

static void
test_early_end (void)
{
  static const char text[] = " GENERATE 10\n TRANSFER .5,,Other\n" SERVE (
      "Till", "4") " TERMINATE 1\nOther ADVANCE 4\n TERMINATE 1\n" TIMER;
  g_autofree char *mended = mend (text, TZ_OBSERVATION_EARLY_END);
  g_auto (Outcome) whole = outcome_of (mended, 0);
  g_auto (Outcome) cut = outcome_of (text, 0);
  g_autoptr (GPtrArray) of_stopped_run = tz_observe (cut.model, cut.report, FALSE);

  g_assert_cmpfloat (whole.report->end_time, ==, 480);
  g_assert_cmpuint (of_stopped_run->len, ==, 0);

  check (" GENERATE 10\n" SERVE ("Till", "4") " TERMINATE 1\n" TIMER, TZ_OBSERVATION_EARLY_END,
         "The first customer ended the run at 14, before the timer at 480.", 7);
  check (" GENERATE 500\n" SERVE ("Till", "4") " TERMINATE 1\n" TIMER, TZ_OBSERVATION_EARLY_END, NULL, 0);
}

static void
test_small_sample (void)
{
  static const char text[] = " GENERATE 10,9\n" SERVE ("Till", "8,3") " TERMINATE\n" TIMER;
  g_auto (Remark) remark = remark_on (text, 0, TZ_OBSERVATION_SMALL_SAMPLE);

  g_assert_nonnull (remark.it);
  g_assert_cmpstr (remark.it->measure, ==, "QT$TILLS");

  /* Many customers, no chance, and a queue that grows. */
  check (" GENERATE 10,9\n" SERVE ("Till", "8,3") " TERMINATE 1\n START 5000\n", TZ_OBSERVATION_SMALL_SAMPLE,
         NULL, 0);
  check (" GENERATE 20\n SPLIT 1,Both\nBoth" SERVE ("Till", "8") " TERMINATE\n" TIMER,
         TZ_OBSERVATION_SMALL_SAMPLE, NULL, 0);
  check (" GENERATE 10,1\n" SERVE ("Till", "20") " TERMINATE\n" TIMER, TZ_OBSERVATION_SMALL_SAMPLE, NULL, 0);
}

/* The standard deviation of a mean wait from run to run, as a share of its mean. */
static double
find_scatter (const char *text, const char *queue)
{
  TzMoments moments = { 0 };
  TzEstimate wait;

  for (guint seed = 1; seed <= N_SEEDS; seed++)
    {
      g_auto (Outcome) run = outcome_of (text, seed);

      tz_moments_add (&moments,
                      tz_row_get_number (outcome_get_row (&run, TZ_SECTION_QUEUES, queue), "mean_time"));
    }

  wait = tz_moments_estimate (&moments, 0.95);
  g_test_message ("Scatter %.2f", wait.deviation / wait.mean);
  return wait.deviation / wait.mean;
}

/* The examples are sound models, so none is told of a mistake; and a mean that is doubted does vary. */
static guint
check_example (const char *name, const char *text)
{
  g_auto (Remark) doubt = remark_on (text, 0, TZ_OBSERVATION_SMALL_SAMPLE);

  for (guint i = 0; i < doubt.all->len; i++)
    {
      const TzObservation *observation = doubt.all->pdata[i];

      g_test_message ("%s: %s", name, observation->text);
      g_assert_true (observation->has_place);
      g_assert_cmpint (observation->kind, >=, TZ_OBSERVATION_BOTTLENECK);
    }

  if (doubt.it != NULL)
    g_assert_cmpfloat (find_scatter (text, doubt.it->measure + strlen ("QT$")), >, 0.1);

  return doubt.all->len;
}

static void
test_examples (void)
{
  g_autofree char *examples = g_build_filename (g_getenv ("TRANZAKT_SOURCE_ROOT"), "data", "examples", NULL);
  g_autoptr (GDir) folder = g_dir_open (examples, 0, NULL);
  const char *name;
  guint n_said = 0;

  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (examples, name, NULL);
      g_autofree char *text = NULL;

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      n_said += check_example (name, text);
    }

  g_assert_cmpuint (n_said, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/observations/growth-by-load", test_growth_by_load);
  g_test_add_func ("/observations/growth-by-shape", test_growth_by_shape);
  g_test_add_func ("/observations/rush", test_rush);
  g_test_add_func ("/observations/bottleneck", test_bottleneck);
  g_test_add_func ("/observations/losses", test_losses);
  g_test_add_func ("/observations/overflow", test_overflow);
  g_test_add_func ("/observations/early-end", test_early_end);
  g_test_add_func ("/observations/small-sample", test_small_sample);
  g_test_add_func ("/observations/examples", test_examples);

  return g_test_run ();
}
