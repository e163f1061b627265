/* The whole process, as a user waits for it: the median of five runs. Takes the program, then models. */

#include "stopwatch.h"

enum
{
  N_RUNS = 5
};

static void
measure (const char *program, const char *model, gboolean with_documents)
{
  static const char *const jobs[][3] = { { "check" },
                                         { "run" },
                                         { "run", "-o", "bench.xlsx" },
                                         { "document", "-o", "bench.docx" },
                                         { "document", "-o", "bench.html" } };
  g_autofree char *name = g_path_get_basename (model);

  for (gsize job = 0; job < G_N_ELEMENTS (jobs); job++)
    {
      const char *const *words = jobs[job];
      Milliseconds times[N_RUNS], median;

      if (!with_documents && g_str_equal (words[0], "document"))
        continue;

      for (guint i = 0; i < N_RUNS; i++)
        times[i] = stopwatch_time_program (
            (const char *[]){ program, words[0], model, words[1], words[2], NULL });
      median = stopwatch_median (times, N_RUNS);
      g_print ("%-22s %-8s %-10s %6.1f ms, %6.1f ms of processor\n", name, words[0],
               words[2] != NULL ? words[2] : "", median.wall, median.processor);
    }
}

int
main (int argc, char **argv)
{
  for (char **model = argv + 2; *model != NULL; model++)
    measure (argv[1], *model, TRUE);

  for (guint n_desks = LAB_DESKS; n_desks <= 100 * LAB_DESKS; n_desks *= 10)
    {
      g_autofree char *name = g_strdup_printf ("%u-desks.gpss", n_desks);
      g_autofree char *text = stopwatch_write_desks (n_desks, 480);

      g_assert_true (g_file_set_contents (name, text, -1, NULL));
      measure (argv[1], name, FALSE);
    }

  return 0;
}
