/* The real program, run as a user runs it. */

#include "scratch.h"

#include <json-glib/json-glib.h>
#include <string.h>

/* Customers come every 10 and are served for 4, so n of them are done at 10 n + 4. */
#define SHOP                                                                                                 \
  "Gap EQU 10\n"                                                                                             \
  "    GENERATE Gap\n"                                                                                       \
  "    QUEUE Line\n"                                                                                         \
  "    SEIZE Joe\n"                                                                                          \
  "    DEPART Line\n"                                                                                        \
  "    ADVANCE 4\n"                                                                                          \
  "    RELEASE Joe\n"                                                                                        \
  "    TERMINATE 1\n"

typedef struct
{
  char *out;
  char *err;
} Output;

static void
output_clear (Output *self)
{
  g_free (self->out);
  g_free (self->err);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Output, output_clear)

static void
put (const char *name, const char *text)
{
  g_object_unref (scratch_write (name, text, strlen (text)));
}

static char *
get (const char *name)
{
  g_autoptr (GFile) file = scratch_file (name);
  char *contents = NULL;

  g_assert_true (g_file_load_contents (file, NULL, &contents, NULL, NULL, NULL));
  return contents;
}

/* `line` is split as a shell would split it. */
static Output
run_program (const char *path, const char *line, int wanted_status)
{
  g_autofree char *program = g_shell_quote (path);
  g_autofree char *whole = g_strconcat (program, " --language en ", line, NULL);
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE
                                                                        | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GFile) folder = scratch_file (".");
  g_autoptr (GSubprocess) process = NULL;
  g_auto (GStrv) argv = NULL;
  Output output = { 0 };

  g_assert_true (g_shell_parse_argv (whole, NULL, &argv, NULL));
  g_subprocess_launcher_set_cwd (launcher, g_file_peek_path (folder));
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &output.out, &output.err, NULL));

  /* A sanitizer's own status is 1, which a model with errors also gives. */
  if (!g_subprocess_get_if_exited (process) || g_subprocess_get_exit_status (process) != wanted_status
      || strstr (output.err, "Sanitizer") != NULL)
    g_error ("%s: wanted status %d, got:\n%s", line, wanted_status, output.err);

  return output;
}

static Output
run (const char *line, int wanted_status)
{
  return run_program (g_getenv ("TRANZAKT_CLI"), line, wanted_status);
}

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_regex_match_simple (pattern, text, G_REGEX_MULTILINE, 0))
    g_error ("No match for %s in:\n%s", pattern, text);
}

/* Standard output and standard error must match their patterns; NULL stands for nothing at all. */
static void
expect (const char *line, int status, const char *out, const char *err)
{
  g_auto (Output) output = run (line, status);

  assert_matches (output.out, out != NULL ? out : "\\A\\z");
  assert_matches (output.err, err != NULL ? err : "\\A\\z");
}

static void
test_usage (void)
{
  static const char *const mistakes[][2] = {
    { "", "Name a subcommand" },
    { "walk shop.gps", "Name a subcommand" },
    { "run", "Name a model" },
    { "run shop.gps shop.gps", "only one" },
    { "run none.gps", "none.gps.*no such file" },
    { "run shop.gps --series queue:Line", "--series" },
    { "run shop.gps --dialect h", "world, classic" },
    { "run shop.gps --clock slow", "real, integer" },
    { "run shop.gps --random modern", "takes: world" },
    { "run shop.gps --language de", "en, uk, ru" },
    { "run shop.gps --format xml", "text, json, csv" },
    { "run shop.gps --time-limit 1,5", "such as 2.5" },
    { "run shop.gps --run 0", "from 1" },
    { "run shop.gps --encoding none", "no encoding" },
    { "run shop.gps --set Pause=3", "Pause=3" },
    { "run shop.gps -o out.xyz", "extension" },
    { "run shop.gps -o none/out.txt", "folder" },
    { "run shop.gps --format text -o ./shop.gps", "the model itself" },
    { "chart shop.gps", "-o chart.png" },
    { "chart shop.gps -o out.xyz", "out.xyz" },
  };

  put ("shop.gps", SHOP "START 1\n");
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    expect (mistakes[i][0], 2, NULL, mistakes[i][1]);

  expect ("--version", 0, "^tranzakt-cli \\d+\\.\\d+\\.\\d+$", NULL);
  expect ("--help", 0, "check .*\n +run .*\n +study .*\n +chart ", NULL);
  expect ("--help", 0, " tranzakt-cli \\[", NULL);
  expect ("chart --help", 0, "--series=KIND:NAME", NULL);
}

