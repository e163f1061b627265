#include "engine/tz-simulation.h"
#include "study/theory/tz-theory.h"
#include "study/tz-estimate.h"

#include <math.h>
#include <string.h>

enum
{
  N_REPLICATIONS = 10,
  MOST_STEPS = 1000000,
};

/* In the models below, | parts the lines. */
#define WORLD "* tranzakt: dialect=world|"
#define CLASSIC "* tranzakt: dialect=classic clock=real|"
#define ARRIVE " GENERATE (Exponential(1,0,10))|"
#define WORK(mean) " ADVANCE (Exponential(2,0," #mean "))|"
#define TILL(work) " QUEUE Line| SEIZE Till| DEPART Line|" work " RELEASE Till|"
#define TILLS(work) " QUEUE Line| ENTER Tills| DEPART Line|" work " LEAVE Tills|"
#define EITHER_WORK " TEST E Kind,1,Fixed|" WORK (6) " TRANSFER ,Done|Fixed ADVANCE 6|Done"
#define END " TERMINATE|"
#define LOST END "Lost TERMINATE|"
#define TIMER " GENERATE 100000| TERMINATE 1| START 1"
#define EXPO(name, stream, fourth)                                                                           \
  name " FUNCTION RN" #stream ",C24|0,0/.1,.104/.2,.222/.3," #fourth "/.4,.509/.5,.69/.6,.915/.7,1.2|"       \
       ".75,1.38/.8,1.6/.84,1.83/.88,2.12/.9,2.3/.92,2.52/.94,2.81/.95,2.99|"                                \
       ".96,3.2/.97,3.5/.98,3.9/.99,4.6/.995,5.3/.998,6.2/.999,7/.9998,8|"

typedef struct
{
  const char *title;
  const char *name;
  /* What measures the mean wait. */
  const char *wait;
  const char *text;
} Fit;

