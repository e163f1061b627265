/* Where each kind of step leads. That stepping changes no figure is tested on every model of tests/engine. */

#include "debug/tz-debugger.h"
#include "scratch.h"

/* Customers come at 10, 20, 30…, and are served from 10 to 35, 35 to 60 and 60 to 85. */
static const char desk[] = "Room STORAGE 50\n"
                           "GENERATE 10\n"
                           "ENTER Room,2\n"
                           "SEIZE Desk\n"
                           "ADVANCE 25\n"
                           "RELEASE Desk\n"
                           "LEAVE Room,2\n"
                           "TERMINATE 1\n"
                           "START 3\n";

/* Both their numbers and their lines. */
enum
{
  GENERATE = 1,
  ENTER,
  SEIZE,
  ADVANCE,
  RELEASE,
};

#define ON(kind, ...) ((TzGoal){ TZ_GOAL_##kind, __VA_ARGS__ })
#define BACK(kind, ...) ((TzGoal){ TZ_GOAL_##kind, .backward = TRUE, __VA_ARGS__ })

static TzDebugger *
load_in (const char *text, TzFolder *folder)
{
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ TZ_DIALECT_WORLD, .folder = folder });

  g_assert_false (model->has_errors);
  return tz_debugger_new (model, TRUE);
}

static TzDebugger *
load (const char *text)
{
  return load_in (text, NULL);
}

static TzRunState
settle (TzDebugger *debugger)
{
  TzRunState state = TZ_RUN_UNFINISHED;

  for (int call = 0; state == TZ_RUN_UNFINISHED; call++)
    {
      g_assert_cmpint (call, <, 1000);
      state = tz_debugger_run (debugger, TZ_RUN_SLICE);
    }

  return state;
}

static TzRunState
go (TzDebugger *debugger, TzGoal goal)
{
  tz_debugger_go (debugger, &goal);
  return settle (debugger);
}

static TzRunState
command (TzDebugger *debugger, const char *text)
{
  g_assert_true (tz_debugger_command (debugger, text));
  return settle (debugger);
}

static TzSituation *
look (TzDebugger *debugger)
{
  return tz_debugger_look (debugger, &(TzFocus){ 0 });
}

/* As "20: 2 tries 3" or "20: clock to 30". */
static void
assert_goes_to (TzDebugger *debugger, TzGoal goal, const char *expected)
{
  TzRunState state = go (debugger, goal);
  g_autoptr (TzSituation) now = look (debugger);
  g_autofree char *found = now->active != NULL
                               ? g_strdup_printf ("%.0f: %d tries %u", now->moment.clock,
                                                  (int) now->active->row.number, now->active->row.next_block)
                               : g_strdup_printf ("%.0f: clock to %.0f", now->moment.clock, now->next_clock);

  g_assert_cmpint (state, ==, TZ_RUN_PAUSED);
  g_assert_cmpstr (found, ==, expected);
}

static void
assert_shows (TzDebugger *debugger, const char *expression, const char *expected)
{
  g_autofree char *text = g_strconcat ("show ", expression, NULL);
  g_autoptr (TzDiagnostic) note = NULL;

  while ((note = tz_debugger_take_note (debugger)) != NULL)
    tz_diagnostic_unref (note);

  g_assert_false (tz_debugger_command (debugger, text));
  note = tz_debugger_take_note (debugger);
  g_assert_cmpstr (note->arguments[0], ==, expected);
}

static void
set_breakpoint (TzDebugger *debugger, guint line, gint64 transaction, const char *condition)
{
  g_autoptr (GArray) breakpoints = tz_breakpoints_new ();
  TzBreakpoint breakpoint = { line, transaction, g_strdup (condition) };

  tz_debugger_set_breakpoints (debugger, g_array_append_val (breakpoints, breakpoint));
}