static void
test_check (void)
{
  put ("good.gps", SHOP "START 1\n");
  put ("idle.gps", SHOP);
  put ("bad.gps", "GENERATE 5\n  TERMINFTE 1\n");

  expect ("check good.gps", 0, NULL, NULL);
  expect ("check idle.gps", 0, "note: .*\\[no-start\\]$", NULL);
  expect ("check bad.gps good.gps", 1, "^bad.gps:2:3: error: .*TERMINATE.* \\[[a-z-]+\\]$", NULL);
  expect ("check none.gps bad.gps", 2, "^bad.gps:2:3: ", "none.gps");
  expect ("run bad.gps", 1, NULL, "^bad.gps:2:3: error: ");
}

static void
test_start (void)
{
  put ("shop.gps", SHOP);

  expect ("run shop.gps", 1, NULL, "--command \"START 1\".*\\[no-start\\]");
  expect ("run shop.gps --command 'START 3'", 0, "^ +0.000 +34.000 +7 +1 +0$", NULL);
  expect ("run shop.gps --command 'START 3' --set gap=20", 0, "^ +0.000 +64.000 ", NULL);
  expect ("run shop.gps --command 'START ('", 1, NULL, "^--command:1:\\d+: error: ");
}

static void
test_dialect_and_streams (void)
{
  put ("shop.gps", SHOP "START 1\n");
  put ("two.gps", "GENERATE (Exponential(1,0,10))\nADVANCE (Exponential(2,0,5))\nTERMINATE 1\nSTART 9\n");

  expect ("run shop.gps", 0, "Dialect: GPSS World. Clock: real.", NULL);
  expect ("run shop.gps --dialect classic", 0, "Dialect: classic GPSS. Clock: integer.", NULL);
  expect ("run shop.gps --clock integer", 0, "Dialect: GPSS World. Clock: integer.", NULL);
  expect ("run two.gps", 0, "to avoid bias: 2\\.", NULL);
  expect ("run two.gps --random world", 0, "Clock: real.\n\n", NULL);
}

static void
test_several_reports (void)
{
  g_autoptr (GString) many = g_string_new ("GENERATE 1\nQUEUE XN1\nTERMINATE 1\nSTART 20000\n");

  put ("shop.gps", SHOP "START 1\nSTART 1\n");

  expect ("run shop.gps", 0, "(?s)report 1.* 14.000 .*report 2.* 24.000 ", NULL);
  expect ("run shop.gps --run 2", 0, "\\A\n.*report 2$", NULL);
  expect ("run shop.gps --run 2 --format csv", 0,
          "\\A.*\n2,summary,1,,start_time,0\n2,summary,1,,end_time,24$", NULL);
  expect ("run shop.gps --run 3", 2, NULL, "no report 3: the model gave 2");

  /* A report has 20,000 queues of 9 figures each. */
  for (guint i = 0; i < 30; i++)
    g_string_append (many, "REPORT\n");
  put ("many.gps", many->str);
  expect ("run many.gps --format json", 2, NULL, "too many figures");
}