/* clang-format off */
static const Fit fits[] = {
  { "plain", "M/M/1", "QT$LINE", WORLD ARRIVE TILL (WORK (6)) END TIMER },
  { "names-and-count", "M/M/1", "QT$LINE", WORLD "Gap EQU 10|Rho EQU 0.5|Mean FVARIABLE Gap#Rho|"
    " GENERATE (Exponential(1,0,Gap))|" TILL (" ADVANCE (Exponential(1,0,V$Mean))|") " TERMINATE 1| START 10000" },
  { "no-queue", "M/M/1", NULL, WORLD ARRIVE " SEIZE 1|" WORK (6) " RELEASE 1|" END TIMER },
  { "own-queue", "M/M/1", "QT$TILL", WORLD ARRIVE " SEIZE Till,Q|" WORK (6) " RELEASE Till|" END TIMER },
  { "queue-over-stay", "M/M/1", "QT$ALL-FT$TILL",
    WORLD ARRIVE " QUEUE All| SEIZE Till|" WORK (6) " RELEASE Till| DEPART All|" END TIMER },
  { "depart-too-soon", "M/M/1", NULL,
    WORLD ARRIVE " QUEUE Line| DEPART Line| SEIZE Till|" WORK (6) " RELEASE Till|" END TIMER },
  { "table", "M/M/1", "TB$STAY-FT$TILL",
    WORLD "Stay TABLE M1,5,5,20|" ARRIVE " SEIZE Till|" WORK (6) " RELEASE Till| TABULATE Stay|" END TIMER },
  { "carried-time", "M/M/1", "QT$LINE",
    WORLD ARRIVE " ASSIGN Work,(Exponential(2,0,6))|" TILL (" ADVANCE P$Work|") END TIMER },
  { "function", "M/M/1", "QT$LINE",
    WORLD EXPO ("Expo", 1, .355) " GENERATE 10,FN$Expo|" TILL (" ADVANCE (5#FN$Expo)|") END TIMER },
  { "misprinted-function", "M/M/1", "QT$LINE",
    CLASSIC EXPO ("Expo", 1, .335) " GENERATE 10,FN$Expo|" TILL (" ADVANCE 5,FN$Expo|") END TIMER },
  { "storage", "M/M/3", "QT$LINE", WORLD "Tills STORAGE 3|" ARRIVE TILLS (WORK (20)) END TIMER },
  { "test", "M/M/2/5", "QT$LINE",
    WORLD "Tills STORAGE 2|" ARRIVE " TEST L Q$Line,3,Lost|" TILLS (WORK (25)) LOST TIMER },
  { "test-reversed", "M/M/1/4", "QT$LINE",
    WORLD ARRIVE " TEST G Q$Line,2,In|" END "In" TILL (WORK (9)) END TIMER },
  { "test-of-sum", "M/M/2/4", "QT$LINE",
    WORLD "Tills STORAGE 2|" ARRIVE " TEST L (Q$Line+S$Tills),4,Lost|" TILLS (WORK (25)) LOST TIMER },
  { "refused-in-queue", "M/M/1/3", "QT$LINE/(FC$TILL/QC$LINE)",
    WORLD ARRIVE " QUEUE Line| TEST LE Q$Line,2,Lost| SEIZE Till| DEPART Line|" WORK (12) " RELEASE Till|"
    END "Lost DEPART Line|" END TIMER },
  { "erlang-gate", "M/M/3/3", NULL,
    WORLD "Tills STORAGE 3|" ARRIVE " GATE SNF Tills,Lost| ENTER Tills|" WORK (25) " LEAVE Tills|" LOST TIMER },
  { "erlang-both", "M/M/1/1", NULL,
    WORLD ARRIVE " TRANSFER BOTH,,Out| SEIZE Till|" WORK (8) " RELEASE Till|Out TERMINATE|" TIMER },
  { "waiting-room", "M/M/1/4", "ST$ROOM", WORLD "Room STORAGE 3|" ARRIVE
    " TRANSFER BOTH,,Lost| ENTER Room| SEIZE Till| LEAVE Room|" WORK (9) " RELEASE Till|" LOST TIMER },
  { "hall", "M/M/1/3", "QT$LINE", WORLD "Hall STORAGE 3|" ARRIVE
    " GATE SNF Hall,Lost| ENTER Hall|" TILL (WORK (9)) " LEAVE Hall|" LOST TIMER },
  { "switch-on", "M/M/1", "QT$LINE", WORLD "Kind EQU 1|" ARRIVE TILL (EITHER_WORK) END TIMER },
  { "switch-off", "M/D/1", "QT$LINE", WORLD "Kind EQU 0|" ARRIVE TILL (EITHER_WORK) END TIMER },
  { "constant", "M/D/1", "QT$LINE", WORLD ARRIVE TILL (" ADVANCE 7|") END TIMER },
  { "spread", "M/G/1", "QT$LINE", WORLD ARRIVE TILL (" ADVANCE 6,5|") END TIMER },
  { "two-phases", "M/G/1", "QT$LINE", WORLD ARRIVE TILL (WORK (3) WORK (3)) END TIMER },
  { "shifted", "M/G/1", "QT$LINE", WORLD ARRIVE TILL (" ADVANCE (Exponential(2,2,4))|") END TIMER },
  { "gamma", "M/G/1", "QT$LINE", WORLD ARRIVE TILL (" ADVANCE (Gamma(2,0,2,3))|") END TIMER },
  { "weibull", "M/G/1", "QT$LINE", WORLD ARRIVE TILL (" ADVANCE (Weibull(2,1,5,1.5))|") END TIMER },
  { "lognormal", "M/G/1", "QT$LINE", WORLD ARRIVE TILL (" ADVANCE (LogNormal(2,0,1.5,0.6))|") END TIMER },
  { "triangular", "M/G/1", "QT$LINE", WORLD ARRIVE TILL (" ADVANCE (Triangular(2,0,15,1))|") END TIMER },
  { "whole-numbers", "M/G/1", "QT$LINE", WORLD ARRIVE TILL (" ADVANCE (DUniform(2,1,9))|") END TIMER },
  { "normal", "M/G/1", "QT$LINE", WORLD ARRIVE TILL (" ADVANCE (Normal(2,6,1))|") END TIMER },
  { "discrete", "M/G/1", "QT$LINE",
    WORLD "Mix FUNCTION RN2,D2|.8,2/1,20|" ARRIVE TILL (" ADVANCE FN$Mix|") END TIMER },
};

