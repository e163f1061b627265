/* The longest that the window is kept from its user while the Debug view lists 100,000 transactions. */

#include "driver.h"

#include <time.h>

/* Half of them are on the future events chain, and half wait for a facility. */
#define MODEL                                                                                                \
  "* tranzakt: dialect=world\n"                                                                              \
  "GENERATE ,,,50000\nStay ADVANCE 1000,900\nTRANSFER ,Stay\n"                                               \
  "GENERATE ,,,50000\nAgain SEIZE Desk\nADVANCE 5,4\nRELEASE Desk\nTRANSFER ,Again\n"                        \
  "GENERATE 1e15\nTERMINATE 1\nSTART 1\n"

/* In microseconds. Other programs do not lengthen it, as they do the time by the clock. */
static gint64
get_busy_time (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}

/* For three seconds. Activates the action, if there is one, ten times a second. */
static void
watch (const char *what, const char *action)
{
  gint64 longest = 0, busiest = 0;

  for (gint64 tenth = 0, start = g_get_monotonic_time (); tenth < 30; tenth++)
    {
      gint64 last = g_get_monotonic_time ();

      if (action != NULL)
        gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), action, NULL);
      for (gint64 now; last < start + (tenth + 1) * G_TIME_SPAN_SECOND / 10; last = now)
        {
          gint64 busy = get_busy_time ();

          driver_turn ();
          busiest = MAX (busiest, get_busy_time () - busy);
          now = g_get_monotonic_time ();
          longest = MAX (longest, now - last);
        }
    }

  g_print ("%s: longest turn %.0f ms, or %.0f ms of processor time\n", what, longest / 1e3, busiest / 1e3);
}

static void
measure (void)
{
  driver_open_text ("crowd.gpss", MODEL);
  gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "results.view", "s", "debug");
  WAIT_UNTIL (driver_find_words ("See Inside a Run"));
  driver_press ("F5");
  watch ("starting", NULL);
  WAIT_UNTIL (driver_find_words ("49999"));
  watch ("running", NULL);

  driver_press ("F4");
  watch ("stepping", "run.step-block");
  watch ("stepping by moves", "run.step-move");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/inspector/turns", measure);

  return scratch_run_tests ();
}
