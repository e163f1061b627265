/* From the start of the process to the first frame with an editable model, against a bare window. Takes the
 * two programs, each linked with first-frame.c. */

#include "scratch.h"
#include "stopwatch.h"

#include <string.h>

enum
{
  N_RUNS = 9
};

static void
measure (gconstpointer data)
{
  const char *const *programs = data;
  g_autoptr (GFile) state = scratch_file ("state");

  g_setenv ("XDG_STATE_HOME", g_file_peek_path (state), TRUE);
  for (guint n_desks = LAB_DESKS; n_desks <= 100 * LAB_DESKS; n_desks *= 10)
    {
      g_autofree char *text = stopwatch_write_desks (n_desks, 480);
      g_autoptr (GFile) model = scratch_write ("desks.gpss", text, strlen (text));
      Milliseconds our_times[N_RUNS], bare_times[N_RUNS], ours, bare;

      for (guint i = 0; i < N_RUNS; i++)
        {
          our_times[i] = stopwatch_time_program (
              (const char *[]){ programs[0], g_file_peek_path (model), NULL });
          bare_times[i] = stopwatch_time_program ((const char *[]){ programs[1], NULL });
        }

      ours = stopwatch_median (our_times, N_RUNS);
      bare = stopwatch_median (bare_times, N_RUNS);
      g_print ("%3u desks: %.0f ms against %.0f ms (%.2f times); of processor, %.0f against %.0f (%.2f)\n",
               n_desks, ours.wall, bare.wall, ours.wall / bare.wall, ours.processor, bare.processor,
               ours.processor / bare.processor);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/start/against-a-bare-window", argv + 1, measure);

  return scratch_run_tests ();
}
