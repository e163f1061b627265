#include "engine/tz-simulation.h"
#include "export/tz-lab-paper.h"
#include "export/tz-study-sheets.h"
#include "export/tz-theory-sheet.h"
#include "figure/tz-study-figure.h"
#include "figure/tz-warm-up-figure.h"
#include "study/theory/tz-warm-up.h"
#include "study/tz-choices.h"
#include "study/tz-replication.h"
#include "study/tz-study.h"

#include <math.h>
#include <string.h>

static const char shop[] = "* tranzakt: dialect=world\n"
                           "Work  EQU 6\n"
                           "Tills STORAGE 1\n"
                           "      GENERATE (Exponential(1,0,10))\n"
                           "      QUEUE Line\n"
                           "      ENTER Tills\n"
                           "      DEPART Line\n"
                           "      ADVANCE (Exponential(2,0,Work))\n"
                           "      LEAVE Tills\n"
                           "      TERMINATE\n"
                           "      GENERATE 20000\n"
                           "      TERMINATE 1\n"
                           "      START 1\n";

/* Either list may be NULL. */
static TzPlan *
plan_shop (const char *tills, const char *work)
{
  TzPlan *plan = tz_plan_new ();

  if (tills != NULL)
    g_ptr_array_add (plan->factors, tz_factor_new ("Tills", tills));
  if (work != NULL)
    g_ptr_array_add (plan->factors, tz_factor_new ("Work", work));
  g_ptr_array_add (plan->measures, tz_measure_new ("QT$Line"));

  return plan;
}

static TzFindings *
run_text (const char *text, const TzPlan *plan)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (TzStudy) study = tz_study_start (text, &(TzModelOptions){ 0 }, plan, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (tz_study_wait (study, INFINITY));
  return tz_study_get_findings (study);
}

static TzFindings *
run (const TzPlan *plan)
{
  return run_text (shop, plan);
}

static TzCell
get_cell (const TzSheet *sheet, guint row, const char *title)
{
  guint column = 0;

  while (column < sheet->columns->len && !g_str_equal (tz_sheet_get_column (sheet, column)->title, title))
    column++;

  g_assert_cmpuint (column, <, sheet->columns->len);
  return tz_sheet_get_row (sheet, row)[column];
}

static const GArray *
get_curves (const TzFigure *figure)
{
  return ((const TzChart *) figure->charts->pdata[0])->curves;
}

static void
test_table (void)
{
  g_autoptr (TzPlan) plan = plan_shop (NULL, "5, 12, -1");
  g_autoptr (TzFindings) findings = run (plan);
  g_autoptr (TzSheet) sheet = tz_study_sheet_new (findings, 0);
  g_autoptr (TzSheet) stops = tz_study_sheet_new_stops (findings);
  g_autofree char *theory = tz_study_describe_theory (findings);
  double mean = get_cell (sheet, 0, "Mean").number;

  g_assert_cmpfloat (get_cell (sheet, 0, "Lower bound, 95 %").number, <, mean);
  g_assert_cmpfloat_with_epsilon (get_cell (sheet, 0, "Theory").number, 5, 1e-9);
  g_assert_cmpfloat_with_epsilon (get_cell (sheet, 0, "Difference, %").number, (mean - 5) * 20, 1e-9);
  g_assert_cmpfloat_with_epsilon (get_cell (sheet, 1, "ρ").number, 1.2, 1e-9);
  g_assert_cmpint (get_cell (sheet, 1, "Theory").kind, ==, TZ_CELL_EMPTY);
  g_assert_cmpstr (get_cell (sheet, 1, "Remark").text, ==, "No steady state");
  g_assert_cmpint (get_cell (sheet, 2, "Mean").kind, ==, TZ_CELL_EMPTY);
  g_assert_cmpstr (get_cell (sheet, 2, "Remark").text, ==, "Stopped by an error");

  g_assert_cmpuint (tz_sheet_count_rows (stops), ==, 1);
  g_assert_cmpfloat (get_cell (stops, 0, "Line").number, ==, 8);
  g_assert_nonnull (strstr (theory, "M/M/1"));
  g_assert_true (g_str_has_suffix (theory, "at: Work = 12."));
}

