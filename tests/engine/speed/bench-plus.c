/* PLUS against CPython. The arguments are plus.gpss and plus.py, which have the same procedures. */

#include "timing.h"

int
main (int argc, char **argv)
{
  static const char *const procedures[] = { "Loop", "Formula", "Calls", "Cells" };
  g_autofree char *definitions = NULL;

  g_assert_true (g_file_get_contents (argv[1], &definitions, NULL, NULL));
  g_print ("%-8s %8s %10s %10s\n", "ns a turn", "turns", "Tranzakt", "CPython");

  for (guint i = 0; i < G_N_ELEMENTS (procedures); i++)
    for (guint n_turns = 20000; n_turns <= 2000000; n_turns *= 10)
      {
        g_autofree char *call = g_strdup_printf ("%s(%u)", procedures[i], n_turns);
        g_autofree char *text = g_strdup_printf ("%sGENERATE 1\nSAVEVALUE Answer,(%s)\nTERMINATE 1\nSTART 1",
                                                 definitions, call);
        g_autoptr (TzModel) model = tz_model_parse (text, &(TzModelOptions){ 0 });
        g_autoptr (TzSimulation) simulation = tz_simulation_new (model, &(TzRunOptions){ 0 });
        double seconds = bench_run (simulation, BENCH_TO_THE_END);
        g_autoptr (TzReport) report = tz_simulation_take_report (simulation);
        double peer_seconds;
        double peer_answer;

        if (!bench_ask_python (argv[2], call, &peer_seconds, &peer_answer))
          return BENCH_SKIPPED;

        g_assert_cmpfloat (bench_read (report, TZ_SECTION_SAVEVALUES, 0, "value"), ==, peer_answer);
        g_print ("%-9s %8u %10.1f %10.1f\n", procedures[i], n_turns, 1e9 * seconds / n_turns,
                 1e9 * peer_seconds / n_turns);
      }

  return 0;
}
