#include "turns.h"

static Milliseconds longest;

void
turns_note (Milliseconds start)
{
  Milliseconds taken = stopwatch_between (start, stopwatch_now ());

  longest = (Milliseconds){ MAX (longest.wall, taken.wall), MAX (longest.processor, taken.processor) };
}

void
turns_take (void)
{
  Milliseconds start = stopwatch_now ();

  driver_turn ();
  turns_note (start);
}

void
turns_take_for (double milliseconds)
{
  double end = stopwatch_now ().wall + milliseconds;

  TURN_UNTIL (stopwatch_now ().wall >= end);
}

void
turns_press (const char *shortcut)
{
  Milliseconds start = stopwatch_now ();

  driver_press (shortcut);
  turns_note (start);
}

void
turns_activate (gpointer widget, const char *action, GVariant *parameter)
{
  Milliseconds start = stopwatch_now ();

  g_assert_true (
      gtk_widget_activate_action_variant (widget != NULL ? widget : driver_get_window (), action, parameter));
  turns_note (start);
}

void
turns_forget (void)
{
  longest = (Milliseconds){ 0 };
}

void
turns_print (const char *what)
{
  g_print ("%-36s longest turn %3.0f ms, %3.0f ms of processor\n", what, longest.wall, longest.processor);
  turns_forget ();
}

void
turns_open_desks (guint n_desks, guint minutes)
{
  g_autofree char *text = stopwatch_write_desks (n_desks, minutes);

  driver_open_text ("desks.gpss", text);
  turns_take_for (300);
  TURN_UNTIL (!g_main_context_pending (NULL));
  turns_forget ();
}

gboolean
turns_is_run_over (void)
{
  TzRun *run = tz_runner_get_run (tz_page_get_runner (tz_window_get_page (driver_get_window ())));

  return run != NULL && tz_run_is_over (run);
}
