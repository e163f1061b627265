#include "lang/assist/tz-completion.h"
#include "lang/assist/tz-hint.h"
#include "lang/assist/tz-snippets.h"
#include "marked.h"

#define MODEL                                                                                                \
  "Pumps STORAGE 3\nRate EQU 5\nGENERATE (Rate)\nQUEUE Line\nQUEUE Черга\nSEIZE Lathe\nASSIGN Load,2\n" \
  "Lost TERMINATE\n"

typedef struct
{
  const char *typed;
  const char *expected;
} Case;

typedef char *(*Writer) (const TzSource *source, guint line, const TzContext *context);

static void
check_cases (const Case *cases, guint n_cases, Writer write)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autofree char *marked = g_strconcat (MODEL, cases[i].typed, NULL);
      TzPosition cursor;
      g_autoptr (TzSource) source = read_marked (marked, &cursor);
      g_autofree char *typed = tz_source_quote (source, (TzSpan){ NULL, { cursor.line, 0 }, cursor });
      TzContext context = tz_context_read (source, cursor.line, typed);
      g_autofree char *written = write (source, cursor.line, &context);

      if (!g_str_equal (written, cases[i].expected))
        g_test_fail_printf ("“%s” gives “%s”, not “%s”", cases[i].typed, written, cases[i].expected);
    }
}

static char *
write_proposals (const TzSource *source, guint line, const TzContext *context)
{
  g_autoptr (GPtrArray) proposals = tz_complete (source, line, context);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < proposals->len; i++)
    {
      const TzProposal *proposal = proposals->pdata[i];
      gboolean is_call = proposal->pattern != NULL && context->field != TZ_FIELD_VERB;

      g_assert_cmpstr (proposal->help, >, "");
      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", is_call ? proposal->pattern : proposal->text);
    }

  return g_string_free (text, FALSE);
}

static void
test_proposals (void)
{
  static const Case cases[] = {
    { "  ge", "GENERATE" },
    { "Next te", "TERMINATE TEST" },
    { "10 Next: adv", "ADVANCE" },
    { "Start GENE", "GENERATE" },
    { "End TERM", "TERMINATE" },
    { "tim", "timer" },
    { "Next tim", "" },
    { " TEST ", "E NE G GE L LE" },
    { " GATE SN", "SNE SNF SNV" },
    { " GATE SNF ", "Pumps" },
    { " GATE U ", "Lathe" },
    { " DEPART ", "Line Черга" },
    { " DEPART че", "Черга" },
    { " RELEASE L", "Lathe" },
    { " SEIZE La", "Lathe" },
    { " TRANSFER ,L", "Lost" },
    { " TRANSFER B", "BOTH BV$ (Beta(${1:1},${2:min},${3:max},${4:shape1},${5:shape2}))$0 "
                     "(Binomial(${1:1},${2:n},${3:p}))$0" },
    { " TRANSFER P,", "Load" },
    { " TEST L Q$", "Line Черга" },
    { " TEST L Q$Line,P$", "Load" },
    { " TEST L (Q$Line + 1),Uniform(1,2,3),", "Lost" },
    { " LINK Chain,FI", "FIFO FI$ (Find(${1:part},${2:text}))$0" },
    { " SELECT MIN 1,1,3,,QM", "QM" },
    { " ADVANCE Ra", "Rate" },
    { " ADVANCE Expo", "(Exponential(${1:1},${2:0},${3:scale}))$0" },
    { " ADVANCE (2#Expo", "Exponential(${1:1},${2:0},${3:scale})$0" },
    { "Sum VARIABLE 2 + Ra", "Rate" },
    { "PROCEDURE Twice(n) BEGIN\n RETURN 2#Ra‸;\nEND;", "Rate" },
    { " ADVANCE 5 ; Ra", "" },
    { " ADVANCE 5 Ra", "" },
    { "* ge", "" },
    { " SHOW \"Ra", "" },
    { " RELEASE Lathe,L", "" },
    { ".5,1/1,Ra", "" },
  };

  check_cases (cases, G_N_ELEMENTS (cases), write_proposals);
}

static char *
write_hint (const TzSource *source, guint line, const TzContext *context)
{
  g_autoptr (TzHint) hint = tz_hint_new (context);

  return hint == NULL ? g_strdup ("")
                      : g_strdup_printf ("%s<%s>%s %s", hint->before->str, hint->current->str,
                                         hint->after->str, hint->help);
}

static void
test_hints (void)
{
  static const Case cases[] = {
    { " ADVANCE 1", "ADVANCE <[A]>,[B] Mean delay" },
    { " GENERATE ,,,", "GENERATE [A],[B],[C],<[D]>,[E] Most transactions to create" },
    { " TEST ", "TEST <O> A,B,[C] E, NE, G, GE, L, LE" },
    { " TEST GE MX$Grid(1,2), 4", "TEST GE A,<B>,[C] Right side" },
    { " TRANSFER FN,", "TRANSFER [A],<B>,[C],[D] Function that gives the destination" },
    { " ADVANCE (Normal(1,(2+3),",
      "Normal(stream, mean, <deviation>) Normal distribution; it can be negative" },
    { " ADVANCE 1 ; a,", "" },
    { " ADV", "" },
  };

  check_cases (cases, G_N_ELEMENTS (cases), write_hint);
}

/* Puts in each field's own value, as leaving it alone does. */
static char *
expand (const char *pattern)
{
  g_autoptr (GRegex) field = g_regex_new ("\\$\\{(\\d):([^}]*)\\}", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *text = g_string_new (pattern);

  for (g_regex_match (field, pattern, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_auto (GStrv) parts = g_match_info_fetch_all (match);
      g_autofree char *mirror = g_strconcat ("$", parts[1], NULL);

      g_string_replace (text, parts[0], parts[2], 0);
      g_string_replace (text, mirror, parts[2], 0);
    }
  g_string_replace (text, "$0", "", 0);
  g_string_replace (text, "$DOLLAR", "$", 0);

  return g_string_free (text, FALSE);
}

static void
test_snippets (void)
{
  for (const TzSnippet *snippet = tz_snippets; snippet->word != NULL; snippet++)
    {
      g_autofree char *text = expand (snippet->pattern);
      g_autoptr (TzSource) source = read_marked (text, NULL);

      g_assert_cmpuint (source->model->statements->len, >, 0);
      g_assert_false (source->model->has_errors);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/completion/proposals", test_proposals);
  g_test_add_func ("/completion/hints", test_hints);
  g_test_add_func ("/completion/snippets", test_snippets);

  return g_test_run ();
}
