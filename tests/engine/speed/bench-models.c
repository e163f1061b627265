/* Block entries per second of processor time, for each model that is named. */

#include "engine/tz-simulation.h"
#include "files/tz-text-file.h"

#include <time.h>

enum
{
  N_TRIALS = 5
};

static double
count_entries (const TzReport *report)
{
  guint column = tz_section_find_column (TZ_SECTION_BLOCKS, "entries");
  double entries = 0;

  for (guint i = 0; i < tz_report_count_rows (report, TZ_SECTION_BLOCKS); i++)
    entries += tz_report_get_row (report, TZ_SECTION_BLOCKS, i)[column].number;

  return entries;
}

/* In millions of entries a second. */
static double
measure (TzModel *model, gboolean record_series)
{
  clock_t start = clock ();
  g_autoptr (TzSimulation) simulation = tz_simulation_new (model, &(TzRunOptions){ record_series });
  g_autoptr (TzReport) report = NULL;

  while (tz_simulation_run (simulation, TZ_RUN_SLICE) == TZ_RUN_UNFINISHED)
    ;
  report = tz_simulation_take_report (simulation);
  g_assert_nonnull (report);

  return count_entries (report) / 1e6 / ((double) (clock () - start) / CLOCKS_PER_SEC);
}

int
main (int argc, char **argv)
{
  g_print ("%-14s %8s %12s\n", "M entries/s", "plain", "with series");

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[i]);
      g_autoptr (TzTextFile) text = tz_text_file_load (file, NULL, NULL);
      g_autoptr (TzModel) model = tz_model_parse (text->text, &(TzModelOptions){ 0 });
      g_autofree char *name = g_file_get_basename (file);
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
