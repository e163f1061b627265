/* What the structural scheme makes of typical models. */

#include "figure/diagram/tz-scheme.h"

#define SERVE(name, time) " SEIZE " name "\n ADVANCE " time "\n RELEASE " name "\n"
#define WAIT_AND_SERVE(queue, name, time)                                                                    \
  " QUEUE " queue "\n SEIZE " name "\n DEPART " queue "\n ADVANCE " time "\n RELEASE " name "\n"

typedef struct
{
  const char *name;
  const char *model;
  /* A line for each station: its kind, title and details, then its ways by the numbers of those lines. */
  const char *scheme;
} Case;

static const Case cases[] = {
  { "tandem",
    " GENERATE 10,2\n" WAIT_AND_SERVE ("Logs", "Saw", "8") WAIT_AND_SERVE (
        "Boards", "Drill", "(Exponential(1,0,7.5))") " TERMINATE\n GENERATE 480\n TERMINATE 1\n",
    "0 source Source [10 ± 2] >1\n1 queue LOGS >2\n2 server SAW [8] >3\n3 queue BOARDS >4\n"
    "4 server DRILL [exp(7.5)] >5\n5 exit Exit\n" },
  { "parallel",
    " GENERATE 5\n TRANSFER BOTH,,Other\n" SERVE ("One", "9") " TRANSFER ,Done\nOther" SERVE (
        "Two", "7") "Done TERMINATE 1\n",
    "0 source Source [5] >1\n1 choice >2(try 1) >3(try 2)\n2 server ONE [9] >4\n3 server TWO [7] >4\n"
    "4 exit Exit\n" },
  { "limited-queue",
    "Pumps STORAGE 3\n GENERATE 2\n TEST LE Q$Lane,4,Lost\n QUEUE Lane\n ENTER Pumps\n DEPART Lane\n"
    " ADVANCE 5\n LEAVE Pumps\n TERMINATE\nLost SAVEVALUE Gone+,1\n TERMINATE\n",
    "0 source Source [2] >1\n1 choice >2 >5(no room)\n2 queue LANE [places: 5] >3\n"
    "3 server PUMPS [channels: 3/5] >4\n4 exit Exit\n5 refusal Refused\n" },
  { "limit-turned-round",
    " GENERATE 2\n TEST GE Q$Lane,4,Come\n TERMINATE\nCome" WAIT_AND_SERVE ("Lane", "Pump",
                                                                            "5") " TERMINATE\n",
    "0 source Source [2] >2\n1 refusal Refused\n2 choice >3 >1(no room)\n3 queue LANE [places: 4] >4\n"
    "4 server PUMP [5] >5\n5 exit Exit\n" },
  { "limit-that-others-pass",
    " GENERATE 2\n TEST L Q$Lane,4,Lost\nCome" WAIT_AND_SERVE ("Lane", "Pump",
                                                               "5") " TRANSFER .5,,Come\nLost TERMINATE\n",
    "0 source Source [2] >1\n1 choice Q$LANE < 4 >2 >5(no)\n2 queue LANE >3\n3 server PUMP [5] >4\n"
    "4 choice >5(0.5) >2(0.5)\n5 exit Exit\n" },
  { "loss-system", " GENERATE 2\n GATE NU Wire,Lost\n" SERVE ("Wire", "3") " TERMINATE\nLost TERMINATE\n",
    "0 source Source [2] >1\n1 choice GATE NU WIRE >2 >4(no)\n2 server WIRE [3] >3\n3 exit Exit\n"
    "4 refusal Refused\n" },
  { "feedback", " GENERATE 12\nAgain" SERVE ("Lathe", "9,3") " TRANSFER .1,,Again\n TERMINATE 1\n",
    "0 source Source [12] >1\n1 server LATHE [9 ± 3] >2\n2 choice >3(0.9) >1(0.1)\n3 exit Exit\n" },
  { "preemption",
    " GENERATE 25\n" SERVE ("Doctor", "11") " TERMINATE\n GENERATE 90,,,,2\n PREEMPT Doctor,PR,Sent,,RE\n"
                                            " ADVANCE 15\n RETURN Doctor\n TERMINATE\nSent TERMINATE\n",
    "0 source Source 1 [25] >1\n1 server DOCTOR [11/15] >2(flow 1) >4(flow 2) >5(displaced)\n2 exit Exit\n"
    "3 source Source 2 [90/priority 2] >1(preempts)\n4 exit Exit\n5 exit Exit\n" },
  { "shared-queue",
    " GENERATE 5\n" WAIT_AND_SERVE ("Line", "Till", "2") " TRANSFER ,Done\n GENERATE 7\n" WAIT_AND_SERVE (
        "Line", "Till", "3") "Done TERMINATE\n",
    "0 source Source 1 [5] >1\n1 queue LINE >2\n2 server TILL [2/3] >4\n3 source Source 2 [7] >1\n4 exit Exit\n" },
  { "queue-that-measures",
    " GENERATE 9\n QUEUE Total\n" WAIT_AND_SERVE ("Line", "Till", "4") " DEPART Total\n TERMINATE\n",
    "0 source Source [9] >1\n1 queue LINE >2\n2 server TILL [4] >3\n3 exit Exit\n" },
  { "user-chain", " GENERATE 9\n LINK Line,FIFO,Go\nGo" SERVE ("Till", "4") " UNLINK Line,Go,1\n TERMINATE\n",
    "0 source Source [9] >1\n1 queue LINE >2(no wait) >2\n2 server TILL [4] >3\n3 exit Exit\n" },
  { "indirect", " GENERATE 9\n" SERVE ("P$Desk", "4") SERVE ("P$Desk", "5") " TRANSFER ,P$Back\n",
    "0 source Source [9] >1\n1 server? P$DESK [4] >2\n2 server? P$DESK [5] >3\n3 choice P$BACK >4\n4 unknown\n" },
};

static char *
describe (const TzScheme *scheme)
{
  static const char *const kinds[] = { "source", "queue", "server",  "delay",  "choice",
                                       "family", "exit",  "refusal", "unknown" };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < scheme->stations->len; i++)
    {
      const TzStation *station = scheme->stations->pdata[i];

      g_string_append_printf (text, "%u %s%s", i, kinds[station->kind],
                              station->entity_class != TZ_CLASS_NONE && station->entity == NULL ? "?" : "");
      if (station->title != NULL)
        g_string_append_printf (text, " %s", station->title);
      if (station->details->len > 0)
        g_string_append_printf (text, " [%s]", g_strdelimit (station->details->str, "\n", '/'));
      for (guint j = 0; j < station->ways->len; j++)
        {
          const TzWay *way = &g_array_index (station->ways, TzWay, j);

          g_string_append_printf (text, " >%u", way->to);
          if (way->caption != NULL)
            g_string_append_printf (text, "(%s)", way->caption);
        }
      g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}

static void
test_case (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (TzModel) model = tz_model_parse (expected->model,
                                              &(TzModelOptions){ .dialect = TZ_DIALECT_WORLD });
  g_autoptr (TzFlow) flow = tz_flow_new (model);
  g_autoptr (TzScheme) scheme = tz_scheme_new (flow, model->dialect);
  g_autofree char *description = describe (scheme);
  gboolean is_indirect = g_str_equal (expected->name, "indirect");

  g_assert_false (model->has_errors);
  g_assert_cmpstr (description, ==, expected->scheme);
  g_assert_cmpint (scheme->has_picked_entities, ==, is_indirect);
  g_assert_cmpint (scheme->has_unknown_ways, ==, is_indirect);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/scheme/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }

  return g_test_run ();
}
