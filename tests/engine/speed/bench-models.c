/* Block entries per second of processor time, for each model that is named. */

#include "timing.h"

enum
{
  N_TRIALS = 5
};

/* In millions of entries a second. */
static double
measure (TzModel *model, gboolean record_series)
{
  g_autoptr (TzSimulation) simulation = tz_simulation_new (model, &(TzRunOptions){ record_series });
  double seconds = bench_run (simulation, BENCH_TO_THE_END);
  g_autoptr (TzReport) report = tz_simulation_take_report (simulation);

  return bench_count_entries (report) / 1e6 / seconds;
}

int
main (int argc, char **argv)
{
  g_print ("%-14s %8s %12s\n", "M entries/s", "plain", "with series");

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (TzModel) model = bench_load (argv[i], 0);
      g_autofree char *name = g_path_get_basename (argv[i]);
      double best[2] = { 0 };

      for (int trial = 0; trial < 2 * N_TRIALS; trial++)
        {
          double rate = measure (model, trial % 2);

          best[trial % 2] = MAX (best[trial % 2], rate);
        }
      g_print ("%-14s %8.0f %12.0f\n", name, best[FALSE], best[TRUE]);
    }

  return 0;
}
