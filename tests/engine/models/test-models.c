/* Each model file in the folders beside this file is a test. */

#include "expectation.h"

#include "lang/tz-tree.h"
#include "scratch.h"

#include <locale.h>
#include <string.h>

typedef struct
{
  gboolean verbs[TZ_N_VERBS];
  gboolean snas[TZ_N_SNAS];
  gboolean procedures[TZ_N_PROCEDURES];
} Usage;

/* Gives the outcome as text. */
static char *
run_and_check (const char *text, TzDialect dialect, Pace pace)
{
  g_autofree char *name = g_strdup_printf ("%u-%u/lab", dialect, pace);
  g_autofree char *model_name = g_build_filename (name, "model.gpss", NULL);
  g_autoptr (GFile) file = scratch_file (model_name);
  g_autoptr (GFile) directory = g_file_get_parent (file);
  g_autoptr (TzFolder) folder = tz_folder_new (directory);
  g_autoptr (Outcome) outcome = NULL;
  g_autofree char *failures = NULL;

  expectations_prepare (text, name);
  outcome = outcome_new (text, &(TzModelOptions){ .dialect = dialect, .folder = folder }, pace);
  failures = expectations_check (text, name, outcome);

  if (*failures != '\0')
    {
      g_printerr ("%s.gpss (%s, pace %u):\n%s", g_test_get_path () + 1,
                  tz_dialect_get_rules (outcome->model->dialect)->name, pace, failures);
      g_test_fail ();
      return NULL;
    }

  return outcome_to_string (outcome);
}

static void
check_at_every_pace (const char *text, TzDialect dialect)
{
  g_autofree char *whole = run_and_check (text, dialect, PACE_WHOLE);

  for (Pace pace = PACE_WATCHED; pace < N_PACES && whole != NULL; pace++)
    {
      g_autofree char *other = run_and_check (text, dialect, pace);

      if (other != NULL)
        g_assert_cmpstr (other, ==, whole);
    }
}

static void
test_model (gconstpointer text)
{
  if (strstr (text, "*> both-dialects") == NULL)
    {
      check_at_every_pace (text, TZ_DIALECT_UNSET);
      return;
    }

  check_at_every_pace (text, TZ_DIALECT_WORLD);
  check_at_every_pace (text, TZ_DIALECT_CLASSIC);
}

static void
note_nodes (Usage *usage, const TzNode *first)
{
  for (const TzNode *node = first; node != NULL; node = node->next)
    {
      if (node->kind == TZ_NODE_SNA)
        usage->snas[node->sna] = TRUE;
      if (node->kind == TZ_NODE_CALL)
        usage->procedures[node->procedure] = TRUE;
      note_nodes (usage, node->child);
    }
}

static void
note_model (gpointer text, gpointer data)
{
  Usage *usage = data;
  g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });

  for (guint i = 0; i < model->statements->len; i++)
    {
      const TzStatement *statement = model->statements->pdata[i];

      usage->verbs[statement->verb] = TRUE;
      note_nodes (usage, statement->body);
      for (guint operand = 0; operand < TZ_MOST_OPERANDS; operand++)
        note_nodes (usage, statement->operands[operand]);
    }
}

static void
test_catalogue_is_covered (gconstpointer texts)
{
  g_autoptr (GString) unused = g_string_new (NULL);
  Usage usage = { 0 };

  g_ptr_array_foreach ((GPtrArray *) texts, note_model, &usage);

  for (TzVerb verb = TZ_VERB_NONE + 1; verb < TZ_N_VERBS; verb++)
    if (!usage.verbs[verb])
      g_string_append_printf (unused, " %s", tz_verbs[verb].name);
  for (TzSna sna = TZ_SNA_NONE + 1; sna < TZ_N_SNAS; sna++)
    if (!usage.snas[sna])
      g_string_append_printf (unused, " %s", tz_snas[sna].name);
  for (TzProcedure procedure = TZ_PROCEDURE_NONE + 1; procedure < TZ_N_PROCEDURES; procedure++)
    if (!usage.procedures[procedure])
      g_string_append_printf (unused, " %s", tz_procedures[procedure].name);

  g_assert_cmpstr (unused->str, ==, "");
}

static void
add_models (const char *folder, const char *test_path, GPtrArray *texts)
{
  g_autoptr (GDir) children = g_dir_open (folder, 0, NULL);
  const char *name;

  while (children != NULL && (name = g_dir_read_name (children)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autofree char *child_path = g_strdup_printf ("%s/%.*s", test_path, (int) strcspn (name, "."), name);
      char *text = NULL;

      if (!g_str_has_suffix (name, ".gpss"))
        {
          add_models (path, child_path, texts);
          continue;
        }

      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
      g_ptr_array_add (texts, text);
      g_test_add_data_func (child_path, text, test_model);
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *folder = g_build_filename (g_getenv ("TRANZAKT_SOURCE_ROOT"), "tests/engine/models", NULL);

  /* Models must not notice a decimal comma; messages stay in English. */
  (void) setlocale (LC_NUMERIC, "");
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  add_models (folder, "/models", texts);
  g_test_add_data_func ("/catalogue-is-covered", texts, test_catalogue_is_covered);

  return scratch_run_tests ();
}
