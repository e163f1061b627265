/* Questions and messages. Every text here is plain, never markup. */

#pragma once

#include <adwaita.h>

/* After `body` come pairs of a response and its label, then NULL. Escape gives the first response and Enter
 * the last. The dialog is already shown over the window of `parent`. */
AdwMessageDialog *tz_dialog_ask (GtkWidget *parent, const char *heading, const char *body,
                                 ...) G_GNUC_NULL_TERMINATED;

/* The response that agrees is "replace". */
AdwMessageDialog *tz_dialog_ask_to_replace (GtkWidget *parent, const char *heading, GFile *file);

void tz_dialog_show_error (GtkWidget *parent, const char *heading, const GError *error);

/* A passing note at the foot of the window. It takes the place of the one before. */
void tz_toast (GtkWidget *parent, const char *text);
void tz_toast_saved (GtkWidget *parent, GFile *file);
