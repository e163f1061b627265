/* Which dialect and clock a text gets, and the other options of reading. */

#include "reading.h"

#include "lang/tz-tree.h"

#define PLAIN_MODEL "GENERATE 5\nTERMINATE 1\nSTART 1\n"

static void
check_signs (const char *const *texts, TzDialect wanted, TzDialect preferred)
{
  for (; *texts != NULL; texts++)
    {
      g_autoptr (TzModel) model = tz_model_parse (*texts,
                                                  &(TzModelOptions){ .preferred_dialect = preferred });

      g_test_message ("%s", *texts);
      g_assert_false (model->has_errors);
      g_assert_cmpint (model->dialect, ==, wanted != TZ_DIALECT_UNSET ? wanted : preferred);
      g_assert_cmpint (model->dialect_undecided, ==, wanted == TZ_DIALECT_UNSET);
    }
}

static void
test_signs_of_world (void)
{
  check_signs (TZ_ARGUMENTS ("PROCEDURE Fee() RETURN 1;", "Gap VARIABLE Uniform(1,2,3)", "SHOW \"a\"",
                             "ADVANCE (1)", "ADOPT 1", "ADVANCE (1)\nSTART 1\nEND"),
               TZ_DIALECT_WORLD, TZ_DIALECT_CLASSIC);
}

static void
test_signs_of_classic (void)
{
  check_signs (TZ_ARGUMENTS ("SEIZE Desk,Q", "MARK ! note", "! note", "SIMULATE 2", "STORAGE S1,2",
                             "INITIAL X1,1/X2,2", "ADVANCE PH1", "ASSIGN 1,2,PF", "ADVANCE XH$Gap",
                             "ADVANCE K4", "JOB", "START 1\nEND", "In GENERATE 1\nSTART 1\nIn GENERATE 2",
                             "GENERATE 5,,,,,2PF", "GENE 5\nEND"),
               TZ_DIALECT_CLASSIC, TZ_DIALECT_WORLD);
}

static void
test_no_signs (void)
{
  const char *const *texts = TZ_ARGUMENTS (PLAIN_MODEL, "SIMULATE", "10 MARK ; note!", "* END (now)",
                                           "Gap VARIABLE 2#Q$Line", "SEIZE K1", "Odd BVARIABLE P1!=2",
                                           "ADVANCE 4 (minutes)");

  check_signs (texts, TZ_DIALECT_UNSET, TZ_DIALECT_WORLD);
  check_signs (texts, TZ_DIALECT_UNSET, TZ_DIALECT_CLASSIC);
}

static void
test_gpss_h (void)
{
  for (const char *const *text =
           TZ_ARGUMENTS ("ADVANCE RVEXPO(1,5)", "TEST L Q(Dock),3", "STORAGE S(Bay),2", "Top BLET &N=1\nOops",
                         "GENERATE &Gap", "CHAR*12 &Name\nREAL &Gap", "Out FILEDEF 'a'\nEND");
       *text != NULL; text++)
    {
      g_autoptr (TzModel) model = read_model (*text, TZ_DIALECT_UNSET);
      g_autofree char *codes = write_codes (model);

      g_assert_cmpstr (codes, ==, "gpss-h");
      g_assert_true (model->has_errors);
    }
}

static void
test_gpss_h_in_a_chosen_dialect (void)
{
  g_autoptr (TzModel) readable = read_model ("TEST L Q(Dock),3", TZ_DIALECT_CLASSIC);
  g_autoptr (TzModel) foreign = read_model ("INTEGER &I\nLET &I=1", TZ_DIALECT_CLASSIC);
  g_autofree char *tree = write_statements (readable);
  g_autofree char *codes = write_codes (foreign);

  g_assert_false (readable->has_errors);
  g_assert_cmpstr (tree, ==, "TEST L Q{DOCK},3");
  g_assert_cmpstr (codes, ==, "gpss-h");
}

