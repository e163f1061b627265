/* Drop-downs of texts that may be of any length. */

#pragma once

#include <gtk/gtk.h>

/* For a GtkStringList. If it has just these texts already, the choice stays and nothing is redrawn. */
void tz_drop_down_offer (GtkDropDown *drop_down, const char *const *texts);

/* For a model of strings: a long one is shortened, and does not widen the window. */
void tz_drop_down_shorten (GtkDropDown *drop_down, int widest_chars);
