#include "engine/tz-inspection.h"
#include "export/tz-export.h"
#include "scratch.h"

#define ALL_EVENTS ((TzEventKind) (2 * TZ_EVENT_CLEARED - 1))

/* Customers come at 10, 20, 30…, and each needs the desk for 15. */
static const char desk[] = "GENERATE 10\n"
                           "ASSIGN Kind,7\n"
                           "QUEUE Line\n"
                           "SEIZE Desk\n"
                           "DEPART Line\n"
                           "ADVANCE 15\n"
                           "RELEASE Desk\n"
                           "TERMINATE\n"
                           "GENERATE 64\n"
                           "TERMINATE 1\n"
                           "START 1\n";

static TzSimulation *
load_with (const char *text, TzModelOptions model_options, TzRunOptions options)
{
  g_autoptr (TzModel) model = tz_model_parse (text, &model_options);

  g_assert_false (model->has_errors);
  return tz_simulation_new (model, &options);
}

static TzSimulation *
load (const char *text)
{
  return load_with (text, (TzModelOptions){ 0 }, (TzRunOptions){ 0 });
}

static void
run_until (TzSimulation *simulation, TzRunState wanted)
{
  g_assert_cmpint (tz_simulation_run (simulation, G_MAXINT64), ==, wanted);
}

static double
look (TzSimulation *simulation, const char *expression)
{
  TzCell value;

  g_assert_true (tz_watch_evaluate (tz_simulation_watch (simulation, expression, NULL), &value, NULL));
  return value.number;
}

static char *
print (TzSimulation *simulation)
{
  g_autoptr (TzReport) report = tz_simulation_snapshot (simulation, TRUE);

  return tz_export_text (report, "model", 1);
}

static gboolean
pause_past (const TzEvent *event, gpointer time)
{
  return event->next_clock > GPOINTER_TO_INT (time);
}

static void
run_to_time (TzSimulation *simulation, int time)
{
  tz_simulation_set_probe (simulation, TZ_EVENT_CLOCK, pause_past, GINT_TO_POINTER (time));
  run_until (simulation, TZ_RUN_PAUSED);
  tz_simulation_set_probe (simulation, 0, NULL, NULL);
}

static gboolean
log_second (const TzEvent *event, gpointer log)
{
  if (event->transaction == 3 && event->entity_class == TZ_CLASS_FACILITY)
    g_string_append_printf (log, "%s %s %d;",
                            event->kind == TZ_EVENT_WAITS ? "waits" : tz_verbs[event->verb].name,
                            event->entity, (int) event->moment.clock);
  return FALSE;
}

static void
test_events (void)
{
  g_autoptr (TzSimulation) simulation = load (desk);
  g_autoptr (GString) log = g_string_new (NULL);

  tz_simulation_set_probe (simulation, TZ_EVENT_ENTERS | TZ_EVENT_WAITS, log_second, log);
  run_until (simulation, TZ_RUN_FINISHED);
  g_assert_cmpstr (log->str, ==, "waits DESK 20;SEIZE DESK 25;RELEASE DESK 40;");
}

static void
test_views (void)
{
  g_autoptr (TzSimulation) simulation = load (desk);
  g_autoptr (GArray) waiting = NULL;
  g_autoptr (TzTransactionView) view = NULL;

  run_to_time (simulation, 21);
  waiting = tz_simulation_list_transactions (simulation, TZ_LISTING_WAITING);
  g_assert_cmpuint (waiting->len, ==, 1);

  view = tz_simulation_view_transaction (simulation, g_array_index (waiting, TzTransactionRow, 0).number);
  g_assert_cmpint (view->row.where, ==, TZ_WHERE_DELAYED);
  g_assert_cmpuint (view->row.block, ==, 3);
  g_assert_cmpstr (g_array_index (view->held, TzMention, 0).name, ==, "LINE");
  g_assert_cmpstr (g_array_index (view->awaited, TzMention, 0).name, ==, "DESK");
  g_assert_cmpfloat (g_array_index (view->awaited, TzMention, 0).value.number, ==, 1);
  g_assert_cmpfloat (g_array_index (view->parameters, TzMention, 0).value.number, ==, 7);
}

