/* A loop in which the clock stands still must end at the limit soon, however much one turn takes.
 *
 * The tests see that each kind of slow work counts for its cost. With -m perf each loop runs to the limit
 * instead, and its time is printed. */

#include "engine/tz-inspection.h"
#include "lang/tz-limits.h"
#include "scratch.h"

#include <time.h>

enum
{
  LOOP_STEPS = 1000000,
  N_REPEATS = 500,
};

typedef struct
{
  const char *name;
  /* Here and in `turn`, what is in brackets comes N_REPEATS times, with # as the count. */
  const char *setup;
  /* PLUS statements, or blocks if they begin with a blank. */
  const char *turn;
  /* The fewest steps that are fair for a turn. */
  gint64 least_steps;
} Loop;

#define LONG_TEXT "Long EQU (Copies(\"x\",900000))\n"
#define GRID "Grid MATRIX ,1000,1000\n"
#define ONE_TICK "GENERATE 1\nTERMINATE 1\nSTART 1,NP\n"
#define SAVEVALUES(value) "GENERATE ,,,50000\nSAVEVALUE XN1," value "\nTERMINATE\n" ONE_TICK
#define CROWD(blocks) "GENERATE ,,,20000\n" blocks "\nADVANCE 9\nTERMINATE\n"

static const Loop loops[] = {
  { "nothing", "", "Other = 1;", 1 },
  { "long-code", "", "[Other = Other + 1;]", 50 },
  { "skipped-code", "", "[IF (0) THEN Other = 1+2+3+4+5+6+7+8+9+1+2+3+4+5+6+7+8+9;]", 20 },
  { "many-locals", "PROCEDURE Big() BEGIN TEMPORARY Only[,Local#]; RETURN 1; END;\n", "Big();", 10 },
  { "powers", "", "[Other = Sin(Turns) ^ 2;]", 400 },
  { "huge-remainder", "", "Other = 1e308 @ 3;", 20 },
  { "binomial", "", "Other = Binomial(1,10000,0.5);", 500 },
  { "binomial-quantile", "", "Other = Binomial(1,1e12,0.5);", 100 },
  { "poisson-quantile", "", "Other = Poisson(1,1e11);", 100 },
  { "negative-binomial", "", "Other = NegBinom(1,1000,0.5);", 200 },
  { "gamma-ratio", "", "[Other = Beta(1,0,1,0.5,7);]", 1000 },
  { "numbers-as-text", "", "Other = PolyCatenate(0.1[,#.37]);", 1000 },
  { "catenate", LONG_TEXT, "Other = Catenate(Long,\"y\");", 5000 },
  { "catenate-digits", "Long EQU (Copies(\"1\",900000))\n", "Other = Catenate(Long,\"1\");", 5000 },
  { "copies", "", "Other = Copies(\"x\",900000);", 100000 },
  { "uppercase", "Long EQU (Copies(\"ї\",400000))\n", "Other = Uppercase(Long);", 100000 },
  { "anova", "Grid MATRIX ,100,100,2\nINITIAL Grid,1\n", "ANOVA(Grid,3,2);", 100000 },
  { "write", LONG_TEXT "Other EQU (Open(1,\"\"))\n", "Seek(1,1); Write(1,Long);", 5000 },
  { "reopen", LONG_TEXT, "Open(1,\"out.txt\"); IF (Turns < 9) THEN Write(1,Long); Close(1);", 200000 },

  { "command", "", "DoCommand(\"Other EQU 1\");", 100 },
  { "show", LONG_TEXT, "DoCommand(\"SHOW Long\");", 5000 },
  { "show-literal", LONG_TEXT "Quote EQU \"\"\"\"\n", "DoCommand(PolyCatenate(\"SHOW \",Quote,Long,Quote));",
    500000 },
  { "long-command", "", "DoCommand(\"SHOW (0[+Q#])\");", 2000 },
  { "include", "", "DoCommand(\"INCLUDE \"\"comment.txt\"\"\");", 100000 },
  { "initial", GRID, "DoCommand(\"INITIAL Grid,1\");", 100000 },
  { "define-matrix", "", "DoCommand(\"Grid MATRIX ,1000,1000\");", 100000 },
  { "clear-cells", GRID, "DoCommand(\"CLEAR\");", 100000 },
  { "clear-entities", SAVEVALUES ("1"), "DoCommand(\"CLEAR\");", 100000 },
  { "reset", SAVEVALUES ("1"), "DoCommand(\"RESET\");", 100000 },
  { "start", "GENERATE 0\nTERMINATE 1\n[ADVANCE 1\n]", "DoCommand(\"START 1,NP\");", 500 },
  { "report", SAVEVALUES ("1"), "DoCommand(\"REPORT\");", 1000000 },
  { "report-of-strings", LONG_TEXT SAVEVALUES ("Long"), "DoCommand(\"REPORT\");", 1000000 },
  { "start-among-strings", LONG_TEXT SAVEVALUES ("Long") "GENERATE ,,2,1\nAgain SPLIT 1,Again\nTERMINATE 1\n",
    "DoCommand(\"START 1\");", 1000000 },
  { "report-of-cells", "Grid MATRIX ,4000,4000\n", "DoCommand(\"REPORT\");", 1000000 },
  { "report-of-a-crowd", CROWD ("") ONE_TICK, "DoCommand(\"REPORT\");", 500000 },

  { "long-operand", "", " SAVEVALUE 1,(0[+Q#])\n", 50 },
  { "drawn-operand", "", " TEST G (Binomial(1,10000,0.5)),0\n", 500 },
  { "drawn-gamma", "", " BUFFER\n[TEST G (Beta(1,0,1,0.5,7)),-1\n]", 1000 },
  { "fractions", "", " JOIN Seen,((X$Turns@1000000)/1e6)\n", 3 },
  { "far-numbers", "", " LOGIC S (4294967296*(X$Turns@500000+1))\n", 3 },
  { "tracing", "", " TRACE\n UNTRACE\n", 3 },
  { "many-groups", "", " JOIN (X$Turns@5000+1)\n", 200 },
  { "many-queues", "", " QUEUE (X$Turns@5000+1)\n", 200 },
  { "many-parameters", "", " ASSIGN (900000-X$Turns@800000),1\n", 200 },
  { "split-parameters", "", " ASSIGN (X$Turns@5000+1),1\n SPLIT 1,Done\n BUFFER\n", 200 },
  { "many-priorities", CROWD ("ADVANCE 2\nPRIORITY (-XN1),BU"), " PRIORITY 1,BU\n", 1000 },
  { "many-waiters", CROWD ("SEIZE Desk"), " FUNAVAIL Desk,CO,,,,,CO\n FAVAIL Desk\n", 10000 },
  { "many-ties", "GENERATE ,,,3000\nRest ADVANCE 9\nTERMINATE\n",
    " DISPLACE (X$Turns@2900+10),Rest\n BUFFER\n", 100 },
  { "many-tables", "[Waits# QTABLE Line,0,1,2\n]", " QUEUE Line\n DEPART Line\n", 100 },
};

