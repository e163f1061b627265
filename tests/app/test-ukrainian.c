#include "driver.h"

static void
test_examples (void)
{
  static const char *const names[] = { "barber.gpss", "fuel-station.gpss", "workshop.gpss" };

  WAIT_UNTIL (driver_find_words ("Перукарня"));
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      gtk_widget_activate_action (GTK_WIDGET (driver_get_window ()), "win.example", "s", names[i]);
      driver_click ("Запустити");
      WAIT_UNTIL (driver_find_words ("Завершено") && driver_is_styled ("GENERATE", "gpss:block"));
      WAIT_UNTIL (driver_find_words ("Проблем не знайдено"));
      /* The utilization, with a decimal comma. */
      WAIT_UNTIL (driver_find_words ("0,"));
    }
}

int
main (int argc, char **argv)
{
  /* The preference must work where no locale was generated. */
  g_setenv ("LC_ALL", "C", TRUE);
  driver_init (&argc, &argv, "uk");
  driver_add_test ("/window/examples-in-ukrainian", test_examples);

  return g_test_run ();
}