static void
test_choices (void)
{
  static const struct
  {
    const char *text;
    TzModelOptions options;
    TzDialect dialect;
    TzClock clock;
  } cases[] = {
    { PLAIN_MODEL, { 0 }, TZ_DIALECT_WORLD, TZ_CLOCK_REAL },
    { "END", { .from_world_container = TRUE }, TZ_DIALECT_WORLD, TZ_CLOCK_REAL },
    { "*\u00a0Tranzakt: dialect=Classic",
      { .from_world_container = TRUE },
      TZ_DIALECT_CLASSIC,
      TZ_CLOCK_INTEGER },
    { "* tranzakt: dialect=classic", { TZ_DIALECT_WORLD }, TZ_DIALECT_WORLD, TZ_CLOCK_REAL },
    { "; tranzakt: clock=integer", { 0 }, TZ_DIALECT_WORLD, TZ_CLOCK_INTEGER },
    { "; tranzakt: clock=integer", { .clock = TZ_CLOCK_REAL }, TZ_DIALECT_WORLD, TZ_CLOCK_REAL },
    { "ADVANCE 30,5\nTRANSFER .5,1,2\nEND", { 0 }, TZ_DIALECT_CLASSIC, TZ_CLOCK_INTEGER },
    { "ADVANCE 30,2.5\nEND", { 0 }, TZ_DIALECT_CLASSIC, TZ_CLOCK_REAL },
    { "ADVANCE 1/4\nEND", { 0 }, TZ_DIALECT_CLASSIC, TZ_CLOCK_REAL },
    { "GENERATE Gap\nHalf EQU .5\nGap EQU Half\nEND", { 0 }, TZ_DIALECT_CLASSIC, TZ_CLOCK_REAL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TzModel) model = tz_model_parse (cases[i].text, &cases[i].options);

      g_test_message ("%s", cases[i].text);
      g_assert_cmpint (model->dialect, ==, cases[i].dialect);
      g_assert_cmpint (model->clock, ==, cases[i].clock);
    }
}

static void
check_recorded_choice (const char *text, TzClock clock, const char *wanted)
{
  g_autoptr (TzModel) model = read_model (text, TZ_DIALECT_UNSET);
  TzEdit edit = tz_model_choose_dialect (model, TZ_DIALECT_CLASSIC, clock);
  g_autofree char *edited = apply_edit (text, &edit);

  g_assert_cmpstr (edited, ==, wanted);
  g_free (edit.replacement);
}

static void
test_recording_a_choice (void)
{
  check_recorded_choice ("MARK", TZ_CLOCK_UNSET, "* tranzakt: dialect=classic\nMARK");
  check_recorded_choice ("MARK\n; tranzakt: random=world\nMARK", TZ_CLOCK_REAL,
                         "MARK\n* tranzakt: dialect=classic clock=real random=world\nMARK");
}

static void
test_replaced_block (void)
{
  const char *text = "MARK\nIn GENERATE 20,4\nTERMINATE 1\nSTART 1\nIn GENERATE 20,12\nCLEAR\nSTART 1";
  g_autoptr (TzModel) classic = read_model (text, TZ_DIALECT_UNSET);
  g_autoptr (TzModel) world = read_model (text, TZ_DIALECT_WORLD);
  g_autofree char *codes = write_codes (world);

  g_assert_cmpuint (classic->diagnostics->len, ==, 0);
  g_assert_cmpuint (classic->n_blocks, ==, 3);
  g_assert_cmpuint (((TzStatement *) classic->statements->pdata[4])->block_number, ==, 2);
  g_assert_cmpstr (codes, ==, "duplicate-label");
}

static void
test_commands_and_assignments (void)
{
  const char *text = "Gap EQU 2\nPool STORAGE 1\nGENERATE Gap\nEND";
  g_autoptr (TzModel) plain = read_model (text, TZ_DIALECT_UNSET);
  g_autoptr (TzModel) model = tz_model_parse (
      text, &(TzModelOptions){ .commands = TZ_ARGUMENTS ("START 7"),
                               .assignments = TZ_ARGUMENTS ("gap=2.5", "Pool=3", "Other=1") });
  g_autofree char *tree = write_statements (model);

  g_assert_false (plain->has_start);
  g_assert_true (model->has_start);
  g_assert_cmpstr (tree, ==, "GAP: EQU 2.5; POOL: STORAGE 3; GENERATE GAP; END; START 7");
  g_assert_cmpint (model->clock, ==, TZ_CLOCK_REAL);
  g_assert_cmpstr (model->bad_assignment, ==, "Other=1");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/dialects/signs-of-world", test_signs_of_world);
  g_test_add_func ("/dialects/signs-of-classic", test_signs_of_classic);
  g_test_add_func ("/dialects/no-signs", test_no_signs);
  g_test_add_func ("/dialects/gpss-h", test_gpss_h);
  g_test_add_func ("/dialects/gpss-h-in-a-chosen-dialect", test_gpss_h_in_a_chosen_dialect);
  g_test_add_func ("/dialects/choices", test_choices);
  g_test_add_func ("/dialects/recording-a-choice", test_recording_a_choice);
  g_test_add_func ("/dialects/replaced-block", test_replaced_block);
  g_test_add_func ("/dialects/commands-and-assignments", test_commands_and_assignments);

  return g_test_run ();
}
