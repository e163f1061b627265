/* Meanings, formulas and origins. */

#include "insight/tz-explanation.h"
#include "insight/tz-origin.h"
#include "outcome.h"

/* Customers come at 10, 20, … and are served for 15: the waits are 0, 5, 10, … */
#define SHOP(commands)                                                                                       \
  "Hall STORAGE 8\nStay TABLE M1,15,5,4\n GENERATE 10\n ENTER Hall\n QUEUE Line\n SEIZE Joe\n DEPART Line\n" \
  " ADVANCE 15\n RELEASE Joe\n LEAVE Hall\n TABULATE Stay\n TERMINATE\n GENERATE 29\n TERMINATE 1\n" commands

static void
check_formula (const Outcome *outcome, TzSectionKind section, const char *name, const char *key,
               const char *expected)
{
  g_autofree char *formula = tz_row_derive (outcome_get_row (outcome, section, name),
                                            tz_section_find_column (section, key), outcome->model);

  g_assert_cmpstr (formula, ==, expected);
}

static void
test_meanings (void)
{
  for (TzSectionKind section = 0; section < TZ_N_SECTIONS; section++)
    for (guint column = 0; column < tz_section_get (section)->n_columns; column++)
      g_assert_true (g_str_has_suffix (tz_column_explain (section, column), "."));

  g_assert_nonnull (strstr (
      tz_column_explain (TZ_SECTION_FACILITIES, tz_section_find_column (TZ_SECTION_FACILITIES, "owner")),
      "not the number of arrivals"));
  g_assert_nonnull (strstr (
      tz_column_explain (TZ_SECTION_QUEUES, tz_section_find_column (TZ_SECTION_QUEUES, "zero_entries")),
      "did not wait"));
}

/* By 58, five have come and waited 0, 5, 10, 15 and 8; three have left after 15, 20 and 25. */
static void
test_formulas (void)
{
  g_auto (Outcome) run = outcome_of (SHOP (" START 2\n"), 0);

  check_formula (&run, TZ_SECTION_FACILITIES, "JOE", "utilization",
                 "UTIL. = busy time ÷ run time = 48 ÷ 58 = 0.828");
  check_formula (&run, TZ_SECTION_FACILITIES, "JOE", "mean_time",
                 "AVE. TIME = busy time ÷ ENTRIES = 48 ÷ 4 = 12.000");
  check_formula (&run, TZ_SECTION_FACILITIES, "JOE", "owner", NULL);
  check_formula (&run, TZ_SECTION_QUEUES, "LINE", "mean_content",
                 "AVE.CONT. = total wait ÷ run time = 38 ÷ 58 = 0.655");
  check_formula (&run, TZ_SECTION_QUEUES, "LINE", "mean_time",
                 "AVE.TIME = total wait ÷ ENTRY = 38 ÷ 5 = 7.600");
  check_formula (&run, TZ_SECTION_QUEUES, "LINE", "mean_nonzero_time",
                 "AVE.(-0) = total wait ÷ (ENTRY − ENTRY(0)) = 38 ÷ 4 = 9.500");
  check_formula (&run, TZ_SECTION_STORAGES, "HALL", "mean_content",
                 "AVE.C. = busy time of all units ÷ run time = 86 ÷ 58 = 1.483");
  check_formula (&run, TZ_SECTION_STORAGES, "HALL", "utilization",
                 "UTIL. = AVE.C. ÷ CAP. = 1.483 ÷ 8 = 0.185");
  check_formula (&run, TZ_SECTION_STORAGES, "HALL", "remaining", "REM. = CAP. − units in use = 8 − 2 = 6");
  check_formula (&run, TZ_SECTION_TABLES, "STAY", "mean",
                 "MEAN = sum of the values ÷ their number = 60 ÷ 3 = 20.000");
  check_formula (&run, TZ_SECTION_TABLES, "STAY", "deviation",
                 "STD.DEV. = √(Σ(x − MEAN)² ÷ (n − 1)) = √(50 ÷ 2) = 5.000");
  check_formula (&run, TZ_SECTION_TABLE_CLASSES, "STAY", "cumulative_percent",
                 "CUM.% = 100 × frequencies up to here ÷ all frequencies = 100 × 1 ÷ 3 = 33.33");
}