static void
test_output_files (void)
{
  g_autofree char *json = NULL;
  g_autofree char *text = NULL;
  g_autoptr (JsonNode) root = NULL;
  g_autoptr (JsonNode) found = NULL;

  put ("shop.gps", SHOP "START 2\n");
  expect ("run shop.gps -o out.JSON", 0, NULL, NULL);
  expect ("run shop.gps -o out.txt", 0, NULL, NULL);

  json = get ("out.JSON");
  root = json_from_string (json, NULL);
  found = json_path_query ("$.reports[0].facilities[0].utilization", root, NULL);
  g_assert_cmpfloat_with_epsilon (json_array_get_double_element (json_node_get_array (found), 0), 8.0 / 24,
                                  1e-15);

  text = get ("out.txt");
  assert_matches (text, "^ JOE +2 +0.333 +4.000 ");
}

static void
test_stops (void)
{
  put ("idle.gps", "GENERATE 5\nRELEASE Joe\nTERMINATE 1\nSTART 1\n");
  put ("endless.gps", "GENERATE 5\nAgain TRANSFER ,Again\nTERMINATE 1\nSTART 1\n");
  put ("late.gps", "GENERATE 5\nTERMINATE 1\nGENERATE 7\nRELEASE Joe\nTERMINATE\nSTART 1\nSTART 1\n");
  put ("old.txt", "kept");

  expect ("run idle.gps", 3, NULL, "^idle.gps:2:\\d+: error: ");
  expect ("run endless.gps --time-limit 0.05", 3, NULL, "time limit of 0.05 s, at model time 5.000");
  expect ("run late.gps --format csv", 3, "^1,summary,1,,end_time,5$", "^late.gps:4:");

  expect ("run idle.gps -o old.txt", 3, NULL, "error");
  g_autofree char *old = get ("old.txt");
  g_assert_cmpstr (old, ==, "kept");
}

static void
test_journal_and_include (void)
{
  put ("lab/shop.gps", SHOP "INCLUDE \"control.txt\"\n");
  put ("lab/control.txt", "START 1,NP\nSHOW AC1\n");

  expect ("run lab/shop.gps", 0, NULL, "^lab/control.txt:2:\\d+: note: .*14");
}

static void
test_files (void)
{
  g_autoptr (GString) container = g_string_new ("\xd3\x07");

  while (container->len < 9620)
    g_string_append_c (container, '\0');
  g_string_append (container, "{\\rtf1 GENERATE 8\\par TERMINATE 1\\par START 2\\par}");
  g_object_unref (scratch_write ("world.gps", container->str, container->len));
  g_string_overwrite (container, 0, "\x43\x1f");
  g_object_unref (scratch_write ("world.gpr", container->str, container->len));
  put ("pasted.gps", "GENERATE\xa0"
                     "8\r\nTERMINATE\xa0"
                     "1\r\nSTART\xa0"
                     "2\r\n");

  expect ("run world.gps", 0, " 16.000 ", NULL);
  expect ("run world.gpr", 2, NULL, "is a report");
  expect ("run pasted.gps", 1, NULL, "--encoding");
  expect ("run pasted.gps --encoding cp1251", 0, " 16.000 ", NULL);
}

static void
test_languages (void)
{
  put ("shop.gps", SHOP "START 1\n");

  expect ("run shop.gps --language uk", 0, "(?s)Звіт про моделювання.* 14\\.000 ", NULL);
  expect ("run none.gps --language=ru", 2, NULL, "Не удалось прочитать");
  expect ("run --language uk --help", 0, "Запустити модель", NULL);
}