/* Two tills are overloaded too, but only one till has a formula to tell of it. */
static void
test_points_without_formula (void)
{
  g_autoptr (GString) text = g_string_new (shop);
  g_autoptr (TzPlan) plan = plan_shop ("1, 2", NULL);
  g_autoptr (TzFindings) findings = NULL;
  g_autoptr (TzSheet) sheet = NULL;
  g_autofree char *theory = NULL;

  g_string_replace (text, "(Exponential(2,0,Work))", "25,4", 1);
  findings = run_text (text->str, plan);
  sheet = tz_study_sheet_new (findings, 0);
  g_assert_cmpstr (get_cell (sheet, 1, "Remark").text, ==, "No steady state");
  theory = tz_study_describe_theory (findings);
  g_assert_true (g_str_has_suffix (
      theory, "at: Tills = 1. The queue keeps growing, and the runs reach no steady state, at: Tills = 2."));
}

static void
test_comparisons (void)
{
  g_autoptr (TzPlan) plan = plan_shop ("1..3", "7, 8");
  g_autoptr (TzFindings) findings = NULL;
  g_autoptr (TzSheet) differences = NULL;
  g_autoptr (TzSheet) anova = NULL;
  g_autoptr (TzSheet) best = NULL;
  g_autofree char *choice = NULL;

  plan->objective = g_strdup ("Tills");
  g_ptr_array_add (plan->constraints, tz_constraint_new ("QT$Line", FALSE, 3));
  findings = run (plan);

  differences = tz_study_sheet_new_differences (findings, 0);
  g_assert_cmpuint (tz_sheet_count_rows (differences), ==, 5);
  g_assert_cmpfloat (get_cell (differences, 0, "Lower bound, 95 %").number, >, 0);
  g_assert_cmpstr (get_cell (differences, 0, "Significant").text, ==, "yes");

  anova = tz_study_sheet_new_anova (findings, 0);
  g_assert_cmpstr (get_cell (anova, 2, "Source of variation").text, ==, "Tills × Work");
  g_assert_cmpfloat (get_cell (anova, 3, "Degrees of freedom").number, ==, 54);

  best = tz_study_sheet_new_best (findings);
  choice = tz_study_describe_best (findings);
  g_assert_cmpstr (get_cell (best, 0, "Verdict").text, ==, "Does not qualify");
  g_assert_cmpstr (get_cell (best, 2, "Verdict").text, ==, "Best");
  g_assert_nonnull (strstr (choice, "The best point is Tills = 2"));
}

static void
test_chart (void)
{
  g_autoptr (TzPlan) plan = plan_shop ("1, 2", "8, 2, 12, 5");
  g_autoptr (TzFindings) findings = run (plan);
  g_autoptr (TzFigure) by_work = tz_study_figure_new (findings, 0, tz_study_axis_choose (findings, "work"));
  g_autoptr (TzFigure) by_tills = tz_study_figure_new (findings, 0, tz_study_axis_choose (findings, "Tills"));
  const TzCurve *curves = (const TzCurve *) get_curves (by_work)->data;

  g_assert_cmpuint (get_curves (by_work)->len, ==, 4);
  g_assert_cmpstr (curves[2].label, ==, "Tills = 2");
  g_assert_cmpfloat (tz_curve_get (&curves[2], 0)->x, ==, 2);
  g_assert_cmpfloat (tz_curve_get (&curves[2], 0)->y, ==, findings->points[5].estimates[0].mean);
  g_assert_cmpfloat (tz_curve_get (&curves[2], 0)->error, >, 0);

  /* The curve ends at the last level that has a steady state, and does not run up to the asymptote. */
  g_assert_cmpuint (curves[1].data->len, >, 20);
  for (guint i = 0; i < curves[1].data->len; i++)
    {
      TzDatum datum = *tz_curve_get (&curves[1], i);

      g_assert_cmpfloat (datum.x, <=, 8);
      g_assert_cmpfloat_with_epsilon (datum.y, datum.x * datum.x / (10 - datum.x), 1e-9);
    }
  g_assert_cmpuint (curves[0].data->len, ==, 3);
  g_assert_cmpstr (((TzChart *) by_work->charts->pdata[0])->note, ==,
                   "1 point with no steady state is left out");

  g_assert_cmpuint (g_array_index (get_curves (by_tills), TzCurve, 1).data->len, ==, 2);
}

