/* Nanoseconds a block entry, for each model that is named, as its crowd grows a hundredfold. */

#include "timing.h"

enum
{
  LEAST_SIZE = 1000,
  GREATEST_SIZE = 100000,
};

#define MOST_SECONDS 1.0

int
main (int argc, char **argv)
{
  g_print ("%-26s", "ns an entry");
  for (guint size = LEAST_SIZE; size <= GREATEST_SIZE; size *= 10)
    g_print (" %9u", size);

  for (int i = 1; i < argc; i++)
    {
      g_autofree char *name = g_path_get_basename (argv[i]);

      g_print ("\n%-26s", name);
      for (guint size = LEAST_SIZE; size <= GREATEST_SIZE; size *= 10)
        {
          g_autoptr (TzModel) model = bench_load (argv[i], size);
          g_autoptr (TzSimulation) simulation = tz_simulation_new (model, &(TzRunOptions){ 0 });
          double seconds = bench_run (simulation, MOST_SECONDS);
          g_autoptr (TzReport) report = tz_simulation_snapshot (simulation, FALSE);

          g_print (" %9.1f", 1e9 * seconds / bench_count_entries (report));
        }
    }
  g_print ("\n");

  return 0;
}
