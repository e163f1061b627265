#include "base/tz-language.h"
#include "lang/assist/tz-outline.h"
#include "lang/assist/tz-reading.h"
#include "marked.h"

#include <glib/gi18n.h>
#include <string.h>

static void
assert_reads (const char *text, const char *expected)
{
  g_autoptr (TzSource) source = read_marked (text, NULL);
  g_autofree char *reading = tz_read_statement (source, tz_source_find_statement (source, 0));

  g_assert_cmpstr (reading, ==, expected);
}

static void
test_statements (void)
{
  static const char *const cases[][2] = {
    { "GENERATE 18,6", "Transactions arrive every 12 to 24 time units." },
    { "GENERATE ,,5,1,2", "Transactions arrive with no interval between them. The first arrives at time 5. "
                          "Their number is limited to 1. Their priority is 2." },
    { "GENERATE (Exponential(1,0,2.5))", "Transactions arrive at exponential intervals with a mean of 2.5." },
    { "ADVANCE (Exponential(1,3,2))", "The transaction is delayed for a time of Exponential(1,3,2)." },
    { "ADVANCE 5.5,2.1", "The transaction is delayed for 3.4 to 7.6 time units." },
    { "ADVANCE 10,FN$Xp", "The transaction is delayed for 10 times FN$Xp." },
    { "TRANSFER .1,,Repair", "10\u00a0% go to Repair, and the rest go on." },
    { "TRANSFER 125,Pass,Fail", "12.5\u00a0% go to Fail, and the other 87.5\u00a0% to Pass." },
    { "TRANSFER BOTH,,Two",
      "Goes to the next block if it can enter, otherwise to Two. If it can enter neither, it waits." },
    { "TEST L Q$Line,3", "Waits until the queue Line is shorter than 3." },
    { "TEST GE P1,X$Top,Out", "Goes on if P1 is at least X$Top; otherwise goes to Out." },
    { "GATE SNF Hall", "Waits until the storage Hall is not full." },
    { "SELECT MIN Best,1,4,,Q",
      "Puts in the parameter Best the first j from 1 to 4 for which Qj is the smallest." },
    { "COUNT NU 1,2,5",
      "Puts in the parameter 1 how many j from 2 to 5 there are for which the facility j is free." },
    { "UNLINK Wait,Go,1,Kind,2",
      "Sends one transaction from the user chain Wait to Go. Only those count for which P$Kind equals 2." },
    { "SAVEVALUE Sum-,2", "Subtracts 2 from the savevalue Sum." },
    { "Grid MATRIX ,2,3", "The matrix Grid has the size 2 × 3." },
    { "3 VARIABLE P1+2", "Each time that V3 is read, it works out P1+2." },
    { "SEIZE", "Takes a facility, waiting until it is free." },
    { "RESET", "Starts the statistics afresh, keeping the transactions and the clock." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_reads (cases[i][0], cases[i][1]);
}

/* Only a verb that has no values to tell may do with the catalogue's help. */
static void
test_every_verb (void)
{
  for (TzVerb verb = 1; verb < TZ_N_VERBS; verb++)
    {
      g_autoptr (TzSource) source = read_marked ("", NULL);
      TzNode number = { TZ_NODE_NUMBER, .number = 7 };
      TzStatement statement = { verb };
      g_autofree char *reading = NULL;

      if (tz_verbs[verb].operands[TZ_A].role == TZ_ROLE_NONE || verb == TZ_VERB_CLEAR || verb == TZ_VERB_EXIT)
        continue;

      for (guint i = 0; i < tz_verb_count_operands (verb); i++)
        statement.operands[i] = &number;
      reading = tz_read_statement (source, &statement);
      /* 7 ± 7 is read as 0 to 14. */
      if (strpbrk (reading, "47") == NULL)
        g_test_fail_printf ("%s is read without its values: %s", tz_verbs[verb].name, reading);
    }
}

static void
test_words (void)
{
  static const char *const cases[][2] = {
    { "TEST L Q‸A$Line,3", "QA$Line — Queue · Mean length" },
    { "ADVANCE (Uni‸form(1,2,3))", "Uniform(stream, min, max) — Uniform distribution between min and max" },
    { "ENTER Ha‸ll\nHall STORAGE 4", "The storage Hall has a capacity of 4." },
    { "ADV‸ANCE 4", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      TzPosition cursor;
      g_autoptr (TzSource) source = read_marked (cases[i][0], &cursor);
      g_autofree char *reading = tz_read_word (source, cursor);

      g_assert_cmpstr (reading, ==, cases[i][1]);
    }
}

static void
test_outline (void)
{
  g_autoptr (TzSource) source = read_marked (
      "*****\n** Cars **\n* all day\nGENERATE 5\nENTER Hall\nSEIZE Desk\n"
      "Out TERMINATE\n\nGENERATE 480\nHall STORAGE 2\n",
      NULL);
  g_autoptr (GArray) items = tz_outline (source);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    {
      const TzOutlineItem *item = &g_array_index (items, TzOutlineItem, i);

      g_string_append_printf (text, "%s %s %u; ", item->kind, item->title, item->position.line + 1);
    }
  g_assert_cmpstr (text->str, ==,
                   "Segment Cars 4; Segment GENERATE 480 9; Facility Desk 6; Storage Hall 10; Block Out 7; ");
}

static void
assert_keeps_placeholders (const char *sentence)
{
  g_auto (GStrv) own = g_regex_split_simple ("(\\{.*?\\})", sentence, 0, 0);
  g_auto (GStrv) translated = g_regex_split_simple ("(\\{.*?\\})", _ (sentence), 0, 0);

  g_assert_cmpstr (_ (sentence), !=, sentence);
  g_assert_cmpuint (g_strv_length (own), ==, g_strv_length (translated));
  for (guint i = 0; own[i] != NULL; i++)
    g_assert_true (*own[i] != '{' || strstr (_ (sentence), own[i]) != NULL);
}

static void
test_language (gconstpointer language)
{
  /* clang-format off */
  static const char *const sentences[] = {
#define IF(verb, tests, sentence) sentence,
#define ELSE IF
#define CONDITION(keyword, clause) clause,
#define QUEUE_CONDITION CONDITION
#include "lang/assist/tz-readings.def"
#include "lang/assist/tz-conditions.def"
  };
  /* clang-format on */

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  tz_language_init (language);
  for (guint i = 0; i < G_N_ELEMENTS (sentences); i++)
    assert_keeps_placeholders (sentences[i]);
  assert_reads ("TEST L Q$Line,2.5", g_str_equal (language, "uk")
                                         ? "Чекає моменту, коли черга Line коротша за 2,5."
                                         : "Ждёт момента, когда очередь Line короче, чем 2,5.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reading/statements", test_statements);
  g_test_add_func ("/reading/every-verb", test_every_verb);
  g_test_add_func ("/reading/words", test_words);
  g_test_add_func ("/reading/outline", test_outline);
  g_test_add_data_func ("/reading/ukrainian", "uk", test_language);
  g_test_add_data_func ("/reading/russian", "ru", test_language);

  return g_test_run ();
}
