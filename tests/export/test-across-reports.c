/* Tables across the reports of one run. */

#include "engine/tz-simulation.h"
#include "export/tz-across-reports.h"
#include "readback.h"

/* The nth customer of a run adds n to the table, and the sum goes on from run to run unless CLEAR ends it. */
#define MODEL                                                                                                \
  "* tranzakt: dialect=world\nGap EQU 1\nSeen TABLE N$Came,1,1,5\nCame GENERATE Gap\nTABULATE Seen\n"        \
  "SAVEVALUE Sum+,1\nTERMINATE 1\n"
#define CLASSIC "* tranzakt: dialect=classic\nCame GENERATE 5,2\nTERMINATE 1\n"
#define AGAIN "CLEAR\nSTART 2\n"

static TzAcrossList *
tabulate (const char *text)
{
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });
  g_autoptr (TzSimulation) simulation = tz_simulation_new (model, &(TzRunOptions){ 0 });
  g_autoptr (GPtrArray) reports = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_report_unref);
  TzRunState state;

  do
    {
      state = tz_simulation_run (simulation, TZ_RUN_SLICE);
      for (TzReport *report; (report = tz_simulation_take_report (simulation)) != NULL;)
        g_ptr_array_add (reports, report);
    }
  while (state == TZ_RUN_UNFINISHED);
  g_assert_cmpint (state, ==, TZ_RUN_FINISHED);

  return tz_across_list_new (&(TzReportList){ NULL, (TzReport **) reports->pdata, reports->len, 1 });
}

static void
assert_spelt (const TzSheet *sheet, const char *expected)
{
  g_autofree char *text = tz_sheet_to_text (sheet);

  g_assert_cmpstr (strchr (text, '\n') + 1, ==, expected);
}

static void
test_growing_sample (void)
{
  g_autoptr (TzAcrossList) all = tabulate (MODEL "START 3\nSTART 6\n");
  const TzAcross *table = all->items->pdata[0];

  g_assert_cmpstr (table->name, ==, "Table SEEN");
  assert_spelt (table->reports, "1\t3.000\t3\t2.000\t1.000\t0.500\n2\t9.000\t9\t5.000\t2.739\t0.548\n");
  g_assert_null (table->estimates);
}

/* For 9, 10 and 11 the half-width is 4.303 / √3, and (4.303 / 0.5)² runs bring
 * it to 5 % of the mean. */
static void
test_estimates (void)
{
  g_autoptr (GPtrArray) reports = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_report_unref);
  g_autoptr (TzAcrossList) all = NULL;
  const TzAcross *savevalues;

  for (guint i = 0; i < 3; i++)
    {
      TzReport *report = tz_report_new ();

      report->n_clears = i;
      report->end_time = 60;
      tz_report_add_row (
          report, TZ_SECTION_SAVEVALUES,
          (TzCell[]){ TZ_CELL_OF_TEXT ("SUM"), TZ_CELL_OF_NUMBER (0), TZ_CELL_OF_NUMBER (9 + i) });
      /* The first run has lost no one, and so has not come to use it. */
      if (i > 0)
        tz_report_add_row (
            report, TZ_SECTION_SAVEVALUES,
            (TzCell[]){ TZ_CELL_OF_TEXT ("LOST"), TZ_CELL_OF_NUMBER (0), TZ_CELL_OF_NUMBER (i) });
      g_ptr_array_add (reports, report);
    }

  all = tz_across_list_new (&(TzReportList){ NULL, (TzReport **) reports->pdata, reports->len, 1 });
  savevalues = all->items->pdata[0];
  assert_spelt (savevalues->reports,
                "1\t60.000\t9.000\t0.000\n2\t60.000\t10.000\t1.000\n3\t60.000\t11.000\t2.000\n");
  assert_spelt (savevalues->estimates, "SUM (VALUE)\t10.000\t1.000\t7.516\t12.484\t75\n"
                                       "LOST (VALUE)\t1.000\t1.000\t-1.484\t3.484\t7406\n");
}

