/* The pages of a diagram, one under another, for a scrolled window.
 *
 * Signals: "picked" with a pointer to the TzStatement that was clicked, and "moved" when another part of the
 * diagram may have come into view. */

#pragma once

#include "figure/diagram/tz-diagram.h"

#include <gtk/gtk.h>

#define TZ_TYPE_DIAGRAM_CANVAS (tz_diagram_canvas_get_type ())
G_DECLARE_FINAL_TYPE (TzDiagramCanvas, tz_diagram_canvas, TZ, DIAGRAM_CANVAS, GtkWidget)

/* The zoom and the place in view stay as they are. */
void tz_diagram_canvas_set_diagram (TzDiagramCanvas *self, TzDiagram *diagram);
/* NULL before the first. */
TzDiagram *tz_diagram_canvas_get_diagram (TzDiagramCanvas *self);

/* The style must outlive the canvas. */
void tz_diagram_canvas_set_style (TzDiagramCanvas *self, const TzStyle *style);
void tz_diagram_canvas_set_overlay (TzDiagramCanvas *self, TzDiagramOverlay overlay);
TzDiagramOverlay tz_diagram_canvas_get_overlay (TzDiagramCanvas *self);

/* By that many steps, which may be negative. 0 fits the diagram to the width, as at first. */
void tz_diagram_canvas_zoom (TzDiagramCanvas *self, double steps);
guint tz_diagram_canvas_get_page_in_view (TzDiagramCanvas *self);

/* Scrolls no further than it takes to bring the block into view. */
void tz_diagram_canvas_reveal (TzDiagramCanvas *self, guint block);

/* Where a block's symbol is in the widget, even if that is out of view. */
gboolean tz_diagram_canvas_locate (TzDiagramCanvas *self, guint block, graphene_rect_t *box);