/* A longer gap is a lighter load, so the levels come out in reverse. */
static void
test_chart_against_load (void)
{
  static const char text[] =
      "* tranzakt: dialect=world\nGap EQU 10\nKind EQU 1\n GENERATE (Exponential(1,0,Gap))\n QUEUE Line\n"
      " SEIZE Till\n DEPART Line\n TEST E Kind,1,Fixed\n ADVANCE (Exponential(2,0,4))\n TRANSFER ,Done\n"
      "Fixed ADVANCE 4\nDone RELEASE Till\n TERMINATE 1\n START 500\n";
  g_autoptr (TzPlan) plan = plan_shop (NULL, NULL);
  g_autoptr (TzFindings) findings = NULL;
  g_autoptr (TzFigure) figure = NULL;
  const TzCurve *curves;

  g_ptr_array_add (plan->factors, tz_factor_new ("Kind", "0 1"));
  g_ptr_array_add (plan->factors, tz_factor_new ("Gap", "5 8 20"));
  findings = run_text (text, plan);
  figure = tz_study_figure_new (findings, 0, tz_study_axis_choose (findings, NULL));
  curves = (const TzCurve *) get_curves (figure)->data;

  g_assert_cmpstr (figure->x_title, ==, "Load ρ");
  g_assert_cmpstr (curves[1].label, ==, "Kind = 0, M/D/1");
  g_assert_cmpstr (curves[3].label, ==, "Kind = 1, M/M/1");
  g_assert_cmpfloat_with_epsilon (tz_curve_get (&curves[0], 0)->x, 0.2, 1e-9);
  g_assert_cmpfloat (tz_curve_get (&curves[0], 0)->y, ==, findings->points[2].estimates[0].mean);

  g_assert_cmpuint (curves[1].data->len, >, 20);
  for (guint i = 0; i < curves[1].data->len; i++)
    {
      double load = tz_curve_get (&curves[1], i)->x;

      g_assert_cmpfloat_with_epsilon (tz_curve_get (&curves[1], i)->y, 2 * load / (1 - load), 1e-9);
      g_assert_cmpfloat_with_epsilon (tz_curve_get (&curves[3], i)->y, 4 * load / (1 - load), 1e-9);
    }
}

/* Two classes bring work of 2 and 3 in each gap. Cobham's formula gives their waits at a gap of 10. */
static void
test_chart_of_classes (void)
{
  static const char text[] =
      "* tranzakt: dialect=world\nGap EQU 10\n"
      " GENERATE (Exponential(1,0,Gap)),,,,1\n QUEUE High\n SEIZE Cpu\n DEPART High\n ADVANCE 2\n RELEASE Cpu\n TERMINATE 1\n"
      " GENERATE (Exponential(2,0,Gap))\n QUEUE Low\n SEIZE Cpu\n DEPART Low\n ADVANCE 3\n RELEASE Cpu\n TERMINATE 1\n START 5000\n";
  const double residual = (2 * 2 + 3 * 3) / 10.0 / 2;
  g_autoptr (TzPlan) plan = tz_plan_new ();
  g_autoptr (TzFindings) findings = NULL;
  g_autoptr (TzFigure) figure = NULL;
  const TzCurve *curves;

  plan->replications = 40;
  g_ptr_array_add (plan->factors, tz_factor_new ("Gap", "10 25"));
  for (const char *const *measure = TZ_ARGUMENTS ("QT$High", "QA$Low", "QT$Low"); *measure != NULL; measure++)
    g_ptr_array_add (plan->measures, tz_measure_new (*measure));
  findings = run_text (text, plan);
  figure = tz_study_figure_new (findings, 2, tz_study_axis_choose (findings, TZ_STUDY_AXIS_LOAD_NAME));
  curves = (const TzCurve *) get_curves (figure)->data;

  g_assert_cmpint (tz_study_axis_choose (findings, NULL).kind, ==, TZ_STUDY_AXIS_FACTOR);
  g_assert_cmpstr (((TzChart *) figure->charts->pdata[0])->title, ==, "Mean wait");
  g_assert_cmpuint (get_curves (figure)->len, ==, 2);
  g_assert_cmpstr (curves[1].label, ==, "Low");
  g_assert_cmpfloat_with_epsilon (tz_curve_get (&curves[0], 1)->x, 0.5, 0.01);
  g_assert_cmpfloat_with_epsilon (tz_curve_get (&curves[0], 1)->y, residual / 0.8, 0.04);
  g_assert_cmpfloat_with_epsilon (tz_curve_get (&curves[1], 1)->y, residual / 0.8 / 0.5, 0.1);
}

