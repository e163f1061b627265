#include "base/tz-language.h"
#include "engine/tz-simulation.h"
#include "export/tz-fit-sheets.h"

#define LOOP " GENERATE 1\n TABULATE Tab\n TERMINATE 1\n"

static TzReport *
run (const char *argument, const char *start)
{
  g_autofree char *text = g_strdup_printf ("Tab TABLE %s,10,10,4\n" LOOP " START %s\n", argument, start);
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ .dialect = TZ_DIALECT_WORLD });
  g_autoptr (TzSimulation) simulation = tz_simulation_new (model, &(TzRunOptions){ 0 });

  g_assert_cmpint (tz_simulation_run (simulation, G_MAXINT64), ==, TZ_RUN_FINISHED);
  return tz_simulation_snapshot (simulation, FALSE);
}

static GPtrArray *
make_sheets (TzReport *const *printed, guint n_printed, const TzReport *shown)
{
  GPtrArray *sheets = g_ptr_array_new_with_free_func ((GDestroyNotify) tz_sheet_free);

  tz_add_fit_sheets (sheets, &(TzSheetSource){ .model = shown->model,
                                               .report = shown,
                                               .all_reports = &(TzReportList){ NULL, printed, n_printed } });
  return sheets;
}

static void
assert_rows (const TzSheet *sheet, const char *expected)
{
  g_autofree char *text = g_strdelimit (tz_sheet_to_text (sheet), "\t", '|');

  g_assert_cmpstr (strchr (text, '\n') + 1, ==, expected);
}

/* The values are 1, 2, 3 and so on, but are said to be uniform from 0 to 40. The first n of them have a mean
 * of (n + 1) / 2 and a variance of n (n + 1) / 12. */
static void
test_growing_sample (void)
{
  g_autoptr (TzReport) drawn = run ("(Uniform(1,0,40))", "1");
  g_autoptr (TzReport) few = run ("XN1", "8");
  g_autoptr (TzReport) half = run ("XN1", "20");
  g_autoptr (TzReport) all = run ("XN1", "40");
  TzReport *const reports[] = { few, half, all };
  g_autoptr (GPtrArray) sheets = NULL;

  tz_model_unref (half->model);
  half->model = tz_model_ref (drawn->model);
  sheets = make_sheets (reports, G_N_ELEMENTS (reports), half);

  g_assert_cmpuint (sheets->len, ==, 3);
  g_assert_cmpstr (((TzSheet *) sheets->pdata[0])->title, ==, "TAB and the uniform distribution: moments");
  assert_rows (sheets->pdata[0], "Theory|20.000||11.547||0.577|\n"
                                 "8|4.500|-77.50|2.449|-78.79|0.544|-5.72\n"
                                 "20|10.500|-47.50|5.916|-48.77|0.563|-2.41\n"
                                 "40|20.500|2.50|11.690|1.24|0.570|-1.23\n");
  assert_rows (sheets->pdata[1], "(−∞; 10]|10|5.00|5.000\n"
                                 "(10; 20]|10|5.00|5.000\n"
                                 "(20; 30]|0|5.00|5.000\n"
                                 "(30; ∞)|0|5.00|5.000\n"
                                 "Total|20|20.00|20.000\n");
  assert_rows (sheets->pdata[2], "8|||||too little data to test\n"
                                 "20|3|20.000|7.815|0.0002|rejected\n"
                                 "40|3|0.000|7.815|1.0000|not rejected\n");
}

static void
test_unprinted_report (void)
{
  g_autoptr (TzReport) report = run ("RN1", "30,NP");
  g_autoptr (GPtrArray) sheets = make_sheets (NULL, 0, report);

  g_assert_cmpuint (tz_sheet_count_rows (sheets->pdata[2]), ==, 1);
  g_assert_cmpfloat (tz_sheet_get_row (sheets->pdata[2], 0)->number, ==, 30);
}

static void
test_no_distribution (void)
{
  g_autoptr (TzReport) report = run ("AC1", "30");
  g_autoptr (GPtrArray) sheets = make_sheets (&report, 1, report);

  g_assert_cmpuint (sheets->len, ==, 0);
}

int
main (int argc, char **argv)
{
  tz_language_init ("en");
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/fit-sheets/growing-sample", test_growing_sample);
  g_test_add_func ("/fit-sheets/unprinted-report", test_unprinted_report);
  g_test_add_func ("/fit-sheets/no-distribution", test_no_distribution);

  return g_test_run ();
}
