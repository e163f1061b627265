/* How long one step back takes after a million block entries, with the series recorded as in the window. */

#include "debug/tz-debugger.h"
#include "files/tz-text-file.h"

enum
{
  N_STEPS = 1000000,
  N_TRIALS = 9,
};

static double
time_journey (TzDebugger *debugger, TzGoal goal)
{
  gint64 start = g_get_monotonic_time ();
  TzRunState state;

  tz_debugger_go (debugger, &goal);
  do
    state = tz_debugger_run (debugger, TZ_RUN_SLICE);
  while (state == TZ_RUN_UNFINISHED);

  g_assert_cmpint (state, ==, TZ_RUN_PAUSED);
  tz_report_unref (tz_simulation_snapshot (tz_debugger_get_simulation (debugger), FALSE));
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int
main (int argc, char **argv)
{
  g_print ("%-14s %8s %8s\n", "ms", "median", "worst");

  for (int i = 1; i < argc; i++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (argv[i]);
      g_autoptr (TzTextFile) text = tz_text_file_load (file, NULL, NULL);
      g_autoptr (TzModel) model = tz_model_parse (text->text, &(TzModelOptions){ 0 });
      g_autoptr (TzDebugger) debugger = tz_debugger_new (model, TRUE);
      g_autofree char *name = g_file_get_basename (file);
      double times[N_TRIALS];

      time_journey (debugger, (TzGoal){ TZ_GOAL_MOMENT, .moment.steps = N_STEPS });
      for (int trial = 0; trial < N_TRIALS; trial++)
        times[trial] = time_journey (debugger, (TzGoal){ TZ_GOAL_BLOCK, .backward = TRUE });

      qsort (times, N_TRIALS, sizeof (double), compare_times);
      g_print ("%-14s %8.0f %8.0f\n", name, times[N_TRIALS / 2], times[N_TRIALS - 1]);
    }

  return 0;
}
