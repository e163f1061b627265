#include "app/welcome/tz-examples.h"
#include "base/tz-language.h"
#include "engine/tz-simulation.h"
#include "export/tz-export.h"

/* Every report of the model, which must have nothing to complain of. */
static char *
run (const char *text)
{
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });
  g_autoptr (TzSimulation) simulation = NULL;
  GString *reports = g_string_new (NULL);

  if (model->diagnostics->len > 0)
    g_error ("%s", tz_diagnostic_describe (model->diagnostics->pdata[0]));
  g_assert_false (model->dialect_undecided);

  simulation = tz_simulation_new (model, &(TzRunOptions){ 0 });
  g_assert_cmpint (tz_simulation_run (simulation, G_MAXINT32), ==, TZ_RUN_FINISHED);
  for (TzDiagnostic *note; (note = tz_simulation_take_note (simulation)) != NULL; tz_diagnostic_unref (note))
    if (note->severity != TZ_SEVERITY_NOTE)
      g_error ("%s", tz_diagnostic_describe (note));

  for (TzReport *report; (report = tz_simulation_take_report (simulation)) != NULL; tz_report_unref (report))
    {
      g_autofree char *printed = tz_export_text (report, "example", 1);

      g_string_append (reports, printed);
    }

  g_assert_cmpuint (reports->len, >, 0);
  return g_string_free (reports, FALSE);
}

static void
test_example (gconstpointer name)
{
  static const char *const languages[] = { "en", "uk", "ru" };
  g_autofree char *path = g_build_filename (g_getenv ("TRANZAKT_SOURCE_ROOT"), "data", "examples", name,
                                            NULL);
  g_autofree char *source = NULL;
  g_autofree char *expected = NULL;

  tz_language_init ("en");
  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));
  expected = run (source);

  for (guint i = 0; i < G_N_ELEMENTS (languages); i++)
    {
      g_autoptr (TzExample) example = NULL;
      g_autofree char *reports = NULL;

      tz_language_init (languages[i]);
      example = tz_example_read (name);
      g_assert_nonnull (example->summary);
      /* Names in a model have capitals, so a word in small Latin letters is English. */
      g_assert_cmpint (g_regex_match_simple ("; (.* )?[a-z]{2}", example->text, 0, 0), ==, i == 0);

      tz_language_init ("en");
      reports = run (example->text);
      g_assert_cmpstr (reports, ==, expected);
    }
}

static void
test_all_are_listed (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("TRANZAKT_SOURCE_ROOT"), "data", "examples", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    g_assert_true (g_strv_contains (tz_example_names, name));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/examples/all-are-listed", test_all_are_listed);
  for (const char *const *name = tz_example_names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat ("/examples/", *name, NULL);

      g_test_add_data_func (path, *name, test_example);
    }

  return g_test_run ();
}