/* Every measure that a study offers for this model has a formula, but those that grow with the run. */
static void
test_offered_measures (void)
{
  g_autoptr (TzModel) model = tz_model_parse (shop, &(TzModelOptions){ 0 });
  g_autoptr (TzTheory) theory = tz_theory_recognize (model, TRUE, NULL);
  g_autoptr (GPtrArray) measures = tz_list_measures (model);

  g_assert_cmpuint (measures->len, >, 5);
  for (guint i = 0; i < measures->len; i++)
    {
      const TzMeasure *measure = measures->pdata[i];
      gboolean grows = measure->kind == TZ_MEASURE_LONGEST_QUEUE || measure->kind == TZ_MEASURE_BLOCK_ENTRIES;

      g_test_message ("%s", measure->expression);
      g_assert_cmpint (isnan (tz_theory_predict (theory, measure->expression)) != 0, ==, grows);
    }
}

static void
test_stopped_base (void)
{
  g_autoptr (TzPlan) plan = plan_shop (NULL, "-1, 4, 5");
  g_autoptr (TzFindings) findings = run (plan);
  g_autoptr (TzSheet) sheet = tz_study_sheet_new_differences (findings, 0);

  g_assert_true (g_str_has_suffix (sheet->title, "from Work = 4"));
  g_assert_cmpuint (tz_sheet_count_rows (sheet), ==, 1);
}

static void
test_single_run (void)
{
  g_autoptr (TzModel) model = tz_model_parse (shop, &(TzModelOptions){ 0 });
  g_autoptr (TzTheory) theory = tz_theory_recognize (model, FALSE, NULL);
  g_autoptr (TzSimulation) simulation = tz_simulation_new (model, &(TzRunOptions){ 0 });
  g_autoptr (TzReport) report = NULL;
  g_autoptr (TzSheet) sheet = NULL;

  tz_simulation_run (simulation, G_MAXINT32);
  report = tz_simulation_take_report (simulation);
  sheet = tz_theory_sheet_new (theory, report);

  g_assert_cmpstr (get_cell (sheet, 0, "Expression").text, ==, "SR$TILLS / 1000");
  g_assert_cmpstr (get_cell (sheet, 2, "Measure").text, ==, "Mean wait");
  g_assert_cmpfloat_with_epsilon (get_cell (sheet, 2, "Theory").number, 9, 1e-9);
  g_assert_cmpfloat (get_cell (sheet, 2, "Simulation").number, ==,
                     tz_report_get_row (report, TZ_SECTION_QUEUES,
                                        0)[tz_section_find_column (TZ_SECTION_QUEUES, "mean_time")]
                         .number);
}

static void
test_no_factors (void)
{
  g_autoptr (TzPlan) plan = plan_shop (NULL, NULL);
  g_autoptr (TzFindings) findings = run (plan);
  g_autoptr (TzFigure) figure = tz_study_figure_new (findings, 0, tz_study_axis_choose (findings, NULL));
  g_autoptr (GPtrArray) sheets = tz_study_list_sheets (findings);
  const TzCurve *curves = (const TzCurve *) get_curves (figure)->data;

  g_assert_cmpuint (sheets->len, ==, 1);
  g_assert_cmpuint (curves[0].data->len, ==, plan->replications);
  g_assert_cmpfloat_with_epsilon (tz_curve_get (&curves[2], 0)->y, 9, 1e-9);
}

static void
test_regression (void)
{
  static const char text[] =
      "* tranzakt: dialect=world\nOne EQU 1\nTwo EQU 1\nGENERATE ,,,1\n"
      "SAVEVALUE Sum,(7+2#One-3#Two+One#Two+0.5#One#One+Normal(1,0,0.01))\nTERMINATE 1\nSTART 1\n";
  static const double coefficients[] = { 7, 2, -3, 1, 0.5 };
  g_autoptr (TzPlan) plan = tz_plan_new ();
  g_autoptr (TzFindings) findings = NULL;
  g_autoptr (TzSheet) sheet = NULL;

  g_ptr_array_add (plan->factors, tz_factor_new ("One", "1:4"));
  g_ptr_array_add (plan->factors, tz_factor_new ("Two", "2 5"));
  g_ptr_array_add (plan->measures, tz_measure_new ("X$Sum"));
  findings = run_text (text, plan);
  sheet = tz_study_sheet_new_regression (findings, 0);

  g_assert_true (g_str_has_suffix (sheet->title, "R² = 1.000"));
  g_assert_cmpuint (tz_sheet_count_rows (sheet), ==, G_N_ELEMENTS (coefficients));
  g_assert_cmpstr (get_cell (sheet, 3, "Term").text, ==, "One × Two");
  g_assert_cmpstr (get_cell (sheet, 4, "Term").text, ==, "One²");
  for (guint i = 0; i < G_N_ELEMENTS (coefficients); i++)
    g_assert_cmpfloat_with_epsilon (get_cell (sheet, i, "Coefficient").number, coefficients[i], 0.02);
}

