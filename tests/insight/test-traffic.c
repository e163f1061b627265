/* The tables of refusals, branches and throughput, against counts that the models keep for themselves. */

#include "export/tz-derived-sheets.h"
#include "insight/tz-traffic.h"
#include "outcome.h"

#include <math.h>

#define SERVE(name, time)                                                                                    \
  " QUEUE " name "s\n SEIZE " name "\n DEPART " name "s\n ADVANCE " time "\n RELEASE " name "\n"
#define TIMER(time) " GENERATE " time "\n TERMINATE 1\n START 1\n"

/* `expected` has the rows without the headings, with | between cells; NULL if there must be no such table. */
static void
check (const char *text, const char *title, const char *expected)
{
  g_auto (Outcome) run = outcome_of (text, 0);
  g_autoptr (GPtrArray) sheets = tz_derive_sheets (
      &(TzSheetSource){ run.model, run.report, &(TzReportList){ 0 } });
  g_autofree char *found = NULL;

  for (guint i = 0; i < sheets->len; i++)
    if (g_str_equal (((TzSheet *) sheets->pdata[i])->title, title))
      found = g_strdelimit (tz_sheet_to_text (sheets->pdata[i]), "\t", '|');

  g_assert_cmpstr (found != NULL ? strchr (found, '\n') + 1 : NULL, ==, expected);
}

/* Of ten who come, five find Ann busy, and two of those find Bob busy too. */
#define TWO_GATES                                                                                            \
  " GENERATE 10\n GATE NU Ann,Next\n SEIZE Ann\n ADVANCE 15\n RELEASE Ann\n TRANSFER ,Out\n"                 \
  "Next GATE NU Bob,Out\n SEIZE Bob\n ADVANCE 25\n RELEASE Bob\nOut TERMINATE\n" TIMER ("103")

static void
test_refusals (void)
{
  check (TWO_GATES, "Refusals", "7 GATE (NEXT)|5|2|0.400|0.600\nThe whole system|10|2|0.200|0.800\n");
  check (" GENERATE 10\n TEST GE Q$Joes,2,In\n TERMINATE\nIn" SERVE ("Joe", "5") " TERMINATE\n" TIMER ("103"),
         "Refusals", "2 TEST|10|0|0.000|1.000\n");

  /* From 103 to 206 ten come, and four of them find room. Two were waiting at the RESET. */
  check (" GENERATE 10\n TEST L Q$Joes,2,Out\n" SERVE ("Joe",
                                                       "24.9") "Out TERMINATE\n GENERATE 103\n TERMINATE 1\n"
                                                               " START 1,NP\n RESET\n START 1\n",
         "Refusals", "2 TEST|10|6|0.600|0.400\n");

  /* It only keeps watch. */
  check (
      " GENERATE 10\n" SERVE (
          "Joe",
          "5") " TERMINATE\n GENERATE 3\n GATE NU Joe,Out\n SAVEVALUE Idle+,1\nOut TERMINATE\n" TIMER ("103"),
      "Refusals", NULL);
}

static void
test_throughput (void)
{
  check (TWO_GATES, "Throughput",
         "ANN|4|0.0388|0.709\nBOB|2|0.0194|0.515\nSystem, out by block 11 TERMINATE (OUT)|6|0.0583|\n");

  /* The breaks hold Joe from 45 to 46 and from 92 to 93. */
  check (
      " GENERATE 10\n" SERVE (
          "Joe",
          "2") " TEST L AC1,35,Late\n TERMINATE\nLate TERMINATE\n"
               " GENERATE ,,,1\nWork ADVANCE 45\n SEIZE Joe\n ADVANCE 1\n RELEASE Joe\n TRANSFER ,Work\n" TIMER (
                   "99"),
      "Throughput",
      "JOE|11|0.1111|0.202\nSystem, out by block 8 TERMINATE|3|0.0303|\n"
      "System, out by block 9 TERMINATE (LATE)|6|0.0606|\nClosed loop, back to block 11 ADVANCE (WORK)|2|0.0202|\n"
      "System, by all exits|9|0.0909|\n");

  /* The three are served at 14, 18 and 22, and again every 14. */
  check ("Hall STORAGE 5\n GENERATE ,,,3\nRest ENTER Hall\n ADVANCE 10\n LEAVE Hall\n" SERVE (
             "Cpu", "4") " TRANSFER ,Rest\n" TIMER ("101"),
         "Throughput",
         "CPU|19|0.188|0.782\nHALL|20|0.198|0.420\nClosed loop, back to block 2 ENTER (REST)|19|0.188|\n");
}

