/* The longest that the window is kept from its user while it shows many long curves. */

#include "turns.h"

#include "app/charts/tz-chart-view.h"

#define MODEL                                                                                                  \
  "* tranzakt: dialect=world\n"                                                                                \
  "GENERATE (Exponential(1,0,1))\nASSIGN Desk,(DUniform(1,1,30))\nQUEUE P$Desk\nSEIZE P$Desk\nDEPART P$Desk\n" \
  "ADVANCE 25,20\nRELEASE P$Desk\nTERMINATE\nGENERATE 1e15\nTERMINATE 1\nSTART 1\n"

/* Activates the action, if there is one, twenty times a second. */
static void
watch (const char *what, const char *action)
{
  for (guint i = 0; i < 40; i++)
    {
      if (action != NULL)
        turns_activate (driver_find (TZ_TYPE_CHART_VIEW), action, NULL);
      turns_take_for (50);
    }
  turns_print (what);
}

static void
measure (void)
{
  driver_open_text ("desks.gpss", MODEL);
  driver_press ("F5");
  WAIT_UNTIL (driver_find (TZ_TYPE_CHART_VIEW) != NULL);
  driver_press ("<Control>4");
  watch ("running", NULL);

  driver_press ("F4");
  watch ("zooming", "chart.zoom-in");
  driver_click ("Customize");
  watch ("opening the settings", NULL);
  watch ("editing", "form.keep");
  driver_click ("Numbers");
  watch ("opening the table", NULL);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv, "en");
  driver_add_test ("/charts/turns", measure);

  return scratch_run_tests ();
}
