/* Blocks thrown together at random may stop the run, but never crash it or make stepping and debugging
 * differ. */

#include "outcome.h"

#define N_MODELS 200
#define N_PLACES 14

/* @ is a number from 1 to 2, and ? a block. GATE guards what would otherwise stop most runs at once. */
static const char *const patterns[] = {
  "ADVANCE @",
  "ADVANCE 7,5",
  "GATE NU @,?\n SEIZE @\n ADVANCE 5",
  "SEIZE @\n ADVANCE 6,3\n RELEASE @",
  "SEIZE @,Q\n ADVANCE 6,3\n RELEASE @",
  "PREEMPT @\n ADVANCE 4\n RETURN @",
  "PREEMPT @,PR\n ADVANCE 4,2\n RETURN @",
  "PREEMPT @,PR,?,1,RE\n ADVANCE 3\n RETURN @",
  "PREEMPT @,,?\n ADVANCE 3\n RETURN @",
  "FUNAVAIL @\n ADVANCE 3\n FAVAIL @",
  "FUNAVAIL @,RE,?,1,RE,?,RE,?\n ADVANCE 2\n FAVAIL @",
  "FUNAVAIL @,CO,,,CO,,CO\n ADVANCE 9\n FAVAIL @",
  "FUNAVAIL @,,?,,,?\n ADVANCE 2\n FAVAIL @",
  "ENTER @,@\n ADVANCE 5,2\n LEAVE @,@",
  "ENTER @,Q\n ADVANCE 5\n LEAVE @",
  "SUNAVAIL @\n ADVANCE 2\n SAVAIL @",
  "QUEUE @\n ADVANCE 2\n DEPART @",
  "TRANSFER .3,,?",
  "TRANSFER BOTH,,?",
  "TRANSFER SIM,,?",
  "TEST L (X@+Q@+W1),4",
  "TEST G RN1,(F@#500)",
  "SAVEVALUE @,(RN1\\200)",
  "GATE LR @",
  "LOGIC I @",
  "PRIORITY @,BU",
  "SPLIT 1,?,2",
  "SPLIT @\n ADVANCE 3,2\n ASSEMBLE 2",
  "SPLIT @\n ADVANCE 3,2\n GATHER 2",
  "SPLIT 1\n MATCH *",
  "ADOPT @",
  "LINK @,PR,?",
  "UNLINK @,?,@",
  "DISPLACE (XN1-@+3),?,1",
  "DISPLACE (1+RN1\\50),?",
  "JOIN @",
  "ALTER @,ALL,PR,@",
  "REMOVE @,1",
  "ASSIGN @,(Catenate(\"n\",XN1))",
  "TERMINATE",
};

/* Jumps go forward only, so that no loop runs without the clock. */
static void
write_pattern (GString *text, GRand *random, int place)
{
  const char *pattern = patterns[g_rand_int_range (random, 0, G_N_ELEMENTS (patterns))];
  int number = g_rand_int_range (random, 1, 3);

  g_string_append_printf (text, "Place%d ", place);
  for (; *pattern != '\0'; pattern++)
    if (*pattern == '@')
      g_string_append_printf (text, "%d", number);
    else if (*pattern == '?')
      g_string_append_printf (text, "Place%d", g_rand_int_range (random, place + 1, N_PLACES + 1));
    else
      g_string_append_c (text, *pattern);
  g_string_append_c (text, '\n');
}

static char *
write_model (guint32 seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  GString *text = g_string_new ("One EQU 1\nTwo EQU 2\nOne STORAGE 2\nTwo STORAGE 3\n");

  for (int i = 0; i < 3; i++)
    g_string_append_printf (text, " GENERATE 9,6,,,%d\n TRANSFER ,Place%d\n", i, 4 * i);
  for (int place = 0; place < N_PLACES; place++)
    write_pattern (text, random, place);
  g_string_append_printf (text, "Place%d TERMINATE\n", N_PLACES);
  /* A timer would not do, as DISPLACE may pick it. */
  g_string_append (text, " STEP 200\n REPORT\n RESET\n STEP 200\n REPORT\n CLEAR\n STEP 400\n");

  return g_string_free (text, FALSE);
}

static void
test_any_model (gconstpointer data)
{
  guint32 seed = GPOINTER_TO_UINT (data);
  TzModelOptions options = { .dialect = seed % 2 == 0 ? TZ_DIALECT_WORLD : TZ_DIALECT_CLASSIC };
  g_autofree char *text = write_model (seed);
  g_autoptr (Outcome) whole = NULL;
  g_autofree char *whole_text = NULL;

  if (g_test_verbose ())
    g_test_message ("%s", text);

  whole = outcome_new (text, &options, PACE_WHOLE);
  whole_text = outcome_to_string (whole);
  g_assert_false (whole->model->has_errors);

  for (Pace pace = PACE_WATCHED; pace < N_PACES; pace++)
    {
      g_autoptr (Outcome) other = outcome_new (text, &options, pace);
      g_autofree char *other_text = outcome_to_string (other);

      g_assert_cmpstr (other_text, ==, whole_text);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint seed = 0; seed < (g_test_thorough () ? 20 * N_MODELS : N_MODELS); seed++)
    {
      g_autofree char *path = g_strdup_printf ("/any-model/%u", seed);

      g_test_add_data_func (path, GUINT_TO_POINTER (seed), test_any_model);
    }

  return g_test_run ();
}