static void
test_watches_only_look (void)
{
  static const char *const refused[] = { "RN1", "Exponential(1,0,1)", "Open(1,\"a\")",
                                         "DoCommand(\"CLEAR\")" };
  g_autoptr (TzSimulation) simulation = load (desk);
  g_autoptr (TzDiagnostic) unknown = NULL;

  g_assert_cmpfloat (look (simulation, "Q$Line + Q5"), ==, 0);
  run_to_time (simulation, 21);
  g_assert_cmpfloat (look (simulation, "Q$Line + 10 # F$Desk"), ==, 11);

  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (TzDiagnostic) mistake = NULL;
      TzCell value;

      g_assert_false (
          tz_watch_evaluate (tz_simulation_watch (simulation, refused[i], NULL), &value, &mistake));
      g_assert_cmpstr (tz_diagnostic_get_code (mistake), ==, "only-looks");
    }

  g_assert_null (tz_simulation_watch (simulation, "1+Q$Lime", &unknown));
  g_assert_cmpuint (unknown->span.start.column, ==, 4);
  g_assert_null (tz_simulation_watch (simulation, "", NULL));
  run_until (simulation, TZ_RUN_FINISHED);
}

static void
test_recorded_watch (void)
{
  g_autoptr (TzSimulation) simulation = load (desk);
  g_autoptr (TzReport) report = NULL;

  tz_watch_record (tz_simulation_watch (simulation, "2#Q$Line", NULL));
  run_until (simulation, TZ_RUN_FINISHED);
  report = tz_simulation_take_report (simulation);
  g_assert_cmpfloat_with_epsilon (
      tz_series_get_mean (tz_report_find_series (report, TZ_SERIES_EXPRESSION, "2#Q$Line"), 0),
      2 * look (simulation, "QA$Line"), 1e-12);
}

static gboolean
pause_at_random (const TzEvent *event, gpointer random)
{
  return g_rand_int_range (random, 0, 4) == 0;
}

static void
test_looking_changes_nothing (void)
{
  static const char busy[] =
      "Pool STORAGE 2\n"
      "GENERATE 4,3\nPRIORITY (RN1@3)\nTEST L Q$Line,4\nQUEUE Line\nTRANSFER BOTH,One,Two\n"
      "One SEIZE Desk\nDEPART Line\nADVANCE 9,4\nRELEASE Desk\nTERMINATE 1\n"
      "Two ENTER Pool\nDEPART Line\nADVANCE 14,6\nLEAVE Pool\nTERMINATE 1\n"
      "GENERATE 40,10,,,9\nPREEMPT Desk,PR\nADVANCE 5\nRETURN Desk\nTERMINATE\n"
      "START 50\nCLEAR\nSTART 200\n";

  for (TzDialect dialect = TZ_DIALECT_WORLD; dialect <= TZ_DIALECT_CLASSIC; dialect++)
    {
      g_autoptr (TzSimulation) plain = load_with (busy, (TzModelOptions){ dialect }, (TzRunOptions){ 0 });
      g_autoptr (TzSimulation) watched = load_with (busy, (TzModelOptions){ dialect }, (TzRunOptions){ 0 });
      g_autoptr (GRand) random = g_rand_new_with_seed (dialect);
      g_autofree char *wanted = NULL;
      g_autofree char *got = NULL;

      run_until (plain, TZ_RUN_FINISHED);
      tz_simulation_set_probe (watched, ALL_EVENTS, pause_at_random, random);
      while (tz_simulation_run (watched, g_rand_int_range (random, 1, 9)) != TZ_RUN_FINISHED)
        look (watched, "QA$Line + F$Desk + X3 + Length(\"text\")");

      wanted = print (plain);
      got = print (watched);
      g_assert_cmpstr (got, ==, wanted);
      g_assert_cmpuint (tz_simulation_get_progress (watched).steps, ==,
                        tz_simulation_get_progress (plain).steps);
    }
}

static void
test_warm_up (void)
{
  g_autoptr (TzSimulation) simulation = load_with (desk, (TzModelOptions){ 0 },
                                                   (TzRunOptions){ .warm_up = 32 });

  run_until (simulation, TZ_RUN_FINISHED);
  g_assert_cmpfloat (look (simulation, "C1"), ==, 32);
  g_assert_cmpfloat (look (simulation, "FR$Desk"), ==, 1000);
}

