/* The language that the program speaks. */

#pragma once

#include <glib.h>

/* Sets up the locale and gettext. Call it first in main(), before any thread starts and any text is
 * translated.
 *
 * `language` is "en" or one of po/LINGUAS; anything else, NULL included, follows the environment. No locale
 * needs to be generated for it. GTK would undo this, so the window also calls gtk_disable_setlocale(). */
void tz_language_init (const char *language);

gboolean tz_language_is_known (const char *language);