static void
test_diagram (void)
{
  g_autofree char *bare = NULL;
  g_autofree char *counted = NULL;
  g_autofree char *scheme = NULL;

  put ("shop.gps", SHOP);
  expect ("diagram shop.gps -o bare.svg", 0, NULL, NULL);
  expect ("diagram shop.gps -o scheme.svg --kind scheme", 0, NULL, NULL);
  expect ("diagram shop.gps -o counted.svg --counts --command 'START 5'", 0, NULL, NULL);
  expect ("diagram shop.gps -o none.svg --kind flow", 2, NULL, "blocks, scheme");
  put ("empty.gps", "Gap EQU 1\n");
  expect ("diagram empty.gps -o none.svg", 2, NULL, "no blocks");

  bare = get ("bare.svg");
  counted = get ("counted.svg");
  scheme = get ("scheme.svg");
  assert_matches (bare, "<svg");
  g_assert_cmpuint (strlen (counted), >, strlen (bare));
  g_assert_cmpstr (scheme, !=, bare);
}

static void
test_chart_styling (void)
{
  g_autofree char *csv = NULL;

  put ("shop.gps", SHOP "START 5\n");
  put ("shop.gps.tranzakt",
       "[Tranzakt]\nversion=1\n[Chart queues]\nKind=time\nTimeUnit=min\nTopic1=queues\n");
  expect ("chart shop.gps -o data.csv --expression F$Joe", 0, NULL, NULL);
  csv = get ("data.csv");
  g_assert_nonnull (strstr (csv, "\"Model time, min\",\"Expressions: F$Joe\"\n0,0\n"));
}

static void
test_chart (void)
{
  g_autofree char *all = NULL;
  g_autofree char *one = NULL;

  put ("shop.gps", SHOP "START 5,NP\n");
  expect ("chart shop.gps -o all.svg", 0, NULL, NULL);
  expect ("chart shop.gps -o one.svg --series utilization:joe", 0, NULL, NULL);
  expect ("chart shop.gps -o none.svg --series queue:Hall", 2, NULL, "(?s)queue:Hall.*queue:LINE");

  expect ("chart shop.gps -o every.pdf --figure all --style print", 0, NULL, NULL);
  expect ("chart shop.gps -o none.svg --figure pie", 2, NULL, "pie.*queues.*timing");
  expect ("chart shop.gps -o none.svg --expression 1+", 2, NULL, "expression");
  expect ("chart shop.gps -o none.csv --figure all", 2, NULL, "one figure");

  all = get ("all.svg");
  one = get ("one.svg");
  assert_matches (one, "<svg");
  g_assert_cmpuint (strlen (all), >, strlen (one));
}

static void
test_document (void)
{
  g_autofree char *page = NULL;
  g_autofree char *short_page = NULL;
  g_autofree char *word = NULL;
  g_autofree char *book = NULL;

  put ("shop.gps", SHOP "START 2\n");
  expect ("document shop.gps -o shop.html --set Gap=20 --language uk", 0, NULL, NULL);
  page = get ("shop.html");
  assert_matches (page, "Рисунок 1 – Структурна схема(?s).*Лістинг 1.*Рисунок 2.*Gap=20.*Таблиця 1.*0,182.*"
                        "Рисунок 4.*Висновки");

  expect ("document shop.gps -o short.HTM --parts 'tables, listing' --style print", 0, NULL, NULL);
  short_page = get ("short.HTM");
  assert_matches (short_page, "Listing 1(?s).*Table 1");
  g_assert_false (g_regex_match_simple ("<img|Listing 2|Conclusions", short_page, 0, 0));

  expect ("document shop.gps -o shop.docx", 0, NULL, NULL);
  expect ("run shop.gps -o shop.xlsx", 0, NULL, NULL);
  word = get ("shop.docx");
  book = get ("shop.xlsx");
  g_assert_true (g_str_has_prefix (word, "PK") && g_str_has_prefix (book, "PK"));

  expect ("document shop.gps", 2, NULL, "-o report.docx");
  expect ("document shop.gps -o shop.doc", 2, NULL, "must end in .docx or .html");
  expect ("document shop.gps -o shop.docx --parts chart", 2, NULL, "It takes: title, .*listing");
  expect ("run shop.gps --format xlsx", 2, NULL, "-o results.xlsx");

  put ("idle.gps", SHOP);
  expect ("document idle.gps -o idle.docx", 1, NULL, "\\A[^\n]*error: Nothing starts[^\n]*\n\\z");
}

