/* Drives the real window as a user would: by its shortcuts, its buttons and the words on the screen. */

#pragma once

#include "app/tz-window.h"
#include "scratch.h"

/* Turns the main loop until the condition holds. The limit only keeps a failure from hanging. */
#define WAIT_UNTIL(condition)                                                                                \
  for (gint64 since = g_get_monotonic_time (); !(condition); driver_turn ())                                 \
    if (g_get_monotonic_time () - since > G_TIME_SPAN_MINUTE)                                                \
  g_error ("%s: waited in vain for %s", G_STRLOC, #condition)

/* In place of g_test_init(), with `language` as the user's preference. */
void driver_init (int *argc, char ***argv, const char *language);

/* The test gets a fresh window and the default preferences. */
void driver_add_test (const char *path, GTestFunc test);

/* For a test that needs a second start. Stopping asks no questions, and so leaves drafts behind. */
void driver_stop (void);
void driver_start (void);

void driver_turn (void);

/* Gives up a reference, and waits until all others are gone too. */
void driver_wait_for_end (gpointer object);

TzWindow *driver_get_window (void);
TzDocument *driver_get_document (void);

/* Both wait until the file is read; the second also writes it first. */
void driver_open (GFile *file);
void driver_open_text (const char *name, const char *text);

/* Types over the first `old` in the text. */
void driver_replace (const char *old, const char *typed);

void driver_press (const char *shortcut);

/* Runs a program, such as xdotool, to its successful end. */
void driver_run (const char *command_line);

/* Waits for a button with these words, in any window. */
void driver_click (const char *words);

/* With the real pointer, at a place within `widget`. */
void driver_click_at (GtkWidget *widget, int x, int y, int button);
/* Takes the pointer off the window. */
void driver_move_away (void);

/* Waits to be asked where to save, and answers. */
void driver_save_to (GFile *file);

/* These look at what is in view, in any window, and give NULL if it is not. Words may be part of a label. */
gpointer driver_find (GType type);
GtkWidget *driver_find_words (const char *words);
GtkWidget *driver_find_cell (const char *text);

gboolean driver_is_modified (void);
/* Whether the words are in the text. */
gboolean driver_has_text (const char *words);

gboolean driver_is_marked (int line, TzSeverity severity);
/* Whether the text's first `word` has the style of that name. */
gboolean driver_is_styled (const char *word, const char *style);
