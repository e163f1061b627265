/* The longest that the window is kept from its user while the Debug view lists 100,000 transactions. */

#include "turns.h"

/* Half of them are on the future events chain, and half wait for a facility. */
#define MODEL                                                                                                \
  "* tranzakt: dialect=world\n"                                                                              \
  "GENERATE ,,,50000\nStay ADVANCE 1000,900\nTRANSFER ,Stay\n"                                               \
  "GENERATE ,,,50000\nAgain SEIZE Desk\nADVANCE 5,4\nRELEASE Desk\nTRANSFER ,Again\n"                        \
  "GENERATE 1e15\nTERMINATE 1\nSTART 1\n"

/* For three seconds. Activates the action, if there is one, ten times a second. */
static void
watch (const char *what, const char *action)
{
  for (guint i = 0; i < 30; i++)
    {
      if (action != NULL)
        turns_activate (NULL, action, NULL);
      turns_take_for (100);
    }
  turns_print (what);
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
