/* Tables across the reports of one run. */

#include "engine/tz-simulation.h"
#include "export/tz-across-reports.h"

/* The nth customer of a run adds n to the table, and the sum goes on from run to run unless CLEAR ends it. */
#define MODEL                                                                                                \
  "* tranzakt: dialect=world\nGap EQU 1\nSeen TABLE N$Came,1,1,5\nCame GENERATE Gap\nTABULATE Seen\n"        \
  "SAVEVALUE Sum+,1\nTERMINATE 1\n"

static GPtrArray *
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
  g_autoptr (GPtrArray) all = tabulate (MODEL "START 3\nSTART 6\n");
  const TzAcross *table = all->pdata[0];

  g_assert_cmpstr (table->name, ==, "Table SEEN");
  assert_spelt (table->reports, "1\t3.000\t3\t2.000\t1.000\t0.500\n2\t9.000\t9\t5.000\t2.739\t0.548\n");
  g_assert_null (table->estimates);
}

/* For 9, 10 and 11 the half-width is 4.303 / √3, and (4.303 / 0.5)² runs bring it to 5 % of the mean. */
static void
test_replications (void)
{
  g_autoptr (GPtrArray) all = tabulate (MODEL "START 9\nCLEAR\nSTART 10\nCLEAR\nSTART 11\n");
  const TzAcross *savevalues = all->pdata[1];

  assert_spelt (savevalues->reports, "1\t9.000\t9.000\n2\t10.000\t10.000\n3\t11.000\t11.000\n");
  assert_spelt (savevalues->estimates, "SUM (VALUE)\t10.000\t1.000\t7.516\t12.484\t75\n");
}

static void
test_no_replications (void)
{
  static const char *const texts[] = {
    MODEL "START 2\nRESET\nSTART 2\n",
    MODEL "START 2\nCLEAR\nSTART 2\nSTART 2\n",
    MODEL "START 2\nGap EQU 2\nCLEAR\nSTART 2\n",
    MODEL "Room STORAGE 1\nSTART 2\nCLEAR\nRoom STORAGE 2\nSTART 2\n",
  };
  g_autoptr (GPtrArray) of_one = tabulate (MODEL "START 2\n");

  g_assert_cmpuint (of_one->len, ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GPtrArray) all = tabulate (texts[i]);

      g_assert_null (((TzAcross *) all->pdata[0])->estimates);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/across-reports/growing-sample", test_growing_sample);
  g_test_add_func ("/across-reports/replications", test_replications);
  g_test_add_func ("/across-reports/no-replications", test_no_replications);

  return g_test_run ();
}
