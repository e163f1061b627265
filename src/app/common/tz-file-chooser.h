/* Asking for files with the desktop's own dialogs. */

#pragma once

#include <gtk/gtk.h>

/* `file` is NULL if the user chose none. */
typedef void (*TzFileChosenFunc) (GFile *file, gpointer data);

/* All start in the folder of `neighbour`, which may be NULL. */

/* `chosen` is called for each model. */
void tz_choose_models (GtkWidget *parent, GFile *neighbour, TzFileChosenFunc chosen, gpointer data);

void tz_choose_folder (GtkWidget *parent, const char *title, GFile *neighbour, TzFileChosenFunc chosen,
                       gpointer data);

/* Offers the name `stem`.`extension`, and adds the extension to a name typed without one. */
void tz_choose_target (GtkWidget *parent, const char *title, GFile *neighbour, const char *stem,
                       const char *extension, TzFileChosenFunc chosen, gpointer data);
