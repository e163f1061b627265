/* The settings of a figure. It edits the spec in place, and activates "form.keep" after each change. */

#pragma once

#include "figure/tz-figure-list.h"
#include "figure/tz-figure.h"

#include <gtk/gtk.h>

#define TZ_TYPE_FIGURE_EDITOR (tz_figure_editor_get_type ())
G_DECLARE_FINAL_TYPE (TzFigureEditor, tz_figure_editor, TZ, FIGURE_EDITOR, GtkBox)

/* Take it out of the window before freeing the figure. */
GtkWidget *tz_figure_editor_new (TzListedFigure *figure);

/* Puts the focus in its last chart. */
void tz_figure_editor_begin (TzFigureEditor *self);

/* Shows the defaults and the series that the figure turned out to have. */
void tz_figure_editor_follow (TzFigureEditor *self, const TzFigure *figure);