static void
append_expanded (GString *text, const char *pattern)
{
  g_auto (GStrv) parts = g_strsplit_set (pattern, "[]", -1);

  for (guint i = 0; parts[i] != NULL; i++)
    for (guint number = 1; number <= (i % 2 == 1 ? N_REPEATS : 1); number++)
      for (const char *next = parts[i]; *next != '\0'; next++)
        if (*next == '#')
          g_string_append_printf (text, "%u", number);
        else
          g_string_append_c (text, *next);
}

/* The loop comes first, and begins once all else is set up. */
static char *
write_model (const Loop *loop)
{
  gboolean is_of_blocks = loop->turn[0] == ' ';
  GString *text = g_string_new (is_of_blocks ? "GENERATE ,,2,1\nAgain SAVEVALUE Turns+,1\n"
                                             : "EXPERIMENT Spin() WHILE (1) DO BEGIN Turns = Turns + 1; ");

  append_expanded (text, loop->turn);
  g_string_append (text,
                   is_of_blocks ? "TRANSFER ,Again\nDone TERMINATE\n" : " END;\nTurns EQU 0\nOther EQU 0\n");
  append_expanded (text, loop->setup);
  g_string_append (text, is_of_blocks ? "START 1\n" : "CONDUCT Spin()\n");

  return g_string_free (text, FALSE);
}

static TzSimulation *
load (const char *text)
{
  g_autofree char *comment = g_strnfill (100000, '*');
  g_autoptr (GFile) included = scratch_write ("comment.txt", comment, strlen (comment));
  g_autoptr (GFile) directory = g_file_get_parent (included);
  g_autoptr (TzFolder) folder = tz_folder_new (directory);
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ TZ_DIALECT_WORLD, .folder = folder });

  if (model->has_errors)
    g_error ("%s", tz_diagnostic_describe (tz_model_find_first_error (model)));

  return tz_simulation_new (model, &(TzRunOptions){ .record_series = TRUE });
}

static TzRunState
run (TzSimulation *simulation, gint64 budget)
{
  TzRunState state = tz_simulation_run (simulation, budget);
  TzReport *report;

  while ((report = tz_simulation_take_report (simulation)) != NULL)
    tz_report_unref (report);

  return state;
}

static TzRunState
run_to_end (TzSimulation *simulation)
{
  TzRunState state = TZ_RUN_UNFINISHED;

  for (gint64 steps = 0; state == TZ_RUN_UNFINISHED; steps += TZ_RUN_SLICE)
    {
      g_assert_cmpint (steps, <, (gint64) 4 * TZ_LIMIT_STEPS_AT_ONE_TIME);
      state = run (simulation, TZ_RUN_SLICE);
    }

  return state;
}

/* Lines count from 1. */
static void
assert_ends_at_limit (TzSimulation *simulation, guint first_line, guint last_line)
{
  const TzDiagnostic *stop;

  g_assert_cmpint (run_to_end (simulation), ==, TZ_RUN_STOPPED);
  stop = tz_simulation_get_stop (simulation);
  g_assert_cmpint (stop->message, ==, TZ_MESSAGE_CLOCK_STANDS);
  g_assert_cmpuint (stop->span.start.line + 1, >=, first_line);
  g_assert_cmpuint (stop->span.start.line + 1, <=, last_line);
  g_assert_cmpuint (stop->span.end.column, >, 0);
}