/* Joe works 8 of 24, and then 8 of 44. */
static void
test_extra_parts (void)
{
  g_autofree char *usual = NULL;
  g_autofree char *bound = NULL;
  g_autofree char *studied = NULL;

  put ("shop.gps", SHOP "START 2\n");
  put ("old.gps", SHOP "START 1\nSTART 1\n");
  expect ("document shop.gps -o usual.html", 0, NULL, NULL);
  expect (
      "document shop.gps -o bound.html --with title,contents,flowchart --set Gap=20 --compare-with old.gps",
      0, NULL, NULL);
  usual = get ("usual.html");
  bound = get ("bound.html");

  g_assert_false (g_regex_match_simple ("Department|Contents|Flowchart|earlier run", usual, 0, 0));
  assert_matches (bound,
                  "(?s)Department.*Contents.*Flowchart.*Gap=20.*\\+   9  START 2.*old.gps, report 2.*"
                  "UTIL.\\)</td>[^0]*0.333[^0]*0.182[^0]*-0.152<.*Queue length in both runs: Queue LINE");

  put ("bare.gps", "GENERATE 5\nTERMINATE 1\nSTART 2\n");
  expect ("study bare.gps --measure AC1 -o study.html --with contents", 0, NULL, NULL);
  studied = get ("study.html");
  assert_matches (studied, "(?s)Contents.*Results of the study</a>.*Figure 1 – Block diagram");

  expect ("study shop.gps -o none.html --with cover", 2, NULL, "--with cannot be");
  expect ("document shop.gps -o none.html --with comparison", 2, NULL, "--compare-with");
  expect ("document shop.gps -o none.html --with cover", 2, NULL, "--with cannot be");
  expect ("document shop.gps -o none.html --compare-with none.gps", 2, NULL, "none.gps");
}

#define TILLS                                                                                                \
  "Gap EQU 5\n"                                                                                              \
  "Tills STORAGE 1\n"                                                                                        \
  "    GENERATE (Exponential(1,0,Gap))\n"                                                                    \
  "    QUEUE Line\n"                                                                                         \
  "    ENTER Tills\n"                                                                                        \
  "    DEPART Line\n"                                                                                        \
  "    ADVANCE (Exponential(2,0,4))\n"                                                                       \
  "    LEAVE Tills\n"                                                                                        \
  "    TERMINATE 1\n"                                                                                        \
  "    START 200\n"

static void
test_study (void)
{
  put ("shop.gps", SHOP "START 2\n");
  put ("tills.gps", TILLS);

  expect ("study shop.gps --vary gap=10,20 --measure AC1 --replications 3 --format csv", 0,
          "\\Agap,measure,mean,low,high,replications\n10,\"AC1\",24,24,24,3\n20,\"AC1\",44,44,44,3\n\\z",
          NULL);
  expect ("study tills.gps --vary Gap=4,8 --measure 'QT$Line' --format csv", 0,
          "\\AGap,measure,mean,low,high,replications,theory\n4,.*,10,\n8,.*,10,4\n\\z", NULL);
  expect (
      "study tills.gps --vary Gap=8 --measure 'QT$Line' --theory M/D/1,interval=Gap,service=4 --format csv",
      0, ",10,2$", NULL);
  expect ("study tills.gps --theory none --format csv", 0, "replications\n\"QT\\$Line\"", NULL);
  expect ("study tills.gps --vary Tills=1:3 --require 'QT$Line<3' --minimize Tills", 0,
          "The best point is Tills = 2", NULL);
  expect ("study tills.gps --vary Tills=1:3 --require 'QT$Line<3' --minimize Tills --format json", 0,
          "\"best\" : 1,(?s).*\"system\" : \"M/M/2\"", NULL);
  expect ("study tills.gps --list", 0, "--vary Tills=1\n--measure 'QT\\$Line'  # Mean wait \\(Line\\)", NULL);
  expect ("study tills.gps --language uk --vary Gap=5.5 --format csv", 0, "^5\\.5,\"QT\\$Line\",\\d+\\.\\d",
          NULL);

  put ("shop.gps.tranzakt",
       "[Tranzakt]\nversion=1\n[Study]\nfactor-1=Gap\nvalues-1=30\nmeasure-1=AC1\nreplications=2\n");
  expect ("study shop.gps --format csv", 0, "^30,\"AC1\",64,64,64,2$", NULL);
  expect ("study shop.gps --format csv --replications 5", 0, "^30,\"AC1\",64,64,64,5$", NULL);
  put ("shop.gps.tranzakt", "[Study");
  expect ("study shop.gps", 2, NULL, "damaged");
}