static const struct
{
  const char *reason;
  const char *text;
} misfits[] = {
  { "not exponential", WORLD " GENERATE 10,5|" TILL (WORK (6)) END TIMER },
  { "not exponential", WORLD " GENERATE (Exponential(1,1,9))|" TILL (WORK (6)) END TIMER },
  { "not exponential", WORLD " GENERATE (Exponential(1,0,10)),2|" TILL (WORK (6)) END TIMER },
  { "not exponential", WORLD " GENERATE (Exponential(1,0,(10+Q$Line)))|" TILL (WORK (6)) END TIMER },
  { "not exponential", WORLD EXPO ("Expo", 1, .5) " GENERATE 10,FN$Expo|" TILL (WORK (6)) END TIMER },
  { "not exponential", WORLD "Gap EQU 10| GENERATE (Exponential(1,0,Gap))|" TILL (WORK (6)) END TIMER
    "|Gap EQU 20| START 1" },
  { "arrivals is limited", WORLD " GENERATE (Exponential(1,0,10)),,,50|" TILL (WORK (6)) END TIMER },
  { "priority", WORLD " GENERATE (Exponential(1,0,10)),,,,RN3|" TILL (WORK (6)) END TIMER },
  { "PRIORITY on line 3", WORLD ARRIVE " PRIORITY RN3|" TILL (WORK (6)) END TIMER },
  { "second stream", WORLD ARRIVE TILL (WORK (3)) END ARRIVE TILL (WORK (3)) END TIMER },
  { "second stream", WORLD ARRIVE "In" TILL (WORK (3)) END ARRIVE " TRANSFER ,In|" TIMER },
  { "second stream", WORLD ARRIVE TILL (WORK (3)) END " GENERATE 99| FUNAVAIL Till| ADVANCE 9| FAVAIL Till|" END TIMER },
  { "TRANSFER on line", WORLD ARRIVE "In" TILL (WORK (3)) " TRANSFER .2,,In|" END TIMER },
  { "straight", WORLD ARRIVE "In" TILL (WORK (3)) " TRANSFER ,In|" TIMER },
  { "one station", WORLD ARRIVE TILL (WORK (3)) " SEIZE Pack| ADVANCE 2| RELEASE Pack|" END TIMER },
  { "one station", WORLD ARRIVE " ADVANCE 5|" TILL (WORK (3)) END TIMER },
  { "SEIZE on line", WORLD ARRIVE " SEIZE Till|" WORK (3) END TIMER },
  { "ENTER on line", WORLD "Tills STORAGE 4|" ARRIVE " ENTER Tills,2|" WORK (9) " LEAVE Tills,2|" END TIMER },
  { "not fixed", WORLD "Tills STORAGE 2|" ARRIVE TILLS (WORK (9)) END TIMER "|Tills STORAGE 3| START 1" },
  { "need exponential", WORLD "Tills STORAGE 2|" ARRIVE TILLS (" ADVANCE 9,2|") END TIMER },
  { "need exponential", WORLD ARRIVE " TEST L Q$Line,3,Lost|" TILL (" ADVANCE 9|") LOST TIMER },
  { "service time", WORLD ARRIVE TILL (" ADVANCE (6/(1+Q$Line))|") END TIMER },
  { "service time", WORLD ARRIVE TILL (" ADVANCE (Normal(2,3,2))|") END TIMER },
  { "service time", WORLD ARRIVE " ASSIGN 1,(Exponential(2,0,3))|" TILL (" ADVANCE P1| ADVANCE P1|") END TIMER },
  { "service time", WORLD "Round VARIABLE V$Round+1|" ARRIVE TILL (" ADVANCE V$Round|") END TIMER },
  { "plain limit", WORLD ARRIVE " TEST L C1,480,Lost|" TILL (WORK (6)) LOST TIMER },
  { "plain limit", WORLD ARRIVE " TEST L Q$Line,0,Lost|" TILL (WORK (6)) LOST TIMER },
  { "plain limit", WORLD ARRIVE " TEST L Q$Other,3,Lost|" TILL (WORK (6)) LOST TIMER },
  { "plain limit", WORLD ARRIVE " TRANSFER BOTH,,Lost|" TILL (WORK (6)) LOST TIMER },
  { "plain limit", WORLD ARRIVE " QUEUE Line| TEST L Q$Line,3,Lost| SEIZE Till| DEPART Line|" WORK (6)
    " RELEASE Till|" LOST TIMER },
  { "TEST on line", WORLD "Kind EQU 1|" ARRIVE TILL (EITHER_WORK) END TIMER "|Kind EQU 0| START 1" },
  { "TEST on line", WORLD ARRIVE " TEST L Q$Line,3|" TILL (WORK (6)) END TIMER },
  { "ADVANCE on line", WORLD ARRIVE "In TEST L Q$Line,3,Again|" TILL (WORK (6)) END "Again ADVANCE 5| TRANSFER ,In|" TIMER },
  { "integer", "* tranzakt: dialect=world clock=integer|" ARRIVE TILL (WORK (6)) END TIMER },
  { "arrivals stop", CLASSIC EXPO ("Expo", 1, .355) " GENERATE 10,FN$Expo| SEIZE 1| ADVANCE 5| RELEASE 1|" END TIMER },
  { "correlated", "* tranzakt: dialect=world random=world|" ARRIVE TILL (WORK (6)) END TIMER },
  { "correlated", WORLD " RMULT 77,77|" ARRIVE TILL (WORK (6)) END TIMER },
  { "No transaction", WORLD TIMER },
  { "cannot be told", WORLD ARRIVE " SIEZE Till|" END TIMER },
};
/* clang-format on */

