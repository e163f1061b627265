#include "lang/assist/tz-rename.h"
#include "marked.h"

/* The new text, or the refusal. */
static char *
rename_marked (const char *marked, const char *name)
{
  TzPosition cursor;
  g_autoptr (TzSource) source = read_marked (marked, &cursor);
  char *refusal = NULL;
  g_autoptr (GArray) edits = tz_rename (source, tz_source_find_use (source, cursor), name, &refusal);

  return edits != NULL ? tz_source_apply (source, edits) : refusal;
}

static void
check_cases (const char *const cases[][3], guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autofree char *result = rename_marked (cases[i][0], cases[i][1]);

      g_assert_cmpstr (result, ==, cases[i][2]);
    }
}

static void
test_renames (void)
{
  static const char *const cases[][3] = {
    { "QUEUE Li‸ne ; Line\nSEIZE line\nTEST L Q$LINE,Q$Line", "Черга",
      "QUEUE Черга ; Line\nSEIZE Черга\nTEST L Q$Черга,Q$Черга" },
    { "‸Out TERMINATE\nTo FUNCTION RN1,D1\n1,Out", "Away", "Away TERMINATE\nTo FUNCTION RN1,D1\n1,Away" },
    { "SEIZE ‸desk", "Desk", "SEIZE Desk" },
    { "QUEUE ‸Q1\nTEST L Q1,3", "Line", "QUEUE Line\nTEST L Q$Line,3" },
    { "PROCEDURE One(‸a) RETURN a;\nPROCEDURE Two(b) RETURN One(b);", "c",
      "PROCEDURE One(c) RETURN c;\nPROCEDURE Two(b) RETURN One(b);" },
    { "PROCEDURE One(‸a) RETURN a;\nPROCEDURE Two(a) RETURN a;", "c",
      "PROCEDURE One(c) RETURN c;\nPROCEDURE Two(a) RETURN a;" },
    { "PROCEDURE One(a) RETURN a;\nSHOW O‸ne(2)", "Same", "PROCEDURE Same(a) RETURN a;\nSHOW Same(2)" },
  };

  check_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    { "SEIZE ‸Desk", "2nd", "A name is one word: a letter, then letters, digits and “_”." },
    { "SEIZE ‸Desk", "", "A name is one word: a letter, then letters, digits and “_”." },
    { "SEIZE ‸Desk", "Тest", "This name has a Cyrillic letter that only looks Latin." },
    { "SEIZE ‸Desk\nQUEUE Line", "line", "The model already has the name line." },
    { "SEIZE ‸Desk", "P1", "With the name P1, line 1 would mean something else." },
    { "‸Rate EQU 2\nADVANCE M1\nADVANCE Rate", "M1", "With the name M1, line 2 would mean something else." },
    { "‸Odds EQU .2\nGo TRANSFER Odds,Go,Go", "Both",
      "With the name Both, line 2 would mean something else." },
    { "SEIZE ‸Desk\nRELEESE Desk", "Till",
      "Correct the errors first: a line that cannot be read may use this name too." },
    { "‸Rate EQU 2\nEXPERIMENT Try() DoCommand(\"rate EQU 3\");", "Pace",
      "The name also stands in a string, which DoCommand may run." },
  };

  check_cases (cases, G_N_ELEMENTS (cases));
}

static void
test_definitions (void)
{
  static const struct
  {
    const char *marked;
    guint line;
  } cases[] = {
    { "Hall ENTER Hall\nLEAVE ‸Hall\nHall STORAGE 2", 2 },
    { "Hall STORAGE 2\nHall ENTER Hall\nTRANSFER ,‸Hall", 1 },
    { "QUEUE Desk\nSEIZE Desk\nRELEASE ‸Desk", 1 },
    { "SEIZE ‸Desk\nDesk EQU 1", 1 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TzPosition cursor;
      g_autoptr (TzSource) source = read_marked (cases[i].marked, &cursor);

      g_assert_cmpuint (
          tz_source_find_definition (source, tz_source_find_use (source, cursor))->span.start.line, ==,
          cases[i].line);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rename/renames", test_renames);
  g_test_add_func ("/rename/refusals", test_refusals);
  g_test_add_func ("/rename/definitions", test_definitions);

  return g_test_run ();
}