static void
test_three_factors (void)
{
  static const char text[] =
      "* tranzakt: dialect=world\nOne EQU 1\nTwo EQU 1\nThree EQU 1\nGENERATE ,,,1\n"
      "SAVEVALUE Sum,(7+2#One-3#Three+4#Two#Three+Normal(1,0,0.01))\nTERMINATE 1\nSTART 1\n";
  static const double coefficients[] = { 7, 2, 0, -3, 0, 0, 4 };
  g_autoptr (TzPlan) plan = tz_plan_new ();
  g_autoptr (TzFindings) findings = NULL;
  g_autoptr (TzSheet) regression = NULL;
  g_autoptr (TzSheet) anova = NULL;

  for (const char *const *name = TZ_ARGUMENTS ("One", "Two", "Three"); *name != NULL; name++)
    g_ptr_array_add (plan->factors, tz_factor_new (*name, "-1 1"));
  g_ptr_array_add (plan->measures, tz_measure_new ("X$Sum"));
  findings = run_text (text, plan);
  regression = tz_study_sheet_new_regression (findings, 0);
  anova = tz_study_sheet_new_anova (findings, 0);

  g_assert_cmpuint (tz_sheet_count_rows (regression), ==, G_N_ELEMENTS (coefficients));
  g_assert_cmpstr (get_cell (regression, 6, "Term").text, ==, "Two × Three");
  for (guint i = 0; i < G_N_ELEMENTS (coefficients); i++)
    g_assert_cmpfloat_with_epsilon (get_cell (regression, i, "Coefficient").number, coefficients[i], 0.02);

  /* In such a plan an effect's sum of squares is the number of runs times its coefficient squared. */
  g_assert_cmpstr (get_cell (anova, 5, "Source of variation").text, ==, "Two × Three");
  g_assert_cmpfloat_with_epsilon (get_cell (anova, 5, "Sum of squares").number, 80 * 4 * 4, 1e-6);
}

/* Through two points the slope is the difference of their means, with the pooled deviation. */
static void
test_regression_interval (void)
{
  const double student_18 = 2.100922;
  g_autoptr (TzPlan) plan = plan_shop (NULL, "2, 4");
  g_autoptr (TzFindings) findings = run (plan);
  g_autoptr (TzSheet) sheet = tz_study_sheet_new_regression (findings, 0);
  TzEstimate first = findings->points[0].estimates[0], second = findings->points[1].estimates[0];
  double half_width = student_18 * hypot (first.deviation, second.deviation) / sqrt (first.count);

  g_assert_cmpfloat_with_epsilon (get_cell (sheet, 1, "Upper bound, 95 %").number,
                                  (second.mean - first.mean + half_width) / 2, 1e-6);
}

static void
test_runs (void)
{
  g_autoptr (TzPlan) plan = plan_shop (NULL, NULL);
  g_autoptr (TzFindings) findings = run (plan);
  g_autoptr (TzSheet) runs = tz_study_sheet_new_runs (findings);
  g_autoptr (TzSheet) precision = tz_study_sheet_new_precision (findings, 0);
  TzEstimate estimate = findings->points[0].estimates[0];
  const double student_9 = 2.262157;

  g_assert_cmpuint (tz_sheet_count_rows (runs), ==, plan->replications);
  g_assert_cmpfloat (get_cell (runs, 3, "Mean wait (Line)").number, ==, findings->points[0].values[3]);
  g_assert_cmpfloat (get_cell (precision, 0, "Runs needed for ±5 %").number, ==,
                     ceil (pow (student_9 * estimate.deviation / (0.05 * estimate.mean), 2)));
  g_assert_null (tz_study_sheet_new_regression (findings, 0));
}

