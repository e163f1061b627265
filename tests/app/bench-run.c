/* From F5 to the frame that has the finished run's charts: for a working day, and for a long run, which the
 * command line does too. Only the window records the series. */

#include "turns.h"

#include "app/charts/tz-chart-view.h"

enum
{
  N_SHORT_RUNS = 9,
  N_LONG_RUNS = 3,
  /* Shared out among the desks. */
  LONG_RUN_MINUTES = 120000000,
};

static gboolean is_painted;
static gboolean is_drawn;

static gboolean
on_painted (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  is_painted = turns_is_run_over ();
  return TRUE;
}

static void
after_frame (void)
{
  is_drawn = is_painted;
}

static Milliseconds
time_run (Milliseconds (*now) (void))
{
  GdkFrameClock *frames = gtk_widget_get_frame_clock (GTK_WIDGET (driver_get_window ()));
  gulong handler = g_signal_connect (frames, "after-paint", after_frame, NULL);
  Milliseconds start = now (), taken;

  is_painted = is_drawn = FALSE;
  driver_press ("F5");
  while (!is_drawn)
    g_main_context_iteration (NULL, TRUE);
  taken = stopwatch_between (start, now ());

  g_signal_handler_disconnect (frames, handler);
  turns_take_for (150);
  return taken;
}

static void
measure_day (guint n_desks)
{
  Milliseconds times[N_SHORT_RUNS], first, later;

  turns_open_desks (n_desks, 480);
  first = time_run (stopwatch_now);
  for (guint i = 0; i < N_SHORT_RUNS; i++)
    times[i] = time_run (stopwatch_now);

  later = stopwatch_median (times, N_SHORT_RUNS);
  g_print ("%3u desks, a day: first %.0f ms, then %.0f ms; of the window's thread, %.0f and %.0f\n", n_desks,
           first.wall, later.wall, first.processor, later.processor);
}

static void
measure_long_run (guint n_desks)
{
  Milliseconds in_window[N_LONG_RUNS], in_program[N_LONG_RUNS], window, program;
  const char *argv[] = { g_getenv ("TRANZAKT_CLI"), "run", NULL, NULL };

  turns_open_desks (n_desks, LONG_RUN_MINUTES / n_desks);
  argv[2] = g_file_peek_path (tz_document_get_file (driver_get_document ()));
  for (guint i = 0; i < N_LONG_RUNS; i++)
    {
      in_window[i] = time_run (stopwatch_now_in_all);
      in_program[i] = stopwatch_time_program (argv);
    }

  window = stopwatch_median (in_window, N_LONG_RUNS);
  program = stopwatch_median (in_program, N_LONG_RUNS);
  g_print (
      "%3u desks, long: %.0f ms against %.0f ms (%+.0f %%); of processor, in all threads, %.0f against %.0f\n",
      n_desks, window.wall, program.wall, 100 * (window.wall / program.wall - 1), window.processor,
      program.processor);
}

static void
measure_sizes (void (*measure) (guint n_desks))
{
  for (guint n_desks = LAB_DESKS; n_desks <= 100 * LAB_DESKS; n_desks *= 10)
    {
      measure (n_desks);
      driver_press ("<Control>w");
      WAIT_UNTIL (driver_get_document () == NULL);
    }
}

static void
measure_days (void)
{
  measure_sizes (measure_day);
}

static void
measure_long_runs (void)
{
  measure_sizes (measure_long_run);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  g_type_class_ref (TZ_TYPE_CHART_VIEW);
  g_signal_add_emission_hook (g_signal_lookup ("painted", TZ_TYPE_CHART_VIEW), 0, on_painted, NULL, NULL);
  driver_add_test ("/run/day", measure_days);
  driver_add_test ("/run/long", measure_long_runs);

  return scratch_run_tests ();
}
