/* How long a long text takes to read and check. */

#include "lang/tz-model.h"

enum
{
  LINES_IN_SEGMENT = 10,
  N_RUNS = 3,
};

static double
measure (guint n_lines, const char *last_line)
{
  g_autoptr (GString) text = g_string_new (NULL);
  double best = G_MAXDOUBLE;

  for (guint i = 0; i < n_lines / LINES_IN_SEGMENT; i++)
    g_string_append_printf (
        text,
        "* Segment %u\n GENERATE 18,6 ; клієнти\n TEST L Q$Line%u,5,Out%u\n QUEUE Line%u\n SEIZE Desk%u\n"
        " DEPART Line%u\n ADVANCE 16,4\n RELEASE Desk%u\n SAVEVALUE Total+,M1\nOut%u TERMINATE 1\n",
        i, i, i, i, i, i, i, i);
  g_string_append (text, last_line);

  for (guint run = 0; run < N_RUNS; run++)
    {
      g_autoptr (GTimer) timer = g_timer_new ();
      g_autoptr (TzModel) model = tz_model_parse (text->str, &(TzModelOptions){ 0 });

      g_assert_cmpuint (model->diagnostics->len, ==, 0);
      best = MIN (best, g_timer_elapsed (timer, NULL));
    }

  return best;
}

int
main (void)
{
  for (guint n_lines = 2000; n_lines <= 2000000; n_lines *= 10)
    g_print ("%7u lines: GPSS World %.3f s, classic %.3f s\n", n_lines, measure (n_lines, "START 1"),
             measure (n_lines, "START 1\nEND"));

  return 0;
}
