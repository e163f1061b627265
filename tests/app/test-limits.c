/* In the window, a model that passes a limit ends in a message, and the text and the tab are none the worse.
 * The cases that take seconds or gigabytes need -m thorough, and must then fit in 4 GiB one after another. */

#include "driver.h"

#include "app/charts/tz-chart-editor.h"
#include "app/charts/tz-chart-view.h"
#include "lang/tz-limits.h"

#include <sys/resource.h>

#define WORLD "* tranzakt: dialect=world\n"

/* Parameters and a place on a retry chain make its transactions large. */
#define GROWING_QUEUE                                                                                             \
  "GENERATE 1\nASSIGN 1,1\nASSIGN 2,1\nASSIGN 3,1\nASSIGN 4,1\nQUEUE Line\nGATE NU Joe\nSEIZE Joe\nDEPART Line\n" \
  "ADVANCE 100\nRELEASE Joe\nTERMINATE\nGENERATE 1e15\nTERMINATE 1\nSTART 1\n"

typedef struct
{
  const char *name;
  const char *text;
  const char *words;
  int line;
  gboolean is_slow;
} Case;

static const Case cases[] = {
  { "recursive-variable", "GENERATE V$Gap\nTERMINATE 1\nGap VARIABLE V$Gap+1\nSTART 1\n",
    G_STRINGIFY (TZ_LIMIT_CALL_DEPTH) " levels", 4 },
  { "recursive-procedure",
    "PROCEDURE Deeper(n) RETURN Deeper(n+1);\nGENERATE (Deeper(1))\nTERMINATE 1\nSTART 1\n",
    G_STRINGIFY (TZ_LIMIT_CALL_DEPTH) " levels", 2 },
  { "includes-itself", "INCLUDE \"model.gpss\"\n", "include itself" },
  { "huge-matrix", "Grid MATRIX ,100000,100000\nGENERATE 1\nTERMINATE 1\nSTART 1\n",
    G_STRINGIFY (TZ_LIMIT_CELLS) " cells", 2 },
  { "doubling-string", "INITIAL X1,\"a\"\nGENERATE 1\nSAVEVALUE 1,(Catenate(X1,X1))\nTERMINATE 1\nSTART 99\n",
    G_STRINGIFY (TZ_LIMIT_STRING_LENGTH) " bytes", 4 },
  { "huge-split", "GENERATE 1\nSPLIT 1e9\nTERMINATE 1\nSTART 1\n", G_STRINGIFY (TZ_LIMIT_TRANSACTIONS), 3 },
  { "huge-number", "GENERATE 1\nSEIZE 2000000000\nTERMINATE 1\nSTART 1\n", "Finished" },
  { "loop-in-no-time", "GENERATE 1\nAgain TRANSFER ,Again\nTERMINATE 1\nSTART 1\n", "clock has not moved", 3,
    TRUE },
  { "generate-0", "GENERATE 0\nTERMINATE\nGENERATE 9\nTERMINATE 1\nSTART 1\n", "clock has not moved", 2,
    TRUE },
  { "multiplying-split", "GENERATE 1\nAgain SPLIT 2,Again\nTERMINATE\nSTART 1\n",
    G_STRINGIFY (TZ_LIMIT_TRANSACTIONS) " transactions", 3, TRUE },
  { "growing-groups", "GENERATE 1\nJOIN (XN1@1000+1),XN1\nTERMINATE\nSTART 1\n",
    G_STRINGIFY (TZ_LIMIT_GROUP_MEMBERS) " members", 3, TRUE },
  { "many-queues", "GENERATE 1\nASSIGN 1,20\nAgain QUEUE P1\nLOOP 1,Again\nLINK Shelf,FIFO\nSTART 1\n",
    G_STRINGIFY (TZ_LIMIT_PLACES) " places", 4, TRUE },
  { "many-conditions", "GENERATE 1\nTEST G (Q1+Q2+Q3+Q4+Q5+Q6+Q7+Q8+Q9),XN1\nTERMINATE 1\nSTART 1\n",
    G_STRINGIFY (TZ_LIMIT_PLACES) " places", 3, TRUE },
  { "full-matrix", "Grid MATRIX ,4000,4000\nINITIAL Grid,1\nGENERATE 1\nTERMINATE 1\nSTART 1\n",
    "Journal (1)", 0, TRUE },
  { "growing-queue", GROWING_QUEUE, G_STRINGIFY (TZ_LIMIT_TRANSACTIONS) " transactions", 2, TRUE },
};

