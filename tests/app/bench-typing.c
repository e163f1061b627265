/* How soon a mistake is marked after its last key, and how long the window's thread is ever kept from the
 * next key. The thread's own processor time is given too, since it does not depend on the machine's load. */

#include "driver.h"

#include <time.h>

enum
{
  N_TRIALS = 15,
  KEY_INTERVAL_MS = 80,
  LINES_IN_SEGMENT = 10,
};

typedef struct
{
  double wall;
  double processor;
} Milliseconds;

static Milliseconds longest_turn;

static Milliseconds
now (void)
{
  struct timespec used;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &used);
  return (Milliseconds){ g_get_monotonic_time () / 1e3, used.tv_sec * 1e3 + used.tv_nsec / 1e6 };
}

static void
note_turn (Milliseconds start)
{
  longest_turn.wall = MAX (longest_turn.wall, now ().wall - start.wall);
  longest_turn.processor = MAX (longest_turn.processor, now ().processor - start.processor);
}

static void
turn (void)
{
  Milliseconds start = now ();

  driver_turn ();
  note_turn (start);
}

static void
wait_for (double milliseconds)
{
  for (double end = now ().wall + milliseconds; now ().wall < end;)
    turn ();
}

static void
press (char key)
{
  GtkWidget *view = driver_find (GTK_SOURCE_TYPE_VIEW);
  Milliseconds start = now ();

  g_signal_emit_by_name (view, "insert-at-cursor", (const char[]){ key, '\0' });
  note_turn (start);
}

static char *
write_model (guint n_lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_lines / LINES_IN_SEGMENT; i++)
    g_string_append_printf (
        text,
        "; Desk %u\n GENERATE 18,6\n TEST L Q$Line%u,4,Lost%u\n QUEUE Line%u\n SEIZE Desk%u\n"
        " DEPART Line%u\n ADVANCE 16,4 ; serves\n RELEASE Desk%u\nLost%u TERMINATE\n\n",
        i, i, i, i, i, i, i, i);

  return g_string_free (g_string_append (text, " GENERATE 480\n TERMINATE 1\n START 1\n"), FALSE);
}

/* Types a statement whose last key is a mistake, and takes it out again. */
static double
time_mark (guint line)
{
  TzDocument *document = driver_get_document ();
  double last_key, delay;

  for (const char *key = " MARK Since"; *key != '\0'; key++)
    {
      press (*key);
      wait_for (KEY_INTERVAL_MS);
    }
  WAIT_UNTIL (!driver_is_marked (line + 1, TZ_SEVERITY_ERROR) && driver_is_styled ("MARK", "gpss:block"));

  last_key = now ().wall;
  press (')');
  while (!driver_is_marked (line + 1, TZ_SEVERITY_ERROR))
    turn ();
  delay = now ().wall - last_key;

  tz_document_apply (document, &(TzEdit){ { NULL, { line, 0 }, { line, G_MAXINT } }, (char[]){ "" } });
  return delay;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
measure (guint n_lines)
{
  g_autofree char *text = write_model (n_lines);
  guint line = n_lines / 2 + LINES_IN_SEGMENT - 1;
  double delays[N_TRIALS];
  Milliseconds start;

  driver_open_text ("large.gpss", text);
  WAIT_UNTIL (driver_find (GTK_SOURCE_TYPE_VIEW) != NULL);
  /* Completion works only in a window that has the focus. */
  gtk_window_present (GTK_WINDOW (driver_get_window ()));
  /* GTK measures every line in the background first. */
  wait_for (1000 + n_lines / 4.0);
  tz_page_go_to (tz_window_get_page (driver_get_window ()), (TzPosition){ line });
  time_mark (line);

  longest_turn = (Milliseconds){ 0 };
  for (guint i = 0; i < N_TRIALS; i++)
    delays[i] = time_mark (line);
  qsort (delays, N_TRIALS, sizeof *delays, compare_numbers);

  g_print ("%u lines: marked after %.0f ms (median), %.0f ms (worst); longest turn %.0f ms, %.0f ms of "
           "processor\n",
           n_lines, delays[N_TRIALS / 2], delays[N_TRIALS - 1], longest_turn.wall, longest_turn.processor);

  start = now ();
  gtk_widget_activate_action (driver_find (GTK_SOURCE_TYPE_VIEW), "editor.format", NULL);
  g_print ("%u lines: Format takes %.0f ms\n", n_lines, now ().wall - start.wall);
}

/* The first step builds the results' widgets, and is not counted. */
static void
measure_steps (void)
{
  g_autofree char *segments = write_model (20000);
  g_autofree char *text = g_strconcat ("* tranzakt: dialect=world\n", segments, NULL);

  driver_open_text ("large.gpss", text);
  wait_for (6000);
  driver_press ("F11");
  WAIT_UNTIL (driver_find_words ("will jump"));
  wait_for (1000);

  longest_turn = (Milliseconds){ 0 };
  for (guint i = 0; i < N_TRIALS; i++)
    {
      driver_press ("F11");
      wait_for (4 * KEY_INTERVAL_MS);
    }
  g_print ("20000 lines, stepping: longest turn %.0f ms, %.0f ms of processor\n", longest_turn.wall,
           longest_turn.processor);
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