static TzModel *
parse (const char *lines, const char *assignment)
{
  g_autofree char *text = g_strdelimit (g_strdup (lines), "|", '\n');
  const char *assignments[] = { assignment, NULL };

  return tz_model_parse (text, &(TzModelOptions){ .assignments = assignments });
}

/* NULL if the run does not end well. */
static TzReport *
simulate (TzModel *model, guint64 seed)
{
  g_autoptr (TzSimulation) simulation = tz_simulation_new (model,
                                                           &(TzRunOptions){ .replication_seed = seed });

  return tz_simulation_run (simulation, MOST_STEPS) == TZ_RUN_FINISHED
             ? tz_simulation_take_report (simulation)
             : NULL;
}

static void
test_fit (gconstpointer data)
{
  const Fit *fit = data;
  g_autoptr (TzModel) model = parse (fit->text, NULL);
  g_autofree char *reason = NULL;
  g_autoptr (TzTheory) theory = tz_theory_recognize (model, FALSE, &reason);
  g_autofree char *name = NULL;
  TzMoments moments[TZ_N_QUANTITIES] = { 0 };

  g_assert_cmpstr (reason, ==, NULL);
  name = tz_queueing_get_name (&theory->system);
  g_assert_cmpstr (name, ==, fit->name);
  g_assert_cmpstr (theory->expressions[TZ_QUANTITY_WAIT], ==, fit->wait);

  for (guint seed = 1; seed <= N_REPLICATIONS; seed++)
    {
      g_autoptr (TzReport) report = simulate (model, seed);

      g_assert_nonnull (report);
      for (TzQuantity quantity = 0; quantity < TZ_N_QUANTITIES; quantity++)
        tz_moments_add (&moments[quantity], tz_theory_measure (theory, quantity, report));
    }

  for (TzQuantity quantity = 0; quantity < TZ_N_QUANTITIES; quantity++)
    if (theory->expressions[quantity] != NULL)
      {
        TzEstimate estimate = tz_moments_estimate (&moments[quantity], 0.999);
        double expected = theory->figures[quantity];

        g_test_message ("%s: %g against %g", theory->expressions[quantity], estimate.mean, expected);
        g_assert_cmpfloat_with_epsilon (tz_theory_predict (theory, theory->expressions[quantity]), expected,
                                        1e-9);
        /* The customer who is in service at the end lowers a constant's mean a little. */
        g_assert_cmpfloat_with_epsilon (estimate.mean, expected,
                                        estimate.high - estimate.mean + expected * 1e-3);
        g_assert_cmpfloat_with_epsilon (estimate.mean, expected, expected * 0.05);
      }
}