static void
test_warm_up (void)
{
  const char *crowded[] = { "Tills=500", "Work=1000", NULL };
  const char *overloaded[] = { "Work=20", NULL };
  g_autoptr (TzModel) settling = tz_model_parse (shop, &(TzModelOptions){ .assignments = crowded });
  g_autoptr (TzModel) growing = tz_model_parse (shop, &(TzModelOptions){ .assignments = overloaded });
  g_autoptr (GPtrArray) settling_runs = tz_run_pilots (settling, 1, NULL);
  g_autoptr (GPtrArray) growing_runs = tz_run_pilots (growing, 1, NULL);
  TzWarmUp warm_up = tz_warm_up_suggest ((const TzSeries *const *) settling_runs->pdata, settling_runs->len);
  g_autoptr (TzFigure) marked = tz_warm_up_figure_new (settling_runs);
  g_autoptr (TzFigure) unmarked = tz_warm_up_figure_new (growing_runs);

  /* The storage fills as 1 - exp (-t / 1000). */
  g_assert_true (warm_up.settles);
  g_assert_cmpfloat_with_epsilon (warm_up.time, 4000, 2500);
  g_assert_cmpfloat (tz_figure_get_reset_time (marked), ==, warm_up.time);
  g_assert_cmpfloat (tz_figure_get_reset_time (unmarked), ==, 0);
}

static char *
outline (const TzLab *lab)
{
  g_autoptr (TzPaper) paper = tz_lab_create_paper (lab, NULL);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < paper->pieces->len; i++)
    if (((TzPiece *) paper->pieces->pdata[i])->kind != TZ_PIECE_PARAGRAPH)
      g_string_append_printf (text, "%s|", ((TzPiece *) paper->pieces->pdata[i])->text);

  return g_string_free (text, FALSE);
}

static void
test_document (void)
{
  g_autoptr (TzPlan) plan = plan_shop (NULL, "2, 4");
  g_autoptr (TzFindings) findings = run (plan);
  g_autoptr (TzSimulation) simulation = tz_simulation_new (findings->model, &(TzRunOptions){ 0 });
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autoptr (TzReport) report = NULL;
  g_autofree char *of_study = NULL;
  g_autofree char *of_run = NULL;
  g_autofree char *of_picked = NULL;
  TzLab lab = {
    .model_name = "shop", .text = shop, .model = findings->model, .keys = keys, .study = findings
  };

  lab.parts = TZ_PART_BIT (TZ_PART_THEORY) | TZ_PART_BIT (TZ_PART_STUDY);
  of_study = outline (&lab);
  g_assert_true (g_pattern_match_simple (
      "Results of the study|Plan of the experiment|Mean wait (Line)|Mean wait (Line) against the load|"
      "Mean wait (Line): paired differences from Work = 2|Mean wait (Line): analysis of variance|"
      "Mean wait (Line): regression, R² = 0.???|",
      of_study));

  tz_simulation_run (simulation, G_MAXINT32);
  report = tz_simulation_take_report (simulation);
  lab.run.report = report;
  lab.parts = TZ_PART_BIT (TZ_PART_THEORY);
  of_run = outline (&lab);
  g_assert_cmpstr (of_run, ==, "Comparison with theory|Simulation and theory for M/M/1|");

  plan->theory = g_strdup ("M/D/1");
  plan->theory_parameters[TZ_QUEUEING_INTERVAL] = g_strdup ("10");
  plan->theory_parameters[TZ_QUEUEING_SERVICE] = g_strdup ("Work");
  tz_plan_save (plan, keys);
  of_picked = outline (&lab);
  g_assert_cmpstr (of_picked, ==, "Comparison with theory|Simulation and theory for M/D/1|");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/study-output/table", test_table);
  g_test_add_func ("/study-output/points-without-formula", test_points_without_formula);
  g_test_add_func ("/study-output/comparisons", test_comparisons);
  g_test_add_func ("/study-output/chart", test_chart);
  g_test_add_func ("/study-output/chart-against-load", test_chart_against_load);
  g_test_add_func ("/study-output/chart-of-classes", test_chart_of_classes);
  g_test_add_func ("/study-output/offered-measures", test_offered_measures);
  g_test_add_func ("/study-output/stopped-base", test_stopped_base);
  g_test_add_func ("/study-output/single-run", test_single_run);
  g_test_add_func ("/study-output/no-factors", test_no_factors);
  g_test_add_func ("/study-output/regression", test_regression);
  g_test_add_func ("/study-output/three-factors", test_three_factors);
  g_test_add_func ("/study-output/regression-interval", test_regression_interval);
  g_test_add_func ("/study-output/runs", test_runs);
  g_test_add_func ("/study-output/warm-up", test_warm_up);
  g_test_add_func ("/study-output/document", test_document);

  return g_test_run ();
}
