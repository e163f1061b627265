/* How soon a mistake is marked after its last key, and how long the window's thread is ever kept from the
 * next key. The thread's own processor time is given too, since it does not depend on the machine's load. */

#include "turns.h"

enum
{
  N_TRIALS = 7,
  KEY_INTERVAL_MS = 80,
};

static void
press (char key)
{
  GtkWidget *view = driver_find (GTK_SOURCE_TYPE_VIEW);
  Milliseconds start = stopwatch_now ();

  g_signal_emit_by_name (view, "insert-at-cursor", (const char[]){ key, '\0' });
  turns_note (start);
}

/* Types a statement whose last key is a mistake, and takes it out again. */
static Milliseconds
time_mark (guint line)
{
  TzDocument *document = driver_get_document ();
  Milliseconds last_key, delay;

  for (const char *key = " MARK Since"; *key != '\0'; key++)
    {
      press (*key);
      turns_take_for (KEY_INTERVAL_MS);
    }
  WAIT_UNTIL (!driver_is_marked (line + 1, TZ_SEVERITY_ERROR) && driver_is_styled ("MARK", "gpss:block"));

  last_key = stopwatch_now ();
  press (')');
  TURN_UNTIL (driver_is_marked (line + 1, TZ_SEVERITY_ERROR));
  delay = stopwatch_between (last_key, stopwatch_now ());

  tz_document_apply (document, &(TzEdit){ { NULL, { line, 0 }, { line, G_MAXINT } }, (char[]){ "" } });
  return delay;
}

static void
measure (guint n_lines)
{
  guint line = n_lines / 2 + LINES_OF_A_DESK - 1;
  Milliseconds delays[N_TRIALS];

  turns_open_desks (n_lines / LINES_OF_A_DESK, 480);
  /* Completion works only in a window that has the focus. */
  gtk_window_present (GTK_WINDOW (driver_get_window ()));
  tz_page_go_to (tz_window_get_page (driver_get_window ()), (TzPosition){ line });
  time_mark (line);

  turns_forget ();
  for (guint i = 0; i < N_TRIALS; i++)
    delays[i] = time_mark (line);
  g_print ("%u lines: marked after %.0f ms (median)\n", n_lines, stopwatch_median (delays, N_TRIALS).wall);
  turns_print ("typing");

  turns_activate (driver_find (GTK_SOURCE_TYPE_VIEW), "editor.format", NULL);
  turns_take_for (2000);
  turns_print ("aligning the columns");
}

/* The first step builds the results' widgets, and is not counted. */
static void
measure_steps (void)
{
  turns_open_desks (20000 / LINES_OF_A_DESK, 480);
  driver_press ("F11");
  WAIT_UNTIL (driver_find_words ("will jump"));
  turns_take_for (1000);

  turns_forget ();
  for (guint i = 0; i < N_TRIALS; i++)
    {
      driver_press ("F11");
      turns_take_for (4 * KEY_INTERVAL_MS);
    }
  turns_print ("20000 lines, stepping");
}

static void
measure_small (void)
{
  measure (500);
}

static void
measure_large (void)
{
  measure (20000);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/typing/500", measure_small);
  driver_add_test ("/typing/20000", measure_large);
  driver_add_test ("/typing/steps", measure_steps);

  return scratch_run_tests ();
}
