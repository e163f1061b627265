/* The examples as people save them, or paste them from Word or a web page, give the clean file's reports.
 * With -m thorough each is tried in twenty times as many forms. */

#include "scratch.h"

#include "engine/tz-simulation.h"
#include "export/tz-export.h"

enum
{
  SEED = 1961,
  N_FORMS = 2,
};

#define CHOICES(...) ((const char *const[]){ __VA_ARGS__, NULL })

#define UKRAINIAN_COMMENT "; Лабораторна робота: модель системи масового обслуговування\n"

typedef struct
{
  const char *name;
  /* About every other match is replaced, in which \0 is the match itself. */
  const char *pattern;
  const char *const *replacements;
} Habit;

static const Habit habits[] = {
  { "letter-case", "[A-Za-z]", CHOICES ("\\u\\0", "\\l\\0") },
  { "tabs", " +", CHOICES ("\t", "\t\t", " \t") },
  { "spaces", " ", CHOICES ("\u00a0", "\u2002", "\u2009", "\u202f", "\u3000") },
  { "margins", "^|$", CHOICES (" ", "\t", "\u00a0 ") },
  { "empty-lines", "\n", CHOICES ("\n\n", "\n\u00a0\n", "\n\f") },
  { "line-ends", "\n", CHOICES ("\r\n", "\r\r\n", "\v", "\u2028", "\u2029") },
  { "dashes", "-", CHOICES ("–", "—", "−", "\u2011") },
  { "quotes", "\"(.*)\"", CHOICES ("“\\1”", "«\\1»", "„\\1“") },
  { "apostrophes", "'", CHOICES ("‘", "’") },
  { "asterisks", "\\*", CHOICES ("∗") },
  { "invisible", ".", CHOICES ("\u200b\\0", "\\0\u00ad", "\ufeff\\0", "\\0\u200e", "\u2060\\0") },
};

static const char *const encodings[] = { "UTF-8", "UTF-16", "CP1251", "CP1125", "KOI8-U" };

/* What the examples happen to lack. */
static const char rarities[] = "* tranzakt: dialect=classic\n"
                               " GENERATE 15,10\n ASSIGN 1,-2\n TEST E BV1,1,*+2\n SAVEVALUE 1-,V1\n"
                               " TERMINATE 1\n1 VARIABLE 12*P1-3\n1 BVARIABLE P1'L'0\n START 20\n";

static char *
run_file (const char *bytes, gsize size)
{
  g_autoptr (GFile) file = scratch_write ("Мої моделі/лаба № 1.gpss", bytes, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (TzTextFile) source = tz_text_file_load (file, NULL, &error);
  g_autoptr (TzModel) model = NULL;
  g_autoptr (TzSimulation) simulation = NULL;
  GString *reports = g_string_new (NULL);

  g_assert_no_error (error);
  model = tz_model_parse (source->text, &(TzModelOptions){ 0 });
  if (model->has_errors)
    g_error ("%s\n%s", source->text, tz_diagnostic_describe (model->diagnostics->pdata[0]));
  g_assert_true (model->has_directive);

  simulation = tz_simulation_new (model, &(TzRunOptions){ 0 });
  g_assert_cmpint (tz_simulation_run (simulation, G_MAXINT32), ==, TZ_RUN_FINISHED);
  for (TzReport *report; (report = tz_simulation_take_report (simulation)) != NULL; tz_report_unref (report))
    {
      g_autofree char *printed = tz_export_text (report, "model", 1);

      g_string_append (reports, printed);
    }

  g_assert_cmpuint (reports->len, >, 0);
  return g_string_free (reports, FALSE);
}

static void
assert_gives (const char *text, const char *encoding, const char *expected)
{
  gsize size = 0;
  g_autofree char *bytes = g_convert_with_fallback (text, -1, encoding, "UTF-8", "?", NULL, &size, NULL);
  g_autofree char *reports = run_file (bytes, size);

  g_assert_cmpstr (reports, ==, expected);
}

static GPtrArray *
read_models (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("TRANZAKT_SOURCE_ROOT"), "data", "examples", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *models = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      char *text = NULL;

      g_assert_true (g_file_get_contents (file, &text, NULL, NULL));
      g_ptr_array_add (models, text);
    }

  g_assert_cmpuint (models->len, >, 0);
  g_ptr_array_add (models, g_strdup (rarities));
  return models;
}

static char *
indulge (const Habit *habit, const char *text, GRand *rand)
{
  g_autoptr (GRegex) regex = g_regex_new (habit->pattern, G_REGEX_MULTILINE, G_REGEX_MATCH_DEFAULT, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *result = g_string_new (NULL);
  int n_choices = (int) g_strv_length ((GStrv) habit->replacements);
  int copied = 0;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match); g_match_info_next (match, NULL))
    if (g_rand_boolean (rand))
      {
        g_autofree char *replacement = g_match_info_expand_references (
            match, habit->replacements[g_rand_int_range (rand, 0, n_choices)], NULL);
        int start, end;

        g_match_info_fetch_pos (match, 0, &start, &end);
        g_string_append (g_string_append_len (result, text + copied, start - copied), replacement);
        copied = end;
      }

  return g_string_free (g_string_append (result, text + copied), FALSE);
}

static void
try_habit (const char *text, const char *expected, const Habit *habit)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (SEED);

  for (guint i = 0; i < N_FORMS * (g_test_thorough () ? 20 : 1); i++)
    {
      g_autofree char *form = indulge (habit, text, rand);

      if (!g_str_equal (form, text))
        assert_gives (form, "UTF-8", expected);
    }
}

static void
try_encodings (const char *text, const char *expected)
{
  g_autofree char *commented = g_strconcat (UKRAINIAN_COMMENT, text, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++)
    assert_gives (commented, encodings[i], expected);
}

/* With no habit, tries the encodings. */
static void
test_forms (gconstpointer habit)
{
  g_autoptr (GPtrArray) models = read_models ();

  for (guint i = 0; i < models->len; i++)
    {
      const char *text = models->pdata[i];
      g_autofree char *expected = run_file (text, strlen (text));

      if (habit != NULL)
        try_habit (text, expected, habit);
      else
        try_encodings (text, expected);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/forms/encodings", NULL, test_forms);
  for (guint i = 0; i < G_N_ELEMENTS (habits); i++)
    {
      g_autofree char *path = g_strconcat ("/forms/", habits[i].name, NULL);

      g_test_add_data_func (path, &habits[i], test_forms);
    }

  return scratch_run_tests ();
}
