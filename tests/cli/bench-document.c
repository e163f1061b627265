/* The whole process, as a user waits for it: the median of five runs. Takes the program, then models. */

#include <gio/gio.h>
#include <stdlib.h>

enum
{
  N_RUNS = 5
};

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
time_program (const char *const *argv)
{
  double times[N_RUNS];

  for (guint i = 0; i < N_RUNS; i++)
    {
      g_autoptr (GTimer) timer = g_timer_new ();
      g_autoptr (GSubprocess) program = g_subprocess_newv (argv, G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);

      g_assert_true (g_subprocess_wait_check (program, NULL, NULL));
      times[i] = 1000 * g_timer_elapsed (timer, NULL);
    }

  qsort (times, N_RUNS, sizeof *times, compare_times);
  return times[N_RUNS / 2];
}

int
main (int argc, char **argv)
{
  static const char *const jobs[][2] = { { "run", "bench.txt" },
                                         { "run", "bench.xlsx" },
                                         { "document", "bench.docx" },
                                         { "document", "bench.html" } };

  for (char **model = argv + 2; *model != NULL; model++)
    {
      g_autofree char *name = g_path_get_basename (*model);

      g_print ("%-24s", name);
      for (gsize i = 0; i < G_N_ELEMENTS (jobs); i++)
        g_print ("  %s %6.1f ms", jobs[i][1],
                 time_program ((const char *[]){ argv[1], jobs[i][0], *model, "-o", jobs[i][1], NULL }));
      g_print ("\n");
    }

  return 0;
}
