#include "lang/assist/tz-extract.h"
#include "marked.h"

/* The new text, or the refusal. A NULL name takes the suggested one. */
static char *
extract_marked (const char *marked, const char *name)
{
  TzPosition cursor;
  g_autoptr (TzSource) source = read_marked (marked, &cursor);
  g_autofree char *suggested = tz_extract_suggest_name (source, cursor);
  char *refusal = NULL;
  g_autoptr (GArray) edits = tz_extract (source, cursor, name != NULL ? name : suggested, &refusal);

  return edits != NULL ? tz_source_apply (source, edits) : refusal;
}

static void
test_extracts (void)
{
  static const char *const cases[][3] = {
    { "GENERATE 1‸4,2", NULL, "Interval EQU 14\nGENERATE Interval,2" },
    { "; Title\n\n; Guests\n        GENERATE 5\n        ADVANCE (Exponential(1,0,‸2.5))", "Work",
      "; Title\n\nWork    EQU 2.5\n; Guests\n        GENERATE 5\n        ADVANCE (Exponential(1,0,Work))" },
    { "; Title\nSEIZE service\nADVANCE 3‸", NULL,
      "; Title\nService2 EQU 3\nSEIZE service\nADVANCE Service2" },
    { "SEIZE Joe\nADVANCE ‸3", "joe", "The model already has the name joe." },
    { "ADVANCE ‸3\nTEST L Q1,2", "Q1", "With the name Q1, line 1 would mean something else." },
    { "ADVANCE ‸3", "two words", "A name is one word: a letter, then letters, digits and “_”." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *result = extract_marked (cases[i][0], cases[i][1]);

      g_assert_cmpstr (result, ==, cases[i][2]);
    }
}

static void
test_finds_names (void)
{
  static const char *const cases[][2] = {
    { "Gap EQU ‸5", "Gap" },    { "Tills STORAGE 2‸", "Tills" }, { "Gap EQU 5\nGENERATE g‸ap", "Gap" },
    { "Gap EQU (2+‸3)", NULL }, { "SEIZE J‸oe", NULL },          { "ADVANCE ‸5", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TzPosition cursor;
      g_autoptr (TzSource) source = read_marked (cases[i][0], &cursor);
      g_autofree char *name = tz_extract_find_name (source, cursor);

      g_assert_cmpstr (name, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/extract/extracts", test_extracts);
  g_test_add_func ("/extract/finds-names", test_finds_names);

  return g_test_run ();
}
