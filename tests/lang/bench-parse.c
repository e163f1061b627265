/* How long a long text takes to read, check and compile. */

#include "engine/tz-simulation.h"

enum
{
  LINES_IN_SEGMENT = 10,
  N_RUNS = 3,
};

static void
measure (guint n_lines, const char *dialect, const char *last_lines)
{
  g_autoptr (GString) text = g_string_new (NULL);
  double best_reading = G_MAXDOUBLE;
  double best_in_all = G_MAXDOUBLE;

  for (guint i = 0; i < n_lines / LINES_IN_SEGMENT; i++)
    g_string_append_printf (
        text,
        "* Segment %u\n GENERATE 18,6 ; клієнти\n TEST L Q$Line%u,5,Out%u\n QUEUE Line%u\n SEIZE Desk%u\n"
        " DEPART Line%u\n ADVANCE 16,4\n RELEASE Desk%u\n SAVEVALUE Total+,M1\nOut%u TERMINATE 1\n",
        i, i, i, i, i, i, i, i);
  g_string_append (text, last_lines);

  for (guint run = 0; run < N_RUNS; run++)
    {
      g_autoptr (GTimer) timer = g_timer_new ();
      g_autoptr (TzModel) model = tz_model_parse (text->str, &(TzModelOptions){ 0 });
      g_autoptr (TzSimulation) simulation = NULL;

      g_assert_cmpuint (model->diagnostics->len, ==, 0);
      best_reading = MIN (best_reading, g_timer_elapsed (timer, NULL));

      /* All is compiled by the time that the clock first moves. */
      simulation = tz_simulation_new (model, &(TzRunOptions){ 0 });
      while (tz_simulation_get_progress (simulation).clock == 0)
        g_assert_cmpint (tz_simulation_run (simulation, 1), ==, TZ_RUN_UNFINISHED);
      best_in_all = MIN (best_in_all, g_timer_elapsed (timer, NULL));
    }

  g_print ("%7u lines, %-10s read and checked in %.3f s, running after %.3f s\n", n_lines, dialect,
           best_reading, best_in_all);
}

int
main (void)
{
  for (guint n_lines = 1000; n_lines <= 100000; n_lines *= 10)
    {
      measure (n_lines, "GPSS World", "START 1");
      measure (n_lines, "classic", "START 1\nEND");
    }

  return 0;
}
