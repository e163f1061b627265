/* The block graph, written down as text. */

#include "lang/tz-flow.h"
#include "reading.h"

#include <math.h>

/* Blocks are parted by "; ", and segments by " | ". One that is not reached begins with a minus. */
static char *
write_flow (const TzFlow *flow)
{
  static const char *const kinds[] = { "next", "jump",   "chance",   "otherwise",
                                       "try",  "copies", "unlinked", "displaced" };
  GString *out = g_string_new (NULL);

  for (guint number = 1; number <= flow->n_blocks; number++)
    {
      const TzFlowBlock *block = &flow->blocks[number];

      if (number > 1)
        g_string_append (out, block->segment != block[-1].segment ? " | " : "; ");
      g_string_append_printf (out, "%s%u", block->reached ? "" : "-", number);
      for (const TzEdge *edge = block->edges; edge < block->edges + block->n_edges; edge++)
        {
          g_string_append_printf (out, " %s %u", kinds[edge->kind], edge->target);
          if (!isnan (edge->probability))
            g_string_append_printf (out, "@%g", edge->probability);
        }
    }

  return g_string_free (out, FALSE);
}

static void
test_edges (void)
{
  /* clang-format off */
  static const char *const cases[][2] = {
    { "", "" },
    { "MARK\nGENERATE 1\nTERMINATE\nMARK\nGENERATE 2", "-1 next 2 | 2 next 3; 3; -4 next 5 | 5 next 6" },
    { "GENERATE 1\nTop TEST L Q1,2,Out\nLOOP 1,Top\nOut TERMINATE", "1 next 2; 2 next 3 otherwise 4; 3 next 4 otherwise 2; 4" },
    { "GENERATE 1\nTRANSFER .1,,Out\nTRANSFER 250,Out,2\nOut TERMINATE", "1 next 2; 2 chance 3@0.9 chance 4@0.1; 3 chance 4@0.75 chance 2@0.25; 4" },
    { "Share EQU 1/5\nGENERATE 1\nTRANSFER Share,,Out\nTRANSFER X1,,Out\nOut TERMINATE", "1 next 2; 2 chance 3@0.8 chance 4@0.2; 3 chance 4 chance 4; 4" },
    { "Goal EQU 3\nGoal EQU 1\nGENERATE 1\nTRANSFER ,Goal\nTRANSFER P,1,1", "1 next 2; 2 jump 0; -3 jump 0" },
    { "GENERATE 1\nTRANSFER ALL,3,5,2\nTRANSFER BOTH,,5\nTRANSFER PICK,2,3\nTERMINATE", "1 next 2; 2 try 3 try 5; 3 try 4 try 5; 4 try 2@0.5 try 3@0.5; 5" },
    { "Way FUNCTION RN1,D2\n.3,One/1,Two\nGENERATE 1\nTRANSFER FN,Way\nOne TERMINATE\nTwo TERMINATE", "1 next 2; 2 chance 3@0.3 chance 4@0.7; 3; 4" },
    { "GENERATE 1\nSPLIT 1,4\nLINK 1,FIFO\nUNLINK 1,6,1,,,5\nPREEMPT 1,,3\nTERMINATE", "1 next 2; 2 next 3 copies 4; 3; 4 next 5 unlinked 6 otherwise 5; 5 next 6 displaced 3; 6" },
    { "Level INTEGRATE 1,5,Full\nFull MATCH Full\nTEST", "1 next 2; 2 next 3 otherwise 0" },
  };
  /* clang-format on */

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TzModel) model = read_model (cases[i][0], TZ_DIALECT_WORLD);
      g_autoptr (TzFlow) flow = tz_flow_new (model);
      g_autofree char *written = write_flow (flow);

      g_assert_cmpstr (written, ==, cases[i][1]);
    }
}

static void
test_wide_ranges_stay_linear (void)
{
  g_autoptr (GString) text = g_string_new ("GENERATE 1\n");
  g_autoptr (TzModel) model = NULL;
  g_autoptr (TzFlow) flow = NULL;

  for (guint i = 0; i < 2000; i++)
    g_string_append (text, "TRANSFER PICK,2,2000\n");
  model = read_model (text->str, TZ_DIALECT_WORLD);
  flow = tz_flow_new (model);

  g_assert_cmpuint (flow->blocks[2].n_edges, ==, 1999);
  g_assert_cmpuint (flow->blocks[2000].n_edges, ==, 1);
  g_assert_true (flow->has_unknown_target);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  g_test_add_func ("/flow/edges", test_edges);
  g_test_add_func ("/flow/wide-ranges-stay-linear", test_wide_ranges_stay_linear);

  return g_test_run ();
}
