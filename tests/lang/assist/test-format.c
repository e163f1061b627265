#include "../../engine/models/outcome.h"
#include "lang/assist/tz-format.h"
#include "marked.h"

enum
{
  N_GENERATED = 300,
  SEED = 20261,
};

static char *
format (const char *text)
{
  g_autoptr (TzSource) source = read_marked (text, NULL);
  g_autoptr (GArray) edits = tz_format (source);

  return tz_source_apply (source, edits);
}

static void
test_layout (void)
{
  static const char *const cases[][2] = {
    { "; Cars\ngenerate 5,2 ;come\nAgain:\ttest  l Q$Line, 3,Out   is there room?\n\nOut TERMINATE  \n",
      "; Cars\n        generate  5,2            ;come\nAgain:  test l    Q$Line, 3,Out  ; is there room?\n\n"
      "Out     TERMINATE\n" },
    { "Обслуговування SEIZE Каса\nRELEASE Каса",
      "Обслуговування SEIZE     Каса\n               RELEASE   Каса" },
    { "10 GENERATE 5\n200 Out TERMINATE 1", "10          GENERATE  5\n200 Out     TERMINATE 1" },
    { "Kind FUNCTION RN1,D2\n .5,1/1,2\nADVANCE 2+\nPROCEDURE One() BEGIN\n RETURN 1;\nEND;",
      "Kind    FUNCTION  RN1,D2\n .5,1/1,2\nADVANCE 2+\nPROCEDURE One() BEGIN\n RETURN 1;\nEND;" },
    { "/* a\n b */ SEIZE Desk\nBack:\nADVANCE 2,1,5",
      "/* a\n b */ SEIZE Desk\nBack:\n        ADVANCE   2,1,5" },
    { "", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *formatted = format (cases[i][0]);

      g_assert_cmpstr (formatted, ==, cases[i][1]);
    }
}

static void
test_toggle_comment (void)
{
  static const char *const steps[] = { "SEIZE A\n\n  ; note\nRELEASE A", "* SEIZE A\n\n*   ; note\nRELEASE A",
                                       "SEIZE A\n\n  ; note\nRELEASE A" };

  for (guint i = 0; i + 1 < G_N_ELEMENTS (steps); i++)
    {
      g_autoptr (TzSource) source = read_marked (steps[i], NULL);
      g_autoptr (GArray) edits = tz_toggle_comment (source, 0, 2);
      g_autofree char *toggled = tz_source_apply (source, edits);

      g_assert_cmpstr (toggled, ==, steps[i + 1]);
    }
}

static char *
run (const char *text)
{
  g_autoptr (Outcome) outcome = outcome_new (text, &(TzModelOptions){ 0 }, PACE_WHOLE);

  return outcome_to_string (outcome);
}

/* Gives whether Format changed the text. */
static gboolean
assert_format_is_harmless (const char *text)
{
  g_autofree char *once = format (text);
  g_autofree char *twice = format (once);
  g_autofree char *before = run (text);
  g_autofree char *after = run (once);

  g_assert_cmpstr (twice, ==, once);
  if (!g_str_equal (before, after))
    g_error ("Format changed the outcome of\n%s\nby making it\n%s", text, once);

  return !g_str_equal (text, once);
}

#define PICK(random, ...)                                                                                    \
  ((const char *const[]){                                                                                    \
      __VA_ARGS__ })[g_rand_int_range (random, 0, G_N_ELEMENTS (((const char *const[]){ __VA_ARGS__ })))]

/* A ~ stands for some blanks. The words are those whose reading depends most on their place. */
static void
append_line (GString *text, GRand *random, const char *statement)
{
  g_autofree char *line = g_strconcat (statement,
                                       PICK (random, "", "", "~", "~; note", ";note", "~3", "~Out", "~Rate",
                                             "~serve them", "~/* a */", "~TEST THE SET", "~с клиентом"),
                                       NULL);

  for (const char *c = line; *c != '\0'; c++)
    if (*c == '~')
      g_string_append (text,
                       PICK (random, " ", " ", "  ", "\t", "\u00a0", "      ", "                          "));
    else
      g_string_append_c (text, *c);
  g_string_append_c (text, '\n');
}

static char *
generate_model (GRand *random)
{
  GString *text = g_string_new (PICK (random, "", "* tranzakt: dialect=classic\n"));

  g_string_append (text, "Rate EQU 3\n");
  append_line (text, random, "~GENERATE~9,4");
  for (int i = g_rand_int_range (random, 1, 7); i > 0; i--)
    append_line (text, random,
                 PICK (random, "~ADVANCE", "~ADVANCE~7", "ADVANCE~Rate", "~advance~6,~2", "~MARK", "~BUFFER",
                       "~QUEUE~Test", "30~SAVEVALUE~Sum+,2", "~TEST~L~C1,90,Out", "~TRANSFER~.3,,Out",
                       "~PRIORITY~2", "~LOGIC~I~Lamp"));
  append_line (text, random, PICK (random, "Out~TERMINATE", "~Out:~TERMINATE", "Out:\n~TERMINATE"));
  g_string_append (text, " GENERATE 200\n TERMINATE 100\n START 100\n");

  return g_string_free (text, FALSE);
}

static void
test_generated (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  guint n_runnable = 0;

  for (guint i = 0; i < N_GENERATED; i++)
    {
      g_autofree char *text = generate_model (random);
      g_autoptr (TzSource) source = read_marked (text, NULL);

      g_assert_true (assert_format_is_harmless (text));
      n_runnable += !source->model->has_errors;
    }
  g_assert_cmpuint (n_runnable, >, N_GENERATED / 2);
}

static guint
check_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint n_changed = 0;

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);
      g_autofree char *text = NULL;

      /* The models of queueing theory run for long, and are written no differently. */
      if (g_str_has_suffix (name, ".gpss") && g_file_get_contents (child, &text, NULL, NULL))
        n_changed += assert_format_is_harmless (text);
      else if (!g_str_equal (name, "theory"))
        n_changed += check_folder (child);
    }

  return n_changed;
}

static void
test_engine_models (void)
{
  g_autofree char *path = g_build_filename (g_getenv ("TRANZAKT_SOURCE_ROOT"), "tests/engine/models", NULL);

  g_assert_cmpuint (check_folder (path), >, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/format/layout", test_layout);
  g_test_add_func ("/format/toggle-comment", test_toggle_comment);
  g_test_add_func ("/format/generated", test_generated);
  g_test_add_func ("/format/engine-models", test_engine_models);

  return g_test_run ();
}