static double
count_turns (TzSimulation *simulation, const Loop *loop)
{
  TzWatch *turns = tz_simulation_watch (simulation, loop->turn[0] == ' ' ? "X$Turns" : "Turns", NULL);
  TzCell value;

  return tz_watch_evaluate (turns, &value, NULL) ? value.number : 0;
}

static void
test_cost (gconstpointer data)
{
  const Loop *loop = data;
  g_autofree char *text = write_model (loop);
  g_autoptr (TzSimulation) simulation = load (text);
  double n_turns;

  while ((n_turns = count_turns (simulation, loop)) == 0)
    g_assert_cmpint (run (simulation, TZ_RUN_SLICE), ==, TZ_RUN_UNFINISHED);

  g_assert_cmpint (run (simulation, LOOP_STEPS), ==, TZ_RUN_UNFINISHED);
  g_assert_cmpfloat (count_turns (simulation, loop) - n_turns, <=,
                     1 + (double) LOOP_STEPS / (double) loop->least_steps);
}

static void
time_loop (gconstpointer data)
{
  const Loop *loop = data;
  g_autofree char *text = write_model (loop);
  g_autoptr (TzSimulation) simulation = load (text);
  clock_t start = clock ();

  g_assert_cmpint (run_to_end (simulation), ==, TZ_RUN_STOPPED);
  g_assert_cmpstr (tz_diagnostic_get_code (tz_simulation_get_stop (simulation)), ==, "limit");
  g_print ("%-20s %5.1f s\n", loop->name, (double) (clock () - start) / CLOCKS_PER_SEC);
}

/* Opening a stream counts as a whole slice, and one with no file takes no time. So these tests are quick. */
#define SLICE "OPEN \"\"\n"
#define TRIAL "GENERATE 0\n" SLICE "TERMINATE 1\n"

static void
test_place_in_procedure (void)
{
  g_autoptr (TzSimulation) simulation = load (
      "EXPERIMENT Spin() BEGIN\nOther = 0;\nWHILE (1) DO\n"
      "DoCommand(\"SHOW (Open(1,\"\"\"\"))\");\nEND;\nCONDUCT Spin()\n");

  assert_ends_at_limit (simulation, 3, 4);
}

static void
test_loops_of_starts (void)
{
  g_autoptr (TzSimulation) called = load (
      TRIAL "EXPERIMENT Spin() WHILE (1) DO DoCommand(\"START 900,NP\");\nCONDUCT Spin()\n");
  g_autoptr (TzSimulation) repeated = load ("SIMULATE 1e9\n" TRIAL "START 900,NP\n");

  assert_ends_at_limit (called, 1, 4);
  assert_ends_at_limit (repeated, 1, 5);
}

static void
test_countdown (void)
{
  g_autoptr (TzSimulation) ending = load (TRIAL "START 25000\n");
  g_autoptr (TzSimulation) endless = load (TRIAL "START 1e15\n");

  g_assert_cmpint (run_to_end (ending), ==, TZ_RUN_FINISHED);
  assert_ends_at_limit (endless, 1, 3);
}

/* Nearly all its steps are taken at time 5. */
static void
test_clock_that_comes_back (void)
{
  g_autoptr (TzSimulation) simulation = load ("GENERATE 5\n" SLICE
                                              "TERMINATE 1\nSIMULATE 15000\nSTART 1,NP\n");

  g_assert_cmpint (run_to_end (simulation), ==, TZ_RUN_FINISHED);
}

static void
test_report_of_shared_strings (void)
{
  g_autoptr (TzSimulation) simulation = load (LONG_TEXT SAVEVALUES ("Long"));
  g_autoptr (TzReport) report = NULL;
  guint column = tz_section_find_column (TZ_SECTION_SAVEVALUES, "value");

  g_assert_cmpint (run_to_end (simulation), ==, TZ_RUN_FINISHED);
  report = tz_simulation_snapshot (simulation, FALSE);
  g_assert_cmpuint (strlen (tz_report_get_row (report, TZ_SECTION_SAVEVALUES, 0)[column].text), ==, 900000);
  g_assert_cmpstr (tz_report_get_row (report, TZ_SECTION_SAVEVALUES, 49999)[column].text, ==, "…");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (loops); i++)
    {
      g_autofree char *path = g_strconcat ("/endless/loops/", loops[i].name, NULL);

      g_test_add_data_func (path, &loops[i], g_test_perf () ? time_loop : test_cost);
    }
  g_test_add_func ("/endless/place-in-procedure", test_place_in_procedure);
  g_test_add_func ("/endless/loops-of-starts", test_loops_of_starts);
  g_test_add_func ("/endless/countdown", test_countdown);
  g_test_add_func ("/endless/clock-that-comes-back", test_clock_that_comes_back);
  g_test_add_func ("/endless/report-of-shared-strings", test_report_of_shared_strings);

  return scratch_run_tests ();
}