static void
assert_still_works (void)
{
  gtk_text_buffer_set_text (GTK_TEXT_BUFFER (driver_get_document ()),
                            WORLD "GENERATE 7\nTERMINATE 1\nSTART 3\n", -1);
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("Model time 21"));
}

static void
assert_ends_in (const char *statements, const char *words, int line)
{
  g_autofree char *text = g_strconcat (WORLD, statements, NULL);
  g_autofree char *after = NULL;

  driver_open_text ("model.gpss", text);
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words (words) && (line == 0 || driver_is_marked (line, TZ_SEVERITY_ERROR)));

  after = tz_document_dup_text (driver_get_document ());
  g_assert_cmpstr (after, ==, text);
  g_assert_false (driver_is_modified ());
}

static void
test_case (void)
{
  for (const Case *each = cases; each < cases + G_N_ELEMENTS (cases); each++)
    if (g_str_has_suffix (g_test_get_path (), each->name))
      assert_ends_in (each->text, each->words, each->line);

  assert_still_works ();
}

static char *
nest (gsize depth, const char *parting)
{
  GString *text = g_string_new ("PROCEDURE Deep() RETURN ");

  for (gsize i = 0; i < 2 * depth; i++)
    g_string_append_printf (text, "%s%c%s", i == depth ? "1" : "", i < depth ? '(' : ')',
                            i % 1000 == 999 ? parting : "");

  return g_string_free (g_string_append (text, ";\n"), FALSE);
}

static void
test_parentheses_in_one_line (void)
{
  g_autofree char *text = nest (200000, "");

  driver_open_text ("model.gpss", text);
  WAIT_UNTIL (driver_find_words ("too long for the editor"));
}

static void
test_parentheses (void)
{
  g_autofree char *text = nest (g_test_thorough () ? 200000 : 2000, "\n");

  assert_ends_in (text, "nested more than " G_STRINGIFY (TZ_LIMIT_NESTING), 2);
  assert_still_works ();
}

static gboolean
is_plotted (const char *expression)
{
  TzChartView *view = driver_find (TZ_TYPE_CHART_VIEW);
  const TzFigure *figure = view != NULL ? tz_chart_view_get_figure (view) : NULL;
  const TzChart *chart = figure != NULL && figure->charts->len > 0 ? figure->charts->pdata[0] : NULL;

  return chart != NULL && chart->curves->len > 0
         && strstr (g_array_index (chart->curves, TzCurve, 0).label, expression) != NULL;
}

static void
plot (const char *expression)
{
  GtkWidget *editor, *entry;

  driver_press ("<Control>4");
  WAIT_UNTIL (driver_find_words ("Customize"));
  gtk_widget_activate_action (driver_find (TZ_TYPE_CHART_VIEW), "figure.add", "i", TZ_TOPIC_EXPRESSIONS);
  WAIT_UNTIL ((editor = driver_find (TZ_TYPE_CHART_EDITOR)) != NULL);
  entry = gtk_widget_get_first_child (
      GTK_WIDGET (gtk_widget_get_template_child (editor, TZ_TYPE_CHART_EDITOR, "expressions")));
  gtk_editable_set_text (GTK_EDITABLE (entry), expression);
  g_signal_emit_by_name (entry, "activate");
  WAIT_UNTIL (is_plotted (expression));
}

/* Each of these replays the run in a simulation of its own. */
static void
test_debugging_at_the_limit (void)
{
  assert_ends_in (GROWING_QUEUE, "There are more than", 0);
  driver_press ("<Control>7");
  WAIT_UNTIL (driver_find_words ("Future events"));
  driver_click ("Step Back");
  WAIT_UNTIL (driver_find_words ("Next, "));
  driver_press ("F5");
  WAIT_UNTIL (driver_find_words ("An error has stopped the run"));
  plot ("Q$Line+7");
  assert_still_works ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  if (g_test_thorough ())
    g_assert_no_errno (setrlimit (RLIMIT_AS, &(struct rlimit){ 4UL << 30, 4UL << 30 }));

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    if (!cases[i].is_slow || g_test_thorough ())
      {
        g_autofree char *path = g_strconcat ("/limits/", cases[i].name, NULL);

        driver_add_test (path, test_case);
      }
  driver_add_test ("/limits/parentheses", test_parentheses);
  driver_add_test ("/limits/parentheses-in-one-line", test_parentheses_in_one_line);
  if (g_test_thorough ())
    driver_add_test ("/limits/debugging-at-the-limit", test_debugging_at_the_limit);

  return scratch_run_tests ();
}