static double
replicate (guint64 seed)
{
  g_autoptr (TzSimulation) simulation = load_with ("GENERATE 10,5\nTERMINATE 1\nSTART 5\n",
                                                   (TzModelOptions){ 0 },
                                                   (TzRunOptions){ .replication_seed = seed });

  run_until (simulation, TZ_RUN_FINISHED);
  return look (simulation, "AC1");
}

static void
test_replications (void)
{
  double first = replicate (1);

  g_assert_cmpfloat (replicate (1), ==, first);
  g_assert_cmpfloat (replicate (2), !=, first);
}

static void
command (TzSimulation *simulation, const char *text)
{
  g_assert_true (tz_simulation_command (simulation, text, NULL));
  run_until (simulation, TZ_RUN_PAUSED);
}

static gboolean
pause_at_advance (const TzEvent *event, gpointer data)
{
  return event->verb == TZ_VERB_ADVANCE;
}

static void
test_console (void)
{
  g_autoptr (TzSimulation) simulation = load (desk);
  g_autoptr (TzDiagnostic) note = NULL;

  tz_simulation_set_probe (simulation, TZ_EVENT_TRIES, pause_at_advance, NULL);
  run_until (simulation, TZ_RUN_PAUSED);
  tz_simulation_set_probe (simulation, 0, NULL, NULL);

  command (simulation, "ASSIGN Kind+,1");
  g_assert_cmpfloat (look (simulation, "P$Kind"), ==, 8);

  command (simulation, "SHOW 1/0");
  note = tz_simulation_take_note (simulation);
  g_assert_cmpstr (tz_diagnostic_get_code (note), ==, "division-by-zero");
  g_assert_false (tz_simulation_command (simulation, "SPLIT 2", NULL));

  /* The first customer skips its service, so the second finds the desk free. */
  command (simulation, "TRANSFER ,7");
  run_to_time (simulation, 21);
  g_assert_cmpfloat (look (simulation, "QZ$Line"), ==, 2);

  command (simulation, "RESET");
  run_until (simulation, TZ_RUN_FINISHED);
  g_assert_cmpfloat (look (simulation, "C1"), ==, 44);

  command (simulation, "START 1");
  g_assert_cmpfloat (look (simulation, "AC1"), ==, 128);
}

static void
test_replay_sees_the_old_file (void)
{
  static const char counter[] = "GENERATE 1\nOPEN \"count.txt\"\nREAD 1\nSAVEVALUE Seen,(P1+0)\nSEEK 1\n"
                                "WRITE (P1+1),,,OFF\nCLOSE\nTERMINATE 1\nSTART 2\n";
  g_autoptr (GFile) file = scratch_write ("count.txt", BYTES ("5\n"));
  g_autoptr (GFile) directory = g_file_get_parent (file);
  g_autoptr (TzFolder) folder = tz_folder_new (directory);
  g_autoptr (TzSimulation) first = load_with (counter, (TzModelOptions){ .folder = folder },
                                              (TzRunOptions){ 0 });
  g_autoptr (TzSimulation) replay = NULL;
  g_autoptr (TzRecord) record = NULL;
  g_autoptr (GFile) changed = NULL;

  run_until (first, TZ_RUN_FINISHED);
  scratch_assert_holds (file, BYTES ("7\n"));

  changed = scratch_write ("count.txt", BYTES ("90\n"));
  record = tz_simulation_record (first);
  replay = load_with (counter, (TzModelOptions){ .folder = folder },
                      (TzRunOptions){ .record = record, .replayed_steps = G_MAXUINT64 });
  run_until (replay, TZ_RUN_FINISHED);
  g_assert_cmpfloat (look (replay, "X$Seen"), ==, 6);
  scratch_assert_holds (changed, BYTES ("90\n"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/inspection/events", test_events);
  g_test_add_func ("/inspection/views", test_views);
  g_test_add_func ("/inspection/watches-only-look", test_watches_only_look);
  g_test_add_func ("/inspection/recorded-watch", test_recorded_watch);
  g_test_add_func ("/inspection/looking-changes-nothing", test_looking_changes_nothing);
  g_test_add_func ("/inspection/warm-up", test_warm_up);
  g_test_add_func ("/inspection/replications", test_replications);
  g_test_add_func ("/inspection/console", test_console);
  g_test_add_func ("/inspection/replay-sees-the-old-file", test_replay_sees_the_old_file);

  return scratch_run_tests ();
}