static void
test_steps (void)
{
  g_autoptr (TzDebugger) debugger = load (desk);
  g_autoptr (TzSituation) now = NULL;

  assert_goes_to (debugger, ON (BLOCK), "0: clock to 10");
  assert_goes_to (debugger, ON (BLOCK), "10: 1 tries 1");
  assert_goes_to (debugger, ON (BLOCK), "10: 1 tries 2");
  assert_goes_to (debugger, ON (MOVE), "10: clock to 20");
  assert_goes_to (debugger, ON (CLOCK), "20: 2 tries 1");
  assert_goes_to (debugger, ON (CLOCK), "30: 3 tries 1");
  assert_goes_to (debugger, ON (TIME, .time = 30), "30: clock to 35");
  assert_goes_to (debugger, ON (TIME, .time = 34), "30: clock to 35");
  assert_goes_to (debugger, ON (MOVE), "35: 1 tries 5");
  assert_goes_to (debugger, ON (MOVE), "35: 2 tries 4");
  assert_goes_to (debugger, ON (BLOCK, .transaction = 2), "60: 2 tries 5");

  assert_goes_to (debugger, BACK (BLOCK, .transaction = 2), "35: 2 tries 4");
  assert_goes_to (debugger, BACK (BLOCK), "35: 1 tries 7");
  assert_goes_to (debugger, BACK (MOVE), "35: 1 tries 5");
  assert_goes_to (debugger, BACK (CLOCK), "30: 3 tries 1");
  assert_goes_to (debugger, ON (TIME, .time = 12), "10: clock to 20");
  assert_goes_to (debugger, BACK (BLOCK, .transaction = 3), "0: clock to 10");

  now = look (debugger);
  g_assert_cmpint (now->pause, ==, TZ_PAUSE_AT_BEGINNING);
}

static void
test_outcome_of_a_step (void)
{
  g_autoptr (TzDebugger) debugger = load (desk);
  g_autoptr (TzSituation) now = NULL;

  set_breakpoint (debugger, SEIZE, 2, NULL);
  assert_goes_to (debugger, ON (BREAKPOINT), "20: 2 tries 3");
  go (debugger, ON (BLOCK));

  now = look (debugger);
  g_assert_cmpint (now->outcome.kind, ==, TZ_EVENT_WAITS);
  g_assert_cmpuint (now->outcome.block, ==, SEIZE);
  g_assert_cmpuint (now->outcome_origin, ==, ENTER);
}

static void
test_breakpoints (void)
{
  g_autoptr (TzDebugger) debugger = load (desk);
  g_autoptr (TzSituation) now = NULL;

  set_breakpoint (debugger, SEIZE, 0, "S$Room >= 6");
  assert_goes_to (debugger, ON (BREAKPOINT), "30: 3 tries 3");
  assert_goes_to (debugger, ON (TIME, .time = 70), "40: 4 tries 3");
  assert_goes_to (debugger, BACK (BREAKPOINT), "30: 3 tries 3");

  set_breakpoint (debugger, RELEASE, 0, "Q$Nowhere");
  assert_goes_to (debugger, ON (BREAKPOINT), "35: 1 tries 5");
  now = look (debugger);
  g_assert_cmpint (now->pause, ==, TZ_PAUSE_AT_BREAKPOINT);
  g_assert_cmpint (now->condition_mistake->message, ==, TZ_MESSAGE_NOT_IN_MODEL);
}

static void
test_far_step_back (void)
{
  g_autoptr (TzDebugger) debugger = load ("GENERATE 1\nTERMINATE 1\nSTART 20000\n");

  g_assert_cmpint (go (debugger, ON (BREAKPOINT)), ==, TZ_RUN_FINISHED);
  assert_goes_to (debugger, BACK (BLOCK), "20000: 20000 tries 2");
  assert_goes_to (debugger, BACK (BLOCK, .transaction = 7), "7: 7 tries 2");
}

/* The replay that finds the moment prints no reports. */
static void
test_back_after_reports (void)
{
  g_autoptr (TzDebugger) debugger = load (
      "GENERATE 1\nASSIGN 1,1\nASSIGN 2,1\nTERMINATE 1\nSTART 1\nREPORT\nSTART 2\n");

  g_assert_cmpint (go (debugger, ON (BREAKPOINT)), ==, TZ_RUN_FINISHED);
  set_breakpoint (debugger, 2, 0, NULL);
  assert_goes_to (debugger, BACK (BREAKPOINT), "3: 3 tries 3");
  assert_goes_to (debugger, BACK (BLOCK), "3: 3 tries 2");
}