static void
test_branches (void)
{
  check (" GENERATE 10\n ASSIGN Tries,3\nAgain ADVANCE 1\n LOOP Tries,Again\n TERMINATE 1\n START 5\n",
         "Branches", "4 LOOP|5 TERMINATE|5|0.333\n4 LOOP|3 ADVANCE (AGAIN)|10|0.667\n");
  check (
      "Way FUNCTION P1,D3\n1,One/2,Two/3,One\n GENERATE 1\n ASSIGN 1,(N1@3+1)\n TRANSFER FN,Way\nOne TERMINATE 1\nTwo TERMINATE 1\n START 9\n",
      "Branches", "3 TRANSFER|4 TERMINATE (ONE)|6|0.667\n3 TRANSFER|5 TERMINATE (TWO)|3|0.333\n");

  /* Two branches into the same two blocks cannot be told apart, and a computed jump may go anywhere. */
  check (
      " GENERATE 2\n TRANSFER .5,One,Two\n GENERATE 3\n TRANSFER .5,One,Two\nOne TERMINATE 1\nTwo TERMINATE 1\n START 99\n",
      "Branches", NULL);
  check (
      " GENERATE 2\n ASSIGN To,Two\n TRANSFER .5,,One\n TRANSFER ,P$To\nOne TERMINATE 1\nTwo TERMINATE 1\n START 99\n",
      "Branches", NULL);
}

enum
{
  N_STATIONS = 6,
  N_NETWORKS = 300,
};

static const char *const stays[] = {
  " ADVANCE 3,2\n",
  " SEIZE Joe\n ADVANCE 1,1\n RELEASE Joe\n",
  " PREEMPT Ann,PR,At0,,RE\n ADVANCE 1,1\n RETURN Ann\n",
  " PRIORITY (RN1@3)\n",
  " SPLIT 1,At6\n",
  " UNLINK Pool,At2,1\n",
  " ASSEMBLE 2\n",
};

/* Stations that branch at random. With `counts`, each way out goes through a block of its own, which draws no
 * number and takes no time, and so the run is the same. */
static char *
write_network (guint32 seed, gboolean counts)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  GString *text = g_string_new (" GENERATE 7,6\n LINK Pool,FIFO\n GENERATE 5,4\n");

  for (int i = 0; i < N_STATIONS; i++)
    {
      const char *stay = stays[g_rand_int_range (dice, 0, G_N_ELEMENTS (stays))];
      int other = g_rand_int_range (dice, 0, N_STATIONS + 1);

      g_string_append_printf (text, "At%d MARK\n%s", i, stay);
      if (counts)
        g_string_append_printf (text, "Fork%d TRANSFER .3,At%d,Tally%d\nTally%d TRANSFER ,At%d\n", i, i + 1,
                                i, i, other);
      else
        g_string_append_printf (text, "Fork%d TRANSFER .3,At%d,At%d\n", i, i + 1, other);
    }

  g_string_append_printf (text,
                          "At%d MARK\nOut TERMINATE\n GENERATE 200\n TERMINATE 1\n START 1,NP\n%s START 1\n",
                          N_STATIONS, seed % 2 ? " RESET\n" : "");
  return g_string_free (text, FALSE);
}

static guint
find_block (const Outcome *run, const char *kind, int station)
{
  g_autofree char *label = g_strdup_printf ("%s%d", kind, station);

  return outcome_get_row (run, TZ_SECTION_BLOCKS, label).index + 1;
}

static void
test_networks (void)
{
  guint n_known = 0;

  for (guint32 seed = 0; seed < N_NETWORKS; seed++)
    {
      g_autofree char *text = write_network (seed, FALSE);
      g_autofree char *counting = write_network (seed, TRUE);
      g_auto (Outcome) run = outcome_of (text, 0);
      g_auto (Outcome) witness = outcome_of (counting, 0);
      g_autoptr (TzTraffic) traffic = tz_traffic_new (run.model, run.report);

      for (int i = 0; i < N_STATIONS; i++)
        {
          const TzEdge *edges = traffic->flow->blocks[find_block (&run, "FORK", i)].edges;
          TzRow counter = { witness.report, TZ_SECTION_BLOCKS, find_block (&witness, "TALLY", i) - 1 };
          double count = tz_traffic_count (traffic, &edges[1]);

          if (isnan (count) || edges[0].target == edges[1].target)
            continue;

          g_assert_cmpfloat (count, ==, tz_row_get_number (counter, "entries"));
          n_known += count > 0;
        }
    }

  g_test_message ("%u of %d branches were used and are known", n_known, N_NETWORKS * N_STATIONS);
  g_assert_cmpuint (n_known, >, N_NETWORKS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/traffic/refusals", test_refusals);
  g_test_add_func ("/traffic/throughput", test_throughput);
  g_test_add_func ("/traffic/branches", test_branches);
  g_test_add_func ("/traffic/networks", test_networks);

  return g_test_run ();
}
