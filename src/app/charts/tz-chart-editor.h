/* The settings of one chart in a figure: its series, titles and range. */

#pragma once

#include "figure/tz-figure-list.h"
#include "figure/tz-figure.h"

#include <gtk/gtk.h>

#define TZ_TYPE_CHART_EDITOR (tz_chart_editor_get_type ())
G_DECLARE_FINAL_TYPE (TzChartEditor, tz_chart_editor, TZ, CHART_EDITOR, GtkBox)

/* It edits the figure's chart of that index in place, and must not be used once the chart is gone. */
GtkWidget *tz_chart_editor_new (TzListedFigure *figure, guint index);

/* Puts the focus where a new chart is filled in. As grab_focus(), this would trap Tab. */
void tz_chart_editor_begin (TzChartEditor *self);

/* Shows the defaults and the series that the chart turned out to have. */
void tz_chart_editor_follow (TzChartEditor *self, const TzChart *chart, const TzReport *report);