static void
test_study_shared_out (void)
{
  g_auto (Output) whole = { 0 };
  g_auto (Output) early = { 0 };
  g_auto (Output) late = { 0 };
  g_auto (Output) reseeded = { 0 };
  g_autofree char *joined = NULL;

  put ("tills.gps", TILLS);
  whole = run ("study tills.gps --raw --replications 6 --jobs 2", 0);
  early = run ("study tills.gps --raw --replications 1:2 --jobs 1", 0);
  late = run ("study tills.gps --raw --replications 3:6 --jobs 1", 0);
  reseeded = run ("study tills.gps --raw --replications 6 --seed 2", 0);

  assert_matches (late.out, "\\Areplication,measure,value\n3,\"QT");
  joined = g_strconcat (early.out, strchr (late.out, '\n') + 1, NULL);
  g_assert_cmpstr (joined, ==, whole.out);
  g_assert_cmpstr (reseeded.out, !=, whole.out);
}

static void
test_study_files (void)
{
  static const char *const files[][2] = {
    { "a.csv", "\\AGap,measure" }, { "a.json", "\"points\"" }, { "a.txt", "Mean wait" },
    { "a.xlsx", "\\APK" },         { "a.svg", "<svg" },        { "a.html", "against Gap" },
  };

  put ("tills.gps", TILLS);
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autofree char *line = g_strconcat ("study tills.gps --vary Gap=5:7 --against gap -o ", files[i][0],
                                           NULL);
      g_autofree char *contents = NULL;
      g_autofree char *text = NULL;

      expect (line, 0, NULL, NULL);
      contents = get (files[i][0]);
      text = g_utf8_make_valid (contents, -1);
      assert_matches (text, files[i][1]);
    }
}

static void
test_study_troubles (void)
{
  static const char *const mistakes[][2] = {
    { "--vary Gap", "Tills=1,2,3" },
    { "--vary Gap=a", "Gap cannot take" },
    { "--vary Line=1", "Line cannot be varied" },
    { "--measure 'QT$Lane'", "no LANE" },
    { "--replications 5:2", "21:40" },
    { "--replications 2:5 --precision 1", "either" },
    { "--jobs 0", "from 1 to" },
    { "--vary Gap=5:7 --against Tills", "name of a factor" },
    { "--confidence 0.95", "at least 50" },
    { "--require 'QT$Line'", "<=3" },
    { "--require 'QT$Line<3'", "needs --minimize" },
    { "--theory G/G/1", "no formula" },
    { "--theory M/M/1,speed=1", "interval=" },
    { "--random world", "does not apply" },
    { "--raw -o a.png", "CSV or JSON" },
    { "-o a.gif", "names no format" },
  };

  put ("tills.gps", TILLS);
  for (gsize i = 0; i < G_N_ELEMENTS (mistakes); i++)
    {
      g_autofree char *line = g_strconcat ("study tills.gps ", mistakes[i][0], NULL);

      expect (line, 2, NULL, mistakes[i][1]);
    }

  expect ("study tills.gps --vary Tills=0,1 --measure AC1 --format csv", 3,
          "^0,\"AC1\",,,,0\n1,\"AC1\",\\d.*,10$", "tills.gps:2:1: error: .*\n.*replication 1. Tills = 0");
  expect ("study tills.gps --precision 0.01 --most-replications 12 --format csv", 0, ",12,",
          "\\[imprecise\\]");
  expect ("study tills.gps --command 'START 2000000000' --time-limit 0.05 --format csv", 3, ",,,,0",
          "\\[time-limit\\]");

  expect ("study tills.gps --theory M/M/1 --format csv", 0, "replications$", "warning: .*\\[theory\\]");

  put ("idle.gps", SHOP);
  expect ("study idle.gps", 1, NULL, "Nothing starts");
}