static void
test_end_is_known_at_the_last_block (void)
{
  g_autoptr (TzDebugger) debugger = load ("GENERATE 480\nSAVEVALUE 1,1\nTERMINATE 1\nSTART 2\n");

  for (int step = 0; step < 8; step++)
    {
      g_assert_cmpint (go (debugger, ON (BLOCK)), ==, TZ_RUN_PAUSED);
      g_assert_cmpfloat (tz_simulation_get_progress (tz_debugger_get_simulation (debugger)).end_time, ==,
                         960);
    }
}

static void
test_back_from_a_stop (void)
{
  g_autoptr (TzDebugger) debugger = load ("GENERATE 5\nQUEUE 1\nDEPART 1,XN1\nTERMINATE 1\nSTART 9\n");

  g_assert_cmpint (go (debugger, ON (BREAKPOINT)), ==, TZ_RUN_STOPPED);
  assert_shows (debugger, "Q1", "1");
  assert_goes_to (debugger, BACK (BLOCK), "10: 2 tries 3");
  assert_goes_to (debugger, BACK (BLOCK), "10: 2 tries 2");
  assert_shows (debugger, "Q1", "0");
  g_assert_cmpint (go (debugger, ON (BREAKPOINT)), ==, TZ_RUN_STOPPED);
}

static void
test_pause_in_a_loop (void)
{
  g_autoptr (TzDebugger) debugger = load ("PROCEDURE Spin() BEGIN\nWHILE (1) DO Turns = 1;\nRETURN 1;\nEND;\n"
                                          "GENERATE 1\nADVANCE (Spin())\nTERMINATE 1\nSTART 1\n");

  g_assert_cmpint (tz_debugger_run (debugger, TZ_RUN_SLICE), ==, TZ_RUN_UNFINISHED);
  tz_debugger_pause (debugger);
  g_assert_cmpint (settle (debugger), ==, TZ_RUN_PAUSED);
  assert_goes_to (debugger, BACK (BLOCK), "1: 1 tries 2");
}

static void
test_biography (void)
{
  static const TzIncident expected[] = {
    { TZ_EVENT_ENTERS, .moment.clock = 20, .block = GENERATE },
    { TZ_EVENT_ENTERS, .moment.clock = 20, .block = ENTER },
    { TZ_EVENT_WAITS, .moment.clock = 20, .block = SEIZE },
    { TZ_EVENT_ENTERS, .moment.clock = 35, .block = SEIZE },
    { TZ_EVENT_ENTERS, .moment.clock = 35, .block = ADVANCE },
  };
  g_autoptr (TzDebugger) debugger = load (desk);
  g_autoptr (TzSituation) now = NULL;
  const TzIncident *incidents;
  const TzMention *held;

  go (debugger, ON (TIME, .time = 50));
  now = tz_debugger_look (debugger, &(TzFocus){ .follows = TRUE, .transaction = 2 });

  g_assert_cmpuint (now->biography->incidents->len, ==, G_N_ELEMENTS (expected));
  incidents = &g_array_index (now->biography->incidents, TzIncident, 0);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_assert_cmpint (incidents[i].kind, ==, expected[i].kind);
      g_assert_cmpuint (incidents[i].block, ==, expected[i].block);
      g_assert_cmpfloat (incidents[i].moment.clock, ==, expected[i].moment.clock);
    }

  held = &g_array_index (now->biography->storages, TzMention, 0);
  g_assert_cmpstr (held->name, ==, "ROOM");
  g_assert_cmpfloat (held->value.number, ==, 2);
  assert_goes_to (debugger, ON (MOMENT, .moment = incidents[2].moment), "20: 2 tries 3");
}

static guint
take_reports (TzDebugger *debugger)
{
  guint n_reports = 0;

  for (TzReport *report; (report = tz_debugger_take_report (debugger)) != NULL; n_reports++)
    tz_report_unref (report);

  return n_reports;
}

