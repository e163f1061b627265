/* The size of the editor's text, which all editors share and the settings keep. */

#pragma once

#include <gtk/gtk.h>

/* Adds zoom-in, zoom-out and zoom-reset to `actions`. */
void tz_zoom_attach (GtkWidget *view, GActionMap *actions);