/* Running needs no second program, a link to the first finds it, and its absence is explained. */
static void
test_full_program (void)
{
  g_autoptr (GFile) program = g_file_new_for_path (g_getenv ("TRANZAKT_CLI"));
  g_autoptr (GFile) alone = scratch_file ("alone");
  g_autoptr (GFile) link = scratch_link ("link", g_file_peek_path (program));
  g_auto (Output) report = { 0 }, refusal = { 0 }, help = run_program (g_file_peek_path (link), "--help", 0);

  assert_matches (help.out, "^  chart ");

  put ("shop.gps", SHOP "START 1\n");
  g_assert_true (g_file_copy (program, alone, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  report = run_program (g_file_peek_path (alone), "run shop.gps --format json", 0);
  assert_matches (report.out, "\"reports\"");
  refusal = run_program (g_file_peek_path (alone), "run shop.gps -o shop.xlsx", 2);
  assert_matches (refusal.err, "Cannot start .*tranzakt-cli-full");
}

/* One call into these libraries would make every run several times slower. glibc's loader lists them. */
static void
test_libraries (void)
{
  const char *argv[] = { g_getenv ("TRANZAKT_CLI"), NULL };
  const char *environment[] = { "LD_TRACE_LOADED_OBJECTS=1", NULL };
  g_autofree char *list = NULL;

  g_assert_true (g_spawn_sync (NULL, (GStrv) argv, (GStrv) environment, G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                               NULL, &list, NULL, NULL, NULL));
  if (strstr (list, "libglib") == NULL)
    g_test_skip ("This loader does not list libraries");
  g_assert_false (g_regex_match_simple ("lib(cairo|pango|archive|xlsxwriter)", list, 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/cli/usage", test_usage);
  g_test_add_func ("/cli/full-program", test_full_program);
  g_test_add_func ("/cli/libraries", test_libraries);
  g_test_add_func ("/cli/check", test_check);
  g_test_add_func ("/cli/start", test_start);
  g_test_add_func ("/cli/dialect-and-streams", test_dialect_and_streams);
  g_test_add_func ("/cli/several-reports", test_several_reports);
  g_test_add_func ("/cli/output-files", test_output_files);
  g_test_add_func ("/cli/stops", test_stops);
  g_test_add_func ("/cli/journal-and-include", test_journal_and_include);
  g_test_add_func ("/cli/files", test_files);
  g_test_add_func ("/cli/languages", test_languages);
  g_test_add_func ("/cli/chart", test_chart);
  g_test_add_func ("/cli/diagram", test_diagram);
  g_test_add_func ("/cli/chart-styling", test_chart_styling);
  g_test_add_func ("/cli/document", test_document);
  g_test_add_func ("/cli/extra-parts", test_extra_parts);
  g_test_add_func ("/cli/study", test_study);
  g_test_add_func ("/cli/study-shared-out", test_study_shared_out);
  g_test_add_func ("/cli/study-files", test_study_files);
  g_test_add_func ("/cli/study-troubles", test_study_troubles);

  return scratch_run_tests ();
}