static void
test_commands_are_replayed (void)
{
  g_autoptr (TzDebugger) debugger = load (desk);

  go (debugger, ON (TIME, .time = 20));
  g_assert_cmpint (command (debugger, "SAVEVALUE 1+,5"), ==, TZ_RUN_PAUSED);
  go (debugger, ON (BREAKPOINT));
  g_assert_cmpint (command (debugger, "START 1"), ==, TZ_RUN_FINISHED);
  g_assert_cmpuint (take_reports (debugger), ==, 2);

  go (debugger, ON (TIME, .time = 15));
  assert_shows (debugger, "X1", "0");
  go (debugger, ON (BREAKPOINT));
  assert_shows (debugger, "X1", "5");
  assert_shows (debugger, "AC1", "110");
  g_assert_cmpuint (take_reports (debugger), ==, 0);

  /* A command in the past makes another future. */
  go (debugger, ON (TIME, .time = 15));
  command (debugger, "SAVEVALUE 1+,7");
  g_assert_cmpuint (tz_debugger_count_reports (debugger), ==, 0);
  go (debugger, ON (BREAKPOINT));
  assert_shows (debugger, "X1", "7");
  assert_shows (debugger, "AC1", "85");
  g_assert_cmpuint (take_reports (debugger), ==, 1);
}

static void
test_world_commands (void)
{
  g_autoptr (TzDebugger) debugger = load (desk);

  go (debugger, ON (BLOCK));
  g_assert_cmpint (command (debugger, "STEP 3"), ==, TZ_RUN_PAUSED);
  assert_shows (debugger, "F$Desk", "1");

  command (debugger, "STOP 2,5");
  g_assert_cmpint (command (debugger, "CONTINUE"), ==, TZ_RUN_PAUSED);
  assert_shows (debugger, "AC1", "60");
  g_assert_cmpint (command (debugger, "CONTINUE"), ==, TZ_RUN_FINISHED);
  assert_shows (debugger, "AC1", "85");
}

static void
test_files_are_written_once (void)
{
  static const char counter[] =
      "GENERATE 1\nOPEN \"count.txt\"\nREAD 1\nSAVEVALUE Seen,(P1+0)\nSEEK 1\n"
      "WRITE (P1+1),,,OFF\nCLOSE\nOPEN \"log.txt\",2\nWRITE AC1,2\nTERMINATE 1\nSTART 2\n";
  g_autoptr (GFile) count = scratch_write ("count.txt", BYTES ("5\n"));
  g_autoptr (GFile) log = scratch_file ("log.txt");
  g_autoptr (GFile) directory = g_file_get_parent (count);
  g_autoptr (TzFolder) folder = tz_folder_new (directory);
  g_autoptr (TzDebugger) debugger = load_in (counter, folder);

  go (debugger, ON (TIME, .time = 1));
  go (debugger, ON (MOMENT));
  go (debugger, ON (BREAKPOINT));
  scratch_assert_holds (count, BYTES ("7\n"));
  g_assert_true (g_file_delete (count, NULL, NULL));
  g_assert_true (g_file_delete (log, NULL, NULL));

  go (debugger, ON (MOMENT));
  g_assert_cmpint (go (debugger, ON (BREAKPOINT)), ==, TZ_RUN_FINISHED);
  assert_shows (debugger, "X$Seen", "6");
  g_assert_false (g_file_query_exists (count, NULL));
  g_assert_false (g_file_query_exists (log, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/debugger/steps", test_steps);
  g_test_add_func ("/debugger/outcome-of-a-step", test_outcome_of_a_step);
  g_test_add_func ("/debugger/breakpoints", test_breakpoints);
  g_test_add_func ("/debugger/far-step-back", test_far_step_back);
  g_test_add_func ("/debugger/back-after-reports", test_back_after_reports);
  g_test_add_func ("/debugger/end-is-known-at-the-last-block", test_end_is_known_at_the_last_block);
  g_test_add_func ("/debugger/back-from-a-stop", test_back_from_a_stop);
  g_test_add_func ("/debugger/pause-in-a-loop", test_pause_in_a_loop);
  g_test_add_func ("/debugger/biography", test_biography);
  g_test_add_func ("/debugger/commands-are-replayed", test_commands_are_replayed);
  g_test_add_func ("/debugger/world-commands", test_world_commands);
  g_test_add_func ("/debugger/files-are-written-once", test_files_are_written_once);

  return scratch_run_tests ();
}