static void
test_reset (void)
{
  g_auto (Outcome) run = outcome_of (SHOP (" START 1,NP\n RESET\n START 1\n"), 0);
  g_auto (Outcome) spared = outcome_of (
      "* tranzakt: dialect=classic\n" SHOP (" START 1,NP\n RESET F$Joe,S$Hall\n START 1\n"), 0);

  check_formula (&run, TZ_SECTION_FACILITIES, "JOE", "utilization",
                 "UTIL. = busy time ÷ time since RESET = 29 ÷ 29 = 1.000");
  check_formula (&run, TZ_SECTION_FACILITIES, "JOE", "mean_time",
                 "AVE. TIME = busy time ÷ ENTRIES = 29 ÷ 3 = 9.667");
  check_formula (&run, TZ_SECTION_STORAGES, "HALL", "mean_content",
                 "AVE.C. = busy time of all units ÷ time since RESET = 62 ÷ 29 = 2.138");

  check_formula (&spared, TZ_SECTION_FACILITIES, "JOE", "utilization",
                 "UTIL. = busy time ÷ run time = 48 ÷ 58 = 0.828");
  check_formula (&spared, TZ_SECTION_STORAGES, "HALL", "mean_content",
                 "AVE.C. = busy time of all units ÷ run time = 86 ÷ 58 = 1.483");
  check_formula (&spared, TZ_SECTION_QUEUES, "LINE", "mean_content",
                 "AVE.CONT. = total wait ÷ time since RESET = 33 ÷ 29 = 1.138");
}

static void
test_unknown_terms (void)
{
  g_auto (Outcome) run = outcome_of (
      "Ages TABLE AC1,0,1,5\n GENERATE 1\n QUEUE Line\n DEPART Line\n TABULATE Ages,3\n TERMINATE 1\n START 4\n",
      0);

  check_formula (&run, TZ_SECTION_QUEUES, "LINE", "mean_nonzero_time", NULL);
  check_formula (&run, TZ_SECTION_TABLES, "AGES", "mean", NULL);
}

/* From 1; 0 for none. */
static guint
find_line (const Outcome *outcome, TzRow row)
{
  const TzStatement *origin = tz_row_find_origin (row, outcome->model);

  return origin != NULL ? origin->span.start.line + 1 : 0;
}

static void
test_origins (void)
{
  g_auto (Outcome) run = outcome_of (SHOP (" START 2\n"), 0);
  g_auto (Outcome) picked = outcome_of (
      " GENERATE 5\n ASSIGN 1,7\n QUEUE P1\n SEIZE 7,Q\n RELEASE 7\n SAVEVALUE P1,1\n SAVEVALUE (P1+1),1\n LOGIC S P1\n TERMINATE 1\n START 1\n",
      0);

  g_assert_cmpuint (find_line (&run, outcome_get_row (&run, TZ_SECTION_STORAGES, "HALL")), ==, 1);
  g_assert_cmpuint (find_line (&run, outcome_get_row (&run, TZ_SECTION_TABLE_CLASSES, "STAY")), ==, 2);
  g_assert_cmpuint (find_line (&run, outcome_get_row (&run, TZ_SECTION_QUEUES, "LINE")), ==, 5);
  g_assert_cmpuint (find_line (&run, outcome_get_row (&run, TZ_SECTION_FACILITIES, "JOE")), ==, 6);
  g_assert_cmpuint (find_line (&run, outcome_get_row (&run, TZ_SECTION_NAMES, "JOE")), ==, 6);
  g_assert_cmpuint (find_line (&run, (TzRow){ run.report, TZ_SECTION_BLOCKS, 5 }), ==, 8);
  g_assert_cmpuint (find_line (&run, (TzRow){ run.report, TZ_SECTION_FEC, 0 }), ==, 3);
  g_assert_cmpuint (find_line (&run, (TzRow){ run.report, TZ_SECTION_SUMMARY, 0 }), ==, 0);

  g_assert_cmpuint (find_line (&picked, outcome_get_row (&picked, TZ_SECTION_QUEUES, "7")), ==, 4);
  g_assert_cmpuint (find_line (&picked, outcome_get_row (&picked, TZ_SECTION_LOGIC_SWITCHES, "7")), ==, 8);
  g_assert_cmpuint (find_line (&picked, outcome_get_row (&picked, TZ_SECTION_SAVEVALUES, "8")), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explanations/meanings", test_meanings);
  g_test_add_func ("/explanations/formulas", test_formulas);
  g_test_add_func ("/explanations/reset", test_reset);
  g_test_add_func ("/explanations/unknown-terms", test_unknown_terms);
  g_test_add_func ("/explanations/origins", test_origins);

  return g_test_run ();
}