static void
test_replications (void)
{
  static const char *const texts[] = {
    MODEL "START 2\n" AGAIN AGAIN,
    MODEL "RMULT 5\nSTART 2\nRMULT 6\n" AGAIN "RMULT 6,7\n" AGAIN,
    MODEL "START 1,NP\nRESET\nSTART 2\nCLEAR\nSTART 1,NP\nRESET\nSTART 2\n",
    MODEL "INITIAL X$Limit,5\nSTART 2\nCLEAR\nINITIAL X$Limit,5\nSTART 2\n",
    MODEL "INITIAL X$Limit,5\nSTART 2\nCLEAR OFF\nINITIAL X$Sum,0\nSTART 2\n",
    MODEL "Size VARIABLE 2\nSTART 2\nSize VARIABLE 3\nSize VARIABLE 2 ; as it was\nGap EQU 1\n" AGAIN,
    MODEL "PROCEDURE Run(Seed) BEGIN DoCommand(\"CLEAR\"); DoCommand(Catenate(\"RMULT \",Seed));\n"
          "DoCommand(\"START 2\"); END;\nEXPERIMENT Runs() BEGIN Run(5); Run(6); END;\nCONDUCT Runs()\n",
    CLASSIC "START 2\nCame GENERATE 5,2\n" AGAIN,
    "SIMULATE 3\nRMULT 5\nINITIAL X1,4\n" CLASSIC "START 2\n",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (TzAcrossList) all = tabulate (texts[i]);

      g_test_message ("%s", texts[i]);
      g_assert_cmpstr (all->note, ==, "");
      g_assert_nonnull (((TzAcross *) all->items->pdata[0])->estimates);
    }
}

static void
test_no_replications (void)
{
  static const char *const cases[][2] = {
    { MODEL "START 2\nRESET\nSTART 2\n", "No CLEAR stands between reports 1 and 2" },
    { MODEL "START 2\n" AGAIN "START 2\n", "No CLEAR stands between reports 2 and 3" },
    { MODEL "START 3\n" AGAIN, "START counts" },
    { MODEL "START 1,NP\nRESET\nSTART 2\nCLEAR\nSTART 1,NP\nSTART 2\n", "RESETs" },
    { MODEL "START 2\nGap EQU 2\n" AGAIN, "definition" },
    { MODEL "Room STORAGE 1\nSTART 2\nRoom STORAGE 2\n" AGAIN, "definition" },
    { MODEL "Size VARIABLE N1+2\nSTART 2\nSize VARIABLE N1-2\n" AGAIN, "definition" },
    { MODEL "Size FUNCTION RN1,D2\n.5,1/1,2\nSTART 2\nSize FUNCTION RN1,D2\n.6,1/1,2\n" AGAIN, "definition" },
    { MODEL "START 2\nSeen TABLE M1,1,1,5\n" AGAIN, "definition" },
    { CLASSIC "START 2\n" AGAIN "Came GENERATE 5,3\n" AGAIN, "changed between reports 2 and 3" },
    { MODEL "START 2\nCLEAR\nINITIAL X$Limit,5\nSTART 2\n", "began with different" },
    { MODEL "INITIAL X$Limit,5\nSTART 2\n" AGAIN, "began with different" },
    { MODEL "START 2\nCLEAR OFF\nSTART 2\n", "began with different" },
    { MODEL "START 2\nCLEAR\nINITIAL LS$Open\nSTART 2\n", "began with different" },
    { MODEL "Cost MATRIX ,2,2\nSTART 2\nCLEAR\nINITIAL MX$Cost(2,1),7\nSTART 2\n", "began with different" },
    { MODEL "START 1,NP\nSTART 2\nCLEAR\nSTART 1,NP\nINITIAL X$Limit,5\nSTART 2\n", "began with different" },
    { MODEL "PROCEDURE Widen() BEGIN Gap = 2; END;\nSTART 2\nSHOW Widen()\n" AGAIN, "began with different" },
    { MODEL "RMULT 5\nSTART 2\nRMULT 6\n" AGAIN "RMULT 5\n" AGAIN, "reports 1 and 3 have the same seeds" },
    { MODEL "START 2\nRMULT 1\n" AGAIN, "same seeds" },
  };
  g_autoptr (TzAcrossList) of_one = tabulate (MODEL "START 2\n");

  g_assert_cmpuint (of_one->items->len, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TzAcrossList) all = tabulate (cases[i][0]);

      g_test_message ("%s", cases[i][0]);
      assert_has (all->note, cases[i][1]);
      g_assert_null (((TzAcross *) all->items->pdata[0])->estimates);
    }
}

static void
test_many_entities (void)
{
  g_autoptr (TzAcrossList) all = tabulate ("GENERATE 1\nQUEUE XN1\nTERMINATE 1\nSTART 21\nCLEAR\nSTART 21\n");

  g_assert_cmpuint (all->items->len, ==, 20);
  g_assert_cmpstr (all->note, ==, "Only the first 20 entities of each kind are shown.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/across-reports/growing-sample", test_growing_sample);
  g_test_add_func ("/across-reports/estimates", test_estimates);
  g_test_add_func ("/across-reports/many-entities", test_many_entities);
  g_test_add_func ("/across-reports/replications", test_replications);
  g_test_add_func ("/across-reports/no-replications", test_no_replications);

  return g_test_run ();
}