static void
test_misfits (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (misfits); i++)
    {
      g_autoptr (TzModel) model = parse (misfits[i].text, NULL);
      g_autofree char *reason = NULL;

      g_test_message ("%s", misfits[i].text);
      g_assert_null (tz_theory_recognize (model, FALSE, &reason));
      g_test_message ("%s", reason);
      g_assert_nonnull (strstr (reason, misfits[i].reason));
    }
}

/* Moves, doubles or drops one of the lines between the first and the timer. */
static char *
shuffle (const char *text, GRand *random)
{
  g_auto (GStrv) lines = g_strsplit (text, "|", -1);
  int n_lines = (int) g_strv_length (lines);
  int from = g_rand_int_range (random, 1, n_lines - 3);
  int to = g_rand_int_range (random, 1, n_lines - 3);
  int change = g_rand_int_range (random, 0, 6);
  GString *result = g_string_new (NULL);

  for (int i = 0; i < n_lines; i++)
    {
      if (i == to && change != 0)
        g_string_append_printf (result, "%s|", lines[from]);
      if (i != from || change == 1)
        g_string_append_printf (result, "%s|", lines[i]);
    }

  return g_string_free (result, FALSE);
}

/* Whatever a slip of the pen makes of a model, a formula that is still given must be right. */
static void
test_shuffled (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  guint n_compared = 0;

  for (int trial = 0; trial < (g_test_thorough () ? 6000 : 300); trial++)
    {
      g_autofree char *text = shuffle (fits[trial % G_N_ELEMENTS (fits)].text, random);
      g_autoptr (TzModel) model = parse (text, NULL);
      g_autoptr (TzTheory) theory = tz_theory_recognize (model, TRUE, NULL);
      g_autoptr (TzReport) report = NULL;

      if (theory == NULL || !tz_queueing_is_steady (&theory->system) || !model->has_start)
        continue;

      report = simulate (model, trial + 1);
      for (TzQuantity quantity = 0; report != NULL && quantity < TZ_N_QUANTITIES; quantity++)
        if (theory->expressions[quantity] != NULL)
          {
            double found = tz_theory_measure (theory, quantity, report);

            /* One run is noisy, but a wrong formula is further off still. */
            if (!(fabs (found - theory->figures[quantity]) <= 0.3 * theory->figures[quantity] + 1e-3))
              g_test_fail_printf ("%s is %g, not %g, in %s", theory->expressions[quantity], found,
                                  theory->figures[quantity], text);
            n_compared++;
          }
    }

  g_assert_cmpuint (n_compared, >, 200);
}

static void
test_streams (void)
{
  g_autoptr (TzModel) related = parse (
      "* tranzakt: dialect=world random=world|" ARRIVE TILL (WORK (6)) END TIMER, NULL);
  g_autoptr (TzModel) seeded = parse (
      "* tranzakt: dialect=world random=world| RMULT 401,977|" ARRIVE TILL (WORK (6)) END TIMER, NULL);
  g_autoptr (TzTheory) in_study = tz_theory_recognize (related, TRUE, NULL);
  g_autoptr (TzTheory) in_run = tz_theory_recognize (seeded, FALSE, NULL);

  g_assert_nonnull (in_study);
  g_assert_nonnull (in_run);
}

