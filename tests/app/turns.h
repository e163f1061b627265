/* Times the turns of the main loop: the longest is the longest that the window was kept from its user. */

#pragma once

#include "driver.h"
#include "stopwatch.h"

#define TURN_UNTIL(condition)                                                                                \
  while (!(condition))                                                                                       \
  turns_take ()

void turns_take (void);
void turns_take_for (double milliseconds);

/* Counts what was done since `start` as a turn. */
void turns_note (Milliseconds start);
/* Each of these is a turn too. The action is looked for from `widget`, or from the window if that is NULL. */
void turns_press (const char *shortcut);
void turns_activate (gpointer widget, const char *action, GVariant *parameter);

/* Both begin the count anew. */
void turns_forget (void);
void turns_print (const char *what);

/* Opens the model of stopwatch_write_desks(), and lets GTK measure its lines. */
void turns_open_desks (guint n_desks, guint minutes);
/* The latest run has ended. */
gboolean turns_is_run_over (void);