static void
test_predictions (void)
{
  /* Its four states are equally likely. */
  g_autoptr (TzModel) model = parse (
      WORLD "Mean EQU 1|Waits QTABLE Line,1,1,9|" ARRIVE " QUEUE Line| TEST LE Q$Line,2,Lost| SEIZE Till|"
            " DEPART Line|" WORK (Mean) " RELEASE Till|" END "Lost DEPART Line|" END TIMER,
      "Mean=10");
  g_autoptr (TzTheory) theory = tz_theory_recognize (model, FALSE, NULL);
  const char *unknown[] = { "QM$Line", "N$Lost", "QT$Other", "X$Any", "QT$Line/0", "", "QT$Line+", "QT*1" };

  g_assert_cmpfloat_with_epsilon (theory->figures[TZ_QUANTITY_WAIT], 10, 1e-9);
  g_assert_cmpfloat_with_epsilon (tz_theory_predict (theory, "qt$line"), 7.5, 1e-9);
  g_assert_cmpfloat_with_epsilon (tz_theory_predict (theory, "TB$Waits"), 7.5, 1e-9);
  g_assert_cmpfloat_with_epsilon (tz_theory_predict (theory, "QX$Line"), 15, 1e-9);
  g_assert_cmpfloat_with_epsilon (tz_theory_predict (theory, "100 # N$Lost / N1"), 25, 1e-9);
  g_assert_cmpfloat_with_epsilon (tz_theory_predict (theory, "FR$Till"), 750, 1e-9);
  for (gsize i = 0; i < G_N_ELEMENTS (unknown); i++)
    g_assert_true (isnan (tz_theory_predict (theory, unknown[i])));
}

static void
test_overload (void)
{
  g_autoptr (TzModel) model = parse (WORLD ARRIVE TILL (WORK (10)) END TIMER, NULL);
  g_autoptr (TzTheory) theory = tz_theory_recognize (model, FALSE, NULL);

  g_assert_false (tz_queueing_is_steady (&theory->system));
  g_assert_true (isnan (tz_theory_predict (theory, "QT$Line")));
  g_assert_true (isnan (tz_theory_predict (theory, "FR$Till")));
}

static void
test_choice (void)
{
  g_autoptr (TzModel) model = parse (
      WORLD "Gap EQU 4|Tills STORAGE 2| GENERATE Gap,1| PRIORITY 1|" TILLS (" ADVANCE 2,1|") END TIMER,
      "Tills=3");
  TzTheoryChoice choice = { TZ_QUEUEING_MMC, { "gap/8", "1,0", NULL, "Tills" } };
  g_autoptr (GError) error = NULL;
  g_autoptr (TzTheory) theory = tz_theory_choose (model, &choice, &error);

  g_assert_no_error (error);
  g_assert_cmpfloat_with_epsilon (tz_theory_predict (theory, "QA$Line"), 8.0 / 9, 1e-9);
  g_assert_cmpfloat_with_epsilon (tz_theory_predict (theory, "SR$Tills/1000"), 2.0 / 3, 1e-9);

  choice.parameters[TZ_QUEUEING_SERVERS] = "2.5";
  g_assert_null (tz_theory_choose (model, &choice, &error));
  g_assert_cmpstr (error->message, ==, "Number of servers: “2.5” is out of range.");
  g_clear_error (&error);

  choice.parameters[TZ_QUEUEING_INTERVAL] = NULL;
  g_assert_null (tz_theory_choose (model, &choice, &error));
  g_assert_true (g_str_has_prefix (error->message, "Mean time between arrivals: give a number"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (fits); i++)
    {
      g_autofree char *path = g_strconcat ("/recognition/fits/", fits[i].title, NULL);

      g_test_add_data_func (path, &fits[i], test_fit);
    }
  g_test_add_func ("/recognition/misfits", test_misfits);
  g_test_add_func ("/recognition/shuffled", test_shuffled);
  g_test_add_func ("/recognition/streams", test_streams);
  g_test_add_func ("/recognition/predictions", test_predictions);
  g_test_add_func ("/recognition/overload", test_overload);
  g_test_add_func ("/recognition/choice", test_choice);

  return g_test_run ();
}
